#include "script.h"

enum { MAX_WORDS = 16, MAX_STEP = 512 };

static const char signs[] = ".1=0WDL?+-UFHZ";

typedef struct {
    cr_competition *event;
    cr_error error;
    char where[2 * MAX_STEP];
    const char *words[MAX_WORDS]; /* of the step; "" past its end */
} session;

/* Comparing */

void assert_same_text(const char *name, const char *got, const char *want)
{
    size_t line = 0;

    if (!got || !want)
        ck_abort_msg("%s: there is no text", name);
    for (size_t at = 0; got[at] == want[at]; at++) {
        if (got[at] == '\0')
            return;
        line = got[at] == '\n' ? at + 1 : line;
    }
    ck_abort_msg("%s: got \"%.*s\", not \"%.*s\"", name, (int)(strcspn(got + line, "\n") % 400),
                 got + line, (int)(strcspn(want + line, "\n") % 400), want + line);
}

static void assert_alike(const char *name, char *(*say)(const cr_competition *),
                         const cr_competition *got, const cr_competition *want)
{
    char *texts[] = { say(got), say(want) };

    assert_same_text(name, texts[0], texts[1]);
    free(texts[0]);
    free(texts[1]);
}

void assert_same_competition(const char *name, const cr_competition *got,
                             const cr_competition *want)
{
    assert_alike(name, description_of, got, want);
    assert_alike(name, trf_of, got, want);
}

cr_competition *read_back(const char *name, const cr_competition *event)
{
    char *file = trf_of(event);
    cr_competition *read = NULL;
    cr_error error = { .size = sizeof error };

    if (cr_trf_read(TEXT(file), CR_ENCODING_DETECT, 0, &read, &error) != CR_OK)
        ck_abort_msg("%s: line %d of its own file: %s", name, (int)error.line, error.message);
    free(file);
    assert_same_competition(name, read, event);
    return read;
}

/* The words of a step */

static int32_t number_at(const session *s, int word)
{
    return (int32_t)strtol(s->words[word], NULL, 10);
}

static char letter_of(const session *s, int32_t id)
{
    char name[CR_MAX_PARTICIPANT_TEXT_SIZE] = "";

    cr_competition_participant_text(s->event, id, CR_PARTICIPANT_NAME, name, sizeof name, NULL,
                                    NULL);
    return name[0];
}

/* An id that nobody has, if nobody has the letter. */
static int32_t id_of(const session *s, char letter)
{
    for (size_t i = 0; i < cr_competition_participant_count(s->event); i++)
        if (letter_of(s, cr_competition_id_at(s->event, i)) == letter)
            return cr_competition_id_at(s->event, i);
    return letter ? 999 : 0;
}

static int32_t value_named(const session *s, const char *(*name_of)(int32_t), const char *name)
{
    for (int32_t value = 0; name_of(value); value++)
        if (strcmp(name_of(value), name) == 0)
            return value;
    ck_abort_msg("%s: unknown name %s", s->where, name);
    return 0;
}

static bool is(const session *s, const char *verb)
{
    return strcmp(s->words[0], verb) == 0;
}

static cr_participant facts_of(const session *s, int32_t id)
{
    cr_participant facts = { .size = sizeof facts };

    cr_competition_participant(s->event, id, &facts, NULL);
    return facts;
}

/* Changes */

static cr_status start(session *s)
{
    const cr_system system = value_named(s, cr_system_name, s->words[1]);
    cr_status status = cr_competition_new(system, number_at(s, 2), &s->event, &s->error);

    for (int32_t i = 0; status == CR_OK && i < number_at(s, 3); i++) {
        const cr_participant facts = { .size = sizeof facts, .rating = 2000 - 10 * i };
        const char name = (char)('A' + i);

        status = cr_competition_add(s->event, &name, 1, &facts, NULL, &s->error);
    }
    return status;
}

static cr_status enter(session *s, int32_t id)
{
    cr_participant facts = facts_of(s, is(s, "add") ? 0 : id);

    facts.rating = number_at(s, 2);
    facts.national_rating = number_at(s, 4);
    facts.title = CR_TITLE_NONE;
    cr_title_parse(TEXT(s->words[3]), &facts.title, NULL);
    if (is(s, "add"))
        return cr_competition_add(s->event, TEXT(s->words[1]), &facts, NULL, &s->error);
    return cr_competition_update(s->event, id, &facts, &s->error);
}

