/* Reading a report. */
#include "report.h"

#include <stdlib.h>

#include "../base/sized.h"

/* In the order of their bits. */
static const struct {
    const char *name;
    cri_message message;
} known_notes[] = {
    { "k_assumed", MSG_NOTE_K_ASSUMED },
    { "time_unknown", MSG_NOTE_TIME_UNKNOWN },
    { "time_in_minutes", MSG_NOTE_TIME_IN_MINUTES },
    { "old_games", MSG_NOTE_OLD_GAMES },
    { "no_moves_played", MSG_NOTE_NO_MOVES_PLAYED },
    { "no_moves_forfeit", MSG_NOTE_NO_MOVES_FORFEIT },
    { "rating_varies", MSG_NOTE_RATING_VARIES },
    { "unused_players", MSG_NOTE_UNUSED_PLAYERS },
    { "date_unknown", MSG_NOTE_DATE_UNKNOWN },
    { "names_matched", MSG_NOTE_NAMES_MATCHED },
    { "namesakes", MSG_NOTE_NAMESAKES },
    { "id_conflict", MSG_NOTE_ID_CONFLICT },
    { "newcomer", MSG_NOTE_NEWCOMER },
    { "rating_not_national", MSG_NOTE_NOT_NATIONAL },
    { "winner_cannot_mate", MSG_NOTE_WINNER_CANNOT_MATE },
};

static int note_index(cr_note note)
{
    for (int i = 0; i < (int)(sizeof known_notes / sizeof *known_notes); i++)
        if (note == UINT32_C(1) << i)
            return i;
    return -1;
}

const char *cr_note_name(cr_note note)
{
    const int index = note_index(note);

    return index < 0 ? NULL : known_notes[index].name;
}

cr_status cr_note_message(cr_note note, cr_language language, char *buffer, size_t capacity,
                          size_t *length, cr_error *error)
{
    const int index = note_index(note);
    cri_text text = cri_text_begin(buffer, capacity);

    if (index < 0)
        return cri_fail_argument(error, "note");
    if (!cri_is_language(language))
        return cri_fail_argument(error, "language");
    cri_say(&text, language, known_notes[index].message, NULL, 0);
    return cri_text_end(&text, length, error);
}

void cr_report_free(cr_report *report)
{
    if (report) {
        free(report->players);
        free(report->games);
        free(report->names);
    }
    free(report);
}

cr_rating_list cr_report_list(const cr_report *report)
{
    return report ? report->list : CR_NO_CATEGORY;
}

cr_note cr_report_notes(const cr_report *report)
{
    cr_note notes = 0;

    for (size_t i = 0; i < cr_report_player_count(report); i++)
        notes |= report->players[i].entry.notes;
    for (size_t i = 0; i < cr_report_game_count(report); i++)
        notes |= report->games[i].entry.notes;
    return notes;
}

size_t cr_report_player_count(const cr_report *report)
{
    return report ? report->player_count : 0;
}

size_t cr_report_game_count(const cr_report *report)
{
    return report ? report->game_count : 0;
}

cr_status cr_report_player(const cr_report *report, size_t index, cr_player_entry *player,
                           cr_rating_summary *summary, cr_error *error)
{
    if (index >= cr_report_player_count(report))
        return cri_fail_argument(error, report ? "index" : "report");
    if (player && !CRI_SIZED_FITS(cr_player_entry, player))
        return cri_fail_struct(error, player, "player");
    if (summary && !CRI_SIZED_FITS(cr_rating_summary, summary))
        return cri_fail_struct(error, summary, "summary");
    CRI_SIZED_WRITE(cr_player_entry, player, &report->players[index].entry);
    CRI_SIZED_WRITE(cr_rating_summary, summary, &report->players[index].summary);
    return CR_OK;
}

cr_status cr_report_player_name(const cr_report *report, size_t index, char *buffer,
                                size_t capacity, size_t *length, cr_error *error)
{
    cri_text text = cri_text_begin(buffer, capacity);

    if (index >= cr_report_player_count(report))
        return cri_fail_argument(error, report ? "index" : "report");
    cri_text_add(&text, report->players[index].name);
    return cri_text_end(&text, length, error);
}

cr_status cr_report_game(const cr_report *report, size_t index, cr_game_entry *game,
                         cr_rating_line *white, cr_rating_line *black, cr_error *error)
{
    if (index >= cr_report_game_count(report))
        return cri_fail_argument(error, report ? "index" : "report");
    if (game && !CRI_SIZED_FITS(cr_game_entry, game))
        return cri_fail_struct(error, game, "game");
    if (white && !CRI_SIZED_FITS(cr_rating_line, white))
        return cri_fail_struct(error, white, "white");
    if (black && !CRI_SIZED_FITS(cr_rating_line, black))
        return cri_fail_struct(error, black, "black");

    const cri_report_game *kept = &report->games[index];
    CRI_SIZED_WRITE(cr_game_entry, game, &kept->entry);
    CRI_SIZED_WRITE(cr_rating_line, white, &kept->lines[CR_WHITE]);
    CRI_SIZED_WRITE(cr_rating_line, black, &kept->lines[CR_BLACK]);
    return CR_OK;
}
