/* Reading the first four fields of a FEN: the men, the turn, castling and en passant. */
#include "../board/setup.h"
#include "fen.h"
#include "fen_fields.h"
#include "letters.h"

static size_t field_character(const cri_fen_reader *reader, size_t at, uint32_t *character)
{
    return cri_next_character(reader->text + at, reader->field.end - at, character);
}

static cr_color color_of_letter(uint32_t letter)
{
    return letter == cri_lower_case(letter) ? CR_BLACK : CR_WHITE;
}

/* The board */

/* The bytes of a slash, plain or escaped for a web address; 0 if none is at this place. */
static size_t slash_size(const cri_fen_reader *reader, size_t at)
{
    const char *text = reader->text + at;

    if (text[0] == '%' && reader->field.end - at >= 3)
        return text[1] == '2' && (text[2] == 'F' || text[2] == 'f') ? 3 : 0;
    return text[0] == '/';
}

static cr_status fail_board_character(const cri_fen_reader *reader, size_t at)
{
    uint32_t character = 0;
    const size_t size = field_character(reader, at, &character);
    const cri_message message =
        cri_is_cyrillic(character) ? MSG_FEN_CYRILLIC : MSG_FEN_BOARD_CHARACTER;

    return cri_fen_fail_at(reader, at,
                           CRI_FAIL(reader->error, message, cri_quote(reader->text + at, size)));
}

static void skip_spacing(cri_fen_reader *reader, size_t *at)
{
    const size_t next = *at < reader->field.end ? cri_fen_skip_separators(reader, *at) : *at;

    if (next > *at)
        cri_fen_repair(reader, CR_REPAIR_SPACING, *at);
    *at = next;
}

static cr_status read_rank(cri_fen_reader *reader, size_t *at, int rank, cr_position *position)
{
    const size_t start = *at;
    int64_t file = 0;

    skip_spacing(reader, at);
    for (bool after_digit = false; *at < reader->field.end; ++*at) {
        const uint32_t letter = (unsigned char)reader->text[*at];
        const bool digit = letter >= '1' && letter <= '8';
        const cr_piece piece = digit ? CR_NO_PIECE : cri_piece_of_fen_letter(letter);

        if (!digit && !piece)
            break;
        if (digit && after_digit)
            cri_fen_repair(reader, CR_REPAIR_SPELLING, *at);
        if (piece && file < 8)
            cri_position_put(position, cri_square((int)file, rank), piece, color_of_letter(letter));
        file += digit ? letter - '0' : 1;
        after_digit = digit;
    }
    skip_spacing(reader, at);
    if (*at < reader->field.end && !slash_size(reader, *at))
        return fail_board_character(reader, *at);
    if (file == 8)
        return CR_OK;
    return cri_fen_fail_at(
        reader, start,
        CRI_FAIL(reader->error, MSG_FEN_RANK_SIZE, cri_number(rank + 1), cri_number(file)));
}

/* A slash after the last rank starts no other. */
static int64_t count_ranks(const cri_fen_reader *reader)
{
    int64_t ranks = 1;

    for (size_t at = reader->field.start; at < reader->field.end; at++) {
        const size_t slash = slash_size(reader, at);
        ranks += slash > 0 && at + slash < reader->field.end;
    }
    return ranks;
}

static cr_status read_board(cri_fen_reader *reader, cr_position *position)
{
    const int64_t ranks = count_ranks(reader);
    size_t at = reader->field.start;

    if (ranks == 1)
        return cri_fen_fail(reader, MSG_FEN_NO_BOARD);
    if (ranks != 8)
        return cri_fen_fail_at(reader, at,
                               CRI_FAIL(reader->error, MSG_FEN_RANK_COUNT, cri_number(ranks)));
    for (int rank = 7; rank >= 0; rank--) {
        const cr_status status = read_rank(reader, &at, rank, position);
        if (status != CR_OK)
            return status;

        const size_t slash = at < reader->field.end ? slash_size(reader, at) : 0;
        if (slash != (rank > 0))
            cri_fen_repair(reader, CR_REPAIR_SPELLING, at);
        at += slash;
    }
    cri_fen_advance(reader);
    return CR_OK;
}

/* The turn */

static cr_status read_turn(cri_fen_reader *reader, cr_position *position)
{
    const size_t start = reader->field.start;

    if (cri_fen_at_end(reader)) {
        cri_fen_repair(reader, CR_REPAIR_MISSING_TURN, start);
        return CR_OK;
    }
    if (cri_fen_field_is(reader, "b") || cri_fen_field_is(reader, "black"))
        position->turn = CR_BLACK;
    else if (!cri_fen_field_is(reader, "w") && !cri_fen_field_is(reader, "white"))
        return cri_fen_fail(reader, MSG_FEN_TURN);
    if (cri_fen_field_size(reader) > 1 || reader->text[start] != "wb"[position->turn])
        cri_fen_repair(reader, CR_REPAIR_SPELLING, start);
    cri_fen_advance(reader);
    return CR_OK;
}

