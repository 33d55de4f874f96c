#include "berger.h"

/* The numbers here are the table's, from 1. The highest stays on board 1 while the rest rotate. */
static int32_t berger_wrap(int32_t number, int32_t highest)
{
    if (number < 1)
        return number + highest - 1;
    return number < highest ? number : number - (highest - 1);
}

static int32_t berger_table_round(cr_system system, int32_t round, int32_t cycle)
{
    if (round > cycle)
        return round - cycle;
    if (system == CR_SYSTEM_DOUBLE_ROUND_ROBIN && cycle > 1 && round >= cycle - 1)
        return round == cycle ? cycle - 1 : cycle;
    return round;
}

size_t cri_berger_pairs(const cr_competition *competition, int32_t round, cri_pair *pairs)
{
    const int32_t players = (int32_t)cri_player_count(competition);
    const int32_t highest = players + players % 2;
    const cr_system system = (cr_system)competition->settings[CR_SETTING_SYSTEM];
    const int32_t row = berger_table_round(system, round, highest - 1);
    const int32_t pivot = row % 2 == 1 ? (row + 1) / 2 : (row + highest) / 2;
    const bool is_second_cycle = round >= highest;
    size_t count = 0;

    /* Board 1 of an odd field is the free player's. */
    for (int32_t board = players % 2; board < highest / 2; board++) {
        const int32_t first = berger_wrap(pivot + board, highest);
        const int32_t second = board == 0 ? highest : berger_wrap(pivot - board, highest);
        const bool first_is_white = (board > 0 || row % 2 == 1) != is_second_cycle;

        pairs[count].white = (uint16_t)((first_is_white ? first : second) - 1);
        pairs[count].black = (uint16_t)((first_is_white ? second : first) - 1);
        count++;
    }
    return count;
}
