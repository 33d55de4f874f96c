/* Entering, correcting and deleting participants. */
#include "../base/sized.h"
#include "../text/date.h"
#include "../text/words.h"
#include "edit.h"

const char *cr_title_name(cr_title title)
{
    static const char names[][4] = { "", "GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM" };

    return title >= CR_TITLE_NONE && title <= CR_TITLE_WCM ? names[title] : NULL;
}

cr_status cr_title_parse(const char *text, size_t length, cr_title *title, cr_error *error)
{
    /* Today's name, the letters of TRF06, and those of French programs. */
    static const char *const spellings[] = {
        "", "gm g", "im m", "wgm wg gf", "fm f", "wim wm mf", "cm c", "wfm wf ff", "wcm wc cf",
    };
    char folded[3];

    if (!text && length > 0)
        return cri_fail_argument(error, "text");
    if (!title)
        return cri_fail_argument(error, "title");
    cri_trim_spaces(&text, &length);
    if (length > sizeof folded || (length > 0 && memchr(text, ' ', length)))
        return CRI_FAIL(error, MSG_UNKNOWN_TITLE, cri_quote(text, length));
    for (size_t i = 0; i < length; i++)
        folded[i] = (char)cri_fold_case((unsigned char)text[i]);
    for (cr_title named = CR_TITLE_NONE; named <= CR_TITLE_WCM; named++) {
        if (length == 0 || cri_is_listed(folded, length, spellings[named])) {
            *title = named;
            return CR_OK;
        }
    }
    return CRI_FAIL(error, MSG_UNKNOWN_TITLE, cri_quote(text, length));
}

bool cri_is_birth_date(int32_t date)
{
    return date == 0 || (date > 0 && date <= 99991231 && cri_is_date(cri_earliest_day(date)));
}

static bool is_federation_code(const char code[4])
{
    const char *end = memchr(code, '\0', 4);

    for (const char *at = code; end && at < end; at++)
        if (*at <= ' ' || *at > '~')
            return false;
    return end != NULL;
}

static cr_status check_ranges(const cr_participant *facts, cr_error *error)
{
    const struct {
        const char *name;
        int64_t value;
        int64_t most;
    } fields[] = {
        { "rating", facts->rating, CRI_MAX_PARTICIPANT_RATING },
        { "national_rating", facts->national_rating, CRI_MAX_PARTICIPANT_RATING },
        { "fide_id", facts->fide_id, CRI_MAX_FIDE_ID },
        { "k", facts->k, CRI_MAX_PARTICIPANT_K },
        { "sex", facts->sex, CR_SEX_FEMALE },
        { "title", facts->title, CR_TITLE_WCM },
        { "tie_order", facts->tie_order, CR_MAX_PARTICIPANTS },
        { "rank", facts->rank, CR_MAX_PARTICIPANTS },
    };

    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        if (fields[i].value < 0 || fields[i].value > fields[i].most)
            return CRI_FAIL(error, MSG_FACT_RANGE, cri_string(fields[i].name),
                            cri_number(fields[i].value), cri_number(fields[i].most));
    if (!cri_is_birth_date(facts->birth_date))
        return CRI_FAIL(error, MSG_BAD_BIRTH_DATE, cri_number(facts->birth_date));
    if (!is_federation_code(facts->federation))
        return cri_fail(error, MSG_BAD_FEDERATION_CODE);
    return CR_OK;
}

/* `held_id` is the FIDE id that the participant has already. */
static cr_status read_facts(const cr_competition *competition, const cr_participant *given,
                            int64_t held_id, cr_participant *facts, cr_error *error)
{
    cr_status status = CRI_SIZED_READ(cr_participant, facts, given, "facts", error);

    if (status == CR_OK)
        status = check_ranges(facts, error);
    if (status != CR_OK || facts->fide_id == 0 || facts->fide_id == held_id)
        return status;
    for (size_t player = 0; player < cri_player_count(competition); player++)
        if (cri_participant_at(competition, player)->fide_id == facts->fide_id)
            return CRI_FAIL(error, MSG_FIDE_ID_TAKEN, CRI_WHO(competition, player),
                            cri_number(facts->fide_id));
    return CR_OK;
}

