/* One player's rating change (8.3) or first rating (8.2), or the change of a ФШР rating. */
#include <stdlib.h>

#include "../base/array.h"
#include "../base/sized.h"
#include "fshr.h"

enum {
    MAX_K_TIMES_GAMES = 700,
    FIRST_RATING_MONTHS = 26,
    MAX_FIRST_RATING = 2200,
    IMAGINARY_DRAWS = 2,
    IMAGINARY_OPPONENT = 1800,
};

typedef struct {
    int32_t games;
    int32_t score;
    int32_t expected;
    int64_t opponents;
} game_totals;

typedef struct {
    int32_t rating;
    int32_t date;
    game_totals totals; /* of the games that their ratings allow to count */
} sheet_event;

struct cr_rating_sheet {
    int32_t rating;
    int32_t k;
    cr_rating_list list; /* none for ФШР, whose 400-point rule has no exception */
    int32_t date;
    bool is_fshr;
    int32_t counted;     /* the games in all the events' totals */
    size_t first_event;  /* the first with such a game, if there is one */
    int32_t latest_date; /* of any event */
    cri_array events;    /* sheet_event */
    cri_array lines;     /* cr_rating_line, but for what later games can change */
};

const char *cr_listing_name(cr_listing listing)
{
    static const char *const names[] = { "rated", "first_rating", "below_floor", "too_few_games" };

    return listing >= CR_LISTING_RATED && listing <= CR_LISTING_TOO_FEW_GAMES ? names[listing]
                                                                              : NULL;
}

/* Filling a sheet */

cr_status cr_rating_sheet_new(int32_t rating, int32_t k, cr_rating_list list, int32_t date,
                              cr_rating_sheet **sheet, cr_error *error)
{
    cr_status status = CR_OK;

    if (!cri_is_rating_list(list))
        return cri_fail_argument(error, "list");
    if (!sheet)
        return cri_fail_argument(error, "sheet");
    cri_check_rating_or_none(&status, rating, error);
    if (rating != CR_UNRATED || k != 0)
        cri_check_k(&status, k, error);
    cri_check_rules_date(&status, date, error);

    const cr_rating_sheet empty = { .rating = rating, .k = k, .list = list, .date = date };
    return status == CR_OK ? cr_rating_sheet_clone(&empty, sheet, error) : status;
}

cr_status cr_rating_sheet_new_fshr(int32_t rating, cr_rating_sheet **sheet, cr_error *error)
{
    cr_status status = CR_OK;
    const cr_rating_sheet empty = { .rating = cri_fshr_rating(&status, rating, error),
                                    .is_fshr = true };

    if (!sheet)
        return cri_fail_argument(error, "sheet");
    return status == CR_OK ? cr_rating_sheet_clone(&empty, sheet, error) : status;
}

cr_status cr_rating_sheet_clone(const cr_rating_sheet *sheet, cr_rating_sheet **clone,
                                cr_error *error)
{
    if (!sheet)
        return cri_fail_argument(error, "sheet");
    if (!clone)
        return cri_fail_argument(error, "clone");

    cr_rating_sheet *made = malloc(sizeof *made);
    if (!made)
        return cri_fail(error, MSG_NO_MEMORY);
    *made = *sheet;
    made->events = (cri_array){ 0 };
    made->lines = (cri_array){ 0 };
    if (!cri_array_clone(&made->events, &sheet->events, sizeof(sheet_event)) ||
        !cri_array_clone(&made->lines, &sheet->lines, sizeof(cr_rating_line))) {
        cr_rating_sheet_free(made);
        return cri_fail(error, MSG_NO_MEMORY);
    }
    *clone = made;
    return CR_OK;
}

void cr_rating_sheet_free(cr_rating_sheet *sheet)
{
    if (sheet) {
        cri_array_free(&sheet->events);
        cri_array_free(&sheet->lines);
    }
    free(sheet);
}

static sheet_event *event_at(const cr_rating_sheet *sheet, size_t index)
{
    return (sheet_event *)sheet->events.items + index;
}

cr_status cr_rating_sheet_add_event(cr_rating_sheet *sheet, int32_t rating, int32_t date,
                                    cr_error *error)
{
    cr_status status = CR_OK;

    if (!sheet)
        return cri_fail_argument(error, "sheet");
    if (sheet->is_fshr)
        rating = cri_fshr_rating(&status, rating, error);
    cri_check_rating_or_none(&status, rating, error);
    cri_check_rules_date(&status, date, error);
    if (status != CR_OK)
        return status;
    if ((rating == CR_UNRATED) != (sheet->rating == CR_UNRATED))
        return cri_fail(error, MSG_RATED_AND_UNRATED);
    if (rating == CR_UNRATED && date != 0 && date < sheet->latest_date)
        return cri_fail(error, MSG_EVENTS_OUT_OF_ORDER);
    if (sheet->events.count == CR_MAX_RATED_GAMES)
        return CRI_FAIL(error, MSG_TOO_MANY_RATED_GAMES, cri_number(CR_MAX_RATED_GAMES));
    if (!cri_array_reserve(&sheet->events, 1, sizeof(sheet_event)))
        return cri_fail(error, MSG_NO_MEMORY);

    *event_at(sheet, sheet->events.count++) = (sheet_event){ .rating = rating, .date = date };
    if (date > sheet->latest_date)
        sheet->latest_date = date;
    return CR_OK;
}

