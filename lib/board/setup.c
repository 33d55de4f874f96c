#include "setup.h"

#include "../base/sized.h"
#include "play.h"
#include "words.h"

enum { MAX_MEN = 16, MAX_PAWNS = 8, MAX_CHECKERS = 2 };

static int count_of(cr_squares set)
{
    return cri_popcount(CRI_CPU_ANY, set);
}

/* Until a position is finished, a side may have any number of kings. */
static cr_squares placed_kings(const cr_position *position, cr_color color)
{
    return position->side[color] &
           ~(position->pawns | position->knights | position->diagonal | position->straight);
}

void cri_position_clear(cr_position *position)
{
    cri_attacks_prepare();
    *position = (cr_position){ .move_number = 1 };
}

void cri_position_remove(cr_position *position, cr_square square)
{
    const cr_squares others = ~cri_bit(square);

    position->pawns &= others;
    position->knights &= others;
    position->diagonal &= others;
    position->straight &= others;
    position->side[CR_WHITE] &= others;
    position->side[CR_BLACK] &= others;
}

void cri_position_put(cr_position *position, cr_square square, cr_piece piece, cr_color color)
{
    cri_position_remove(position, square);
    position->side[color] |= cri_bit(square);
    if (piece == CR_PAWN)
        position->pawns |= cri_bit(square);
    else if (piece == CR_KING)
        position->king[color] = (uint8_t)square;
    else
        cri_promote(position, square, piece);
}

/* The rooks of one wing, if they are just one: a side has at most one right on each. */
static cr_squares lone(cr_squares rooks)
{
    return cri_several(rooks) ? 0 : rooks;
}

cr_squares cri_possible_castling(const cr_position *position)
{
    cr_squares possible = 0;

    for (cr_color color = CR_WHITE; color <= CR_BLACK; color++) {
        const cr_squares home = cri_own_rank(color, 0);
        const cr_squares king = lone(placed_kings(position, color)) & home;
        const cr_squares rooks =
            position->castling & cri_rooks(position) & position->side[color] & home;

        if (position->chess960 && (king & ~(CRI_FILE_A | CRI_FILE_H)))
            possible |= lone(rooks & (king - 1)) | lone(rooks & ~(king - 1));
        else if (king & cri_file(4))
            possible |= rooks & (CRI_FILE_A | CRI_FILE_H);
    }
    return possible;
}

bool cri_possible_en_passant(const cr_position *position, cr_square skipped)
{
    const cr_color mover = cri_opponent(position->turn);

    if (!cri_is_square(skipped) || !cri_has(cri_own_rank(mover, 2), skipped))
        return false;
    const cr_squares vacated = cri_bit(skipped) | cri_bit(skipped - cri_pawn_step(mover));
    return cri_has(position->pawns & position->side[mover], skipped + cri_pawn_step(mover)) &&
           !(vacated & cri_occupied(position));
}

static int surplus(cr_squares men, int at_start)
{
    return count_of(men) > at_start ? count_of(men) - at_start : 0;
}

/* The fewest men of a side that must once have been pawns. */
static int promoted_men(const cr_position *position, cr_squares men)
{
    return surplus(men & cri_queens(position), 1) + surplus(men & cri_rooks(position), 2) +
           surplus(men & position->knights, 2) +
           surplus(men & cri_bishops(position) & CRI_LIGHT_SQUARES, 1) +
           surplus(men & cri_bishops(position) & ~CRI_LIGHT_SQUARES, 1);
}

static cr_status check_material(const cr_position *position, cr_color color, uint32_t flags,
                                cr_error *error)
{
    const cr_squares men = position->side[color];
    const int kings = count_of(placed_kings(position, color));
    const int pawns = count_of(men & position->pawns);

    if (kings == 0)
        return CRI_FAIL(error, MSG_NO_KING, cri_of_side(color));
    if (kings > 1)
        return CRI_FAIL(error, MSG_TOO_MANY_KINGS, cri_of_side(color), cri_number(kings));
    if (pawns > MAX_PAWNS)
        return CRI_FAIL(error, MSG_TOO_MANY_PAWNS, cri_of_side(color), cri_number(pawns));
    if (count_of(men) > MAX_MEN)
        return CRI_FAIL(error, MSG_TOO_MANY_MEN, cri_of_side(color), cri_number(count_of(men)));
    if ((flags & CR_POSITION_STRICT) && promoted_men(position, men) > MAX_PAWNS - pawns)
        return CRI_FAIL(error, MSG_TOO_MANY_PROMOTED, cri_of_side(color));
    return CR_OK;
}

