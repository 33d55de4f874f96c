/* All that the public calls say of a competition, as one text, to compare two of them. */
#ifndef TEST_COMPETITION_DESCRIPTION_H
#define TEST_COMPETITION_DESCRIPTION_H

#include <chessrules.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char *text;
    size_t length;
    size_t capacity;
} description;

/* Makes room for that many more bytes, and returns where they go. */
static inline char *description_end(description *all, size_t room)
{
    if (all->length + room > all->capacity) {
        all->capacity = 2 * (all->length + room);

        char *grown = realloc(all->text, all->capacity);
        if (!grown)
            abort();
        all->text = grown;
    }
    return all->text + all->length;
}

__attribute__((format(printf, 2, 3))) static inline void describe(description *all,
                                                                  const char *format, ...)
{
    enum { ROOM = 2 * CR_MAX_PARTICIPANT_TEXT_SIZE };
    va_list arguments;

    va_start(arguments, format);
    all->length += (size_t)vsnprintf(description_end(all, ROOM), ROOM, format, arguments);
    va_end(arguments);
}

static inline void describe_event(description *all, const cr_competition *event)
{
    for (cr_setting setting = 0; cr_setting_name(setting); setting++)
        describe(all, "%s %lld\n", cr_setting_name(setting),
                 (long long)cr_competition_get(event, setting));
    for (cr_detail detail = 0; cr_detail_name(detail); detail++) {
        size_t length = 0;

        describe(all, "\n%s ", cr_detail_name(detail));
        cr_competition_detail(event, detail, NULL, 0, &length, NULL);
        cr_competition_detail(event, detail, description_end(all, length + 1), length + 1, NULL,
                              NULL);
        all->length += length;
    }
}

/* The rank is left out, since a file has one even where the competition has none. */
static inline void describe_participant(description *all, const cr_competition *event, int32_t id)
{
    cr_participant p = { .size = sizeof p };
    cr_participant_round r = { .size = sizeof r };
    char text[CR_MAX_PARTICIPANT_TEXT_SIZE];

    cr_competition_participant(event, id, &p, NULL);
    describe(all, "\nid %d: number %d, %d %lld %d %d %d %d %d %s %d, points %d, left %d", p.id,
             p.number, p.rating, (long long)p.fide_id, p.national_rating, p.k, p.birth_date, p.sex,
             p.title, p.federation, p.tie_order, p.points, p.withdrawn_from);
    for (cr_participant_text which = 0;
         cr_competition_participant_text(event, id, which, text, sizeof text, NULL, NULL) == CR_OK;
         which++)
        describe(all, " [%s]", text);
    for (int32_t round = 1; cr_competition_participant_round(event, id, round, &r, NULL) == CR_OK;
         round++)
        if (r.opponent != 0 || r.outcome != CR_OUTCOME_NONE || r.virtual_points != 0)
            describe(all, "\n  id %d round %d: %d %d board %d color %d %s %d+%d", id, round,
                     r.opponent, r.opponent_number, r.board, r.color, cr_outcome_name(r.outcome),
                     r.points, r.virtual_points);
}

static inline void describe_rounds(description *all, const cr_competition *event)
{
    cr_encounter b = { .size = sizeof b };

    for (int32_t round = 1; round <= CR_MAX_ROUNDS; round++)
        if (cr_competition_round_date(event, round) != 0)
            describe(all, "\nround %d on %d", round, cr_competition_round_date(event, round));
    for (int32_t round = 1; round <= cr_competition_rounds_paired(event); round++) {
        describe(all, "\nround %d:", round);
        for (int32_t n = 1; cr_competition_board(event, round, n, &b, NULL) == CR_OK; n++)
            describe(all, " %d-%d", b.white, b.black);
    }
}

static inline void describe_groups(description *all, const cr_competition *event)
{
    static int32_t ids[CR_MAX_PARTICIPANTS];

    for (size_t i = 0; i < cr_competition_forbidden_count(event); i++) {
        int32_t first = 0;
        int32_t last = 0;
        size_t count = 0;

        cr_competition_forbidden(event, i, &first, &last, ids, CR_MAX_PARTICIPANTS, &count, NULL);
        describe(all, "\nforbidden from %d to %d:", first, last);
        for (size_t member = 0; member < count; member++)
            describe(all, " %d", ids[member]);
    }
}

/* For the caller to free. */
static inline char *description_of(const cr_competition *event)
{
    description all = { 0 };

    describe_event(&all, event);
    for (size_t i = 0; i < cr_competition_participant_count(event); i++)
        describe_participant(&all, event, cr_competition_id_at(event, i));
    describe_rounds(&all, event);
    describe_groups(&all, event);
    return all.text;
}

/* The file, for the caller to free. */
static inline char *trf_of(const cr_competition *event)
{
    description file = { 0 };
    size_t length = 0;

    if (cr_trf_write(event, NULL, 0, &length, NULL) != CR_OK ||
        cr_trf_write(event, description_end(&file, length + 1), length + 1, NULL, NULL) != CR_OK)
        abort();
    return file.text;
}

#endif
