#include "crosstable.h"

#include <chessrules/rating.h>
#include <stdlib.h>

#include "../competition/competition.h"

static bool allocate_table(cri_crosstable *table)
{
    const size_t players = (size_t)table->player_count;

    table->players = calloc(players + 1, sizeof *table->players);
    table->rounds = calloc(players * (size_t)table->round_count + 1, sizeof *table->rounds);
    return table->players && table->rounds;
}

static cri_table_round round_from(const cri_round_cell *cell)
{
    static const struct {
        cri_round_kind kind;
        uint8_t score;
    } meanings[CRI_OUTCOME_COUNT] = {
        [CR_OUTCOME_NONE] = { CRI_ROUND_UNFINISHED, 0 },
        [CR_OUTCOME_WIN] = { CRI_ROUND_PLAYED, CR_SCORE_WIN },
        [CR_OUTCOME_DRAW] = { CRI_ROUND_PLAYED, CR_SCORE_DRAW },
        [CR_OUTCOME_LOSS] = { CRI_ROUND_PLAYED, CR_SCORE_LOSS },
        [CR_OUTCOME_UNRATED_WIN] = { CRI_ROUND_PLAYED, CR_SCORE_WIN },
        [CR_OUTCOME_UNRATED_DRAW] = { CRI_ROUND_PLAYED, CR_SCORE_DRAW },
        [CR_OUTCOME_UNRATED_LOSS] = { CRI_ROUND_PLAYED, CR_SCORE_LOSS },
        [CR_OUTCOME_ADJOURNED] = { CRI_ROUND_PLAYED, CR_SCORE_DRAW },
        [CR_OUTCOME_FORFEIT_WIN] = { CRI_ROUND_FORFEIT_WIN, CR_SCORE_WIN },
        [CR_OUTCOME_FORFEIT_LOSS] = { CRI_ROUND_FORFEIT_LOSS, CR_SCORE_LOSS },
        [CR_OUTCOME_ALLOCATED_BYE] = { CRI_ROUND_FULL_BYE, 0 },
        [CR_OUTCOME_FULL_BYE] = { CRI_ROUND_FULL_BYE, 0 },
        [CR_OUTCOME_HALF_BYE] = { CRI_ROUND_REQUESTED_BYE, 0 },
        [CR_OUTCOME_ZERO_BYE] = { CRI_ROUND_REQUESTED_BYE, 0 },
    };

    return (cri_table_round){
        .opponent = cell->opponent != CRI_NOBODY ? cell->opponent : CRI_NO_OPPONENT,
        .points = cell->points,
        .kind = meanings[cell->outcome].kind,
        .score = meanings[cell->outcome].score,
        .is_black = cell->color == CR_BLACK,
    };
}

/* For opponents, a requested bye with only voluntary unplayed rounds after it is a draw (16.3). */
static void add_up_scores(cri_crosstable *table)
{
    for (int32_t i = 0; i < table->player_count; i++) {
        const cri_table_round *rounds = cri_rounds_of(table, i);
        cri_table_player *player = &table->players[i];
        bool has_left = !table->is_round_robin;

        player->points = player->is_struck_out ? 0 : player->bonus;
        player->adjusted = player->points;
        for (int32_t round = table->round_count; round-- > 0;) {
            has_left &= cri_is_voluntary(&rounds[round]);

            const bool is_draw = has_left && rounds[round].kind == CRI_ROUND_REQUESTED_BYE;

            player->points += rounds[round].points;
            player->adjusted += is_draw ? table->draw_points : rounds[round].points;
        }
    }
}

/* Round robins */

/*
 * The first round that a player missed for good, or 0. Other programs' files have no mark for a
 * withdrawal, so it is also inferred from forfeits that run to the end of the event.
 */
static int32_t round_of_leaving(const cr_competition *competition, size_t player)
{
    const cri_round_cell *cells = cri_cells_of(competition, player);
    int32_t first = 0;

    if (cri_participant_at(competition, player)->withdrawn_from != 0)
        return cri_participant_at(competition, player)->withdrawn_from;
    if (competition->paired < cri_rounds_planned(competition))
        return 0;
    for (int32_t round = competition->paired; round > 0; round--) {
        if (cells[round - 1].outcome == CR_OUTCOME_FORFEIT_LOSS)
            first = round;
        else if (cells[round - 1].opponent != CRI_NOBODY)
            break;
    }
    return first;
}

/* In an odd field, each cycle has one round more than anyone has games. */
static int32_t games_scheduled(const cr_competition *competition)
{
    const int32_t players = (int32_t)cri_player_count(competition);
    const int32_t rounds = cri_rounds_planned(competition);

    return players % 2 == 1 ? rounds - rounds / players : rounds;
}

