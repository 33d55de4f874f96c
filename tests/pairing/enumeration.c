/* Articles 2 to 4 of C.04.3. A candidate has a key, and the least key wins. */
#include "enumeration.h"

#include <stdlib.h>
#include <string.h>

/* The rows of a key: the criteria by their numbers, and then the order of generation. */
enum {
    PAIRED_MOVERS = CR_CRITERION_EARLIER_UPFLOAT_SCORES + 1,
    MOVERS_OPPONENTS,
    EXCHANGE_SIZE,
    EXCHANGE_SUM,
    LEAVING_S1,
    ENTERING_S1,
    TRANSPOSITION,
    KEY_ROWS,
};

/* C8 needs room for a count and a list. */
typedef struct {
    int16_t rows[KEY_ROWS][MOST_ENUMERATED + 1];
} candidate_key;

typedef struct {
    small_field *field;
    unsigned movers;
    int first; /* the residents */
    int end;
    bool is_for_c8; /* then only C6 and C7 count */
    small_pairing trial;
    small_pairing best;
    candidate_key best_key;
} bracket_search;

static bracket_search search_bracket(small_field *field, unsigned movers, int first,
                                     bool is_for_c8);

static int lowest_member(unsigned set)
{
    int member = 0;

    while (!(set >> member & 1))
        member++;
    return member;
}

static int size_of(unsigned set)
{
    int size = 0;

    for (; set != 0; set &= set - 1)
        size++;
    return size;
}

static unsigned range(int first, int end)
{
    return (1U << end) - (1U << first);
}

/* C4, with the bye, if the set is odd, going to the score that C5 has settled. */
static bool can_complete(small_field *field, unsigned set)
{
    if (set == 0 || field->completable[set] != 0)
        return set == 0 || field->completable[set] > 0;

    const int one = lowest_member(set);
    const small_player *player = &field->players[one];
    const unsigned rest = set & (set - 1);
    bool can = size_of(set) % 2 == 1 && !player->is_barred && player->score == field->bye_score &&
               can_complete(field, rest);

    for (int other = one + 1; !can && other < field->count; other++)
        can = rest >> other & 1 && may_meet(field, one, other) &&
              can_complete(field, rest ^ 1U << other);
    field->completable[set] = can ? 1 : -1;
    return can;
}

/* Keeps a row in descending order. Every value is positive. */
static void add_to_list(int16_t *row, int value)
{
    for (; value > 0; row++) {
        if (value > *row) {
            const int displaced = *row;

            *row = (int16_t)value;
            value = displaced;
        }
    }
}

static void count_colors(const small_field *field, int higher, int lower, candidate_key *key)
{
    cr_color_rule rule = 0;
    const cr_color of_higher = color_of_higher(field, higher, lower, &rule);
    const bool has_topscorer =
        field->players[higher].is_topscorer || field->players[lower].is_topscorer;

    for (int side = 0; side < 2; side++) {
        const small_player *player = &field->players[side == 0 ? higher : lower];
        const cr_color color = of_higher ^ side;
        const cr_color *last = &player->colors[player->games];

        if (player->games == 0 || color == player->wanted)
            continue;
        key->rows[CR_CRITERION_PREFERENCES][0]++;
        if (player->preference >= CR_PREFERENCE_STRONG)
            key->rows[CR_CRITERION_STRONG_PREFERENCES][0]++;
        if (has_topscorer && abs(player->difference + (color == CR_WHITE ? 1 : -1)) > 2)
            key->rows[CR_CRITERION_TOPSCORER_COLOR_DIFFERENCE][0]++;
        if (has_topscorer && player->games >= 2 && last[-1] == color && last[-2] == color)
            key->rows[CR_CRITERION_TOPSCORER_COLOR_RUN][0]++;
    }
}

/* C14 to C21. `back` is 0 for the last round, and 1 for the one before, two criteria on. */
static void count_floats(const bracket_search *search, int place, int back, candidate_key *key)
{
    const small_player *players = search->field->players;
    const int opponent = search->trial.opponents[place];
    const int gap = players[place].score - players[search->first].score;
    const bool floated_down = players[place].floats[back] < 0;

    if (place >= search->first) {
        if (opponent == NOBODY && floated_down)
            key->rows[CR_CRITERION_REPEATED_DOWNFLOATS + 2 * back][0]++;
        return;
    }
    /* Whoever floats on has a larger difference than if paired here. */
    if (floated_down)
        add_to_list(key->rows[CR_CRITERION_REPEATED_DOWNFLOAT_SCORES + 2 * back],
                    gap + (opponent == NOBODY));
    if (opponent != NOBODY && players[opponent].floats[back] > 0) {
        key->rows[CR_CRITERION_REPEATED_UPFLOATS + 2 * back][0]++;
        add_to_list(key->rows[CR_CRITERION_REPEATED_UPFLOAT_SCORES + 2 * back], gap);
    }
}

