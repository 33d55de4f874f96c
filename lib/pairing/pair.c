/* Pairing a round by the competition's system, around the boards that the arbiter has fixed. */
#include <stdlib.h>

#include "berger.h"
#include "colors.h"
#include "dutch.h"
#include "proposal.h"
#include "request.h"

/* A Swiss round on its way. All zeros has nothing to free. */
typedef struct {
    cri_array fixed; /* cri_pair */
    cri_field whole;
    cri_field rest; /* made only if boards are fixed */
    cri_dutch dutch;
} swiss_round;

static void free_swiss_round(swiss_round *work)
{
    cri_dutch_free(&work->dutch);
    cri_field_free(&work->rest);
    cri_field_free(&work->whole);
    cri_array_free(&work->fixed);
}

static cr_status leave_out_fixed(swiss_round *work, cr_error *error)
{
    const cri_pair *pairs = work->fixed.items;
    bool *is_fixed = calloc((size_t)work->whole.count, sizeof *is_fixed);
    int byes = 0;

    if (!is_fixed)
        return cri_fail(error, MSG_NO_MEMORY);
    for (size_t index = 0; index < work->fixed.count; index++) {
        is_fixed[work->whole.ranks[pairs[index].white]] = true;
        if (pairs[index].black == CRI_NOBODY)
            byes++;
        else
            is_fixed[work->whole.ranks[pairs[index].black]] = true;
    }

    const bool is_made = cri_field_part(&work->rest, &work->whole, is_fixed);

    free(is_fixed);
    if (!is_made)
        return cri_fail(error, MSG_NO_MEMORY);
    if (byes + work->rest.count % 2 > 1)
        return cri_fail(error, MSG_FIXED_SECOND_BYE);
    return CR_OK;
}

static cr_status start_swiss_round(swiss_round *work, const cr_competition *competition,
                                   int32_t round, const int32_t *fixed, size_t count,
                                   cr_error *error)
{
    cr_status status = cri_read_given_boards(competition, round, fixed, count, &work->fixed, error);

    if (status != CR_OK)
        return status;
    if (!cri_field_read(&work->whole, competition, round))
        return cri_fail(error, MSG_NO_MEMORY);
    if (work->whole.count == 0)
        return CRI_FAIL(error, MSG_NOBODY_TO_PAIR, cri_number(round));
    if (count > 0)
        status = leave_out_fixed(work, error);
    if (status == CR_OK && !cri_dutch_start(&work->dutch, count > 0 ? &work->rest : &work->whole))
        status = cri_fail(error, MSG_NO_MEMORY);
    return status;
}

static const cri_participant *participant_by_rank(const cri_field *field, int rank)
{
    return cri_participant_at(field->competition, field->players[rank].player);
}

static cr_status fail_unpairable(cri_dutch *dutch, cr_error *error)
{
    static const char more[] = ", ...";
    enum { LONGEST_ENTRY = sizeof ", 9999" - 1 };
    const int count = dutch->is_out_of_memory ? 0 : cri_find_unplaced(dutch);
    char numbers[CRI_MAX_QUOTE];
    cri_text text = cri_text_begin(numbers, sizeof numbers);
    int shown = 0;

    if (dutch->is_out_of_memory)
        return cri_fail(error, MSG_NO_MEMORY);
    for (; shown < count && text.length + LONGEST_ENTRY + sizeof more <= sizeof numbers; shown++) {
        cri_text_add(&text, shown > 0 ? ", " : "");
        cri_text_add_number(&text,
                            participant_by_rank(dutch->field, dutch->floaters[shown])->number);
    }
    cri_text_add(&text, shown < count ? more : "");
    return CRI_FAIL(error, MSG_NO_PAIRING, cri_number(dutch->field->past_rounds + 1),
                    cri_quote(numbers, text.length), cri_number(count));
}

static cr_proposal *new_proposal(size_t players, int32_t round)
{
    cr_proposal *proposal = malloc(sizeof *proposal + (players + 1) / 2 * sizeof(cri_proposed));

    if (proposal)
        *proposal = (cr_proposal){ .round = round };
    return proposal;
}

