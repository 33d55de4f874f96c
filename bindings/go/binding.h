/* What each Go file of the binding includes. Written by ./dev generate; do not edit. */
#include <chessrules.h>

/*
 * cgo must assume that an incomplete type hides Go pointers, and checks for them on every call,
 * which under Go 1.19 allocates. These bodies say that there are none; nothing reads them.
 */
#define OPAQUE(name)                                                                               \
    struct name {                                                                                  \
        char unused;                                                                               \
    }

OPAQUE(cr_competition);
OPAQUE(cr_fide_list);
OPAQUE(cr_game);
OPAQUE(cr_judgement);
OPAQUE(cr_pgn_reader);
OPAQUE(cr_pgn_record);
OPAQUE(cr_pgn_tree);
OPAQUE(cr_position);
OPAQUE(cr_proposal);
OPAQUE(cr_rating_sheet);
OPAQUE(cr_report);
OPAQUE(cr_rules);
OPAQUE(cr_solver);
OPAQUE(cr_standings);
OPAQUE(cr_time_control);
OPAQUE(cr_tournament);
