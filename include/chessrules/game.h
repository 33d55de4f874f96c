#ifndef CHESSRULES_GAME_H
#define CHESSRULES_GAME_H

#include "base.h"

#endif
