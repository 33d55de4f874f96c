//go:build !chessrules_system

/* Written by ./dev generate; do not edit. */
#include "../../lib/notation/diagram.c"
#include "../../lib/notation/fen_counters.c"
#include "../../lib/notation/fen_fields.c"
#include "../../lib/notation/fen_read.c"
#include "../../lib/notation/fen_write.c"
#include "../../lib/notation/letters.c"
#include "../../lib/notation/match.c"
#include "../../lib/notation/move_read.c"
#include "../../lib/notation/move_write.c"
#include "../../lib/notation/pattern.c"
#include "../../lib/notation/repair.c"
#include "../../lib/notation/scan.c"
#include "../../lib/notation/svg.c"
#include "../../lib/notation/symbols.c"
#include "../../lib/notation/uci.c"
