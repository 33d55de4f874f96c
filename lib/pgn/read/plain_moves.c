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

/* A move number and its first dot, the first byte in the lowest bits. */
typedef struct {
    uint32_t text;
    uint32_t mask;
    uint32_t size;
} spelled_number;

#define DIGIT(n, place) ((uint32_t)('0' + (n) % 10) << 8 * (place))
#define DOT(place) ((uint32_t)'.' << 8 * (place))
#define UNITS(n)                                                                                   \
    {                                                                                              \
        DIGIT(n, 0) | DOT(1), 0xFFFF, 2                                                            \
    }
#define TENS(n)                                                                                    \
    {                                                                                              \
        DIGIT((n) / 10, 0) | DIGIT(n, 1) | DOT(2), 0xFFFFFF, 3                                     \
    }
#define HUNDREDS(n)                                                                                \
    {                                                                                              \
        DIGIT((n) / 100, 0) | DIGIT((n) / 10, 1) | DIGIT(n, 2) | DOT(3), 0xFFFFFFFF, 4             \
    }
#define FIVE(kind, n) kind(n), kind((n) + 1), kind((n) + 2), kind((n) + 3), kind((n) + 4)
#define TEN(kind, n) FIVE(kind, n), FIVE(kind, (n) + 5)
#define THIRTY(kind, n) TEN(kind, n), TEN(kind, (n) + 10), TEN(kind, (n) + 20)

static const spelled_number spelled_numbers[] = {
    TEN(UNITS, 0),         THIRTY(TENS, 10),      THIRTY(TENS, 40),      THIRTY(TENS, 70),
    THIRTY(HUNDREDS, 100), THIRTY(HUNDREDS, 130), THIRTY(HUNDREDS, 160),
};

/* What follows the move number that is due and its dots; NULL for any other digits. */
CRI_INLINE const char *skip_number(cr_color us, const char *at, uint32_t due)
{
    if (CRI_UNLIKELY(due >= sizeof spelled_numbers / sizeof *spelled_numbers))
        return NULL;

    const spelled_number *number = &spelled_numbers[due];
    if (CRI_UNLIKELY((cri_load_four(at) & number->mask) != number->text))
        return NULL;
    at += number->size;
    return us == CR_BLACK && memcmp(at, "..", 2) == 0 ? at + 2 : at;
}

/* Passes over all that says nothing to the board, which usually comes in this order. */
CRI_INLINE const char *skip_to_move(cr_color us, const char *at, uint32_t due, const char **number)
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
            if (*number || !(next = skip_number(us, at, due)))
                return at;
            *number = at;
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
                                uint32_t shift, cr_move *move)
{
    const char *number = NULL;

    position->turn = (uint8_t)us;
    position->irregular = false;
    *at = skip_to_move(us, *at, (uint32_t)position->move_number + shift, &number);

    const size_t size = cri_scan_san(cpu, position, *at, move);
    if (CRI_UNLIKELY(size == 0 || !separators[(uint8_t)(*at)[size]])) {
        /* A number counts only with its move. */
        *at = number ? number : *at;
        return false;
    }
    cri_play_on(cpu, position, *move);
    *at += size;
    return true;
}

CRI_INLINE const char *play_plain_moves(cri_cpu cpu, const char *at, cr_position *line,
                                        uint32_t shift, cri_array *list, size_t limit)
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
            if (!play_plain_move(cpu, CR_WHITE, &at, &position, shift, &move))
                break;
            *next++ = move;
        }
        if (!play_plain_move(cpu, CR_BLACK, &at, &position, shift, &move))
            break;
        *next++ = move;
    }
    *line = position;
    list->count = (size_t)(next - (cr_move *)list->items);
    return at;
}

CRI_FAST_TARGET static const char *play_plain_moves_fast(const char *at, cr_position *position,
                                                         uint32_t shift, cri_array *list,
                                                         size_t limit)
{
    return play_plain_moves(CRI_CPU_FAST, at, position, shift, list, limit);
}

const char *cri_pgn_play_plain_moves(const char *at, cr_position *position, uint32_t shift,
                                     cri_array *list, size_t limit)
{
    return cri_cpu_is_fast() ? play_plain_moves_fast(at, position, shift, list, limit)
                             : play_plain_moves(CRI_CPU_ANY, at, position, shift, list, limit);
}
