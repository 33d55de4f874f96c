/* Finding the moves that a text means in a position, or the reason why there is none. */
#include "../base/error.h"
#include "../board/legality.h"
#include "../board/words.h"
#include "pattern.h"

static cr_squares men_meant(const cr_position *position, cri_movers movers)
{
    cr_squares men = 0;

    for (cr_piece piece = CR_PAWN; piece <= CR_KING; piece++)
        men |= movers.kinds & cri_kind(piece) ? cri_pieces(position, piece) : 0;
    return men & movers.squares & position->side[position->turn];
}

/* The squares a man could go to on an empty board, if there were something to capture. */
static cr_squares reach_of(const cr_position *position, cr_square from)
{
    const cr_piece piece = cri_piece_at(position, from);

    return cri_piece_attacks(CRI_CPU_ANY, piece, position->turn, from, 0) |
           cri_pawn_pushes(position->turn, position->pawns & cri_bit(from), 0);
}

/* The king's move onto its rook, as Chess960 spells castling, in an ordinary game. */
static cr_move respell_as_two_steps(const cr_position *position, cr_square from, cr_square to)
{
    const cr_squares home = cri_own_rank(position->turn, 0);
    const cr_squares corner_rooks =
        cri_rooks(position) & position->side[position->turn] & home & (CRI_FILE_A | CRI_FILE_H);

    if (cri_has(home & cri_file(4), from) && cri_has(corner_rooks, to))
        to = cri_castling_with(from, to).king_to;
    return cri_move(from, to, CR_NO_PIECE);
}

/* The king's move to where it castles, in Chess960. A single step stays an ordinary move. */
static cr_move respell_onto_rook(const cr_position *position, cr_square from, cr_square to)
{
    const cr_square rook = cri_castling_rook(position, to > from);

    if (rook != CR_NO_SQUARE && to == cri_castling_with(from, rook).king_to &&
        !cri_has(cri_king_attacks(from) | cri_bit(from), to))
        to = rook;
    return cri_move(from, to, CR_NO_PIECE);
}

static cr_move respell_castling(const cr_position *position, cr_move move)
{
    if (cri_from(move) != position->king[position->turn] || cri_promotion(move))
        return move;
    return position->chess960 ? respell_onto_rook(position, cri_from(move), cri_to(move))
                              : respell_as_two_steps(position, cri_from(move), cri_to(move));
}

typedef struct {
    cr_move legal[CRI_MAX_CANDIDATES];
    size_t count;
    cr_move nearest; /* the illegal move that came closest to being legal */
    int nearness;    /* 0 if no man had the target within its reach */
} findings;

/* From here up, the man does move so and only another rule stops it. */
enum { NEARNESS_MEANT = 4 };

static int nearness_of(cr_status reason)
{
    switch (reason) {
    case CR_ERR_PIECE_CANNOT_MOVE_SO:
        return 1;
    case CR_ERR_PATH_BLOCKED:
        return 2;
    case CR_ERR_OWN_PIECE_ON_TARGET:
        return 3;
    case CR_ERR_PROMOTION_MISSING:
    case CR_ERR_BAD_PROMOTION:
        return NEARNESS_MEANT + 1;
    default:
        return NEARNESS_MEANT;
    }
}

static void try_move(const cr_position *position, cr_move move, findings *found)
{
    const cr_status reason = cri_validate_move(position, move, NULL);

    if (reason != CR_OK) {
        if (nearness_of(reason) > found->nearness) {
            found->nearness = nearness_of(reason);
            found->nearest = move;
        }
        return;
    }
    for (size_t i = 0; i < found->count; i++)
        if (found->legal[i] == move)
            return;
    if (found->count < CRI_MAX_CANDIDATES)
        found->legal[found->count++] = move;
}

/* Only a move written with both its squares can be a castling: "Kg1" is a step or nothing. */
static void try_movers(const cr_position *position, const cri_pattern *pattern, cri_movers movers,
                       findings *found)
{
    CRI_FOR_EACH_SQUARE (from, men_meant(position, movers)) {
        const bool one_origin = !cri_several(movers.squares);

        CRI_FOR_EACH_SQUARE (to, pattern->targets &
                                     (one_origin ? CRI_ALL_SQUARES : reach_of(position, from))) {
            const cr_move move = cri_move(from, to, pattern->promotion);

            if (one_origin)
                try_move(position, respell_castling(position, move), found);
            else if (!cri_is_castling(position, move))
                try_move(position, move, found);
        }
    }
}

/* Nobody names a bishop's rank unless another could go there too: "B2C3" then starts from b2. */
static bool names_needless_rank(const cr_position *position, const cri_pattern *pattern)
{
    const cri_movers anywhere = { pattern->by_piece.kinds, CRI_ALL_SQUARES };
    int rivals = 0;

    CRI_FOR_EACH_SQUARE (from, men_meant(position, anywhere))
        rivals += (reach_of(position, from) & pattern->targets) != 0;
    return !cri_several(pattern->by_file.squares) && rivals < 2;
}

