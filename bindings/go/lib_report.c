//go:build !chessrules_system

/* Written by ./dev generate; do not edit. */
#include "../../lib/report/entrants.c"
#include "../../lib/report/from_pgn.c"
#include "../../lib/report/judging.c"
#include "../../lib/report/matching.c"
#include "../../lib/report/players_file.c"
#include "../../lib/report/rate.c"
#include "../../lib/report/report.c"
#include "../../lib/report/tournament.c"
