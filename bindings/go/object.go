//go:build cgo

package chessrules

import (
	"runtime"
	"sync"
	"unsafe"
)

// A handle owns one C object. Every C call on it is made under its lock, and unlocking afterwards
// also keeps the finalizer from running during the call.
type handle struct {
	mu      sync.Mutex
	pointer unsafe.Pointer // nil once it is closed
	free    func(unsafe.Pointer)
}

func (h *handle) close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.pointer != nil {
		h.free(h.pointer)
		h.pointer = nil
		runtime.SetFinalizer(h, nil)
	}
}

// lockAll locks each handle once and says whether all are open. It sorts them by address, so that
// two calls on the same objects cannot deadlock. A nil handle is an argument that was left out.
func lockAll(handles []*handle) (open bool) {
	for i := 1; i < len(handles); i++ {
		for j := i; j > 0 && address(handles[j]) < address(handles[j-1]); j-- {
			handles[j], handles[j-1] = handles[j-1], handles[j]
		}
	}
	open = true
	for i, h := range handles {
		if h != nil && (i == 0 || h != handles[i-1]) {
			h.mu.Lock()
			open = open && h.pointer != nil
		}
	}
	return open
}

func unlockAll(handles []*handle) {
	for i, h := range handles {
		if h != nil && (i == 0 || h != handles[i-1]) {
			h.mu.Unlock()
		}
	}
}

func address(h *handle) uintptr { return uintptr(unsafe.Pointer(h)) }

// An object is embedded in each type that owns C memory. The finalizer is on the handle, so the
// object may be copied, or be a field of another struct.
type object struct{ h *handle }

// own takes over a C object. If that is nil, the object is closed.
func own(pointer unsafe.Pointer, free func(unsafe.Pointer)) object {
	if pointer == nil {
		return object{}
	}
	h := &handle{pointer: pointer, free: free}
	runtime.SetFinalizer(h, (*handle).close)
	return object{h}
}

// Close frees the object's memory. It may be called again, and always returns nil.
func (o *object) Close() error {
	o.held().close()
	return nil
}

var neverOpened handle

func (o *object) held() *handle {
	if o.h == nil {
		return &neverOpened
	}
	return o.h
}

// lock is for a C getter, which answers NULL with a zero: defer x.lock().Unlock().
func (o *object) lock() *sync.Mutex {
	mu := &o.held().mu
	mu.Lock()
	return mu
}

// argument is the handle of an object that may be nil.
func argument[T ~struct{ object }](x *T) *handle {
	if x == nil {
		return nil
	}
	o := struct{ object }(*x)
	return o.held()
}

// raw is the C object of a handle that is locked, or NULL.
func raw(h *handle) unsafe.Pointer {
	if h == nil {
		return nil
	}
	return h.pointer
}

// opened is for a constructor, which returns nil beside an error.
func opened[T any](x *T, err error) (*T, error) {
	if err != nil {
		return nil, err
	}
	return x, nil
}
