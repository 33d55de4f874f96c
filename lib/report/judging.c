/* Which of a tournament's games count, and on which list. */
#include "rater.h"

static cr_time_control control_of(const cri_rater *work, size_t game)
{
    return cri_time_control_as_meant(work->control ? work->control : &work->games[game].control);
}

static cr_rating_list commonest_list(const cri_rater *work)
{
    size_t counts[CR_CATEGORY_BLITZ + 1] = { 0 };
    cr_rating_list best = CR_CATEGORY_STANDARD;

    for (size_t i = 0; i < work->report->game_count; i++) {
        const cr_time_control control = control_of(work, i);

        counts[cr_time_control_category(&control, CR_SCHEME_FIDE)]++;
    }
    for (cr_rating_list list = CR_CATEGORY_RAPID; list <= CR_CATEGORY_BLITZ; list++)
        if (counts[list] > counts[best])
            best = list;
    return best;
}

static bool are_moveless_wins_forfeits(const cri_rater *work)
{
    size_t with_moves = 0;
    size_t without = 0;

    if (work->options.flags & (CR_RATE_NO_MOVES_PLAYED | CR_RATE_NO_MOVES_FORFEIT))
        return work->options.flags & CR_RATE_NO_MOVES_FORFEIT;
    for (size_t i = 0; i < work->report->game_count; i++) {
        if (work->games[i].flags & (CR_PAIRING_UNPLAYED | CR_PAIRING_UNFINISHED))
            continue;
        if (work->games[i].flags & CR_PAIRING_NO_MOVES)
            without++;
        else
            with_moves++;
    }
    return with_moves > without;
}

static cr_exclusion judge_time(const cri_rater *work, size_t index)
{
    cri_report_game *result = &work->report->games[index];
    const cr_time_control control = control_of(work, index);
    const int32_t white = result->lines[CR_WHITE].rating;
    const int32_t black = result->lines[CR_BLACK].rating;
    const bool is_approved = (work->options.flags & CR_RATE_APPROVED) ||
                             (work->games[index].flags & CR_PAIRING_APPROVED);

    if (control.doubts & CR_DOUBT_MINUTES)
        result->entry.notes |= CR_NOTE_TIME_IN_MINUTES;
    if (!work->control && !is_fshr(work) && (work->games[index].flags & CR_PAIRING_UNEQUAL_TIMES))
        return CR_EXCLUDED_UNEQUAL_TIMES;
    if (control.kind == CR_TIME_UNKNOWN) {
        result->entry.notes |= CR_NOTE_TIME_UNKNOWN;
        return CR_NO_EXCLUSION;
    }

    /* Which controls the Russian federation rates is not known, so FIDE's limits are not applied.
     */
    const cr_exclusion exclusion =
        is_fshr(work) ? CR_NO_EXCLUSION
                      : cri_exclusion_by_time(&control, white > black ? white : black, is_approved);
    if (!exclusion && cr_time_control_category(&control, CR_SCHEME_FIDE) != work->report->list)
        return CR_EXCLUDED_OTHER_LIST;
    return exclusion;
}

/* What keeps a game from counting for both players. A sheet finds the other reasons. */
static cr_exclusion judge_game(const cri_rater *work, size_t index, bool has_forfeits)
{
    const cri_tournament_game *game = &work->games[index];
    cr_note *notes = &work->report->games[index].entry.notes;
    const int32_t date = date_of(work, index);
    const cr_exclusion exclusion = cri_exclusion_by_flags(game->flags);

    if (work->report->games[index].exclusion != CR_NO_EXCLUSION)
        return work->report->games[index].exclusion;
    if (exclusion != CR_NO_EXCLUSION)
        return exclusion;
    *notes |= game->notes;
    if (game->flags & CR_PAIRING_NO_MOVES) {
        if (has_forfeits && game->sides[CR_WHITE].score != game->sides[CR_BLACK].score) {
            *notes |= CR_NOTE_NO_MOVES_FORFEIT;
            return CR_EXCLUDED_UNPLAYED;
        }
        *notes |= CR_NOTE_NO_MOVES_PLAYED;
    }
    if (date < CRI_FIRST_RULES_DATE && !is_fshr(work))
        *notes |= date == 0 ? CR_NOTE_DATE_UNKNOWN : CR_NOTE_OLD_GAMES;
    return judge_time(work, index);
}

void cri_judge_games(const cri_rater *work)
{
    const bool has_forfeits = are_moveless_wins_forfeits(work);

    work->report->list = work->options.list ? work->options.list : commonest_list(work);
    for (size_t i = 0; i < work->report->game_count; i++) {
        const cr_exclusion exclusion = judge_game(work, i, has_forfeits);
        cr_rating_line *lines = work->report->games[i].lines;

        for (cr_color side = CR_WHITE; side <= CR_BLACK; side++) {
            lines[side].opponent = lines[!side].rating;
            lines[side].score =
                exclusion == CR_EXCLUDED_RESULT_CONTRADICTED ? 0 : work->games[i].sides[side].score;
            lines[side].exclusion = exclusion;
        }
    }
}
