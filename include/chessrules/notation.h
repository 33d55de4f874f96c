#ifndef CHESSRULES_NOTATION_H
#define CHESSRULES_NOTATION_H

#include "base.h"

#endif