static void add_totals(game_totals *sum, game_totals more)
{
    sum->games += more.games;
    sum->score += more.score;
    sum->expected += more.expected;
    sum->opponents += more.opponents;
}

static void append_line(cr_rating_sheet *sheet, int32_t opponent, int32_t score)
{
    const size_t index = sheet->events.count - 1;
    sheet_event *event = event_at(sheet, index);
    cr_rating_line *line = (cr_rating_line *)sheet->lines.items + sheet->lines.count++;

    *line = (cr_rating_line){
        .event = (int32_t)index, .rating = event->rating, .opponent = opponent, .score = score
    };
    if (!sheet->is_fshr)
        line->exclusion =
            cri_exclusion_by_ratings(event->rating, opponent, sheet->list, event->date);
    if (line->exclusion != CR_NO_EXCLUSION)
        return;
    if (event->rating != CR_UNRATED) {
        line->difference = cri_rating_difference(event->rating, opponent, sheet->list, event->date);
        line->expected = cri_expected_score(line->difference);
    }
    add_totals(&event->totals, (game_totals){ 1, score, line->expected, opponent });
    if (sheet->counted++ == 0)
        sheet->first_event = index;
}

/* With no cap on K * games, more than this could overflow a ФШР change. */
static size_t most_games(const cr_rating_sheet *sheet)
{
    return sheet->is_fshr ? CR_MAX_RATED_GAMES / 10 : CR_MAX_RATED_GAMES;
}

cr_status cr_rating_sheet_add_game(cr_rating_sheet *sheet, int32_t opponent, int32_t score,
                                   cr_error *error)
{
    cr_status status = CR_OK;

    if (!sheet)
        return cri_fail_argument(error, "sheet");
    if (sheet->is_fshr)
        opponent = cri_fshr_rating(&status, opponent, error);
    cri_check_rating_or_none(&status, opponent, error);
    cri_check_score(&status, score, error);
    if (status != CR_OK)
        return status;
    if (sheet->lines.count == most_games(sheet))
        return CRI_FAIL(error, MSG_TOO_MANY_RATED_GAMES, cri_number((int64_t)most_games(sheet)));
    if (!cri_array_reserve(&sheet->lines, 1, sizeof(cr_rating_line)))
        return cri_fail(error, MSG_NO_MEMORY);
    if (sheet->events.count == 0)
        status = cr_rating_sheet_add_event(sheet, sheet->rating, sheet->date, error);
    if (status == CR_OK)
        append_line(sheet, opponent, score);
    return status;
}

size_t cr_rating_sheet_event_count(const cr_rating_sheet *sheet)
{
    return sheet ? sheet->events.count : 0;
}

size_t cr_rating_sheet_game_count(const cr_rating_sheet *sheet)
{
    return sheet ? sheet->lines.count : 0;
}

/* The calculation */

static int32_t months_at(int32_t date)
{
    return 12 * cri_year_of(date) + cri_month_of(date);
}

/* Why a whole event does not count towards a first rating. */
static cr_exclusion event_exclusion(const cr_rating_sheet *sheet, size_t index)
{
    const sheet_event *event = event_at(sheet, index);

    if (sheet->rating != CR_UNRATED)
        return CR_NO_EXCLUSION;
    if (index == sheet->first_event && event->totals.score == 0)
        return CR_EXCLUDED_FIRST_ZERO;
    if (event->date != 0 &&
        months_at(sheet->latest_date) - months_at(event->date) >= FIRST_RATING_MONTHS)
        return CR_EXCLUDED_EXPIRED;
    return CR_NO_EXCLUSION;
}

/* For the games that were played at a rating. */
static int32_t k_in_force(const cr_rating_sheet *sheet, int32_t rating)
{
    if (sheet->is_fshr)
        return cri_fshr_k(rating);
    if (sheet->rating == CR_UNRATED)
        return 0;
    return sheet->k * sheet->counted > MAX_K_TIMES_GAMES ? MAX_K_TIMES_GAMES / sheet->counted
                                                         : sheet->k;
}

