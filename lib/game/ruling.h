/* What follows from a decision. */
#ifndef CRI_RULING_H
#define CRI_RULING_H

#include <chessrules/ruling.h>

#include "../base/message.h"

#define CRI_NO_RULING ((cr_ruling){ .player = CR_NO_COLOR })

/* The ending that a valid decision brings, or CR_ENDING_NONE. */
cr_ending cri_decision_ending(cr_decision decision);

/* A valid ending in a word or two. */
cri_message cri_ending_phrase(cr_ending ending);

static inline cr_result cri_loss_of(cr_color player)
{
    return player == CR_WHITE ? CR_RESULT_BLACK_WINS : CR_RESULT_WHITE_WINS;
}

#endif
