//go:build !chessrules_system

/* Written by ./dev generate; do not edit. */
#include "../../lib/standings/codes.c"
#include "../../lib/standings/crosstable.c"
#include "../../lib/standings/explain.c"
#include "../../lib/standings/ranking.c"
#include "../../lib/standings/standings.c"
#include "../../lib/standings/tiebreaks.c"
