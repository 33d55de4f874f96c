/* What the reader and the writer of a TRF must agree on. Columns are counted from 1. */
#ifndef CRI_TRF_FORMAT_H
#define CRI_TRF_FORMAT_H

#include <chessrules/trf.h>

#include "../base/utf8.h"
#include "../competition/edit.h"

enum {
    CRI_TRF_DATA_COLUMN = 5,
    CRI_TRF_NAME_WIDTH = 33,
    CRI_TRF_ROUND_COLUMN = 92, /* of round 1, in records 001 and 132 */
    CRI_TRF_ROUND_WIDTH = 10,
    CRI_TRF_FIRST_SHORT_YEAR = 1970, /* record 132 has two digits for a year */
};

/*
 * What the records cannot say follows this on comment lines, after a version. A line with a key
 * that a release does not know is written back. A key whose meaning changes gets the next version,
 * which older releases refuse.
 */
#define CRI_TRF_OWN_COMMENT "### chessrules "
enum { CRI_TRF_OWN_VERSION = 1 };

/* The sign of each cr_outcome. */
#define CRI_TRF_SIGNS " 1=0WDL?+-UFHZ"

/* The same in record 299, where a blank is a bonus. */
#define CRI_TRF_AWARD_SIGNS " WDL    +- FHZ"

/* The points that record 162 cannot set apart, and record 299 can. */
enum { CRI_TRF_AWARD_SETTINGS = 4 };

typedef struct {
    cr_outcome outcome;
    cr_setting setting;
} cri_trf_award_setting;

static inline cri_trf_award_setting cri_trf_award_setting_at(size_t index)
{
    static const cri_trf_award_setting all[CRI_TRF_AWARD_SETTINGS] = {
        { CR_OUTCOME_FULL_BYE, CR_SETTING_FULL_BYE_POINTS },
        { CR_OUTCOME_HALF_BYE, CR_SETTING_HALF_BYE_POINTS },
        { CR_OUTCOME_FORFEIT_WIN, CR_SETTING_FORFEIT_WIN_POINTS },
        { CR_OUTCOME_FORFEIT_LOSS, CR_SETTING_FORFEIT_LOSS_POINTS },
    };

    return all[index];
}

/* The record of each cr_detail, but for the notes, which have none. */
static inline const char *cri_trf_detail_code(cr_detail detail)
{
    static const char codes[CRI_DETAIL_COUNT][4] = { "012", "022", "032", "092", "102", "112",
                                                     "122", "182", "192", "202", "222", "" };

    return codes[detail];
}

/* Record 192 for a competition with no CR_DETAIL_TYPE_CODE. */
static inline const char *cri_trf_system_code(cr_system system, bool has_teams)
{
    static const char *const codes[] = {
        "FIDE_DUTCH",   "BERGER_ROUNDROBIN", "FIDE_DOUBLEROUNDROBIN", "BERGER_DOUBLEROUNDROBIN",
        "CUSTOM_SWISS", "CUSTOM_ROUNDROBIN"
    };

    if (has_teams)
        return system == CR_SYSTEM_OTHER_SWISS ? "CUSTOM_TEAM_SWISS" : "CUSTOM_TEAM_ROUNDROBIN";
    return codes[system];
}

/* The bytes of as many characters as fit a field. */
static inline size_t cri_trf_fitting_bytes(const char *text, size_t length, size_t width)
{
    size_t size = 0;

    for (; size < length; size++) {
        if (cri_utf8_is_continuation(text[size]))
            continue;
        if (width == 0)
            break;
        width--;
    }
    return size;
}

/* The nearest to a number of points that four columns can hold: 0.25, 12.5, 100, -.25, -9.5. */
static inline int32_t cri_trf_fitted_points(int32_t points)
{
    if (points > 999900 || points < -99900)
        return points > 0 ? 999900 : -99900;
    if (points > -100 && points < 1000)
        return points;
    return points > -1000 && points < 10000 ? points / 10 * 10 : points / 100 * 100;
}

/* Adds the nearest that fits four columns, with spaces before it up to `width`. */
void cri_trf_add_points(cri_text *text, int32_t points, size_t width);

/* Turns the players' pairing scores before the last round into those before this one. */
static inline void cri_trf_advance_scores(const cr_competition *competition, int32_t round,
                                          int32_t *scores)
{
    for (size_t player = 0; player < cri_player_count(competition); player++) {
        const cri_round_cell *cell = &cri_cells_of(competition, player)[round - 1];

        if (round == 1)
            scores[player] = cri_participant_at(competition, player)->bonus;
        else
            scores[player] += cell[-1].points - cell[-1].virtual_points;
        scores[player] += cell->virtual_points;
    }
}

/* What puts boards in the order of C.04.2 3.6. Scores include virtual points. */
typedef struct {
    int32_t higher_score;
    int32_t lower_score;
    uint16_t higher_player;
} cri_board_rank;

static inline cri_board_rank cri_rank_board(cri_pair pair, int32_t white_score, int32_t black_score)
{
    if (white_score > black_score || (white_score == black_score && pair.white < pair.black))
        return (cri_board_rank){ white_score, black_score, pair.white };
    return (cri_board_rank){ black_score, white_score, pair.black };
}

#endif
