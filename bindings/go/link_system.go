//go:build chessrules_system

package chessrules

// #cgo pkg-config: chessrules
import "C"

import "fmt"

func init() {
	if number, name := LibraryVersion(); number/100 < Version/100 {
		panic(fmt.Sprintf("chessrules: libchessrules %s is older than this program's headers", name))
	}
}
