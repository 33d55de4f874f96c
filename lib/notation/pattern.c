/*
 * The grammar of a move, over plain symbols:
 *
 *     move = [piece] [file] [rank] [x or -] file rank [promotion] suffixes
 *          | file [x] file [promotion] suffixes
 *          | castling suffixes
 */
#include "pattern.h"

#include "../base/error.h"
#include "../board/legality.h"
#include "letters.h"
#include "move_text.h"

enum { NOT_A_LINE = -1, ANY_KIND = 0x7E };

static bool is_one_of(char sign, const char *signs)
{
    return sign != '\0' && strchr(signs, sign);
}

static bool is_capital(char sign)
{
    return sign >= 'A' && sign <= 'Z';
}

static bool is_capture_sign(char sign)
{
    return is_one_of(sign, "xX:");
}

static int file_of_sign(char sign)
{
    const uint32_t letter = cri_lower_case((unsigned char)sign);

    return letter >= 'a' && letter <= 'h' ? (int)(letter - 'a') : NOT_A_LINE;
}

static int rank_of_sign(char sign)
{
    return sign >= '1' && sign <= '8' ? sign - '1' : NOT_A_LINE;
}

/* Scanned text has an l for the 1 of a square. */
static int rank_after_file(char sign)
{
    return rank_of_sign((char)(sign == 'l' ? '1' : sign));
}

/* Steps over a word, given in lower case, if it comes next. */
static bool take_word(const char **signs, const char *word)
{
    size_t size = 0;

    for (; word[size]; size++)
        if (cri_lower_case((unsigned char)(*signs)[size]) != (unsigned char)word[size])
            return false;
    *signs += size;
    return true;
}

/* Whether these are only signs of check, mate, capture, en passant, a draw offer or a comment. */
static bool read_suffixes(const char *signs, cri_pattern *pattern)
{
    while (*signs) {
        if (take_word(&signs, "ep") || take_word(&signs, "e.p") || take_word(&signs, "e/p") ||
            take_word(&signs, "enpassant") ||
            take_word(&signs, (const char[]){ CRI_EN_PASSANT_SIGN, 0 }))
            pattern->en_passant_sign = true;
        else if (is_one_of(*signs, "+#!?=-/().,;") || is_capture_sign(*signs))
            pattern->capture_sign |= *signs++ == ':';
        else if (!take_word(&signs, "mate") && !take_word(&signs, "check") &&
                 !take_word(&signs, "ch"))
            return false;
    }
    return true;
}

static cr_piece promotion_of(const cri_symbols *symbols, size_t at)
{
    const char sign = symbols->signs[at];
    const cr_piece piece = symbols->pieces[at] ? cri_lowest_bit(symbols->pieces[at]) : CR_NO_PIECE;

    /* UCI keeps its own letters in every language. */
    if (!cri_is_promotion_piece(piece) && is_one_of(sign, "nbrq"))
        return cri_piece_of_fen_letter((unsigned char)sign);
    return piece;
}

/* Reads what follows the target square. */
static bool read_ending(const cri_symbols *symbols, size_t at, cri_pattern *pattern)
{
    if (read_suffixes(symbols->signs + at, pattern))
        return true;
    while (is_one_of(symbols->signs[at], "=/(:"))
        at++;
    pattern->promotion = promotion_of(symbols, at);
    return pattern->promotion && read_suffixes(symbols->signs + at + 1, pattern);
}

/* Reads [file] [rank], which must fill the signs from `at` up to `end`; no squares if not. */
static cr_squares read_origin(const char *signs, size_t at, size_t end)
{
    cr_squares squares = CRI_ALL_SQUARES;
    int rank = at < end ? rank_of_sign(signs[at]) : NOT_A_LINE;

    if (at < end && file_of_sign(signs[at]) != NOT_A_LINE) {
        squares = cri_file(file_of_sign(signs[at++]));
        rank = at < end ? rank_after_file(signs[at]) : NOT_A_LINE;
    }
    if (rank != NOT_A_LINE) {
        squares &= cri_rank(rank);
        at++;
    }
    return at == end ? squares : 0;
}

