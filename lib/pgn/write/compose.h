/* A record that is not read from a file is written as text and then read like any other. */
#ifndef CRI_PGN_COMPOSE_H
#define CRI_PGN_COMPOSE_H

#include "../record/record.h"

typedef cr_status cri_pgn_composer(cri_text *text, const void *subject, cr_error *error);

/* Overwrites a record with the game that a composer writes. A failure leaves it as it was. */
cr_status cri_pgn_compose(cr_pgn_record *record, cri_pgn_composer *composer, const void *subject,
                          int64_t offset, int64_t line, cr_error *error);

#endif