/* A candidate is first generated when S1 is the higher ranked of each of the remainder's pairs. */
static void add_order(const bracket_search *search, candidate_key *key)
{
    const int *opponents = search->trial.opponents;
    int remainder[MOST_ENUMERATED];
    int count = 0;
    int pairs = 0;
    int paired_movers = 0;

    for (int place = 0; place < search->end; place++) {
        if (search->movers >> place & 1 && opponents[place] != NOBODY) {
            key->rows[PAIRED_MOVERS][paired_movers] = (int16_t)place;
            key->rows[MOVERS_OPPONENTS][paired_movers++] = (int16_t)opponents[place];
        }
        if (place < search->first || (opponents[place] >= 0 && opponents[place] < search->first))
            continue;
        remainder[count++] = place;
        if (opponents[place] > place)
            key->rows[TRANSPOSITION][pairs++] = (int16_t)opponents[place];
    }
    for (int number = 0; number < count; number++) {
        const bool is_head = opponents[remainder[number]] > remainder[number];

        if (number < pairs)
            key->rows[LEAVING_S1][pairs - 1 - number] = is_head;
        else
            key->rows[ENTERING_S1][number] = (int16_t)!is_head;
        if (is_head && number >= pairs)
            key->rows[EXCHANGE_SIZE][0]++;
        if (is_head)
            key->rows[EXCHANGE_SUM][0] = (int16_t)(key->rows[EXCHANGE_SUM][0] + number);
    }
}

static unsigned floaters_of(const bracket_search *search, const small_pairing *pairing)
{
    unsigned floaters = search->movers | range(search->first, search->end);

    for (int place = 0; place < search->end; place++) {
        if (pairing->opponents[place] != NOBODY)
            floaters &= ~(1U << place);
    }
    return floaters;
}

static void add_next_bracket(const bracket_search *search, unsigned floaters, candidate_key *key)
{
    const bracket_search next = search_bracket(search->field, floaters, search->end, true);
    int16_t *row = key->rows[CR_CRITERION_NEXT_BRACKET];

    row[0] = next.best_key.rows[CR_CRITERION_DOWNFLOATERS][0];
    memcpy(row + 1, next.best_key.rows[CR_CRITERION_DOWNFLOATER_SCORES],
           MOST_ENUMERATED * sizeof *row);
}

static candidate_key key_of_trial(const bracket_search *search)
{
    const small_field *field = search->field;
    const unsigned floaters = floaters_of(search, &search->trial);
    candidate_key key = { { { 0 } } };

    key.rows[CR_CRITERION_DOWNFLOATERS][0] = (int16_t)size_of(floaters);
    for (int place = 0; place < search->end; place++) {
        if (floaters >> place & 1)
            add_to_list(key.rows[CR_CRITERION_DOWNFLOATER_SCORES], field->players[place].score + 1);
    }
    if (search->is_for_c8)
        return key;
    if (search->end < field->count)
        add_next_bracket(search, floaters, &key);
    if (field->count % 2 == 1 && size_of(floaters) == 1 &&
        field->bye_score >= field->players[search->first].score)
        key.rows[CR_CRITERION_BYE_UNPLAYED_ROUNDS][0] =
            (int16_t)(field->past_rounds - field->players[lowest_member(floaters)].games);
    for (int place = 0; place < search->end; place++) {
        if (place < search->first && !(search->movers >> place & 1))
            continue;
        if (search->trial.opponents[place] > place)
            count_colors(field, place, search->trial.opponents[place], &key);
        count_floats(search, place, 0, &key);
        count_floats(search, place, 1, &key);
    }
    add_order(search, &key);
    return key;
}

/* The first row in which two keys differ, made negative if the first key is less; or 0. */
static int compare_keys(const candidate_key *one, const candidate_key *other)
{
    for (int row = CR_CRITERION_DOWNFLOATERS; row < KEY_ROWS; row++) {
        for (int index = 0; index <= MOST_ENUMERATED; index++) {
            if (one->rows[row][index] != other->rows[row][index])
                return one->rows[row][index] < other->rows[row][index] ? -row : row;
        }
    }
    return 0;
}

