/* Reading a move: the fast paths first, then the general reader. */
#include "../base/error.h"
#include "move_text.h"
#include "pattern.h"
#include "scan.h"

/* A text of two to eight bytes as a word padded with zeros, read without passing its end. */
CRI_INLINE uint64_t load_short_text(const char *text, size_t length)
{
    const unsigned char *bytes = (const unsigned char *)text;

    if (length >= 4)
        return cri_load_four(text) | (uint64_t)cri_load_four(text + length - 4) << 8 * (length - 4);
    return bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[length - 1] << 8 * (length - 1);
}

/* CR_NO_MOVE if the fast paths decline. */
CRI_INLINE cr_move scan_whole(cri_cpu cpu, const cr_position *position, const char *text,
                              size_t length, cr_letters letters)
{
    cr_move move = length == 4 ? cri_scan_uci(cpu, position, cri_load_four(text)) : CR_NO_MOVE;

    if (move != CR_NO_MOVE)
        return move;
    if (length < 2 || length > CRI_SCAN_BYTES || letters != CR_LETTERS_ENGLISH)
        return CR_NO_MOVE;
    return cri_scan_san_word(cpu, position, load_short_text(text, length), &move) == length
               ? move
               : CR_NO_MOVE;
}

CRI_FAST_TARGET static cr_move scan_whole_fast(const cr_position *position, const char *text,
                                               size_t length, cr_letters letters)
{
    return scan_whole(CRI_CPU_FAST, position, text, length, letters);
}

CRI_NOINLINE static cr_move scan_whole_any(const cr_position *position, const char *text,
                                           size_t length, cr_letters letters)
{
    return scan_whole(CRI_CPU_ANY, position, text, length, letters);
}

/* The list comes in two halves, since a message cuts each of its arguments short. */
CRI_COLD static cr_status fail_ambiguous(const cr_position *position, cri_argument quote,
                                         const cr_move *candidates, size_t count,
                                         cr_letters letters, cr_error *error)
{
    char buffer[CRI_MAX_CANDIDATES * CR_MAX_MOVE_TEXT_SIZE];
    cri_text list = cri_text_begin(buffer, sizeof buffer);
    size_t half = 0;

    for (size_t i = 0; i < count; i++) {
        half = i == count / 2 ? list.length : half;
        cri_text_add(&list, i > 0 ? ", " : "");
        cri_move_write(&list, position, candidates[i], CR_NOTATION_SAN, letters);
    }
    return CRI_FAIL(error, MSG_MOVE_AMBIGUOUS, quote, cri_quote(buffer, half),
                    cri_quote(buffer + half, list.length - half));
}

CRI_NOINLINE static cr_status read_any_form(const cr_position *position, const char *text,
                                            size_t length, cr_letters letters, cr_move *move,
                                            cr_error *error)
{
    cr_move candidates[CRI_MAX_CANDIDATES];
    cri_pattern pattern;
    const cr_status status = cri_pattern_read(text, length, letters, &pattern, error);

    if (status != CR_OK)
        return status;

    const size_t count = cri_pattern_match(position, &pattern, candidates);
    if (count == 0)
        return cri_failed(cri_pattern_explain(position, &pattern, error));
    if (count > 1)
        return fail_ambiguous(position, cri_quote(text, length), candidates, count,
                              pattern.cyrillic ? CR_LETTERS_RUSSIAN : letters, error);
    *move = candidates[0];
    return CR_OK;
}

CRI_INLINE cr_status read_loosely(const cr_position *position, const char *text, size_t length,
                                  cr_letters letters, cr_move *move, cr_error *error)
{
    const cr_move scanned = cri_cpu_is_fast() ? scan_whole_fast(position, text, length, letters)
                                              : scan_whole_any(position, text, length, letters);

    if (CRI_UNLIKELY(scanned == CR_NO_MOVE))
        return read_any_form(position, text, length, letters, move, error);
    *move = scanned;
    return CR_OK;
}

CRI_NOINLINE static cr_status read_strictly(const cr_position *position, const char *text,
                                            size_t length, cr_letters letters, cr_move *move,
                                            cr_error *error)
{
    char buffer[CR_MAX_MOVE_TEXT_SIZE];
    cri_text san = cri_text_begin(buffer, sizeof buffer);
    cr_move meant = CR_NO_MOVE;
    const cr_status status = read_loosely(position, text, length, letters, &meant, error);

    if (status != CR_OK)
        return status;
    cri_move_write(&san, position, meant, CR_NOTATION_SAN, letters);
    if (san.length != length || memcmp(buffer, text, length) != 0)
        return CRI_FAIL(error, MSG_MOVE_NOT_CANONICAL, cri_quote(text, length),
                        cri_quote(buffer, san.length));
    *move = meant;
    return CR_OK;
}

cr_status cri_move_read(const cr_position *position, const char *text, size_t length,
                        cr_letters letters, uint32_t flags, cr_move *move, cr_error *error)
{
    if (flags & CR_PARSE_STRICT)
        return read_strictly(position, text, length, letters, move, error);
    return read_loosely(position, text, length, letters, move, error);
}

/* The name of the first argument that is wrong, or NULL. */
static const char *bad_text_argument(const cr_position *position, const char *text, size_t length,
                                     cr_letters letters)
{
    if (!position)
        return "position";
    if (!text && length > 0)
        return "text";
    return cri_is_letters(letters) ? NULL : "letters";
}

cr_status cr_position_parse_move(const cr_position *position, const char *text, size_t length,
                                 cr_letters letters, uint32_t flags, cr_move *move, cr_error *error)
{
    const char *bad = bad_text_argument(position, text, length, letters);

    if (bad)
        return cri_fail_argument(error, bad);
    if (flags & ~(uint32_t)CR_PARSE_STRICT)
        return cri_fail_argument(error, "flags");
    if (!move)
        return cri_fail_argument(error, "move");
    return cri_move_read(position, text ? text : "", length, letters, flags, move, error);
}

cr_status cr_position_move_candidates(const cr_position *position, const char *text, size_t length,
                                      cr_letters letters, cr_move *moves, size_t capacity,
                                      size_t *count, cr_error *error)
{
    const char *bad = bad_text_argument(position, text, length, letters);
    cr_move candidates[CRI_MAX_CANDIDATES];
    cri_pattern pattern;

    if (bad)
        return cri_fail_argument(error, bad);

    const cr_status status = cri_pattern_read(text, length, letters, &pattern, error);
    if (status != CR_OK)
        return status;
    return cri_array_out(candidates, cri_pattern_match(position, &pattern, candidates),
                         sizeof *candidates, moves, capacity, count, error);
}