static void store_facts(cr_competition *competition, size_t player, const cr_participant *facts)
{
    cri_participant *participant = cri_edit_participant(competition, player);

    participant->fide_id = facts->fide_id;
    participant->birth_date = facts->birth_date;
    participant->rating = (uint16_t)facts->rating;
    participant->national_rating = (uint16_t)facts->national_rating;
    participant->k = (uint16_t)facts->k;
    participant->tie_order = (uint16_t)facts->tie_order;
    participant->rank = (uint16_t)facts->rank;
    participant->sex = (uint8_t)facts->sex;
    participant->title = (uint8_t)facts->title;
    memset(participant->federation, 0, sizeof participant->federation);
    memcpy(participant->federation, facts->federation, strlen(facts->federation));
    if (facts->title != CR_TITLE_NONE)
        participant->texts[CRI_TEXT_OTHER_TITLE].length = 0;
    competition->has_ranks |= facts->rank != 0;
}

/* Trims the text too. */
static cr_status check_participant_text(cr_participant_text which, const char **text,
                                        size_t *length, cr_error *error)
{
    if (!*text && *length > 0)
        return cri_fail_argument(error, "text");
    if (*length >= CR_MAX_PARTICIPANT_TEXT_SIZE)
        return CRI_FAIL(error, MSG_TEXT_TOO_LONG, cri_number(CR_MAX_PARTICIPANT_TEXT_SIZE - 1));
    cri_trim_spaces(text, length);
    if (which == CR_PARTICIPANT_NAME && cri_is_all_blank(*text, *length))
        return cri_fail(error, MSG_PARTICIPANT_NEEDS_NAME);
    if (!cri_is_plain_text(*text, *length, false))
        return CRI_FAIL(error, MSG_PARTICIPANT_NOT_PLAIN, cri_quote(*text, *length));
    return CR_OK;
}

/* The rounds that have cells once there are this many players. */
static int32_t rounds_with(const cr_competition *competition, size_t players)
{
    const int64_t system = competition->settings[CR_SETTING_SYSTEM];

    return cri_is_berger(system) ? cri_berger_rounds(system, players)
                                 : (int32_t)competition->rounds.count;
}

static cr_status check_field_may_change(const cr_competition *competition, cr_error *error)
{
    if (cri_is_berger(competition->settings[CR_SETTING_SYSTEM]) && competition->paired > 0)
        return cri_fail(error, MSG_ROUND_ROBIN_BEGUN);
    return cri_check_individual(competition, error);
}

static cr_status check_room_for_entry(const cr_competition *competition, cr_error *error)
{
    const size_t players = cri_player_count(competition);

    if (players == CR_MAX_PARTICIPANTS || competition->players_by_id.count == CRI_MAX_ID)
        return CRI_FAIL(error, MSG_TOO_MANY_PARTICIPANTS, cri_number(CR_MAX_PARTICIPANTS));
    if (rounds_with(competition, players + 1) > CR_MAX_ROUNDS)
        return CRI_FAIL(error, MSG_TOO_MANY_ROUNDS, cri_number(CR_MAX_ROUNDS));
    return check_field_may_change(competition, error);
}

static bool fit_rounds(cr_competition *competition, size_t players)
{
    const int32_t rounds = rounds_with(competition, players);

    if (!cri_resize_rounds(competition, rounds))
        return false;
    if (cri_is_berger(competition->settings[CR_SETTING_SYSTEM]))
        competition->settings[CR_SETTING_ROUNDS] = rounds;
    return true;
}

/* Adds a player at the end, with empty rounds. */
static bool append_player(cr_competition *competition, const char *name, size_t length)
{
    const size_t player = cri_player_count(competition);
    cri_participant entered = { .id = (uint16_t)(competition->players_by_id.count + 1),
                                .missed_rounds = (uint16_t)competition->paired };

    if (!cri_array_reserve(&competition->participants, 1, sizeof entered) ||
        !cri_array_reserve(&competition->players_by_id, 1, sizeof(uint16_t)) ||
        !cri_array_reserve(&competition->cells, competition->rounds.count,
                           sizeof(cri_round_cell)) ||
        !cri_pool_text(competition, name, length, &entered.texts[CR_PARTICIPANT_NAME]) ||
        !fit_rounds(competition, player + 1))
        return false;
    *cri_edit_participant(competition, player) = entered;
    competition->participants.count++;
    competition->players_by_id.count++;
    competition->cells.count += competition->rounds.count;
    for (size_t i = 0; i < competition->rounds.count; i++)
        cri_edit_cells(competition, player)[i] = cri_empty_cell();
    return true;
}