static void try_candidates(bracket_search *search, unsigned undecided, unsigned floaters)
{
    if (size_of(floaters) > search->best_key.rows[CR_CRITERION_DOWNFLOATERS][0])
        return;
    if (undecided == 0) {
        if (!can_complete(search->field, floaters | range(search->end, search->field->count)))
            return;

        const candidate_key key = key_of_trial(search);

        if (compare_keys(&key, &search->best_key) < 0) {
            search->best = search->trial;
            search->best_key = key;
        }
        return;
    }

    const int one = lowest_member(undecided);
    const unsigned rest = undecided & (undecided - 1);

    for (int other = search->first; other < search->end; other++) {
        if (!(rest >> other & 1) || !may_meet(search->field, one, other))
            continue;
        search->trial.opponents[one] = other;
        search->trial.opponents[other] = one;
        try_candidates(search, rest ^ 1U << other, floaters);
        search->trial.opponents[other] = NOBODY;
    }
    search->trial.opponents[one] = NOBODY;
    try_candidates(search, rest, floaters | 1U << one);
}

static bracket_search search_bracket(small_field *field, unsigned movers, int first, bool is_for_c8)
{
    bracket_search search = {
        .field = field, .movers = movers, .first = first, .end = first, .is_for_c8 = is_for_c8
    };

    while (search.end < field->count &&
           field->players[search.end].score == field->players[first].score)
        search.end++;
    for (int place = 0; place < MOST_ENUMERATED; place++)
        search.trial.opponents[place] = NOBODY;
    search.best_key.rows[CR_CRITERION_DOWNFLOATERS][0] = INT16_MAX;
    try_candidates(&search, movers | range(first, search.end), 0);
    return search;
}

/* C5. */
static bool settle_bye_score(small_field *field)
{
    for (int place = field->count - 1; place >= 0; place--) {
        field->bye_score = field->players[place].score;
        memset(field->completable, 0, sizeof field->completable);
        if (can_complete(field, range(0, field->count)))
            return true;
    }
    return false;
}

bool pair_by_enumeration(small_field *field, small_pairing *pairing)
{
    unsigned movers = 0;

    if (!settle_bye_score(field))
        return false;
    for (int first = 0; first < field->count;) {
        const bracket_search search = search_bracket(field, movers, first, false);

        for (int place = 0; place < search.end; place++) {
            if (place >= first || movers >> place & 1)
                pairing->opponents[place] = search.best.opponents[place];
        }
        movers = floaters_of(&search, &search.best);
        first = search.end;
    }
    return true;
}

/* Takes the pairs that a whole round has in this bracket as the trial. */
static candidate_key key_within(bracket_search *search, const small_pairing *pairing)
{
    for (int place = 0; place < search->end; place++) {
        const int opponent = pairing->opponents[place];

        search->trial.opponents[place] = opponent < search->end ? opponent : NOBODY;
    }
    return key_of_trial(search);
}

cr_pairing_fault judge_by_enumeration(small_field *field, const small_pairing *right,
                                      const small_pairing *judged)
{
    bracket_search search = { .field = field };

    for (int place = 0; place < field->count; place++) {
        if (judged->opponents[place] == NOBODY && field->players[place].score != field->bye_score)
            return (cr_pairing_fault){ .criterion = CR_CRITERION_BYE_SCORE };
    }
    for (int number = 1; search.end < field->count; number++) {
        search.first = search.end;
        while (search.end < field->count &&
               field->players[search.end].score == field->players[search.first].score)
            search.end++;

        const candidate_key of_judged = key_within(&search, judged);
        const candidate_key of_right = key_within(&search, right);
        const int row = compare_keys(&of_judged, &of_right);

        if (row != 0)
            return (cr_pairing_fault){ .criterion = row < PAIRED_MOVERS ? row : CR_CRITERION_ORDER,
                                       .bracket = number };
        search.movers = floaters_of(&search, &search.trial);
    }
    return (cr_pairing_fault){ 0 };
}

static bool can_place(const small_field *field, unsigned set, bool has_bye)
{
    if (set == 0)
        return true;

    const int one = lowest_member(set);
    const unsigned rest = set & (set - 1);
    bool can = has_bye && !field->players[one].is_barred && can_place(field, rest, false);

    for (int other = one + 1; !can && other < field->count; other++)
        can = rest >> other & 1 && may_meet(field, one, other) &&
              can_place(field, rest ^ 1U << other, has_bye);
    return can;
}

unsigned unplaced_by_enumeration(const small_field *field)
{
    const unsigned all = range(0, field->count);
    unsigned best = all;

    for (unsigned left = all + 1; left-- > 0;) {
        if (size_of(left) < size_of(best) && can_place(field, all ^ left, field->count % 2 == 1))
            best = left;
    }
    return best;
}