static cr_status play(session *s)
{
    for (int32_t i = 0; i < number_at(s, 1); i++) {
        const int32_t round = cr_competition_rounds_paired(s->event) + 1;
        const cr_status status = cr_competition_pair(s->event, NULL, 0, &s->error);
        cr_encounter game = { .size = sizeof game };

        if (status != CR_OK)
            return status;
        for (int32_t n = 1; cr_competition_board(s->event, round, n, &game, NULL) == CR_OK; n++)
            if (game.white_outcome == CR_OUTCOME_NONE)
                ASSERT_OK(cr_competition_set_result(s->event, round, n, CR_OUTCOME_WIN,
                                                    CR_OUTCOME_LOSS, NULL));
    }
    return CR_OK;
}

static cr_status set_boards(session *s)
{
    int32_t ids[2 * MAX_WORDS];
    size_t count = 0;

    for (int word = 2; *s->words[word]; word++) {
        ids[count++] = id_of(s, s->words[word][0]);
        ids[count++] = id_of(s, s->words[word][1]);
    }
    return cr_competition_set_boards(s->event, number_at(s, 1), ids, count, &s->error);
}

static cr_status set_result(session *s)
{
    cr_outcome white = CR_OUTCOME_NONE;
    cr_outcome black = CR_OUTCOME_NONE;

    ASSERT_OK(cr_board_result_parse(TEXT(s->words[3]), &white, &black, NULL));
    return cr_competition_set_result(s->event, number_at(s, 1), number_at(s, 2), white, black,
                                     &s->error);
}

static cr_status forbid(session *s)
{
    int32_t ids[MAX_WORDS];
    size_t count = 0;

    for (const char *letter = s->words[1]; *letter; letter++)
        ids[count++] = id_of(s, *letter);
    return cr_competition_forbid(s->event, ids, count, number_at(s, 2), number_at(s, 3), &s->error);
}

static cr_status change_player(session *s)
{
    const int32_t id = id_of(s, s->words[1][0]);
    const int32_t number = number_at(s, 2);

    if (is(s, "add") || is(s, "update"))
        return enter(s, id);
    if (is(s, "remove"))
        return cr_competition_remove(s->event, id, &s->error);
    if (is(s, "rename"))
        return cr_competition_set_participant_text(s->event, id, CR_PARTICIPANT_NAME,
                                                   TEXT(s->words[2]), &s->error);
    if (is(s, "number"))
        return cr_competition_set_number(s->event, id, number, &s->error);
    if (is(s, "withdraw"))
        return cr_competition_withdraw(s->event, id, number, &s->error);
    if (is(s, "rejoin"))
        return cr_competition_rejoin(s->event, id, number, &s->error);
    if (is(s, "virtual"))
        return cr_competition_set_virtual_points(s->event, id, number, number_at(s, 3), &s->error);
    ck_assert_msg(is(s, "bye"), "%s: unknown step", s->where);
    return cr_competition_set_bye(s->event, id, number, (cr_outcome)strcspn(signs, s->words[3]),
                                  &s->error);
}

static cr_status change(session *s)
{
    if (is(s, "new"))
        return start(s);
    if (is(s, "set"))
        return cr_competition_set(s->event, value_named(s, cr_setting_name, s->words[1]),
                                  strtoll(s->words[2], NULL, 10), &s->error);
    if (is(s, "draw"))
        return cr_competition_draw_numbers(s->event, (uint64_t)number_at(s, 1), &s->error);
    if (is(s, "pair"))
        return cr_competition_pair(s->event, NULL, 0, &s->error);
    if (is(s, "unpair"))
        return cr_competition_unpair(s->event, &s->error);
    if (is(s, "allow"))
        return cr_competition_remove_forbidden(s->event, (size_t)number_at(s, 1), &s->error);
    if (is(s, "play"))
        return play(s);
    if (is(s, "boards"))
        return set_boards(s);
    if (is(s, "result"))
        return set_result(s);
    return is(s, "forbid") ? forbid(s) : change_player(s);
}

/* Questions. Each part of an answer follows a space. */