static findings find_moves(const cr_position *position, const cri_pattern *pattern)
{
    findings found = { .count = 0 };

    try_movers(position, pattern, pattern->by_file, &found);

    /* "bxc3" is a bishop's move only if it cannot have been meant as a pawn's, even a pinned one.
     */
    const bool pawn_meant =
        found.count > 0 || found.nearness >= (pattern->capture_sign ? 1 : NEARNESS_MEANT);
    if (!pawn_meant ||
        (pattern->capitals && !(found.count > 0 && names_needless_rank(position, pattern))))
        try_movers(position, pattern, pattern->by_piece, &found);
    return found;
}

size_t cri_pattern_match(const cr_position *position, const cri_pattern *pattern,
                         cr_move candidates[CRI_MAX_CANDIDATES])
{
    if (pattern->form == CRI_NULL_MOVE)
        return 0;
    if (pattern->form != CRI_ORDINARY_MOVE)
        return cri_validate_castling(position, pattern->form == CRI_SHORT_CASTLING, candidates,
                                     NULL) == CR_OK;

    const findings found = find_moves(position, pattern);
    for (size_t i = 0; i < found.count; i++) {
        candidates[i] = found.legal[i];
        /* Of doubled pawns that can both capture, "ed e.p." names one. */
        if (pattern->en_passant_sign && cri_several(pattern->targets) &&
            cri_is_en_passant(position, found.legal[i])) {
            candidates[0] = found.legal[i];
            return 1;
        }
    }
    return found.count;
}

/* For a text that names a square on which none of its men stands. */
static cr_status explain_origin(const cr_position *position, cr_square from, cr_piece named,
                                cr_error *error)
{
    if (!cri_has(position->side[position->turn], from))
        return cri_validate_move(position, cri_move(from, from ^ 1, CR_NO_PIECE), error);
    return CRI_FAIL(error, MSG_MOVE_OTHER_PIECE, cri_square_word(from),
                    cri_piece_word(cri_piece_at(position, from)), cri_piece_word(named));
}

/* For a text that names a kind of piece, and perhaps its file or rank, of which there is none. */
static cr_status explain_absence(const cr_position *position, cri_movers movers, cr_piece piece,
                                 cr_error *error)
{
    const cr_square first = cri_lowest_bit(movers.squares);
    const char *name = cr_square_name(first);
    const cri_argument side = cri_of_side(position->turn);
    const cri_argument man = cri_phrase((cri_message)(MSG_OF_PAWN + piece - CR_PAWN));

    if (!cri_several(movers.squares))
        return explain_origin(position, first, piece, error);
    if (movers.squares == cri_file(cri_file_of(first)))
        return CRI_FAIL(error, MSG_MOVE_NONE_ON_FILE, side, man, cri_quote(name, 1));
    if (movers.squares == cri_rank(cri_rank_of(first)))
        return CRI_FAIL(error, MSG_MOVE_NONE_ON_RANK, side, man, cri_quote(name + 1, 1));
    return CRI_FAIL(error, MSG_MOVE_NONE_AT_ALL, side, man);
}

/* For a text none of whose men has the target within its reach. */
static cr_status explain_distance(const cr_position *position, const cri_pattern *pattern,
                                  cr_error *error)
{
    const cr_square to = cri_lowest_bit(pattern->targets);
    const cr_squares beside = cri_kings_attack(cri_file(cri_file_of(to)));
    const bool as_piece = pattern->by_piece.kinds && !(pattern->by_file.squares & beside);
    const cri_movers movers = as_piece ? pattern->by_piece : pattern->by_file;
    const cr_squares men = men_meant(position, movers);
    const cr_piece piece = cri_highest_bit(movers.kinds);

    if (!men && (piece != CR_PAWN || !cri_several(movers.squares & CRI_RANK_1)))
        return explain_absence(position, movers, piece, error);
    if (men && !cri_several(men) && !cri_several(pattern->targets)) {
        const cr_move move = cri_move(cri_lowest_bit(men), to, pattern->promotion);

        if (cri_is_castling(position, move))
            return cri_fail(error, MSG_MOVE_CASTLING_AS_STEP);
        if (move != CR_NO_MOVE)
            return cri_validate_move(position, move, error);
    }
    return CRI_FAIL(error, MSG_MOVE_OUT_OF_REACH, cri_of_side(position->turn),
                    cri_phrase((cri_message)(MSG_OF_PAWN + piece - CR_PAWN)),
                    cri_quote(cr_square_name(to), cri_several(pattern->targets) ? 1 : 2));
}

cr_status cri_pattern_explain(const cr_position *position, const cri_pattern *pattern,
                              cr_error *error)
{
    cr_move castling = CR_NO_MOVE;

    if (pattern->form == CRI_NULL_MOVE)
        return cri_fail(error, MSG_CANNOT_PASS);
    if (pattern->form != CRI_ORDINARY_MOVE)
        return cri_validate_castling(position, pattern->form == CRI_SHORT_CASTLING, &castling,
                                     error);

    const findings found = find_moves(position, pattern);
    return found.nearness > 0 ? cri_validate_move(position, found.nearest, error)
                              : explain_distance(position, pattern, error);
}
