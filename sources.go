// Package sources ties the C library to its Go binding, which is in bindings/go.
//
// The binding compiles files outside its own folder, which the go command does not track. Embedding
// them here makes "go mod vendor" copy them and the build cache notice when they change. Nothing
// refers to the embedded bytes, so they do not end up in programs.
package sources

import "embed"

//go:embed include lib
var _ embed.FS
