/* The facts for a rating report, from the tags of a game. */
#include "../board/setup.h"
#include "../game/ending.h"
#include "../pgn/record/record.h"
#include "../rating/regulations.h"
#include "../text/fields.h"
#include "../text/words.h"
#include "tournament.h"

/* One byte more than any name that a tournament accepts. */
typedef struct {
    char text[CR_MAX_PLAYER_NAME_SIZE];
    size_t length;
} tag_value;

/* Without its outer spaces; empty if the game lacks the tag. */
static void fetch_tag(const cr_pgn_record *record, const char *name, tag_value *value)
{
    const cri_pgn_tag *tag = cri_pgn_record_find(record, name, strlen(name));
    cri_text text = cri_text_begin(value->text, sizeof value->text);
    size_t first = 0;

    if (tag)
        cri_pgn_add_value(&text, record, tag);
    value->length = text.length < sizeof value->text ? text.length : sizeof value->text;
    while (value->length > 0 && value->text[value->length - 1] == ' ')
        value->length--;
    while (first < value->length && value->text[first] == ' ')
        first++;
    value->length -= first;
    memmove(value->text, value->text + first, value->length);
}

static bool is_void(const tag_value *value)
{
    return cri_field_is_empty(value->text, value->length);
}

static cr_status fail_tag(cr_error *error, cri_message message, const char *name,
                          const tag_value *value)
{
    return CRI_FAIL(error, message, cri_string(name), cri_quote(value->text, value->length));
}

/* Players */

typedef struct {
    tag_value name;
    int64_t id;
    int64_t rating;
    bool is_bye;
} tagged_player;

/* A word for it, or an empty chair: no name but a dash, no id, no rating and no moves. */
static bool stands_for_bye(const cr_pgn_record *record, const tagged_player *player)
{
    const tag_value *name = &player->name;
    const bool is_blank = name->length == 0 || (name->length == 1 && *name->text == '-');

    return cri_field_is(name->text, name->length,
                        "bye spielfrei notpaired свободен свободна пропуск") ||
           (is_blank && player->id == 0 && player->rating == 0 && record->plies == 0);
}

static cr_status read_player(const cr_pgn_record *record, cr_color side, tagged_player *player,
                             cr_error *error)
{
    static const struct {
        const char *name, *rating, *id;
    } tags[] = { { "White", "WhiteElo", "WhiteFideId" }, { "Black", "BlackElo", "BlackFideId" } };
    tag_value value;

    fetch_tag(record, tags[side].name, &player->name);
    fetch_tag(record, tags[side].rating, &value);
    if (!is_void(&value) && (!cri_field_number(value.text, value.length, &player->rating) ||
                             player->rating < -1 || player->rating > CR_MAX_RATING))
        return fail_tag(error, MSG_BAD_RATING_TAG, tags[side].rating, &value);
    fetch_tag(record, tags[side].id, &value);
    if (!is_void(&value) &&
        (!cri_field_number(value.text, value.length, &player->id) || player->id < -1))
        return fail_tag(error, MSG_BAD_ID_TAG, tags[side].id, &value);

    /* Some databases write -1 for none. */
    player->rating += player->rating == -1;
    player->id += player->id == -1;
    player->is_bye = stands_for_bye(record, player);
    if (player->is_bye)
        player->name.length = 0;
    return CR_OK;
}

/* Dates */

/* The first tag that gives a month, or else a year. The rules change on the first of a month, so
 * that stands for an unknown day. */
static int32_t find_date(const cr_pgn_record *record)
{
    static const char *const tags[] = { "Date", "UTCDate", "EventDate" };
    int32_t by_year = 0;

    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++) {
        tag_value value;
        int32_t date = 0;

        fetch_tag(record, tags[i], &value);
        if (cri_read_date(value.text, value.length, &date) != CRI_DATE)
            continue;
        if (cri_month_of(date) != 0)
            return cri_earliest_day(date);
        if (by_year == 0)
            by_year = cri_earliest_day(date);
    }
    return by_year;
}

/* The game */

