/* Expands every area's messages with the STATUS, FAILURE and PHRASE that the includer defined. */
#include "base.inc"
#include "board.inc"
#include "competition.inc"
#include "game.inc"
#include "mating.inc"
#include "notation.inc"
#include "pairing.inc"
#include "pgn.inc"
#include "rating.inc"
#include "report.inc"
#include "standings.inc"
#include "text.inc"
#include "time.inc"
#include "trf.inc"

#undef STATUS
#undef FAILURE
#undef PHRASE
