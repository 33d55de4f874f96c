/* Playing a record's main line again, for all its positions or for an arbiter's game. */
#include "../../board/play.h"
#include "walk.h"

enum { BOARDS = 2 * CR_KING };

CRI_INLINE void write_boards_of(const cr_position *position, cr_color color, cr_squares *boards)
{
    const cr_squares men = position->side[color];

    boards[0] = position->pawns & men;
    boards[1] = position->knights & men;
    boards[2] = cri_bishops(position) & men;
    boards[3] = cri_rooks(position) & men;
    boards[4] = cri_queens(position) & men;
    boards[5] = cri_bit(position->king[color]);
}

CRI_INLINE void write_all_boards(cri_cpu cpu, const cr_pgn_record *record, cr_squares *boards)
{
    const cr_move *moves = cri_pgn_record_moves(record);
    const size_t plies = record->plies;
    cr_position position = record->game.start;

    for (size_t ply = 0;; ply++) {
        write_boards_of(&position, CR_WHITE, boards + ply * BOARDS);
        write_boards_of(&position, CR_BLACK, boards + ply * BOARDS + CR_KING);
        if (ply == plies)
            return;
        if (position.turn == CR_WHITE)
            cri_play_as(cpu, CR_WHITE, &position, moves[ply]);
        else
            cri_play_as(cpu, CR_BLACK, &position, moves[ply]);
    }
}

CRI_FAST_TARGET static void write_all_boards_fast(const cr_pgn_record *record, cr_squares *boards)
{
    write_all_boards(CRI_CPU_FAST, record, boards);
}

cr_status cr_pgn_record_bitboards(const cr_pgn_record *record, cr_squares *boards, size_t capacity,
                                  size_t *count, cr_error *error)
{
    if (!record)
        return cri_fail_argument(error, "record");

    const cr_status status =
        cri_array_room((record->plies + 1) * BOARDS, boards, capacity, count, error);
    if (status != CR_OK || !boards)
        return status;
    if (cri_cpu_is_fast())
        write_all_boards_fast(record, boards);
    else
        write_all_boards(CRI_CPU_ANY, record, boards);
    return CR_OK;
}

cr_status cr_pgn_record_game(const cr_pgn_record *record, const cr_rules *rules, cr_game **game,
                             cr_error *error)
{
    cr_status status = cr_pgn_record_fault(record, error);
    cr_game *made = NULL;
    size_t plies = 0;

    if (status != CR_OK)
        return status;
    if (!game)
        return cri_fail_argument(error, "game");
    status = cr_game_new(&record->game.start, rules, NULL, NULL, &made, error);
    for (; status == CR_OK && plies < record->plies; plies++)
        status = cr_game_play(made, cri_pgn_record_moves(record)[plies], CR_NO_TIME, NULL, error);
    if (status == CR_OK) {
        *game = made;
        return CR_OK;
    }
    cr_game_free(made);
    if (status != CR_ERR_NO_MEMORY && error) {
        error->ply = (int64_t)plies;
        cri_pgn_place(record, cri_pgn_offset_of_ply(record, plies), error);
    }
    return status;
}
