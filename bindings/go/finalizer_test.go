package chessrules

import (
	"runtime"
	"testing"
	"time"
	"unsafe"
)

func TestMemoryIsFreedExactlyOnce(t *testing.T) {
	freed := make(chan string, 10)
	tracked := func(name string) *object {
		o := own(unsafe.Pointer(&emptyText), func(unsafe.Pointer) { freed <- name })
		return &o
	}
	closed, kept := tracked("closed"), tracked("kept")
	closed.Close()
	closed.Close()
	tracked("forgotten")
	for _, want := range []string{"closed", "forgotten"} {
		runtime.GC()
		select {
		case got := <-freed:
			if got != want {
				t.Errorf("freed %s, want %s", got, want)
			}
		case <-time.After(time.Minute):
			t.Fatalf("%s was never freed", want)
		}
	}
	runtime.KeepAlive(kept)
}
