//go:build !chessrules_system

/* Written by ./dev generate; do not edit. */
#include "../../lib/mating/blockade.c"
#include "../../lib/mating/decide.c"
#include "../../lib/mating/fit.c"
#include "../../lib/mating/loose.c"
#include "../../lib/mating/loose_pieces.c"
#include "../../lib/mating/plan.c"
#include "../../lib/mating/plan_distance.c"
#include "../../lib/mating/playout.c"
#include "../../lib/mating/proof.c"
#include "../../lib/mating/query.c"
#include "../../lib/mating/quick.c"
#include "../../lib/mating/search.c"
#include "../../lib/mating/solver.c"
#include "../../lib/mating/table.c"
#include "../../lib/mating/terrain.c"
