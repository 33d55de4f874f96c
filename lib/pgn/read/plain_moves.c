#include "plain_moves.h"

#include "../../board/play.h"
#include "../../notation/scan.h"
#include "../syntax/source.h"

enum { SPACE = 1, SIGN = 2, BRACE = 4, CLOSE = 8 };

/* The bytes that may follow a move. */
static const uint8_t separators[256] = {
    [' '] = SPACE, ['\t'] = SPACE, ['\n'] = SPACE, ['\r'] = SPACE,
    ['!'] = SIGN,  ['?'] = SIGN,   ['{'] = BRACE,  [')'] = CLOSE
};

/* What follows a short comment in ASCII, as a clock's is; NULL for any other. */
CRI_INLINE const char *skip_comment(const char *brace)
{
    enum { LONGEST = 1024 };

    for (const char *at = brace + 1; at < brace + LONGEST; at += CRI_BLOCK_BYTES) {
        const uint32_t plain = cri_bytes_between(at, ' ', 'z');

        if (plain != (1U << CRI_BLOCK_BYTES) - 1) {
            at += cri_lowest_bit(~plain);
            return *at == '}' ? at + 1 : NULL;
        }
    }
    return NULL;
}

/* What follows a move number and its dots; NULL for one that may start a game or be a result. */
CRI_INLINE const char *skip_number(cr_color us, const char *at, const cr_position *position)
{
    const char *dot = at + 1;

    if (CRI_UNLIKELY(*at == '0'))
        return NULL;
    if (*dot != '.') {
        while (cri_pgn_is_digit(*dot))
            dot++;
    } else if (CRI_UNLIKELY(*at == '1' && position->move_number > 1)) {
        return NULL;
    }
    if (us == CR_BLACK && memcmp(dot, "...", 3) == 0)
        return dot + 3;
    return *dot == '.' ? dot + 1 : NULL;
}

/* Passes over all that says nothing to the board, which usually comes in this order. */
CRI_INLINE const char *skip_to_move(cr_color us, const char *at, const cr_position *position)
{
    for (;; at++) {
        const char *next = NULL;

        if (CRI_LIKELY(*at == ' '))
            at++;
        if (*at == '{') {
            if (!(next = skip_comment(at)))
                return at;
            at = next;
            if (CRI_LIKELY(*at == ' '))
                at++;
        }
        if (cri_pgn_is_digit(*at)) {
            if (!(next = skip_number(us, at, position)))
                return at;
            at = next;
            if (*at == ' ')
                at++;
        }
        if (CRI_LIKELY(!(separators[(uint8_t)*at] & (SPACE | SIGN | BRACE))))
            return at;
        at -= *at == '{';
    }
}

/* Compiled for each side, so that neither the board nor a branch has to ask whose move it is. */
CRI_INLINE bool play_plain_move(cri_cpu cpu, cr_color us, const char **at, cr_position *position,
                                cr_move *move)
{
    position->turn = (uint8_t)us;
    position->irregular = false;
    *at = skip_to_move(us, *at, position);

    const size_t size = cri_scan_san(cpu, position, *at, move);
    if (CRI_UNLIKELY(size == 0 || !separators[(uint8_t)(*at)[size]]))
        return false;
    cri_play_on(cpu, position, *move);
    *at += size;
    return true;
}

CRI_INLINE const char *play_plain_moves(cri_cpu cpu, const char *at, cr_position *line,
                                        cri_array *list, size_t limit)
{
    cr_position position = *line;
    cr_move *next = (cr_move *)list->items + list->count;
    const cr_move *const full = (cr_move *)list->items + limit;
    bool whites_turn = position.turn == CR_WHITE;
    cr_move move = CR_NO_MOVE;

    if (position.irregular)
        return at;
    for (; full - next >= 2; whites_turn = true) {
        if (whites_turn) {
            if (!play_plain_move(cpu, CR_WHITE, &at, &position, &move))
                break;
            *next++ = move;
        }
        if (!play_plain_move(cpu, CR_BLACK, &at, &position, &move))
            break;
        *next++ = move;
    }
    *line = position;
    list->count = (size_t)(next - (cr_move *)list->items);
    return at;
}

CRI_FAST_TARGET static const char *play_plain_moves_fast(const char *at, cr_position *position,
                                                         cri_array *list, size_t limit)
{
    return play_plain_moves(CRI_CPU_FAST, at, position, list, limit);
}

const char *cri_pgn_play_plain_moves(const char *at, cr_position *position, cri_array *list,
                                     size_t limit)
{
    return cri_cpu_is_fast() ? play_plain_moves_fast(at, position, list, limit)
                             : play_plain_moves(CRI_CPU_ANY, at, position, list, limit);
}
