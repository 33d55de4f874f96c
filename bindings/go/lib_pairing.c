//go:build !chessrules_system

/* Written by ./dev generate; do not edit. */
#include "../../lib/pairing/berger.c"