cr_status cr_rating_sheet_line(const cr_rating_sheet *sheet, size_t game, cr_rating_line *line,
                               cr_error *error)
{
    if (!sheet)
        return cri_fail_argument(error, "sheet");
    if (game >= sheet->lines.count)
        return cri_fail_argument(error, "game");
    if (!CRI_SIZED_FITS(cr_rating_line, line))
        return cri_fail_struct(error, line, "line");

    cr_rating_line made = ((const cr_rating_line *)sheet->lines.items)[game];
    if (made.exclusion == CR_NO_EXCLUSION) {
        made.exclusion = event_exclusion(sheet, (size_t)made.event);
        made.change = k_in_force(sheet, made.rating) * (made.score - made.expected);
    }
    CRI_SIZED_WRITE(cr_rating_line, line, &made);
    return CR_OK;
}

static void work_out_change(cr_rating_summary *summary)
{
    summary->change = summary->k * (summary->score - summary->expected);
    summary->rounded = cri_divide_rounded(summary->change, 100);
    summary->calculated = summary->rating + summary->rounded;
    summary->listing = CR_LISTING_RATED;
}

/* Each event has its own K, is rounded alone, and leaves the rating at the floor or above. */
static void work_out_fshr_change(cr_rating_summary *summary, const cr_rating_sheet *sheet,
                                 size_t first, size_t end)
{
    summary->new_rating = summary->rating;
    for (size_t i = first; i < end; i++) {
        const sheet_event *event = event_at(sheet, i);
        const int32_t own =
            cri_fshr_k(event->rating) * (event->totals.score - event->totals.expected);

        summary->change += own;
        summary->rounded += cri_fshr_rounded(own);
        summary->new_rating += cri_fshr_rounded(own);
        if (summary->new_rating < CRI_FSHR_FLOOR)
            summary->new_rating = CRI_FSHR_FLOOR;
    }
    summary->calculated = summary->rating + summary->rounded;
}

static void work_out_first_rating(cr_rating_summary *summary, game_totals totals)
{
    const int32_t games = totals.games + IMAGINARY_DRAWS;
    const int64_t opponents = totals.opponents + IMAGINARY_DRAWS * IMAGINARY_OPPONENT;

    summary->listing =
        totals.games < CRI_FIRST_RATING_GAMES ? CR_LISTING_TOO_FEW_GAMES : CR_LISTING_FIRST_RATING;
    if (totals.games == 0)
        return;
    summary->first_average = cri_divide_rounded(100 * opponents, games);
    summary->first_fraction =
        cri_divide_rounded(totals.score + IMAGINARY_DRAWS * CR_SCORE_DRAW, games);
    summary->first_difference = cri_difference_for_score(summary->first_fraction);
    summary->calculated = cri_divide_rounded(opponents, games) + summary->first_difference;
    if (summary->calculated > MAX_FIRST_RATING)
        summary->calculated = MAX_FIRST_RATING;
}

/* Sums up the events from `first` to before `end`, for a player who began with `rating`. */
static cr_status summarize(const cr_rating_sheet *sheet, size_t first, size_t end, int32_t rating,
                           cr_rating_summary *output, cr_error *error)
{
    game_totals totals = { 0 };

    if (!CRI_SIZED_FITS(cr_rating_summary, output))
        return cri_fail_struct(error, output, "summary");
    for (size_t i = first; i < end; i++)
        if (event_exclusion(sheet, i) == CR_NO_EXCLUSION)
            add_totals(&totals, event_at(sheet, i)->totals);

    cr_rating_summary summary = { .rating = rating,
                                  .games = totals.games,
                                  .score = totals.score,
                                  .expected = totals.expected,
                                  .k = k_in_force(sheet, rating) };
    if (totals.games > 0) {
        summary.average = cri_divide_rounded(totals.opponents, totals.games);
        summary.performance = summary.average + cri_difference_for_score(
                                                    cri_divide_rounded(totals.score, totals.games));
    }
    if (sheet->is_fshr)
        work_out_fshr_change(&summary, sheet, first, end);
    else if (rating == CR_UNRATED)
        work_out_first_rating(&summary, totals);
    else
        work_out_change(&summary);
    if (!sheet->is_fshr && summary.listing != CR_LISTING_TOO_FEW_GAMES) {
        if (summary.calculated < CR_RATING_FLOOR)
            summary.listing = CR_LISTING_BELOW_FLOOR;
        else
            summary.new_rating = summary.calculated;
    }
    CRI_SIZED_WRITE(cr_rating_summary, output, &summary);
    return CR_OK;
}

cr_status cr_rating_sheet_summary(const cr_rating_sheet *sheet, cr_rating_summary *summary,
                                  cr_error *error)
{
    if (!sheet)
        return cri_fail_argument(error, "sheet");
    return summarize(sheet, 0, sheet->events.count, sheet->rating, summary, error);
}

cr_status cr_rating_sheet_event_summary(const cr_rating_sheet *sheet, size_t event,
                                        cr_rating_summary *summary, cr_error *error)
{
    if (!sheet)
        return cri_fail_argument(error, "sheet");
    if (event >= sheet->events.count)
        return cri_fail_argument(error, "event");
    return summarize(sheet, event, event + 1, event_at(sheet, event)->rating, summary, error);
}
