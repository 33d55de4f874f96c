/* -g: a tournament paired by the rules, with results that roughly follow the ratings. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "plan.h"

typedef struct {
    tournament_plan plan;
    cr_competition *competition;
    int32_t absent[CR_MAX_ROUNDS + 1]; /* by round */
    cr_status status;                  /* after a failure, nothing more is done */
    cr_error error;
} generator;

static bool happens(generator *work, plan_key rate)
{
    return work->plan.values[rate] > 0 && random_below(&work->plan, work->plan.values[rate]) == 0;
}

static int compare_descending(const void *first, const void *second)
{
    return *(const int32_t *)second - *(const int32_t *)first;
}

static void add_players(generator *work)
{
    const int32_t one = work->plan.values[PLAN_LOWEST_RATING];
    const int32_t other = work->plan.values[PLAN_HIGHEST_RATING];
    const int32_t lowest = one < other ? one : other;
    const int32_t players = work->plan.values[PLAN_PLAYERS];
    static int32_t ratings[CR_MAX_PARTICIPANTS];

    for (int32_t index = 0; index < players; index++)
        ratings[index] = lowest + random_below(&work->plan, abs(one - other) + 1);
    qsort(ratings, (size_t)players, sizeof *ratings, compare_descending);
    for (int32_t count = 1; work->status == CR_OK && count <= players; count++) {
        const cr_participant facts = { .size = sizeof facts, .rating = ratings[count - 1] };
        char name[32];
        const int length = snprintf(name, sizeof name, "Player %04d", (int)count);

        work->status =
            cr_competition_add(work->competition, name, (size_t)length, &facts, NULL, &work->error);
    }
}

/* Takes a model back to before round 1, with everybody present. */
static void clear_model(generator *work)
{
    cr_competition *model = work->competition;

    while (work->status == CR_OK && cr_competition_rounds_paired(model) > 0)
        work->status = cr_competition_unpair(model, &work->error);
    for (size_t index = 0; index < cr_competition_participant_count(model); index++) {
        const int32_t id = cr_competition_id_at(model, index);

        /* Each is refused where there is nothing to take back. */
        cr_competition_rejoin(model, id, 0, NULL);
        for (int32_t round = 1; round <= work->plan.values[PLAN_ROUNDS]; round++)
            cr_competition_set_bye(model, id, round, CR_OUTCOME_NONE, NULL);
    }
}

static void forbid_groups(generator *work)
{
    const int32_t players = work->plan.values[PLAN_PLAYERS];
    const int32_t wanted = work->plan.values[PLAN_FORBIDDEN_GROUP_SIZE];
    const int32_t size = wanted < players ? wanted : players;
    static int32_t ids[CR_MAX_PARTICIPANTS];
    int32_t dealt = 0;

    for (int32_t index = 0; index < players; index++)
        ids[index] = cr_competition_id_at(work->competition, (size_t)index);
    /* Groups are dealt from one pack, so they overlap only once it has run out. */
    for (int32_t group = 0;
         work->status == CR_OK && size >= 2 && group < work->plan.values[PLAN_FORBIDDEN_GROUPS];
         group++) {
        const int32_t first = dealt + size <= players ? dealt : 0;

        for (dealt = first; dealt < first + size; dealt++) {
            const int32_t drawn = dealt + random_below(&work->plan, players - dealt);
            const int32_t id = ids[drawn];

            ids[drawn] = ids[dealt];
            ids[dealt] = id;
        }
        work->status =
            cr_competition_forbid(work->competition, ids + first, (size_t)size, 1, 0, &work->error);
    }
}

/* Two players at least are left in every round. */
static void give_byes(generator *work, int32_t id, int32_t first, int32_t last, cr_outcome bye)
{
    for (int32_t round = first; work->status == CR_OK && round <= last; round++) {
        if (work->absent[round] + 2 >= work->plan.values[PLAN_PLAYERS])
            continue;
        work->absent[round]++;
        work->status = cr_competition_set_bye(work->competition, id, round, bye, &work->error);
    }
}

static void give_one_bye(generator *work, int32_t id, int32_t latest, cr_outcome bye)
{
    const int32_t round = 1 + random_below(&work->plan, latest);

    give_byes(work, id, round, round, bye);
}

