/**
 * Can this side still checkmate, by any series of legal moves? The Laws ask it of both sides to end
 * a dead position (Art. 5.2.2), and of the winner after a loss on time, by resignation or by a
 * second illegal move (Art. 6.9, 5.1.2, 7.5.5).
 *
 * The answer is for the board alone: the move counters and earlier positions play no part. Nothing
 * is ever proven about an irregular position.
 */
#ifndef CHESSRULES_MATING_H
#define CHESSRULES_MATING_H

#include "board.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Whether a side can still mate. Yes and no are certain. */
typedef int32_t cr_verdict;
enum { CR_VERDICT_UNKNOWN = 0, CR_VERDICT_YES = 1, CR_VERDICT_NO = 2 };

/** "unknown", "yes" or "no"; NULL for anything else. */
CR_API const char *cr_verdict_name(cr_verdict verdict);

/** Why a side cannot mate. Where several hold, a later release may name another. */
typedef int32_t cr_proof;
enum {
    CR_NO_PROOF = 0,
    CR_PROOF_MATERIAL = 1,         /**< These men cannot give mate, wherever they stand. */
    CR_PROOF_FORCED_LINE = 2,      /**< The game is over, or every line soon ends the chance. */
    CR_PROOF_BLOCKADE = 3,         /**< No mate fits on the squares that the men can ever reach. */
    CR_PROOF_EXHAUSTED_SEARCH = 4, /**< No position that can arise is such a mate. */
};

/** "material", "forced_line", "blockade" or "exhausted_search"; NULL for anything else. */
CR_API const char *cr_proof_name(cr_proof proof);

/** Says in words why @p side cannot mate. CR_NO_PROOF is refused. */
CR_API cr_status cr_proof_message(cr_proof proof, cr_color side, cr_language language, char *buffer,
                                  size_t capacity, size_t *length, cr_error *error);

/**
 * The quick proof that @p side can never mate, or CR_NO_PROOF, which says nothing either way.
 *
 * It allocates nothing, its work has a fixed bound, and on an ordinary position it costs less than
 * listing the moves. A later release may prove more.
 */
CR_API cr_proof cr_position_quick_proof(const cr_position *position, cr_color side);

/** The memory of the full search, kept from one query to the next, and the last mating line. */
typedef struct cr_solver cr_solver;

/** The budget of a query that names none. */
enum { CR_DEFAULT_SOLVER_NODES = 20000000, CR_DEFAULT_SOLVER_BYTES = 64000000 };

/** What a query found. */
typedef struct cr_answer {
    uint32_t size;
    cr_verdict verdict;
    cr_proof proof; /**< With CR_VERDICT_NO; otherwise CR_NO_PROOF. */
    int32_t plies;  /**< The length of the mating line; 0 without one, or if the mate stands. */
    int64_t nodes;  /**< How much of the budget was spent. */
} cr_answer;

/** Makes a solver. It is small until a query needs more. */
CR_API cr_status cr_solver_new(cr_solver **solver, cr_error *error);

/** Makes an independent solver that holds the same mating line. */
CR_API cr_status cr_solver_clone(const cr_solver *solver, cr_solver **clone, cr_error *error);

/** Releases a solver. */
CR_API void cr_solver_free(cr_solver *solver);

/**
 * Decides whether @p side can still mate, with the help of both players.
 *
 * The same position, side and budget give the same answer and line on every machine, whatever the
 * solver did before. A spent budget is CR_VERDICT_UNKNOWN, not a failure. Whatever the quick proof
 * shows is found under any budget.
 *
 * @param max_nodes  The most positions to look at; 0 for CR_DEFAULT_SOLVER_NODES.
 * @param max_bytes  The most memory to search with; 0 for CR_DEFAULT_SOLVER_BYTES.
 * @return CR_OK, or CR_ERR_NO_MEMORY if the system refuses memory that the budget allows.
 */
CR_API cr_status cr_solver_can_mate(cr_solver *solver, const cr_position *position, cr_color side,
                                    int64_t max_nodes, int64_t max_bytes, cr_answer *answer,
                                    cr_error *error);

/**
 * Lists the moves that lead to mate from the position of the last query; none unless its verdict
 * was yes. The line is legal, but seldom the shortest.
 */
CR_API cr_status cr_solver_line(const cr_solver *solver, cr_move *moves, size_t capacity,
                                size_t *count, cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
