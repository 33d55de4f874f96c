//go:build !chessrules_system

/* Written by ./dev generate; do not edit. */
#include "../../lib/report/completion.c"
#include "../../lib/report/duplicates.c"
#include "../../lib/report/entrants.c"
#include "../../lib/report/entries.c"
#include "../../lib/report/fide_list.c"
#include "../../lib/report/from_competition.c"
#include "../../lib/report/from_pgn.c"
#include "../../lib/report/judging.c"
#include "../../lib/report/matching.c"
#include "../../lib/report/namesakes.c"
#include "../../lib/report/player_table.c"
#include "../../lib/report/players_file.c"
#include "../../lib/report/rate.c"
#include "../../lib/report/report.c"
#include "../../lib/report/tournament.c"
