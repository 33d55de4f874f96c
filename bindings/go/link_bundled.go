//go:build !chessrules_system

package chessrules

// The lib_*.c files compile the library into the program, an area each.

// #cgo CPPFLAGS: -I${SRCDIR}/../../include
import "C"

import _ "example.org/chessrules.git" // makes the go command track the C sources
