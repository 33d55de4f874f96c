//go:build !chessrules_system

/* Written by ./dev generate; do not edit. */
#include "../../lib/trf/dates.c"
#include "../../lib/trf/fields.c"
#include "../../lib/trf/read.c"
#include "../../lib/trf/read_boards.c"
#include "../../lib/trf/read_comments.c"
#include "../../lib/trf/read_event.c"
#include "../../lib/trf/read_lists.c"
#include "../../lib/trf/read_players.c"
#include "../../lib/trf/read_roster.c"
#include "../../lib/trf/write.c"
#include "../../lib/trf/write_comments.c"