/* Group A still ends with the same person (C.04.7 1.3), so an entry joins whoever is below. */
static void inherit_virtual_points(cr_competition *competition, size_t player)
{
    if (player + 1 == cri_player_count(competition))
        return;
    for (size_t i = 0; i < competition->rounds.count; i++)
        cri_edit_cells(competition, player)[i].virtual_points =
            cri_cells_of(competition, player + 1)[i].virtual_points;
    if ((int32_t)player < competition->baku_group)
        competition->baku_group++;
}

cr_status cr_competition_add(cr_competition *competition, const char *name, size_t length,
                             const cr_participant *facts, int32_t *id, cr_error *error)
{
    cr_participant known = { .size = sizeof known };

    if (!competition)
        return cri_fail_argument(error, "competition");

    cr_status status = check_participant_text(CR_PARTICIPANT_NAME, &name, &length, error);
    if (status == CR_OK && facts)
        status = read_facts(competition, facts, 0, &known, error);
    if (status == CR_OK)
        status = check_room_for_entry(competition, error);
    if (status != CR_OK)
        return status;
    if (!append_player(competition, name, length))
        return cri_fail(error, MSG_NO_MEMORY);

    const size_t last = cri_player_count(competition) - 1;
    cri_forget_ranks(competition);
    for (int32_t round = 1; round <= competition->paired; round++)
        cri_set_outcome(competition, last, round, CR_OUTCOME_ZERO_BYE);
    if (competition->awards.count > 0)
        cri_rescore(competition);
    store_facts(competition, last, &known);

    const size_t place = cri_place_of_last(competition);
    cri_move_player(competition, last, place);
    inherit_virtual_points(competition, place);
    if (id)
        *id = cri_participant_at(competition, place)->id;
    return CR_OK;
}

cr_status cr_competition_update(cr_competition *competition, int32_t id,
                                const cr_participant *facts, cr_error *error)
{
    size_t player = 0;
    cr_participant known = { 0 };
    cr_status status = cri_find_player(competition, id, &player, error);

    if (status != CR_OK)
        return status;

    const cri_participant *old = cri_participant_at(competition, player);
    status = read_facts(competition, facts, old->fide_id, &known, error);
    if (status != CR_OK)
        return status;

    const bool may_move = known.rating != old->rating || known.title != old->title ||
                          known.national_rating != old->national_rating;
    store_facts(competition, player, &known);
    if (may_move)
        cri_rank_again(competition, player);
    return CR_OK;
}

static void drop_last_player(cr_competition *competition)
{
    const size_t last = cri_player_count(competition) - 1;
    uint16_t *players_by_id = competition->players_by_id.items;
    cri_award *awards = competition->awards.items;
    size_t kept = 0;

    for (size_t i = 0; i < competition->awards.count; i++)
        if (awards[i].player != last)
            awards[kept++] = awards[i];
    competition->awards.count = kept;
    cri_drop_last_from_groups(competition);
    players_by_id[cri_participant_at(competition, last)->id - 1] = CRI_NOBODY;
    competition->participants.count--;
    competition->cells.count -= competition->rounds.count;
}