static bool is_variant(const cr_pgn_record *record)
{
    cr_position initial;

    cri_position_start(&initial);
    return record->game.fault == CR_ERR_UNSUPPORTED_VARIANT || record->game.start.chess960 ||
           !cr_position_equal(&record->game.start, &initial);
}

/* Whether the game was played, as CR_PAIRING_ flags. A file of results alone has no moves, so
 * their absence decides nothing here. */
static uint32_t judge_play(const cr_pgn_record *record)
{
    const cr_result result = cri_pgn_record_result(record);
    /* Moves that could not be read were still made. */
    const bool has_moves = cri_was_played((int64_t)record->plies) || record->game.fault != CR_OK;
    tag_value ending;

    fetch_tag(record, "Termination", &ending);
    if (cri_field_is(ending.text, ending.length, "unplayed notplayed noshow walkover bye неявк*"))
        return CR_PAIRING_UNPLAYED;
    if (result == CR_RESULT_NONE)
        return CR_PAIRING_UNFINISHED;
    if (has_moves)
        return 0;
    if (record->plies > 0 || result == CR_RESULT_BOTH_LOSE ||
        cri_field_is(ending.text, ending.length, "abandoned forfeit* default* doubleforfeit"))
        return CR_PAIRING_UNPLAYED;
    return CR_PAIRING_NO_MOVES;
}

/* The findings of an audit that bear on the result. It writes to a copy of the record's head. */
static void compare_with_board(const cr_pgn_record *record, cri_tournament_game *game)
{
    cr_pgn_record audited = *record;
    cr_pgn_audit audit = { .size = sizeof audit };
    const cri_pgn_verdict *verdict = &audited.verdict;

    cr_pgn_record_audit(&audited, NULL, &audit, NULL);
    if (audit.ending != CR_ENDING_NONE && verdict->ending_result != cri_pgn_record_result(record))
        game->exclusion = CR_EXCLUDED_RESULT_CONTRADICTED;
    for (int32_t i = 0; i < verdict->count; i++)
        if (verdict->findings[i] == MSG_PGN_WINNER_CANNOT_MATE)
            game->notes |= CR_NOTE_WINNER_CANNOT_MATE;
}

static cr_status read_outcome(const cr_pgn_record *record, cri_tournament_game *game,
                              cr_error *error)
{
    static const int32_t scores[][2] = {
        [CR_RESULT_WHITE_WINS] = { CR_SCORE_WIN, 0 },
        [CR_RESULT_BLACK_WINS] = { 0, CR_SCORE_WIN },
        [CR_RESULT_DRAW] = { CR_SCORE_DRAW, CR_SCORE_DRAW },
        [CR_RESULT_WHITE_HALF] = { CR_SCORE_DRAW, 0 },
        [CR_RESULT_BLACK_HALF] = { 0, CR_SCORE_DRAW },
    };
    const cr_result result = cri_pgn_record_result(record);
    const cr_result marker = record->game.marker_result;
    tag_value written;

    fetch_tag(record, "Result", &written);

    const bool is_forfeit = cri_pgn_record_is_forfeit(record);
    if (result == CR_RESULT_NONE && !is_void(&written))
        return fail_tag(error, MSG_BAD_RESULT_TAG, "Result", &written);
    if (marker != CR_RESULT_NONE && marker != result && !is_forfeit)
        return CRI_FAIL(error, MSG_TWO_RESULTS, cri_string(cr_result_name(result)),
                        cri_string(cr_result_name(marker)));
    game->sides[CR_WHITE].score = scores[result][CR_WHITE];
    game->sides[CR_BLACK].score = scores[result][CR_BLACK];
    game->flags = (is_forfeit ? CR_PAIRING_UNPLAYED : judge_play(record)) |
                  (is_variant(record) ? CR_PAIRING_VARIANT : 0);
    if (game->flags == 0)
        compare_with_board(record, game);
    return CR_OK;
}

/* A control that cannot be read stays unknown, which the report notes. */
static cr_time_control read_control(const cr_pgn_record *record, const char *name)
{
    cr_time_control control = { 0 };
    tag_value value;

    fetch_tag(record, name, &value);
    cri_time_control_read_tag(value.text, value.length, &control, NULL);
    return control;
}