/* C.05 6.6: left with fewer than half of the games completed. */
static bool has_left_early(const cr_competition *competition, size_t player, int32_t round_count)
{
    const cri_round_cell *cells = cri_cells_of(competition, player);
    const int32_t first_missed = round_of_leaving(competition, player);
    /* A withdrawal that was announced is known before the round it begins with. */
    const bool has_left = first_missed <= round_count || round_count == competition->paired;
    int32_t games = 0;

    if (first_missed == 0 || first_missed > round_count + 1 || !has_left)
        return false;
    for (int32_t i = 0; i < round_count; i++)
        games += cri_is_played(cells[i].outcome) || cells[i].outcome == CR_OUTCOME_NONE;
    return 2 * games < games_scheduled(competition);
}

/* Their games become free rounds for both sides, and so stay out of every tie-break too. */
static void strike_out_leavers(cri_crosstable *table, const cr_competition *competition)
{
    const cri_table_round free_round = { .opponent = CRI_NO_OPPONENT,
                                         .kind = CRI_ROUND_REQUESTED_BYE };

    for (int32_t player = 0; player < table->player_count; player++) {
        cri_table_round *rounds = cri_rounds_of(table, player);

        if (!has_left_early(competition, (size_t)player, table->round_count))
            continue;
        table->players[player].is_struck_out = true;
        for (int32_t i = 0; i < table->round_count; i++) {
            if (rounds[i].opponent != CRI_NO_OPPONENT)
                cri_rounds_of(table, rounds[i].opponent)[i] = free_round;
            rounds[i] = free_round;
        }
    }
}

static void survey_players(cri_crosstable *table)
{
    for (int32_t player = 0; player < table->player_count; player++) {
        const cri_table_round *rounds = cri_rounds_of(table, player);
        int32_t games = 0;

        if (table->players[player].is_struck_out)
            continue;
        for (int32_t i = 0; i < table->round_count; i++)
            games += rounds[i].opponent != CRI_NO_OPPONENT;
        table->most_games = games > table->most_games ? games : table->most_games;
        table->has_unrated |= table->players[player].rating == CR_UNRATED;
    }
}

static void read_table_row(cri_crosstable *table, const cr_competition *competition, int32_t player)
{
    const cri_participant *participant = cri_participant_at(competition, (size_t)player);
    const cri_round_cell *cells = cri_cells_of(competition, (size_t)player);
    const bool is_national =
        cri_setting(competition, CR_SETTING_RANKING) == CR_RANKING_NATIONAL_RATING &&
        participant->national_rating != CR_UNRATED;

    table->players[player] = (cri_table_player){
        .id = participant->id,
        .number = participant->number,
        .rating = is_national ? participant->national_rating : participant->rating,
        .arbiter_order = participant->tie_order,
        .bonus = participant->bonus,
    };
    for (int32_t i = 0; i < table->round_count; i++) {
        const bool is_unfinished =
            cells[i].outcome == CR_OUTCOME_NONE || cells[i].outcome == CR_OUTCOME_ADJOURNED;

        cri_rounds_of(table, player)[i] = round_from(&cells[i]);
        table->unfinished_games += is_unfinished && cells[i].opponent < player;
    }
}

bool cri_crosstable_read(cri_crosstable *table, const cr_competition *competition,
                         int32_t round_count)
{
    *table = (cri_crosstable){
        .player_count = (int32_t)cri_player_count(competition),
        .round_count = round_count,
        .win_points = cri_setting(competition, CR_SETTING_WIN_POINTS),
        .draw_points = cri_setting(competition, CR_SETTING_DRAW_POINTS),
        .is_round_robin = cri_has_schedule(competition),
        .has_last_round = round_count > 0 && round_count == cri_rounds_planned(competition),
    };
    if (!allocate_table(table))
        return false;
    for (int32_t player = 0; player < table->player_count; player++)
        read_table_row(table, competition, player);
    if (table->is_round_robin && cri_setting(competition, CR_SETTING_STRIKE_WITHDRAWALS))
        strike_out_leavers(table, competition);
    survey_players(table);
    add_up_scores(table);
    return true;
}

bool cri_crosstable_fore(cri_crosstable *fore, const cri_crosstable *table)
{
    const size_t players = (size_t)table->player_count;

    *fore = *table;
    if (!allocate_table(fore))
        return false;
    memcpy(fore->players, table->players, players * sizeof *table->players);
    memcpy(fore->rounds, table->rounds,
           players * (size_t)table->round_count * sizeof *table->rounds);
    for (int32_t player = 0; player < fore->player_count; player++) {
        cri_table_round *last = &cri_rounds_of(fore, player)[fore->round_count - 1];

        if (last->opponent != CRI_NO_OPPONENT) {
            last->kind = CRI_ROUND_PLAYED;
            last->points = fore->draw_points;
        }
    }
    add_up_scores(fore);
    return true;
}

void cri_crosstable_free(cri_crosstable *table)
{
    free(table->players);
    free(table->rounds);
}
