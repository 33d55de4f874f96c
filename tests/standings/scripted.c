#include "scripted.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PLAYERS = 32 };

static cr_outcome outcome_of(char sign)
{
    static const char signs[] = "*1=0WDL?+-UFHZ";

    ck_assert_ptr_nonnull(strchr(signs, sign));
    return (cr_outcome)(strchr(signs, sign) - signs);
}

static void enter_players(cr_competition *event, const char *ratings)
{
    ASSERT_OK(cr_competition_set(event, CR_SETTING_RANKING, CR_RANKING_MANUAL, NULL));
    for (char *end = NULL; *ratings; ratings = end) {
        const cr_participant facts = { .size = sizeof facts,
                                       .rating = (int32_t)strtol(ratings, &end, 10) };

        ASSERT_OK(cr_competition_add(event, "Player", strlen("Player"), &facts, NULL, NULL));
    }
}

/* Returns what follows the round. */
static const char *play_round(cr_competition *event, const char *text, bool is_swiss)
{
    const int32_t round = cr_competition_rounds_paired(event) + 1;
    int32_t ids[MOST_PLAYERS];
    const char *signs[MOST_PLAYERS];
    char byes[MOST_PLAYERS + 1];
    size_t count = 0;

    memset(byes, 'Z', sizeof byes);
    while (*text && *text != '|') {
        char *end = NULL;
        const int32_t white = (int32_t)strtol(text, &end, 10);
        const int32_t black = *end == '-' ? (int32_t)strtol(end + 1, &end, 10) : 0;

        byes[white] = end[1];
        if (black != 0 || end[1] == 'U') {
            byes[white] = byes[black] = '*';
            signs[count / 2] = end + 1;
            ids[count++] = white;
            ids[count++] = black;
        }
        text = end + strcspn(end, " ");
        text += strspn(text, " ");
    }
    for (int32_t id = 1; is_swiss && id <= (int32_t)cr_competition_participant_count(event); id++)
        ASSERT_OK(cr_competition_set_bye(event, id, round, outcome_of(byes[id]), NULL));
    ASSERT_OK(cr_competition_set_boards(event, round, ids, count, NULL));
    for (size_t i = 0; i < count / 2; i++)
        if (ids[2 * i + 1] != 0)
            ASSERT_OK(cr_competition_set_result(event, round, (int32_t)i + 1,
                                                outcome_of(signs[i][0]), outcome_of(signs[i][1]),
                                                NULL));
    return text + strspn(text, "| ");
}

cr_competition *event_from(script text)
{
    const bool is_swiss = text.system == CR_SYSTEM_SWISS;
    int32_t rounds = 1;
    cr_competition *event = NULL;

    for (const char *at = text.rounds; *at; at++)
        rounds += *at == '|';
    if (text.planned != 0 || !is_swiss)
        rounds = text.planned;
    ASSERT_OK(cr_competition_new(text.system, rounds, &event, NULL));
    enter_players(event, text.ratings);
    for (const char *rest = text.rounds; *rest;)
        rest = play_round(event, rest, is_swiss);
    return event;
}

cr_standings *standings_of(const cr_competition *event, const char *codes,
                           const cr_standings_options *options)
{
    cr_standings_options sized = options ? *options : (cr_standings_options){ 0 };
    cr_standings *standings = NULL;

    sized.size = sizeof sized;
    ASSERT_OK(cr_standings_new(event, codes, codes ? strlen(codes) : 0, options ? &sized : NULL,
                               &standings, NULL));
    return standings;
}

cr_standings_summary summary_of(const cr_standings *standings)
{
    cr_standings_summary summary = { .size = sizeof summary };

    ASSERT_OK(cr_standings_summarize(standings, &summary, NULL));
    return summary;
}

cr_standings_row row_at(const cr_standings *standings, int32_t row)
{
    cr_standings_row place = { .size = sizeof place };

    ASSERT_OK(cr_standings_at(standings, row, &place, NULL));
    return place;
}

int32_t row_of(const cr_standings *standings, int32_t number)
{
    int32_t row = 0;

    while (row_at(standings, row).number != number)
        row++;
    return row;
}

cr_tiebreak_value value_at(const cr_standings *standings, int32_t row, int32_t tiebreak)
{
    cr_tiebreak_value value = { .size = sizeof value };

    ASSERT_OK(cr_standings_value(standings, row, tiebreak, &value, NULL));
    return value;
}

static char line[1024];

static int add_value(int length, cr_tiebreak_value value)
{
    if (value.denominator == 0)
        return length + sprintf(line + length, " -");
    return length + sprintf(line + length, " %g", (double)value.numerator / value.denominator);
}

const char *values_of_player(const cr_standings *standings, int32_t number)
{
    for (int32_t i = 0, length = 0; i < summary_of(standings).tiebreaks; i++)
        length = add_value(length, value_at(standings, row_of(standings, number), i));
    return line + 1;
}

const char *values_of_tiebreak(const cr_standings *standings, int32_t tiebreak)
{
    for (int32_t number = 1, length = 0; number <= summary_of(standings).rows; number++)
        length = add_value(length, value_at(standings, row_of(standings, number), tiebreak));
    return line + 1;
}

const char *order_of(const cr_standings *standings)
{
    line[1] = '\0';
    for (int32_t row = 0, length = 0, above = -1; row < summary_of(standings).rows; row++) {
        const cr_standings_row place = row_at(standings, row);

        ck_assert(place.rank == 0 || place.rank == above || place.rank == row + 1);
        if (place.rank == 0)
            length += sprintf(line + length, " (%d)", (int)place.number);
        else
            length +=
                sprintf(line + length, place.rank == above ? "=%d" : " %d", (int)place.number);
        above = place.rank;
    }
    return line + 1;
}