static cri_proposed_side side_of(const cr_competition *competition, cri_contender state)
{
    if (state.player == CRI_NOBODY)
        return (cri_proposed_side){ .state = state };

    const cri_participant *participant = cri_participant_at(competition, state.player);

    return (cri_proposed_side){ state, participant->id, participant->number };
}

static cri_contender stateless(uint16_t player)
{
    return (cri_contender){ .player = player, .wanted = CR_NO_COLOR, .is_barred = true };
}

/* Black is CRI_NONE for the bye. */
static void add_swiss_board(cr_proposal *proposal, const cri_field *field, cri_colors colors,
                            int bracket)
{
    const bool is_bye = colors.black == CRI_NONE;

    proposal->boards[proposal->count++] = (cri_proposed){
        .sides = {
            side_of(field->competition, field->players[colors.white]),
            side_of(field->competition,
                    is_bye ? stateless(CRI_NOBODY) : field->players[colors.black]),
        },
        .bracket = (uint16_t)bracket,
        .color_rule = (uint8_t)colors.rule,
        .higher = is_bye || colors.white < colors.black ? CR_WHITE : CR_BLACK,
    };
}

static cri_bye_reasons reasons_for_bye(const cri_dutch *dutch, int chosen)
{
    const cri_field *field = dutch->field;
    const int end = cri_scoregroup_end(field, chosen);
    cri_bye_reasons reasons = { 0 };
    int floaters = 0;

    for (int rank = 0; rank < end; rank++)
        floaters += dutch->opponents[rank] >= end;
    for (int rank = chosen + 1; rank < field->count; rank++) {
        if (field->players[rank].is_barred)
            reasons.barred++;
        else if (rank >= end)
            reasons.on_lower_scores++;
        else if (floaters == 1 && field->players[rank].games < field->players[chosen].games)
            reasons.with_more_unplayed++;
        else
            reasons.others++;
    }
    return reasons;
}

/* C.04.2 3.6, with the bye last. */
static int compare_boards(const void *first, const void *second)
{
    const cri_proposed *one = first;
    const cri_proposed *other = second;
    const int byes = (one->sides[CR_BLACK].id == 0) - (other->sides[CR_BLACK].id == 0);

    if (byes != 0)
        return byes;
    for (int lower = 0; lower < 2; lower++) {
        const int32_t of_one = one->sides[one->higher ^ lower].state.score;
        const int32_t of_other = other->sides[other->higher ^ lower].state.score;

        if (of_one != of_other)
            return of_one > of_other ? -1 : 1;
    }
    return one->sides[one->higher].state.player - other->sides[other->higher].state.player;
}

/* Most rounds need no sorting: their pairs come in the order of their higher-ranked players. */
static void put_in_board_order(cr_proposal *proposal)
{
    for (int board = 1; board < proposal->count; board++) {
        if (compare_boards(&proposal->boards[board - 1], &proposal->boards[board]) > 0) {
            qsort(proposal->boards, (size_t)proposal->count, sizeof *proposal->boards,
                  compare_boards);
            return;
        }
    }
}

static void fill_swiss_proposal(cr_proposal *proposal, const swiss_round *work)
{
    const cri_dutch *dutch = &work->dutch;
    const cri_field *field = dutch->field;
    const cri_pair *fixed = work->fixed.items;

    for (int rank = 0; rank < field->count; rank++) {
        const int opponent = dutch->opponents[rank];
        cri_colors colors = { rank, CRI_NONE, CR_COLOR_RULE_NONE };

        if (opponent < rank)
            continue;
        if (opponent == field->count)
            proposal->bye = reasons_for_bye(dutch, rank);
        else
            colors = cri_allocate_colors(field, rank, opponent);
        add_swiss_board(proposal, field, colors, dutch->brackets[rank]);
    }
    for (size_t index = 0; index < work->fixed.count; index++) {
        const int *ranks = work->whole.ranks;
        const int black = fixed[index].black == CRI_NOBODY ? CRI_NONE : ranks[fixed[index].black];

        add_swiss_board(proposal, &work->whole,
                        (cri_colors){ ranks[fixed[index].white], black, CR_COLOR_RULE_FIXED }, 0);
    }
    put_in_board_order(proposal);
}

