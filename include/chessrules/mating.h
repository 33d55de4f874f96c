#ifndef CHESSRULES_MATING_H
#define CHESSRULES_MATING_H

#include "base.h"

#endif