/* Castling and en passant */

static cr_square square_in_field(const cri_fen_reader *reader)
{
    const char *name = reader->text + reader->field.start;

    if (cri_fen_field_size(reader) != 2)
        return CR_NO_SQUARE;
    return cr_square_make((int32_t)cri_lower_case((unsigned char)name[0]) - 'a', name[1] - '1');
}

/* Whether the fields of rights are over, so that the one now expected was left out. */
static bool past_rights(const cri_fen_reader *reader)
{
    if (cri_fen_at_end(reader) || cri_fen_field_is(reader, ";"))
        return true;
    for (size_t at = reader->field.start; at < reader->field.end; at++)
        if (!cri_is_digit((unsigned char)reader->text[at]))
            return false;
    return true;
}

/* Steps over a field that is "-", or any other dashes in its place. */
static bool skip_dashes(cri_fen_reader *reader)
{
    uint32_t character = 0;

    for (size_t at = reader->field.start; at < reader->field.end;) {
        at += field_character(reader, at, &character);
        if (!cri_is_dash(character))
            return false;
    }
    if (cri_fen_field_size(reader) > 1)
        cri_fen_repair(reader, CR_REPAIR_SPELLING, reader->field.start);
    cri_fen_advance(reader);
    return true;
}

/* What the letters of a castling field claim. */
typedef struct {
    cr_squares corners; /* for K, Q, k and q */
    cr_squares files;   /* for the letters of files */
} castling_claim;

static cr_status read_castling_letters(cri_fen_reader *reader, castling_claim *claim)
{
    int last_place = -1;

    for (size_t at = reader->field.start; at < reader->field.end; at++) {
        const uint32_t letter = (unsigned char)reader->text[at];
        const uint32_t lower = cri_lower_case(letter);
        const bool wing = lower == 'k' || lower == 'q';

        if (letter == '-') {
            cri_fen_repair(reader, CR_REPAIR_SPELLING, at);
            continue;
        }
        if (!wing && (lower < 'a' || lower > 'h'))
            return cri_fen_fail(reader, MSG_FEN_CASTLING);

        const cr_color color = color_of_letter(letter);
        const int file = wing ? 7 * (lower == 'k') : (int)(lower - 'a');
        /* White's rights come before Black's, and each side's run from h to a. */
        const int place = 8 * color + 7 - file;
        if (place <= last_place)
            cri_fen_repair(reader, CR_REPAIR_SPELLING, at);
        last_place = place;
        *(wing ? &claim->corners : &claim->files) |= cri_file(file) & cri_own_rank(color, 0);
    }
    return CR_OK;
}

/* The rooks that a claim means. One that has no rook to mean stays on its empty corner. */
static cr_squares claimed_rooks(const cr_position *position, castling_claim claim)
{
    cr_squares rooks = claim.files;

    CRI_FOR_EACH_SQUARE (corner, claim.corners) {
        const cr_square outermost = cri_outermost_rook(
            position, cri_has(CRI_RANK_1, corner) ? CR_WHITE : CR_BLACK, cri_file_of(corner) == 7);
        rooks |= cri_bit(position->chess960 && outermost != CR_NO_SQUARE ? outermost : corner);
    }
    return rooks;
}

/* Grants the rights that the board bears out, and says whether those are all that were claimed. */
static bool grant_castling(cr_position *position, castling_claim claim, bool chess960)
{
    position->chess960 = chess960;

    const cr_squares claimed = claimed_rooks(position, claim);
    position->castling = claimed;
    position->castling = cri_possible_castling(position);
    return position->castling == claimed;
}

/* Such a claim is not merely stale: one of the two rights may stand, and nothing says which. */
static bool claims_two_rooks_on_a_wing(const cr_position *position, castling_claim claim)
{
    const cr_squares rooks = claimed_rooks(position, claim) & cri_rooks(position);

    for (cr_color color = CR_WHITE; color <= CR_BLACK; color++) {
        const cr_squares own = rooks & position->side[color] & cri_own_rank(color, 0);
        const cr_squares below_king = cri_bit(position->king[color]) - 1;

        if (cri_has(cri_own_rank(color, 0), position->king[color]) &&
            (cri_several(own & below_king) || cri_several(own & ~below_king)))
            return true;
    }
    return false;
}

