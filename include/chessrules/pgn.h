#ifndef CHESSRULES_PGN_H
#define CHESSRULES_PGN_H

#include "base.h"

#endif
