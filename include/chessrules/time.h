#ifndef CHESSRULES_TIME_H
#define CHESSRULES_TIME_H

#include "base.h"

#endif
