#include "request.h"

#include <stdlib.h>

cr_status cri_resolve_round(const cr_competition *competition, int32_t *round, cr_error *error)
{
    if (!competition)
        return cri_fail_argument(error, "competition");
    if (*round == 0)
        *round = competition->paired + 1;
    return cri_check_pairable(competition, *round, error);
}

static cr_status fail_for_player(const cr_competition *competition, cri_message message,
                                 size_t player, int32_t round, cr_error *error)
{
    return CRI_FAIL(error, message, cri_number(cri_participant_at(competition, player)->number),
                    cri_name_of(competition, player), cri_number(round));
}

cr_status cri_fail_left_out(const cr_competition *competition, size_t player, int32_t round,
                            cr_error *error)
{
    return fail_for_player(competition, MSG_LEFT_OFF_BOARDS, player, round, error);
}

static cr_status seat_by_id(const cr_competition *competition, int32_t round, int32_t id,
                            bool *is_seated, uint16_t *seat, cr_error *error)
{
    size_t player = 0;
    const cr_status status = cri_find_player(competition, id, &player, error);

    if (status != CR_OK)
        return status;
    if (is_seated[player])
        return fail_for_player(competition, MSG_ON_TWO_BOARDS, player, round, error);
    if (!cri_has_schedule(competition) && !cri_takes_part(competition, player, round))
        return fail_for_player(competition, MSG_ABSENT_ON_BOARD, player, round, error);
    is_seated[player] = true;
    *seat = (uint16_t)player;
    return CR_OK;
}

cr_status cri_read_given_boards(const cr_competition *competition, int32_t round,
                                const int32_t *ids, size_t count, cri_array *pairs, cr_error *error)
{
    if (!ids && count > 0)
        return cri_fail_argument(error, "ids");
    if (count % 2 != 0)
        return cri_fail_argument(error, "count");
    if (count == 0)
        return CR_OK;

    bool *is_seated = calloc(cri_player_count(competition) + 1, sizeof *is_seated);
    cr_status status = is_seated ? CR_OK : cri_fail(error, MSG_NO_MEMORY);

    for (size_t index = 0; status == CR_OK && index < count; index += 2) {
        cri_pair pair = { CRI_NOBODY, CRI_NOBODY };

        status = seat_by_id(competition, round, ids[index], is_seated, &pair.white, error);
        if (status == CR_OK && ids[index + 1] != 0)
            status = seat_by_id(competition, round, ids[index + 1], is_seated, &pair.black, error);
        if (status == CR_OK && !cri_array_append(pairs, &pair, 1, sizeof pair))
            status = cri_fail(error, MSG_NO_MEMORY);
    }
    free(is_seated);
    return status;
}

cri_argument cri_score_argument(cri_score_text *room, int32_t score, cr_language language)
{
    cri_text text = cri_text_begin(room->text, sizeof room->text);
    const int32_t hundredths = abs(score % 100);

    if (score < 0)
        cri_text_add_char(&text, '-');
    cri_text_add_number(&text, abs(score / 100));
    if (hundredths != 0) {
        cri_text_add_char(&text, language == CR_LANGUAGE_RUSSIAN ? ',' : '.');
        cri_text_add_number(&text, hundredths / 10);
    }
    if (hundredths % 10 != 0)
        cri_text_add_number(&text, hundredths % 10);
    return cri_quote(room->text, text.length);
}
