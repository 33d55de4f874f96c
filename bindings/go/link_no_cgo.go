//go:build !cgo

package chessrules

// Without cgo the package would be empty, and the compiler would only say that its names are missing.
var _ = chessrules_needs_a_C_compiler_and_CGO_ENABLED_1
