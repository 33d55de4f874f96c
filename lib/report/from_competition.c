/* The facts for a rating report, from the rounds of a competition. */
#include "../competition/competition.h"
#include "../text/date.h"
#include "tournament.h"

/* Record 222 counts seconds, and the words of 122 minutes unless they look like a PGN tag. */
static cr_time_control find_event_control(const cr_competition *competition)
{
    const cri_pooled code = competition->details[CR_DETAIL_TIME_CONTROL_CODE];
    const cri_pooled words = competition->details[CR_DETAIL_TIME_CONTROL];
    cr_time_control control = { 0 };

    cri_time_control_read_tag(cri_pooled_text(competition, code), code.length, &control, NULL);
    if (control.kind != CR_TIME_UNKNOWN)
        return control;
    cri_time_control_read_typed(cri_pooled_text(competition, words), words.length, &control, NULL);
    if (control.doubts & CR_DOUBT_SECONDS)
        cri_time_control_read_tag(cri_pooled_text(competition, words), words.length, &control,
                                  NULL);
    return control;
}

/* Ratings go by 1, 1/2 and 0, whatever points the event gives. */
static int32_t score_of_outcome(cr_outcome outcome)
{
    static const int32_t scores[CRI_OUTCOME_COUNT] = {
        [CR_OUTCOME_WIN] = CR_SCORE_WIN,           [CR_OUTCOME_DRAW] = CR_SCORE_DRAW,
        [CR_OUTCOME_UNRATED_WIN] = CR_SCORE_WIN,   [CR_OUTCOME_UNRATED_DRAW] = CR_SCORE_DRAW,
        [CR_OUTCOME_FORFEIT_WIN] = CR_SCORE_WIN,   [CR_OUTCOME_HALF_BYE] = CR_SCORE_DRAW,
        [CR_OUTCOME_ALLOCATED_BYE] = CR_SCORE_WIN, [CR_OUTCOME_FULL_BYE] = CR_SCORE_WIN,
    };

    return scores[outcome];
}

static void judge_outcome(cri_tournament_game *game, cr_outcome outcome)
{
    if (outcome == CR_OUTCOME_NONE || outcome == CR_OUTCOME_ADJOURNED)
        game->flags |= CR_PAIRING_UNFINISHED;
    else if (!cri_is_played(outcome))
        game->flags |= CR_PAIRING_UNPLAYED;
    else if (outcome >= CR_OUTCOME_UNRATED_WIN)
        game->exclusion = CR_EXCLUDED_BY_ARBITER;
}

/* `game` has what the whole round shares. Black is CRI_NOBODY for a bye. */
static cr_status add_board(cr_tournament *tournament, const cr_competition *competition,
                           cri_tournament_game game, cri_pair pair, cr_error *error)
{
    const uint16_t players[] = { pair.white, pair.black };
    cri_player_name names[2] = { { "", 0 }, { "", 0 } };

    for (cr_color side = CR_WHITE; side <= CR_BLACK && players[side] != CRI_NOBODY; side++) {
        const cri_participant *player = cri_participant_at(competition, players[side]);
        const cri_pooled name = player->texts[CR_PARTICIPANT_NAME];
        const cr_outcome outcome = cri_cells_of(competition, players[side])[game.round - 1].outcome;

        names[side] = (cri_player_name){ cri_pooled_text(competition, name), name.length };
        game.sides[side] = (cri_game_side){
            .label = { .id = player->fide_id, .number = player->number },
            .rating = player->rating,
            .score = score_of_outcome(outcome),
            .national_rating = player->national_rating,
            .k = player->k,
            .birth_year = cri_year_of(player->birth_date),
        };
        judge_outcome(&game, outcome);
    }
    return cri_tournament_add_game(tournament, names, &game, error);
}

static cr_status add_event_round(cr_tournament *tournament, const cr_competition *competition,
                                 cri_tournament_game game, cr_error *error)
{
    const cri_round *round = cri_round_at(competition, game.round);
    const cri_pair *boards = round->boards.items;
    const int32_t date =
        round->date ? round->date : cri_setting(competition, CR_SETTING_START_DATE);
    cr_status status = CR_OK;

    game.date = date != 0 ? date : cri_setting(competition, CR_SETTING_END_DATE);
    for (size_t i = 0; i < round->boards.count && status == CR_OK; i++)
        status = add_board(tournament, competition, game, boards[i], error);
    /* The points that were won on no board still belong in a player's total. */
    for (size_t player = 0; player < cri_player_count(competition) && status == CR_OK; player++) {
        const cri_round_cell *cell = &cri_cells_of(competition, player)[game.round - 1];

        if (cell->board == 0 && cell->opponent == CRI_NOBODY && score_of_outcome(cell->outcome) > 0)
            status = add_board(tournament, competition, game,
                               (cri_pair){ (uint16_t)player, CRI_NOBODY }, error);
    }
    return status;
}

cr_status cr_tournament_add_competition(cr_tournament *tournament,
                                        const cr_competition *competition, cr_error *error)
{
    if (!tournament)
        return cri_fail_argument(error, "tournament");
    if (!competition)
        return cri_fail_argument(error, "competition");

    const cri_tournament_mark before = cri_mark_tournament(tournament);
    /* An event number that neither a PGN file nor another competition has. */
    cri_tournament_game game = { .event = INT64_MIN + (int64_t)before.games,
                                 .control = find_event_control(competition) };
    cr_status status = CR_OK;

    for (game.round = 1; game.round <= competition->paired && status == CR_OK; game.round++)
        status = add_event_round(tournament, competition, game, error);
    if (status != CR_OK)
        cri_rewind_tournament(tournament, before);
    return status;
}