static cr_status check_regularity(const cr_position *position, cr_error *error)
{
    const cr_color waiting = cri_opponent(position->turn);
    const cr_squares stray_pawns = position->pawns & CRI_END_RANKS;
    const int checkers = count_of(cri_checkers(CRI_CPU_ANY, position));

    if (stray_pawns)
        return CRI_FAIL(error, MSG_PAWN_ON_END_RANK, cri_square_word(cri_lowest_bit(stray_pawns)));
    if (cri_checkers_of(CRI_CPU_ANY, position, waiting))
        return CRI_FAIL(error, MSG_OPPONENT_IN_CHECK, cri_of_side(waiting),
                        cri_of_side(position->turn));
    if (checkers > MAX_CHECKERS)
        return CRI_FAIL(error, MSG_TOO_MANY_CHECKERS, cri_number(checkers));
    return CR_OK;
}

bool cri_looks_irregular(const cr_position *position)
{
    return check_regularity(position, NULL) != CR_OK;
}

/* Looks one move back, so it can show that a check is impossible but never that it is possible. */
static bool no_move_gives_these_checks(const cr_position *position, cr_square skipped)
{
    const cr_color mover = cri_opponent(position->turn);
    const cr_square king = position->king[position->turn];
    const cr_squares checkers = cri_checkers(CRI_CPU_ANY, position);

    if (skipped != CR_NO_SQUARE) {
        /* The last move is known, and the king cannot have been in check before it. */
        const cr_squares pawn = cri_bit(skipped + cri_pawn_step(mover));
        const cr_squares before =
            cri_occupied(position) ^ pawn ^ cri_bit(skipped - cri_pawn_step(mover));
        return cri_attackers(CRI_CPU_ANY, position, king, mover, before) & ~pawn;
    }
    if (!cri_several(checkers))
        return false;
    /* One of two checks is discovered, so it is a slider's from afar, and on another line. */
    const cr_square first = cri_lowest_bit(checkers);
    const cr_square second = cri_highest_bit(checkers);
    return !(cri_between(king, first) | cri_between(king, second)) ||
           cri_has(cri_between(first, second), king);
}

static cr_status check_rights(const cr_position *position, cr_square en_passant, cr_error *error)
{
    const cr_squares unfounded = position->castling & ~cri_possible_castling(position);

    if (unfounded)
        return CRI_FAIL(error, MSG_BAD_CASTLING_ROOK, cri_square_word(cri_lowest_bit(unfounded)));
    if (en_passant != CR_NO_SQUARE && !cri_possible_en_passant(position, en_passant))
        return CRI_FAIL(error, MSG_BAD_EN_PASSANT_SQUARE, cri_square_word(en_passant));
    if (position->halfmove_clock < 0 || position->halfmove_clock > CR_MAX_COUNTER)
        return CRI_FAIL(error, MSG_BAD_HALFMOVE_CLOCK, cri_number(position->halfmove_clock),
                        cri_number(CR_MAX_COUNTER));
    if (position->move_number < 1 || position->move_number > CR_MAX_COUNTER)
        return CRI_FAIL(error, MSG_BAD_MOVE_NUMBER, cri_number(position->move_number),
                        cri_number(CR_MAX_COUNTER));
    return CR_OK;
}

