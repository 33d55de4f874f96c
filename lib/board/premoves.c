/* The moves that a player may queue while the opponent thinks. */
#include "../base/error.h"
#include "moves.h"
#include "play.h"

/* By the square left: where its man can go after some move of the opponent. */
static void find_premove_targets(const cr_position *position, cr_squares targets[64])
{
    cr_move replies[CR_MAX_MOVES];
    cr_move answers[CR_MAX_MOVES];
    const size_t reply_count = cri_legal_moves(position, replies);

    for (size_t i = 0; i < reply_count; i++) {
        cr_position after = *position;

        cri_play(&after, replies[i]);

        const size_t answer_count = cri_legal_moves(&after, answers);
        for (size_t j = 0; j < answer_count; j++)
            targets[cri_from(answers[j])] |= cri_bit(cri_to(answers[j]));
    }
}

/* Returns how many there are. With no `moves` it only counts. */
static size_t list_premoves(const cr_position *position, const cr_squares targets[64],
                            cr_move *moves)
{
    const cr_squares last_rank = cri_own_rank(cri_opponent(position->turn), 7);
    size_t count = 0;

    for (cr_square from = 0; from < 64; from++) {
        CRI_FOR_EACH_SQUARE (to, targets[from]) {
            const bool promotes = cri_has(position->pawns, from) && cri_has(last_rank, to);
            const cr_piece last = promotes ? CR_QUEEN : CR_NO_PIECE;

            for (cr_piece piece = promotes ? CR_KNIGHT : CR_NO_PIECE; piece <= last; piece++) {
                if (moves)
                    moves[count] = cri_move(from, to, piece);
                count++;
            }
        }
    }
    return count;
}

cr_status cr_position_premoves(const cr_position *position, cr_move *moves, size_t capacity,
                               size_t *count, cr_error *error)
{
    cr_squares targets[64] = { 0 };

    if (!position)
        return cri_fail_argument(error, "position");
    find_premove_targets(position, targets);

    const size_t total = list_premoves(position, targets, NULL);
    const cr_status status = cri_array_room(total, moves, capacity, count, error);
    if (status == CR_OK)
        list_premoves(position, targets, moves);
    return status;
}
