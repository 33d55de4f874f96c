//go:build !chessrules_system

/* Written by ./dev generate; do not edit. */
#include "../../lib/base/array.c"
#include "../../lib/base/cpu.c"
#include "../../lib/base/error.c"
#include "../../lib/base/message.c"
#include "../../lib/base/output.c"
#include "../../lib/base/result.c"
#include "../../lib/base/sized.c"
#include "../../lib/base/utf8.c"
#include "../../lib/base/version.c"
