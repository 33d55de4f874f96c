//go:build !chessrules_system

/* Written by ./dev generate; do not edit. */
#include "../../lib/board/attacks.c"
#include "../../lib/board/bulk.c"
#include "../../lib/board/illegal.c"
#include "../../lib/board/moves.c"
#include "../../lib/board/perft.c"
#include "../../lib/board/play.c"
#include "../../lib/board/position.c"
#include "../../lib/board/premoves.c"
#include "../../lib/board/setup.c"
#include "../../lib/board/square.c"
#include "../../lib/board/start.c"
