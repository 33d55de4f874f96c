package main

import "strings"

func Example_referee() {
	referee(strings.NewReader("[White \"North\"]\n[Black \"South\"]\n[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n"))
	// Output: North - South: 0-1 after 4 plies (checkmate)
}
