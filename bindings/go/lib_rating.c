//go:build !chessrules_system

