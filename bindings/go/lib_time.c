//go:build !chessrules_system

#include "../../lib/time/category.c"
#include "../../lib/time/clock.c"
#include "../../lib/time/control.c"
#include "../../lib/time/draft.c"
#include "../../lib/time/numbers.c"
#include "../../lib/time/phrase_moves.c"
#include "../../lib/time/phrase_times.c"
#include "../../lib/time/phrases.c"
#include "../../lib/time/read.c"
#include "../../lib/time/tokens.c"
#include "../../lib/time/vocabulary.c"
#include "../../lib/time/write.c"
