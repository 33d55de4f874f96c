#ifndef CHESSRULES_RATING_H
#define CHESSRULES_RATING_H

#include "base.h"

#endif