cr_status cri_position_finish(cr_position *position, cr_square en_passant, uint32_t flags,
                              cr_error *error)
{
    cr_status status = CR_OK;

    for (cr_color color = CR_WHITE; color <= CR_BLACK; color++) {
        status = check_material(position, color, flags, error);
        if (status != CR_OK)
            return status;
        position->king[color] = (uint8_t)cri_lowest_bit(placed_kings(position, color));
    }
    position->chess960 = flags & CR_POSITION_CHESS960;
    position->irregular = cri_looks_irregular(position);
    if (position->irregular && !(flags & CR_POSITION_IRREGULAR))
        return check_regularity(position, error);
    status = check_rights(position, en_passant, error);
    if (status != CR_OK)
        return status;
    if ((flags & CR_POSITION_STRICT) && !(flags & CR_POSITION_IRREGULAR) &&
        no_move_gives_these_checks(position, en_passant))
        return cri_fail(error, MSG_IMPOSSIBLE_CHECK);

    const bool can_capture =
        en_passant != CR_NO_SQUARE && cri_en_passant_capturers(CRI_CPU_ANY, position, en_passant);
    position->en_passant = can_capture ? (uint8_t)en_passant : 0;
    return CR_OK;
}

static cr_status apply_setup(cr_position *position, const cr_setup *setup, cr_error *error)
{
    cr_position built;

    if (!cri_is_color(setup->turn))
        return cri_fail_argument(error, "setup.turn");
    if (setup->en_passant != CR_NO_SQUARE && !cri_is_square(setup->en_passant))
        return cri_fail_argument(error, "setup.en_passant");
    if (setup->flags & ~(uint32_t)CRI_POSITION_FLAGS)
        return cri_fail_argument(error, "setup.flags");

    const cr_squares by_kind[] = {
        0, setup->pawns, setup->knights, setup->bishops, setup->rooks, setup->queens, setup->kings
    };
    cri_position_clear(&built);
    for (cr_piece piece = CR_PAWN; piece <= CR_KING; piece++) {
        CRI_FOR_EACH_SQUARE (square, by_kind[piece]) {
            if (cri_has(cri_occupied(&built), square))
                return CRI_FAIL(error, MSG_TWO_MEN_ON_SQUARE, cri_square_word(square));
            cri_position_put(&built, square, piece,
                             cri_has(setup->white, square) ? CR_WHITE : CR_BLACK);
        }
    }
    if (setup->white & ~cri_occupied(&built))
        return cri_fail_argument(error, "setup.white");
    built.turn = (uint8_t)setup->turn;
    built.castling = setup->castling;
    built.halfmove_clock = setup->halfmove_clock;
    built.move_number = setup->move_number;

    const cr_status status = cri_position_finish(&built, setup->en_passant, setup->flags, error);
    if (status == CR_OK)
        *position = built;
    return status;
}

cr_status cr_position_set_setup(cr_position *position, const cr_setup *setup, cr_error *error)
{
    cr_setup given;

    if (!position)
        return cri_fail_argument(error, "position");

    const cr_status status = CRI_SIZED_READ(cr_setup, &given, setup, "setup", error);
    return status == CR_OK ? apply_setup(position, &given, error) : status;
}

cr_status cr_position_setup(const cr_position *position, cr_setup *setup, cr_error *error)
{
    if (!position)
        return cri_fail_argument(error, "position");
    if (!CRI_SIZED_FITS(cr_setup, setup))
        return cri_fail_struct(error, setup, "setup");

    const cr_setup made = {
        .turn = position->turn,
        .white = position->side[CR_WHITE],
        .pawns = position->pawns,
        .knights = position->knights,
        .bishops = cri_bishops(position),
        .rooks = cri_rooks(position),
        .queens = cri_queens(position),
        .kings = cri_kings(position),
        .castling = position->castling,
        .en_passant = position->en_passant ? position->en_passant : CR_NO_SQUARE,
        .halfmove_clock = position->halfmove_clock,
        .move_number = position->move_number,
        .flags = (position->chess960 ? CR_POSITION_CHESS960 : 0) |
                 (position->irregular ? CR_POSITION_IRREGULAR : 0),
    };
    CRI_SIZED_WRITE(cr_setup, setup, &made);
    return CR_OK;
}