static cr_status read_castling(cri_fen_reader *reader, cr_position *position)
{
    const size_t start = reader->field.start;
    const bool chess960 = position->chess960;
    castling_claim claim = { 0, 0 };

    if (past_rights(reader) || square_in_field(reader) != CR_NO_SQUARE) {
        cri_fen_repair(reader, CR_REPAIR_MISSING_RIGHTS, start);
        return CR_OK;
    }
    if (skip_dashes(reader))
        return CR_OK;

    const cr_status status = read_castling_letters(reader, &claim);
    if (status != CR_OK)
        return status;
    if (claims_two_rooks_on_a_wing(position, claim))
        return cri_fen_fail(reader, MSG_FEN_CASTLING_TWICE);
    /* Only files can announce Chess960: a K or Q that does not fit is far more often stale. */
    if (grant_castling(position, claim, chess960)) {
        if (claim.files && !chess960)
            cri_fen_repair(reader, CR_REPAIR_SPELLING, start);
    } else if (claim.files && grant_castling(position, claim, true)) {
        cri_fen_repair(reader, CR_REPAIR_CHESS960, start);
    } else {
        grant_castling(position, claim, chess960);
        cri_fen_repair(reader, CR_REPAIR_STALE_CASTLING, start);
    }
    cri_fen_advance(reader);
    return CR_OK;
}

static cr_status read_en_passant(cri_fen_reader *reader, const cr_position *position,
                                 cr_square *skipped)
{
    const size_t start = reader->field.start;
    const cr_square square = square_in_field(reader);

    if (past_rights(reader)) {
        cri_fen_repair(reader, CR_REPAIR_MISSING_RIGHTS, start);
        return CR_OK;
    }
    if (skip_dashes(reader))
        return CR_OK;
    if (square == CR_NO_SQUARE || !cri_has(cri_rank(2) | cri_rank(5), square))
        return cri_fen_fail(reader, MSG_FEN_EN_PASSANT);
    /* Either this field or the turn is wrong, and nothing says which. */
    if (cri_has(cri_own_rank(position->turn, 2), square))
        return cri_fen_fail(reader, MSG_FEN_EN_PASSANT_TURN);
    if (reader->text[start] < 'a')
        cri_fen_repair(reader, CR_REPAIR_SPELLING, start);
    if (cri_possible_en_passant(position, square))
        *skipped = square;
    else
        cri_fen_repair(reader, CR_REPAIR_STALE_EN_PASSANT, start);
    cri_fen_advance(reader);
    return CR_OK;
}

/* The whole */

static cr_status read_fields(cri_fen_reader *reader, cr_position *position, cr_square *skipped)
{
    if (cri_fen_at_end(reader))
        return cri_fen_fail(reader, MSG_FEN_EMPTY);

    cr_status status = read_board(reader, position);
    if (status == CR_OK)
        status = read_turn(reader, position);
    if (status == CR_OK)
        status = read_castling(reader, position);
    if (status == CR_OK)
        status = read_en_passant(reader, position, skipped);
    return status == CR_OK ? cri_fen_read_counters(reader, position) : status;
}

cr_status cri_fen_read(cr_position *position, const char *text, size_t length, uint32_t flags,
                       uint32_t *repairs, cr_error *error)
{
    cri_fen_reader reader = cri_fen_begin(text, length, error);
    cr_square skipped = CR_NO_SQUARE;
    cr_position read;

    cri_position_clear(&read);
    read.chess960 = flags & CR_POSITION_CHESS960;

    cr_status status = read_fields(&reader, &read, &skipped);
    if (status == CR_OK)
        status = cri_position_finish(&read, skipped,
                                     flags | (read.chess960 ? CR_POSITION_CHESS960 : 0), error);
    if (status != CR_OK)
        return status;
    if (reader.repairs && (flags & CR_POSITION_STRICT))
        return cri_fen_fail_at(&reader, reader.first_repair_offset,
                               cri_refuse_repair(reader.first_repair, error));
    *position = read;
    if (repairs)
        *repairs = reader.repairs;
    return CR_OK;
}

cr_status cr_position_set_fen(cr_position *position, const char *text, size_t length,
                              uint32_t flags, uint32_t *repairs, cr_error *error)
{
    if (!position)
        return cri_fail_argument(error, "position");
    if (!text && length > 0)
        return cri_fail_argument(error, "text");
    if (flags & ~(uint32_t)CRI_POSITION_FLAGS)
        return cri_fail_argument(error, "flags");
    return cri_fen_read(position, text ? text : "", length, flags, repairs, error);
}
