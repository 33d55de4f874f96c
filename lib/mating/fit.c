#include "fit.h"

#include <string.h>

/* The nine squares of a king and its flights have this many subsets. */
enum { SUBSETS = 512, KING_BIT = 1 << 4 };

/* The distinct subsets of the nine squares that some men can attack together. */
typedef struct {
    uint16_t subsets[SUBSETS];
    uint64_t listed[SUBSETS / 64];
    int count;
} cover_list;

/* The squares of a set that lie on or next to `king`, as three rows of three bits. */
static unsigned around(cr_squares set, cr_square king)
{
    set &= cri_king_attacks(king) | cri_bit(king);
    set = king < 9 ? set << (9 - king) : set >> (king - 9);
    return (unsigned)((set & 07) | (set >> 5 & 070) | (set >> 10 & 0700));
}

static void list_cover(cover_list *covers, unsigned subset)
{
    if (!cri_has(covers->listed[subset / 64], (int)subset)) {
        covers->listed[subset / 64] |= cri_bit((int)subset);
        covers->subsets[covers->count++] = (uint16_t)subset;
    }
}

/* A man attacks from one square at a time, and a slider through the king. */
static void add_attacker(cover_list *covers, cri_range man, cr_color color, cr_squares solid,
                         cr_square king, cr_squares wanted)
{
    const int before = covers->count;

    CRI_FOR_EACH_SQUARE (square, man.squares & ~cri_bit(king)) {
        const cr_squares hit =
            wanted & cri_piece_attacks(CRI_CPU_ANY, man.piece, color, square, solid);

        for (int i = 0; hit && i < before; i++)
            list_cover(covers, covers->subsets[i] | around(hit, king));
    }
}

/* Whether each flight can have a blocker of its own. */
static bool can_fill(const unsigned *blockers, int count, unsigned flights)
{
    /* Hall's theorem: every group of flights needs as many blockers that reach it. */
    for (unsigned group = flights; group; group = (group - 1) & flights) {
        int missing = cri_popcount(CRI_CPU_ANY, group);

        for (int i = 0; i < count; i++)
            missing -= (blockers[i] & group) != 0;
        if (missing > 0)
            return false;
    }
    return true;
}

static bool mate_fits_on(const cri_ranges *ranges, cr_color winner, cr_square king,
                         cr_squares attackable)
{
    const cr_color loser = cri_opponent(winner);
    const cr_squares zone = cri_king_attacks(king) | cri_bit(king);
    const cri_range far_king = { ranges->king[winner] & cri_kings_attack(zone) & ~zone, CR_KING };
    cr_squares flights = cri_king_attacks(king);
    unsigned blockers[CRI_MAX_MEN];
    int count = 0;

    for (int i = 0; i < ranges->count[loser]; i++) {
        const cr_squares squares = ranges->men[loser][i].squares;

        if (!cri_several(squares) && (squares & ranges->solid))
            flights &= ~squares;
        else if (squares & flights)
            blockers[count++] = around(squares, king);
    }
    if (!can_fill(blockers, count,
                  around(flights & ~attackable & ~cri_kings_attack(far_king.squares), king)))
        return false;

    const cr_squares solid = ranges->solid & ~cri_bit(king);
    cover_list covers;

    memset(covers.listed, 0, sizeof covers.listed);
    covers.count = 0;
    list_cover(&covers, 0);
    add_attacker(&covers, far_king, winner, solid, king, flights);
    for (int i = 0; i < ranges->count[winner]; i++)
        add_attacker(&covers, ranges->men[winner][i], winner, solid, king, flights | cri_bit(king));
    for (int i = covers.count - 1; i > 0; i--)
        if ((covers.subsets[i] & KING_BIT) &&
            can_fill(blockers, count, around(flights, king) & ~covers.subsets[i]))
            return true;
    return false;
}

bool cri_mate_fits(const cri_ranges *ranges, cr_color winner)
{
    cr_squares checks = 0;
    cr_squares x_rays = 0;

    for (int i = 0; i < ranges->count[winner]; i++) {
        const cri_range man = ranges->men[winner][i];
        const cr_squares steps = cri_capture_steps(man.piece, winner, man.squares);

        checks |= steps;
        if (man.piece >= CR_BISHOP)
            x_rays |= cri_steps(man.piece, steps & ranges->king[cri_opponent(winner)]);
        if (man.piece >= CR_BISHOP && !cri_several(man.squares))
            checks |= cri_piece_attacks(CRI_CPU_ANY, man.piece, winner, cri_lowest_bit(man.squares),
                                        ranges->solid & ~ranges->king[cri_opponent(winner)]);
    }
    CRI_FOR_EACH_SQUARE (king, ranges->king[cri_opponent(winner)] & checks)
        if (mate_fits_on(ranges, winner, king, checks | x_rays))
            return true;
    return false;
}