cr_status cr_competition_remove(cr_competition *competition, int32_t id, cr_error *error)
{
    size_t player = 0;
    cr_status status = cri_find_player(competition, id, &player, error);

    if (status == CR_OK)
        status = check_field_may_change(competition, error);
    if (status != CR_OK)
        return status;
    for (int32_t round = 1; round <= competition->paired; round++)
        if (cri_cells_of(competition, player)[round - 1].board != 0)
            return CRI_FAIL(error, MSG_REMOVING_PAIRED, CRI_WHO(competition, player),
                            cri_number(round));

    const size_t last = cri_player_count(competition) - 1;
    if (!fit_rounds(competition, last))
        return cri_fail(error, MSG_NO_MEMORY);
    if ((int32_t)player < competition->baku_group)
        competition->baku_group--;
    cri_forget_ranks(competition);
    cri_move_player(competition, player, last);
    drop_last_player(competition);
    return CR_OK;
}

size_t cr_competition_participant_count(const cr_competition *competition)
{
    return competition ? cri_player_count(competition) : 0;
}

int32_t cr_competition_id_at(const cr_competition *competition, size_t index)
{
    if (index >= cr_competition_participant_count(competition))
        return 0;
    return cri_participant_at(competition, index)->id;
}

int32_t cr_competition_id_of_number(const cr_competition *competition, int32_t number)
{
    const size_t players = cr_competition_participant_count(competition);

    /* The search starts where the number nearly always is. */
    for (size_t i = 0; number > 0 && i < players; i++) {
        const cri_participant *participant =
            cri_participant_at(competition, ((size_t)number - 1 + i) % players);

        if (participant->number == number)
            return participant->id;
    }
    return 0;
}

cr_status cr_competition_participant(const cr_competition *competition, int32_t id,
                                     cr_participant *participant, cr_error *error)
{
    size_t player = 0;
    const cr_status status = cri_find_player(competition, id, &player, error);

    if (status != CR_OK)
        return status;
    if (!CRI_SIZED_FITS(cr_participant, participant))
        return cri_fail_struct(error, participant, "participant");

    const cri_participant *stored = cri_participant_at(competition, player);
    cr_participant facts = {
        .rating = stored->rating,
        .fide_id = stored->fide_id,
        .national_rating = stored->national_rating,
        .k = stored->k,
        .birth_date = stored->birth_date,
        .sex = stored->sex,
        .title = stored->title,
        .tie_order = stored->tie_order,
        .rank = stored->rank,
        .id = id,
        .number = stored->number,
        .points = cri_score_after(competition, player, competition->paired),
        .withdrawn_from = stored->withdrawn_from,
    };
    memcpy(facts.federation, stored->federation, sizeof facts.federation);
    CRI_SIZED_WRITE(cr_participant, participant, &facts);
    return CR_OK;
}

static cr_status find_text_owner(const cr_competition *competition, int32_t id,
                                 cr_participant_text which, size_t *player, cr_error *error)
{
    if (which < CR_PARTICIPANT_NAME || which > CR_PARTICIPANT_NATIONAL_ID)
        return cri_fail_argument(error, "which");
    return cri_find_player(competition, id, player, error);
}

cr_status cr_competition_participant_text(const cr_competition *competition, int32_t id,
                                          cr_participant_text which, char *buffer, size_t capacity,
                                          size_t *length, cr_error *error)
{
    cri_text text = cri_text_begin(buffer, capacity);
    size_t player = 0;
    const cr_status status = find_text_owner(competition, id, which, &player, error);

    if (status != CR_OK)
        return status;

    const cri_pooled stored = cri_participant_at(competition, player)->texts[which];
    cri_text_add_bytes(&text, cri_pooled_text(competition, stored), stored.length);
    return cri_text_end(&text, length, error);
}

cr_status cr_competition_set_participant_text(cr_competition *competition, int32_t id,
                                              cr_participant_text which, const char *text,
                                              size_t length, cr_error *error)
{
    size_t player = 0;
    cr_status status = find_text_owner(competition, id, which, &player, error);

    if (status == CR_OK)
        status = check_participant_text(which, &text, &length, error);
    if (status != CR_OK)
        return status;

    const size_t pooled_before = competition->pool.count;
    if (!cri_pool_text(competition, text, length,
                       &cri_edit_participant(competition, player)->texts[which]))
        return cri_fail(error, MSG_NO_MEMORY);

    const bool is_changed = competition->pool.count > pooled_before;
    if (which == CR_PARTICIPANT_NAME && is_changed)
        cri_rank_again(competition, player);
    return CR_OK;
}