static void plan_absences(generator *work, int32_t id)
{
    const int32_t rounds = work->plan.values[PLAN_ROUNDS];

    if (happens(work, PLAN_ZERO_BYE_RATE))
        give_one_bye(work, id, rounds, CR_OUTCOME_ZERO_BYE);
    if (happens(work, PLAN_FULL_BYE_RATE))
        give_one_bye(work, id, rounds, CR_OUTCOME_FULL_BYE);
    if (rounds == 1)
        return;
    if (happens(work, PLAN_HALF_BYE_RATE))
        give_one_bye(work, id, rounds - 1, CR_OUTCOME_HALF_BYE);
    if (happens(work, PLAN_LATE_ENTRY_RATE))
        give_byes(work, id, 1, 1 + random_below(&work->plan, rounds / 2), CR_OUTCOME_ZERO_BYE);
    if (happens(work, PLAN_WITHDRAWAL_RATE))
        give_byes(work, id, 2 + random_below(&work->plan, rounds - 1), rounds, CR_OUTCOME_ZERO_BYE);
}

static void set_up_event(generator *work, const engine_request *request, uint64_t seed)
{
    cr_competition *competition = work->competition;
    char name[64];
    const int length = snprintf(name, sizeof name, "AutoTest Tournament %" PRIu64, seed);
    const cr_color color = random_below(&work->plan, 2) == 0 ? CR_WHITE : CR_BLACK;

    work->status =
        cr_competition_set_detail(competition, CR_DETAIL_NAME, name, (size_t)length, &work->error);
    if (request->input)
        clear_model(work);
    else
        add_players(work);
    if (work->status == CR_OK)
        work->status = cr_competition_set(competition, CR_SETTING_ROUNDS,
                                          work->plan.values[PLAN_ROUNDS], &work->error);
    if (work->status == CR_OK)
        work->status =
            cr_competition_set(competition, CR_SETTING_INITIAL_COLOR, color, &work->error);
    if (work->status == CR_OK && request->wants_baku && !request->input)
        work->status = cr_competition_set(competition, CR_SETTING_ACCELERATION,
                                          CR_ACCELERATION_BAKU, &work->error);
    forbid_groups(work);
    for (size_t index = 0; index < cr_competition_participant_count(competition); index++)
        plan_absences(work, cr_competition_id_at(competition, index));
}

static int32_t rating_of(const cr_competition *competition, int32_t id)
{
    cr_participant player = { .size = sizeof player };

    cr_competition_participant(competition, id, &player, NULL);
    return player.rating;
}

/* As cr_board_result_parse reads it. */
static const char *draw_result(generator *work, const cr_encounter *board)
{
    enum { MILLION = 1000000 };
    static const char *const forfeits[] = { "+-", "-+", "+-", "-+", "--" };
    static const char *const odd_results[] = { "1/2-0", "0-1/2", "0-0" };
    static const char *const results[][2] = {
        { "1-0", "1-0 unrated" },
        { "1/2-1/2", "1/2-1/2 unrated" },
        { "0-1", "0-1 unrated" },
    };
    int32_t expected = MILLION / 2;

    if (happens(work, PLAN_FORFEIT_RATE))
        return forfeits[random_below(&work->plan, sizeof forfeits / sizeof *forfeits)];
    if (happens(work, PLAN_ODD_RESULT_RATE))
        return odd_results[random_below(&work->plan, sizeof odd_results / sizeof *odd_results)];

    const bool is_unrated = happens(work, PLAN_UNRATED_RATE);

    if (random_below(&work->plan, 100) < work->plan.values[PLAN_DRAW_PERCENTAGE])
        return results[1][is_unrated];
    /* It is refused for an unrated player, who keeps even chances. */
    cr_rating_logistic_expected(rating_of(work->competition, board->white),
                                rating_of(work->competition, board->black), &expected, NULL);
    return results[random_below(&work->plan, MILLION) < expected ? 0 : 2][is_unrated];
}

static void play_round(generator *work, int32_t round)
{
    work->status = cr_competition_pair(work->competition, NULL, 0, &work->error);
    for (int32_t number = 1;
         work->status == CR_OK && number <= cr_competition_board_count(work->competition, round);
         number++) {
        cr_encounter board = { .size = sizeof board };

        cr_competition_board(work->competition, round, number, &board, NULL);
        if (board.black == 0)
            continue;

        const char *result = draw_result(work, &board);

        work->status = cr_board_result_parse(result, strlen(result), &board.white_outcome,
                                             &board.black_outcome, &work->error);
        if (work->status == CR_OK)
            work->status =
                cr_competition_set_result(work->competition, round, number, board.white_outcome,
                                          board.black_outcome, &work->error);
    }
}