static cr_status propose_swiss(const cr_competition *competition, int32_t round,
                               const int32_t *fixed, size_t count, cr_proposal **proposal,
                               cr_error *error)
{
    swiss_round work = { 0 };
    cr_status status = start_swiss_round(&work, competition, round, fixed, count, error);

    if (status == CR_OK && !cri_dutch_pair(&work.dutch))
        status = fail_unpairable(&work.dutch, error);
    if (status == CR_OK) {
        cr_proposal *made = new_proposal((size_t)work.whole.count, round);

        if (made) {
            fill_swiss_proposal(made, &work);
            *proposal = made;
        } else {
            status = cri_fail(error, MSG_NO_MEMORY);
        }
    }
    free_swiss_round(&work);
    return status;
}

static cr_status propose_berger(const cr_competition *competition, int32_t round,
                                cr_proposal **proposal, cr_error *error)
{
    cri_pair *pairs = malloc(cri_player_count(competition) * sizeof *pairs);
    cr_proposal *made = pairs ? new_proposal(cri_player_count(competition), round) : NULL;

    if (made) {
        made->count = (int32_t)cri_berger_pairs(competition, round, pairs);
        for (int32_t board = 0; board < made->count; board++) {
            made->boards[board] = (cri_proposed){
                .sides = { side_of(competition, stateless(pairs[board].white)),
                           side_of(competition, stateless(pairs[board].black)) },
                .color_rule = CR_COLOR_RULE_TABLE,
            };
        }
        *proposal = made;
    }
    free(pairs);
    return made ? CR_OK : cri_fail(error, MSG_NO_MEMORY);
}

cr_status cr_competition_propose(const cr_competition *competition, int32_t round,
                                 const int32_t *fixed, size_t count, cr_proposal **proposal,
                                 cr_error *error)
{
    if (!proposal)
        return cri_fail_argument(error, "proposal");

    const cr_status status = cri_resolve_round(competition, &round, error);

    if (status != CR_OK)
        return status;
    if (!cri_has_schedule(competition))
        return propose_swiss(competition, round, fixed, count, proposal, error);
    if (count > 0)
        return cri_fail(error, MSG_FIXED_IN_ROUND_ROBIN);
    return propose_berger(competition, round, proposal, error);
}

cr_status cr_competition_pair(cr_competition *competition, const int32_t *fixed, size_t count,
                              cr_error *error)
{
    cr_proposal *proposal = NULL;
    cr_status status = cr_competition_propose(competition, 0, fixed, count, &proposal, error);

    if (status != CR_OK)
        return status;

    cri_pair *pairs = malloc(cri_player_count(competition) * sizeof *pairs);

    if (pairs) {
        for (int32_t board = 0; board < proposal->count; board++) {
            const cri_proposed_side *sides = proposal->boards[board].sides;

            pairs[board] = (cri_pair){ sides[CR_WHITE].state.player, sides[CR_BLACK].state.player };
        }
        status = cri_add_round(competition, pairs, (size_t)proposal->count, error);
    } else {
        status = cri_fail(error, MSG_NO_MEMORY);
    }
    free(pairs);
    cr_proposal_free(proposal);
    return status;
}

static cr_status give_unplaced(cri_dutch *dutch, int32_t *ids, size_t capacity, size_t *count,
                               cr_error *error)
{
    const int found = cri_find_unplaced(dutch);

    if (dutch->is_out_of_memory)
        return cri_fail(error, MSG_NO_MEMORY);

    const cr_status status = cri_array_room((size_t)found, ids, capacity, count, error);

    for (int index = 0; status == CR_OK && ids && index < found; index++)
        ids[index] = participant_by_rank(dutch->field, dutch->floaters[index])->id;
    return status;
}

cr_status cr_competition_unplaced(const cr_competition *competition, int32_t round,
                                  const int32_t *fixed, size_t fixed_count, int32_t *ids,
                                  size_t capacity, size_t *count, cr_error *error)
{
    swiss_round work = { 0 };
    cr_status status = cri_resolve_round(competition, &round, error);

    if (status != CR_OK)
        return status;
    if (cri_has_schedule(competition))
        return cri_array_room(0, ids, capacity, count, error);
    status = start_swiss_round(&work, competition, round, fixed, fixed_count, error);
    if (status == CR_OK)
        status = give_unplaced(&work.dutch, ids, capacity, count, error);
    free_swiss_round(&work);
    return status;
}
