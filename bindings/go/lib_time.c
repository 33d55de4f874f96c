//go:build !chessrules_system

/* Written by ./dev generate; do not edit. */
#include "../../lib/time/category.c"
#include "../../lib/time/clock.c"
#include "../../lib/time/control.c"
#include "../../lib/time/prose/draft.c"
#include "../../lib/time/prose/numbers.c"
#include "../../lib/time/prose/phrase_moves.c"
#include "../../lib/time/prose/phrase_times.c"
#include "../../lib/time/prose/phrases.c"
#include "../../lib/time/prose/tokens.c"
#include "../../lib/time/prose/vocabulary.c"
#include "../../lib/time/read.c"
#include "../../lib/time/write.c"