/* With no tie-breaks, the file's places go by points. */
static void give_places(generator *work)
{
    cr_competition *competition = work->competition;
    cr_standings *standings = NULL;
    cr_standings_row place = { .size = sizeof place };
    size_t length = 0;

    cr_competition_detail(competition, CR_DETAIL_TIEBREAKS, NULL, 0, &length, NULL);
    if (length == 0)
        return;
    work->status = cr_standings_new(competition, NULL, 0, NULL, &standings, &work->error);
    for (int32_t row = 0;
         work->status == CR_OK && cr_standings_at(standings, row, &place, NULL) == CR_OK; row++) {
        cr_participant player = { .size = sizeof player };

        cr_competition_participant(competition, place.id, &player, NULL);
        player.rank = place.rank;
        work->status = cr_competition_update(competition, place.id, &player, &work->error);
    }
    cr_standings_free(standings);
}

static int write_checklists(FILE *checklist, const cr_competition *competition)
{
    int status = ENGINE_DONE;

    for (int32_t round = 1;
         status == ENGINE_DONE && round <= cr_competition_rounds_paired(competition); round++) {
        cr_proposal *proposal = NULL;

        if (cr_competition_propose(competition, round, NULL, 0, &proposal, NULL) != CR_OK)
            return fail_engine_memory();
        status = print_checklist(checklist, competition, proposal, round, true);
        cr_proposal_free(proposal);
    }
    return status;
}

static int write_tournament(const engine_request *request, const cr_competition *competition)
{
    output_file output = { 0 };
    size_t length = 0;

    cr_trf_write(competition, NULL, 0, &length, NULL);

    char *text = malloc(length + 1);
    const bool is_written =
        text && cr_trf_write(competition, text, length + 1, &length, NULL) == CR_OK;
    const int status = is_written ? open_output(request, "wb", &output) : fail_engine_memory();

    if (status == ENGINE_DONE)
        fwrite(text, 1, length, output.stream);
    free(text);
    return close_output(&output, status);
}

static int play_event(generator *work, const engine_request *request, FILE *checklist)
{
    for (int32_t round = 1; work->status == CR_OK && round <= work->plan.values[PLAN_ROUNDS];
         round++)
        play_round(work, round);
    if (work->status == CR_OK)
        give_places(work);

    const int outcome =
        work->status == CR_OK ? ENGINE_DONE : fail_engine(request->output, &work->error);

    if (outcome != ENGINE_DONE && outcome != ENGINE_NO_PAIRING)
        return outcome;

    int status = write_tournament(request, work->competition);

    if (status == ENGINE_DONE && checklist)
        status = write_checklists(checklist, work->competition);
    return status == ENGINE_DONE ? outcome : status;
}

static uint64_t seed_from_clock(void)
{
    struct timespec now = { 0 };

#ifdef TIME_UTC
    timespec_get(&now, TIME_UTC);
#else
    now.tv_sec = time(NULL);
#endif
    return (uint32_t)(now.tv_sec ^ now.tv_nsec);
}

int generate_tournament(const engine_request *request, FILE *checklist, cr_competition *model)
{
    uint64_t seed = seed_from_clock();

    if (request->seed && !parse_whole_number(request->seed, UINT64_MAX, &seed))
        return fail(ENGINE_BAD_INPUT, "the seed must be a whole number, not \"%s\"", request->seed);

    generator work = { .plan = draw_plan(seed), .competition = model };
    int status = ENGINE_DONE;

    if (model)
        measure_model(model, &work.plan);
    else if (cr_competition_new(CR_SYSTEM_SWISS, 1, &work.competition, NULL) != CR_OK)
        return fail_engine_memory();
    if (request->config)
        status = read_config(request->config, &work.plan, work.competition);
    if (status == ENGINE_DONE) {
        set_up_event(&work, request, seed);
        status = play_event(&work, request, checklist);
    }
    if (!model)
        cr_competition_free(work.competition);
    return status;
}
