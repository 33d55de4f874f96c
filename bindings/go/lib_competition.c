//go:build !chessrules_system

/* Written by ./dev generate; do not edit. */
#include "../../lib/competition/absences.c"
#include "../../lib/competition/acceleration.c"
#include "../../lib/competition/boards.c"
#include "../../lib/competition/competition.c"
#include "../../lib/competition/forbidden.c"
#include "../../lib/competition/outcomes.c"
#include "../../lib/competition/participants.c"
#include "../../lib/competition/ranking.c"
#include "../../lib/competition/scoring.c"
#include "../../lib/competition/settings.c"
