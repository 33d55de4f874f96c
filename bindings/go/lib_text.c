//go:build !chessrules_system

/* Written by ./dev generate; do not edit. */
#include "../../lib/text/csv.c"
#include "../../lib/text/date.c"
#include "../../lib/text/encoding.c"
#include "../../lib/text/fields.c"
#include "../../lib/text/names.c"
#include "../../lib/text/words.c"