/* A pawn with no origin advances, or captures if a sign says so. From a named file it captures;
 * a rank alone never names a pawn. */
static cr_squares pawn_origins(cr_squares named, const cri_pattern *pattern)
{
    const cr_squares target_file = cri_file(cri_file_of(cri_lowest_bit(pattern->targets)));

    if (named == CRI_ALL_SQUARES)
        return pattern->capture_sign ? cri_west(target_file) | cri_east(target_file) : target_file;
    return named == target_file || (named & CRI_FILE_A && named & CRI_FILE_H) ? 0 : named;
}

/* A capital at the start is some language's piece: "Dxe5" must never be read as "dxe5". */
static bool starts_with_file(const char *signs, size_t end, const cri_pattern *pattern)
{
    if (file_of_sign(signs[0]) == NOT_A_LINE)
        return false;
    return !is_capital(signs[0]) || pattern->capitals || signs[0] == 'E' ||
           (end == 2 && is_one_of(signs[0], "GH"));
}

static cri_movers movers_of(cri_kinds kinds, cr_squares squares, const cri_pattern *pattern)
{
    if (kinds == cri_kind(CR_PAWN))
        squares = pawn_origins(squares, pattern);
    return (cri_movers){ squares ? kinds : 0, squares };
}

/* Reads what precedes the target square, in both ways. */
static bool read_movers(const cri_symbols *symbols, size_t end, cri_pattern *pattern)
{
    const char *signs = symbols->signs;

    if (end > 0 && is_capture_sign(signs[end - 1])) {
        pattern->capture_sign = true;
        end--;
    }
    while (end > 1 && is_one_of(signs[end - 1], "-.,>"))
        end--;
    if (end == 0 || starts_with_file(signs, end, pattern))
        pattern->by_file =
            movers_of(end == 2 ? ANY_KIND : cri_kind(CR_PAWN), read_origin(signs, 0, end), pattern);
    /* A square in lower case is a square: "b1d3" is no move of a bishop on the first rank. */
    if (end > 0 && !(end == 2 && pattern->by_file.kinds && !pattern->capitals))
        pattern->by_piece = movers_of(symbols->pieces[0], read_origin(signs, 1, end), pattern);
    return pattern->by_file.kinds || pattern->by_piece.kinds;
}

/* Where the last square stands among the symbols; their count if there is none. */
static size_t find_target(const cri_symbols *symbols)
{
    for (size_t at = symbols->count; at > 0; at--)
        if (file_of_sign(symbols->signs[at - 1]) != NOT_A_LINE &&
            rank_after_file(symbols->signs[at]) != NOT_A_LINE)
            return at - 1;
    return symbols->count;
}

static bool read_move_to_square(const cri_symbols *symbols, size_t target, cri_pattern *pattern)
{
    const char *square = symbols->signs + target;

    /* In descriptive notation, which is not read, "N-B3" goes to a bishop's file and not to b3. */
    if (target == 2 && square[-1] == '-' && square[0] == 'B')
        return false;
    pattern->targets = cri_bit(cri_square(file_of_sign(square[0]), rank_after_file(square[1])));
    pattern->capitals = is_capital(square[0]);
    return read_ending(symbols, target + 2, pattern) && read_movers(symbols, target, pattern);
}

/* The scoresheet's "ed". In "cxB" and "Bxc", which mix cases, a letter is a piece. */
static bool read_capture_by_files(const cri_symbols *symbols, cri_pattern *pattern)
{
    const char *signs = symbols->signs;
    const size_t target = is_capture_sign(signs[1]) ? 2 : 1;
    const int from = file_of_sign(signs[0]);
    const int to = file_of_sign(signs[target]);

    if (from == NOT_A_LINE || to == NOT_A_LINE || (from != to + 1 && from != to - 1) ||
        is_capital(signs[0]) != is_capital(signs[target]))
        return false;
    pattern->by_file = (cri_movers){ cri_kind(CR_PAWN), cri_file(from) };
    pattern->targets = cri_file(to);
    return read_ending(symbols, target + 1, pattern);
}

