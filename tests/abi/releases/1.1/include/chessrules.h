/**
 * libchessrules: a chess arbiter. Include this header; chessrules/base.h states the conventions
 * that every call follows.
 */
#ifndef CHESSRULES_H
#define CHESSRULES_H

#include "chessrules/arbiter.h"
#include "chessrules/base.h"
#include "chessrules/board.h"
#include "chessrules/competition.h"
#include "chessrules/date.h"
#include "chessrules/encoding.h"
#include "chessrules/entries.h"
#include "chessrules/game.h"
#include "chessrules/mating.h"
#include "chessrules/notation.h"
#include "chessrules/online.h"
#include "chessrules/pairing.h"
#include "chessrules/pgn.h"
#include "chessrules/pgn_tree.h"
#include "chessrules/rating.h"
#include "chessrules/record.h"
#include "chessrules/result.h"
#include "chessrules/rules.h"
#include "chessrules/ruling.h"
#include "chessrules/standings.h"
#include "chessrules/time.h"
#include "chessrules/tournament.h"
#include "chessrules/trf.h"

#endif