static void say_each_player(const session *s, description *answer)
{
    for (size_t i = 0; i < cr_competition_participant_count(s->event); i++) {
        const cr_participant facts = facts_of(s, cr_competition_id_at(s->event, i));
        cr_participant_round entry = { .size = sizeof entry };

        cr_competition_participant_round(s->event, facts.id, number_at(s, 1), &entry, NULL);
        if (is(s, "order"))
            describe(answer, "%s%c", i == 0 ? " " : "", letter_of(s, facts.id));
        else if (is(s, "virtuals"))
            describe(answer, " %d", entry.virtual_points);
        else if (is(s, "ids") || is(s, "numbers"))
            describe(answer, " %d", is(s, "ids") ? facts.id : facts.number);
        else
            describe(answer, " %d", is(s, "ranks") ? facts.rank : facts.points);
    }
}

static void say_row(const session *s, int32_t id, description *answer)
{
    cr_participant_round entry = { .size = sizeof entry };

    for (int32_t n = 1; cr_competition_participant_round(s->event, id, n, &entry, NULL) == CR_OK;
         n++) {
        describe(answer, " ");
        if (entry.opponent != 0)
            describe(answer, "%c%c", letter_of(s, entry.opponent), "-wb"[entry.color + 1]);
        describe(answer, "%c", signs[entry.outcome]);
    }
}

/* Each side's own view of the board must agree. */
static void say_round(const session *s, int32_t round, description *answer)
{
    cr_encounter game = { .size = sizeof game };
    cr_participant_round entry = { .size = sizeof entry };

    for (int32_t n = 1; n <= cr_competition_board_count(s->event, round); n++) {
        ASSERT_OK(cr_competition_board(s->event, round, n, &game, NULL));
        ASSERT_OK(cr_competition_participant_round(s->event, game.white, round, &entry, NULL));
        ck_assert_msg(entry.board == n && entry.opponent == game.black &&
                          entry.opponent_number == game.black_number &&
                          entry.outcome == game.white_outcome &&
                          game.white_number == facts_of(s, game.white).number,
                      "%s: board %d", s->where, n);
        describe(answer, " %c", letter_of(s, game.white));
        if (game.black == 0)
            continue;
        ASSERT_OK(cr_competition_participant_round(s->event, game.black, round, &entry, NULL));
        ck_assert_msg(entry.board == n && entry.outcome == game.black_outcome, "%s: board %d",
                      s->where, n);
        describe(answer, "%c", letter_of(s, game.black));
    }
}

static void say_groups(const session *s, description *answer)
{
    for (size_t i = 0; i < cr_competition_forbidden_count(s->event); i++) {
        int32_t ids[MAX_WORDS];
        int32_t first = 0;
        int32_t last = 0;
        size_t count = 0;

        ASSERT_OK(
            cr_competition_forbidden(s->event, i, &first, &last, ids, MAX_WORDS, &count, NULL));
        for (size_t member = 0; member < count; member++)
            describe(answer, "%s%c", member == 0 ? " " : "", letter_of(s, ids[member]));
        describe(answer, ":%d-%d", first, last);
    }
}

static void say_player(const session *s, int32_t id, description *answer)
{
    const cr_participant p = facts_of(s, id);
    char texts[3][MAX_STEP];

    for (cr_participant_text which = 0; which < 3; which++)
        ASSERT_OK(cr_competition_participant_text(s->event, id, which, texts[which], MAX_STEP, NULL,
                                                  NULL));
    describe(answer, " %s|%c|%s|%d|%s|%lld|%d|%d|%s|%s", texts[CR_PARTICIPANT_NAME], "-mw"[p.sex],
             cr_title_name(p.title), p.rating, p.federation, (long long)p.fide_id, p.birth_date,
             p.national_rating, texts[CR_PARTICIPANT_NATIONAL_ID], texts[CR_PARTICIPANT_CLUB]);
}

static void say_remarks(const session *s, description *answer)
{
    cr_error remark = { .size = sizeof remark };

    for (size_t i = 0; cr_trf_remark(s->event, i, &remark, NULL) == CR_OK; i++)
        describe(answer, " %d:%d", (int)remark.line, (int)remark.column);
}

static void say_detail(const session *s, description *answer)
{
    char text[MAX_STEP];

    ASSERT_OK(cr_competition_detail(s->event, value_named(s, cr_detail_name, s->words[1]), text,
                                    sizeof text, NULL, NULL));
    describe(answer, "%s%s", *text ? " " : "", text);
}