/* A game with unequal times, such as an Armageddon, has a tag for each side. */
static cr_time_control find_control(const cr_pgn_record *record, uint32_t *flags)
{
    const cr_time_control white = read_control(record, "WhiteTimeControl");
    const cr_time_control black = read_control(record, "BlackTimeControl");

    if (white.kind == CR_TIME_UNKNOWN || black.kind == CR_TIME_UNKNOWN)
        return read_control(record, "TimeControl");
    if (!cr_time_control_equal(&white, &black))
        *flags |= CR_PAIRING_UNEQUAL_TIMES;
    return white;
}

static uint64_t hash_tag(const cr_pgn_record *record, const char *name)
{
    tag_value value;

    fetch_tag(record, name, &value);
    return is_void(&value) ? 0 : cri_hash_text(value.text, value.length);
}

/* The 3 of "3" or "3.12"; 0 if it is not known. */
static int32_t find_round(const cr_pgn_record *record)
{
    tag_value value;
    int64_t round = 0;

    fetch_tag(record, "Round", &value);
    cri_read_digits(value.text, value.length, INT16_MAX, &round);
    return (int32_t)round;
}

/* With the players and the date, this tells a game. One with no moves needs at least its round. */
static int64_t fingerprint_of(const cr_pgn_record *record, const cri_tournament_game *game)
{
    const cr_move *moves = cri_pgn_record_moves(record);
    const bool has_moves = record->plies > 0;
    const uint64_t parts[] = {
        hash_tag(record, "Round"),
        hash_tag(record, "UTCTime"),
        has_moves ? cri_hash_text((const char *)moves, record->plies * sizeof *moves) : 0,
        has_moves ? 0 : (uint64_t)game->event,
        has_moves ? 0 : (uint64_t)cri_pgn_record_result(record),
    };

    if (!has_moves && game->round == 0)
        return 0;
    return (int64_t)(cri_hash_text((const char *)parts, sizeof parts) >> 1 | 1);
}

static cr_status add_record(cr_tournament *tournament, const cr_pgn_record *record, cr_error *error)
{
    tagged_player players[2] = { 0 };
    cri_player_name names[2];
    cri_tournament_game game = { .line = record->origin.line,
                                 .date = find_date(record),
                                 .round = find_round(record) };
    cr_status status = read_player(record, CR_WHITE, &players[CR_WHITE], error);

    if (status == CR_OK)
        status = read_player(record, CR_BLACK, &players[CR_BLACK], error);
    if (status == CR_OK)
        status = read_outcome(record, &game, error);
    if (status != CR_OK)
        return status;
    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++) {
        const tagged_player *player = &players[side];

        names[side] = (cri_player_name){ player->name.text, player->name.length };
        game.sides[side].label.id = player->is_bye ? 0 : player->id;
        game.sides[side].rating = (int32_t)player->rating;
        game.flags |= player->is_bye ? CR_PAIRING_UNPLAYED : 0;
    }
    game.control = find_control(record, &game.flags);
    game.event = (int64_t)(hash_tag(record, "Event") >> 1);
    game.has_accounts = game.round == 0 && hash_tag(record, "UTCTime") != 0;
    game.fingerprint = fingerprint_of(record, &game);
    return cri_tournament_add_game(tournament, names, &game, error);
}

cr_status cr_tournament_add_pgn(cr_tournament *tournament, const cr_pgn_record *record,
                                cr_error *error)
{
    if (!tournament)
        return cri_fail_argument(error, "tournament");
    if (!record)
        return cri_fail_argument(error, "record");
    /* With a tag lost, a rated player could pass for an unrated one. */
    if (record->game.fault == CR_ERR_BAD_TAG ||
        (record->game.fault == CR_ERR_CUT_OFF && record->plies == 0))
        return cr_pgn_record_fault(record, error);

    const cr_status status = add_record(tournament, record, error);
    if (status != CR_OK)
        cri_pgn_place(record, 0, error);
    return status;
}
