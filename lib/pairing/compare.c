/* The first criterion on which a legal pairing loses to the right one. */
#include "colors.h"
#include "judgement.h"

/* A bracket as one of the two pairings has paired it. */
typedef struct {
    const cri_field *field;
    const int *opponents;
    int first; /* the residents' ranks */
    int end;
} paired_bracket;

static bool is_in_bracket(const paired_bracket *bracket, int rank)
{
    return rank >= bracket->first || bracket->opponents[rank] >= bracket->first;
}

/* What a player adds to a criterion, as a downfloater or as the higher ranked of a pair. */
static int count_player(const paired_bracket *bracket, int criterion, int rank)
{
    const cri_field *field = bracket->field;
    const int opponent = bracket->opponents[rank];

    if (!is_in_bracket(bracket, rank) || opponent < rank)
        return 0;
    if (opponent >= bracket->end)
        return cri_floater_count(field, criterion, rank, rank < bracket->first);
    if (rank < bracket->first && (field->players[opponent].floats & cri_counted_upfloat(criterion)))
        return 1;
    return (cri_color_faults(field, rank, opponent) & CRI_CRITERION_BIT(criterion)) != 0;
}

static int count_ranks(const paired_bracket *bracket, int criterion, int first, int end)
{
    int count = 0;

    for (int rank = first; rank < end; rank++)
        count += count_player(bracket, criterion, rank);
    return count;
}

/* Two lists of scores are the same if they have as many of each. */
static bool differ_on(const paired_bracket *one, const paired_bracket *other, int criterion)
{
    for (int first = 0, end = 0; first < one->end; first = end) {
        end = cri_is_score_list(criterion) ? cri_scoregroup_end(one->field, first) : one->end;
        if (count_ranks(one, criterion, first, end) != count_ranks(other, criterion, first, end))
            return true;
    }
    return false;
}

/* C8, by the best that the next bracket could do with the judged pairing's downfloaters. */
static bool differ_on_next_bracket(cri_dutch *dutch, const paired_bracket *judged,
                                   const paired_bracket *right)
{
    const cri_field *field = dutch->field;
    cri_bracket next = { dutch->movers, 0, judged->end, cri_scoregroup_end(field, judged->end) };
    int compared = 0;

    if (next.first == field->count)
        return false;
    for (int rank = 0; rank < judged->end; rank++) {
        if (judged->opponents[rank] >= judged->end)
            dutch->movers[next.mover_count++] = rank;
    }

    const int count = cri_pair_bracket(dutch, &next);

    for (int rank = 0; rank < next.end; rank++) {
        if (right->opponents[rank] < next.end)
            continue;
        if (compared == count ||
            field->players[dutch->floaters[compared++]].score != field->players[rank].score)
            return true;
    }
    return compared != count;
}

static cri_fault first_criterion_lost(cri_dutch *dutch, const paired_bracket *judged,
                                      const paired_bracket *right)
{
    const int32_t score = dutch->field->players[right->first].score;
    const bool gives_bye = dutch->has_bye && dutch->bye_score >= score &&
                           count_ranks(right, CR_CRITERION_DOWNFLOATERS, 0, right->end) == 1;

    for (int criterion = CR_CRITERION_DOWNFLOATERS;
         criterion <= CR_CRITERION_EARLIER_UPFLOAT_SCORES; criterion++) {
        if (criterion == CR_CRITERION_BYE_UNPLAYED_ROUNDS && !gives_bye)
            continue;
        if (criterion == CR_CRITERION_NEXT_BRACKET ? differ_on_next_bracket(dutch, judged, right)
                                                   : differ_on(judged, right, criterion))
            return (cri_fault){
                .criterion = criterion,
                .score = score,
                .found = count_ranks(judged, criterion, 0, judged->end),
                .best = count_ranks(right, criterion, 0, right->end),
            };
    }
    return (cri_fault){ .criterion = CR_CRITERION_ORDER, .score = score };
}

/* Every pair of a bracket has a resident. */
static bool have_same_pairs(const paired_bracket *one, const paired_bracket *other)
{
    for (int rank = one->first; rank < one->end; rank++) {
        const bool floats_in_both =
            one->opponents[rank] >= one->end && other->opponents[rank] >= one->end;

        if (one->opponents[rank] != other->opponents[rank] && !floats_in_both)
            return false;
    }
    return true;
}

cri_fault cri_compare_pairings(cri_dutch *dutch, const int *opponents)
{
    const cri_field *field = dutch->field;
    /* Pairing a bracket for C8 overwrites `opponents`, and leaves `brackets` alone. */
    int *kept = memcpy(dutch->brackets, dutch->opponents, (size_t)field->count * sizeof(int));
    paired_bracket judged = { field, opponents, 0, 0 };

    for (int number = 1; judged.end < field->count; number++) {
        judged.first = judged.end;
        judged.end = cri_scoregroup_end(field, judged.first);

        const paired_bracket right = { field, kept, judged.first, judged.end };

        if (!have_same_pairs(&judged, &right)) {
            cri_fault fault = first_criterion_lost(dutch, &judged, &right);

            fault.bracket = number;
            return fault;
        }
    }
    return (cri_fault){ 0 };
}