static bool read_castling_signs(const char *signs, cri_pattern *pattern)
{
    int circles = 0;

    for (const char *at = signs; is_one_of(*at, circles > 0 ? "0Oo-" : "0Oo"); at++) {
        if (*at != '-') {
            circles++;
            signs = at + 1;
        }
    }
    pattern->form = circles == 2 ? CRI_SHORT_CASTLING : CRI_LONG_CASTLING;
    /* "0-0-" may be either castling cut short; in "0-0-+" the dash is an evaluation's. */
    return (circles == 2 || circles == 3) && strcmp(signs, "-") != 0 &&
           read_suffixes(signs, pattern);
}

static bool is_null_move(const char *signs)
{
    static const char spellings[][7] = {
        "--", "z0", "0000", "@@@@", "<>", "null", "(null)", "pass"
    };
    cri_pattern ignored = { 0 };

    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
        if (take_word(&signs, spellings[i]))
            return read_suffixes(signs, &ignored);
    return false;
}

bool cri_is_null_move_text(const char *text, size_t length)
{
    cri_symbols symbols;

    return cri_symbols_read(text, length, CR_LETTERS_ENGLISH, &symbols) &&
           is_null_move(symbols.signs);
}

static bool read_symbols(const cri_symbols *symbols, cri_pattern *pattern)
{
    const size_t target = find_target(symbols);

    if (target < symbols->count)
        return read_move_to_square(symbols, target, pattern);
    if (is_null_move(symbols->signs)) {
        pattern->form = CRI_NULL_MOVE;
        return true;
    }
    if (file_of_sign(symbols->signs[0]) != NOT_A_LINE)
        return read_capture_by_files(symbols, pattern);
    return read_castling_signs(symbols->signs, pattern);
}

/* The letter that would have made a move of the text had it been a piece; else the count. */
static size_t find_foreign_letter(cri_symbols symbols)
{
    for (size_t at = 0; at < symbols.count; at++) {
        cri_pattern pattern = { 0 };

        if (symbols.pieces[at] || !is_capital(symbols.signs[at]))
            continue;
        symbols.pieces[at] = cri_kind(CR_QUEEN);
        if (read_symbols(&symbols, &pattern))
            return at;
        symbols.pieces[at] = 0;
    }
    return symbols.count;
}

CRI_COLD static cr_status fail_unreadable(const char *text, size_t length, cr_letters letters,
                                          const cri_symbols *symbols, cr_error *error)
{
    const cri_argument quote = cri_quote(text, length);
    const size_t foreign = find_foreign_letter(*symbols);
    char pieces[32];
    cri_text list = cri_text_begin(pieces, sizeof pieces);

    if (foreign == symbols->count) {
        const bool aimless = find_target(symbols) == symbols->count;
        return CRI_FAIL(error, aimless ? MSG_MOVE_NO_TARGET : MSG_MOVE_UNREADABLE, quote);
    }
    for (cr_piece piece = CR_KING; piece >= CR_KNIGHT; piece--) {
        cri_text_add(&list, cri_piece_letter(letters, piece));
        cri_text_add(&list, piece > CR_KNIGHT ? " " : "");
    }
    cri_error_fill(error, MSG_MOVE_FOREIGN_LETTER,
                   CRI_ARGUMENTS(quote, cri_quote(symbols->signs + foreign, 1),
                                 cri_quote(pieces, list.length)));
    cri_error_place(error, text, symbols->offsets[foreign]);
    return CR_ERR_UNREADABLE_MOVE;
}

cr_status cri_pattern_read(const char *text, size_t length, cr_letters letters,
                           cri_pattern *pattern, cr_error *error)
{
    cri_symbols symbols;

    if (!cri_symbols_read(text, length, letters, &symbols))
        return CRI_FAIL(error, MSG_MOVE_UNREADABLE, cri_quote(text, length));
    if (symbols.count == 0)
        return cri_fail(error, MSG_MOVE_EMPTY);
    *pattern = (cri_pattern){ .cyrillic = symbols.cyrillic };
    return read_symbols(&symbols, pattern)
               ? CR_OK
               : fail_unreadable(text, length, letters, &symbols, error);
}