static void check_answer(const session *s, const char *want)
{
    const int32_t id = id_of(s, s->words[1][0]);
    description answer = { 0 };

    describe(&answer, "=");
    if (is(s, "get"))
        describe(
            &answer, " %lld",
            (long long)cr_competition_get(s->event, value_named(s, cr_setting_name, s->words[1])));
    else if (is(s, "left"))
        describe(&answer, " %d", facts_of(s, id).withdrawn_from);
    else if (is(s, "date"))
        describe(&answer, " %d", cr_competition_round_date(s->event, number_at(s, 1)));
    else if (is(s, "row"))
        say_row(s, id, &answer);
    else if (is(s, "player"))
        say_player(s, id, &answer);
    else if (is(s, "round"))
        say_round(s, number_at(s, 1), &answer);
    else if (is(s, "groups"))
        say_groups(s, &answer);
    else if (is(s, "remarks"))
        say_remarks(s, &answer);
    else if (is(s, "detail"))
        say_detail(s, &answer);
    else
        say_each_player(s, &answer);
    assert_same_text(s->where, answer.text, want);
    free(answer.text);
}

static void check_file(const session *s, const char *part)
{
    char *file = trf_of(s->event);
    description want = { 0 };

    for (; *part; part++)
        describe(&want, "%.*s", *part == '|' ? 2 : 1, *part == '|' ? "\r\n" : part);
    ck_assert_msg(want.text && (strstr(file, want.text) != NULL) == is(s, "writes"),
                  "%s in\n%.3000s", s->where, file);
    free(want.text);
    free(file);
}

/* Steps */

static void check_refusal(session *s)
{
    const char *want = s->words[0];
    cr_competition *before = NULL;
    char russian[CR_MAX_MESSAGE_SIZE];

    memmove(s->words, s->words + 1, sizeof s->words - sizeof *s->words);
    ASSERT_OK(cr_competition_clone(s->event, &before, NULL));

    const cr_status status = change(s);
    const char *got = cr_status_name(status);
    ck_assert_msg(strlen(got) + 1 == strlen(want) && strncmp(got, want, strlen(got)) == 0 &&
                      s->error.code == status,
                  "%s: got %s", s->where, got);
    ASSERT_OK(
        cr_error_message(&s->error, CR_LANGUAGE_RUSSIAN, russian, sizeof russian, NULL, NULL));
    ck_assert_str_ne(russian, s->error.message);
    assert_same_competition(s->where, s->event, before);
    cr_competition_free(before);
}

static void check_change(session *s)
{
    cr_competition *clone = NULL;

    ck_assert_msg(change(s) == CR_OK, "%s: %s", s->where, s->error.message);
    ASSERT_OK(cr_competition_clone(s->event, &clone, NULL));
    assert_same_competition(s->where, clone, s->event);
    cr_competition_free(clone);
    cr_competition_free(read_back(s->where, s->event));
}

static void take_step(session *s, const char *step)
{
    const char *rest = step + strcspn(step, " ") + 1;
    const char *answer = strstr(step, " =");
    char split[MAX_STEP];

    snprintf(split, sizeof split, "%s", step);
    for (int i = 0; i < MAX_WORDS; i++) {
        const char *word = strtok(i == 0 ? split : NULL, " ");

        s->words[i] = word ? word : "";
    }
    if (is(s, "says"))
        ck_assert_msg(strstr(s->error.message, rest), "%s: %s", s->where, s->error.message);
    else if (is(s, "writes") || is(s, "omits"))
        check_file(s, rest);
    else if (strchr(s->words[0], '!'))
        check_refusal(s);
    else if (answer && !is(s, "result"))
        check_answer(s, answer + 1);
    else
        check_change(s);
}

cr_competition *run_script(const char *name, cr_competition *event, const char *script)
{
    session s = { .event = event, .error = { .size = sizeof s.error } };

    while (*script) {
        const char *end = strstr(script, "; ");
        const int length = (int)(end ? (size_t)(end - script) : strlen(script));
        char step[MAX_STEP];

        snprintf(step, sizeof step, "%.*s", length, script);
        snprintf(s.where, sizeof s.where, "%s, at \"%s\"", name, step);
        take_step(&s, step);
        script += length + (end ? 2 : 0);
    }
    return s.event;
}

void run_scenario(const scenario *row)
{
    cr_competition_free(run_script(row->name, NULL, row->script));
}
