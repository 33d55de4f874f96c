/* A TRF has no board numbers: they come from our comments, or else follow C.04.2 3.6. */
#include <stdlib.h>

#include "reader.h"

typedef struct {
    uint64_t key;
    cri_pair pair;
} keyed_board;

typedef struct {
    int32_t *scores; /* of each player before the round, with its virtual points */
    keyed_board *boards;
    keyed_board *spare;
} board_sorter;

enum { RADIX_BITS = 8, RADIX = 1 << RADIX_BITS };

/* A stable radix sort: the keys are short, and every file that is read pays for it. */
static void sort_by_keys(board_sorter *sorter, size_t count, uint64_t highest_key)
{
    for (unsigned shift = 0; shift < 64 && highest_key >> shift != 0; shift += RADIX_BITS) {
        keyed_board *from = sorter->boards;
        uint16_t starts[RADIX + 1] = { 0 };

        for (size_t i = 0; i < count; i++)
            starts[(from[i].key >> shift) % RADIX + 1]++;
        for (size_t digit = 1; digit < RADIX; digit++)
            starts[digit] = (uint16_t)(starts[digit] + starts[digit - 1]);
        for (size_t i = 0; i < count; i++)
            sorter->spare[starts[(from[i].key >> shift) % RADIX]++] = from[i];
        sorter->boards = sorter->spare;
        sorter->spare = from;
    }
}

/* A game with no colours has the higher-ranked player first. */
static cri_pair pair_of(size_t player, const cri_round_cell *cell)
{
    const bool is_white =
        cell->color == CR_NO_COLOR ? player < cell->opponent : cell->color == CR_WHITE;

    return is_white ? (cri_pair){ (uint16_t)player, cell->opponent }
                    : (cri_pair){ cell->opponent, (uint16_t)player };
}

/* Finds the round's boards in the standard order, with the byes last. */
static size_t sort_round(const cr_competition *competition, int32_t round, board_sorter *sorter)
{
    const size_t players = cri_player_count(competition);
    const int32_t *scores = sorter->scores;
    int64_t highest = INT32_MIN;
    int64_t lowest = INT32_MAX;
    size_t count = 0;

    for (size_t player = 0; player < players; player++) {
        highest = scores[player] > highest ? scores[player] : highest;
        lowest = scores[player] < lowest ? scores[player] : lowest;
    }

    const uint64_t range = (uint64_t)(highest - lowest) + 1;
    for (size_t player = 0; player < players; player++) {
        const cri_round_cell *cell = &cri_cells_of(competition, player)[round - 1];
        uint64_t key = range * range;

        if (cell->opponent != CRI_NOBODY) {
            const cri_pair sides = { (uint16_t)player, cell->opponent };
            const cri_board_rank rank =
                cri_rank_board(sides, scores[player], scores[cell->opponent]);

            if (rank.higher_player != player)
                continue;
            key = (uint64_t)(highest - rank.higher_score) * range +
                  (uint64_t)(highest - rank.lower_score);
        } else if (cell->outcome != CR_OUTCOME_ALLOCATED_BYE) {
            continue;
        }
        sorter->boards[count++] = (keyed_board){ key, pair_of(player, cell) };
    }
    sort_by_keys(sorter, count, range * range);
    return count;
}

/* Tells whether our comments gave each board a number of its own, with the byes last. */
static bool place_as_listed(const cr_competition *competition, int32_t round,
                            const keyed_board *boards, size_t count, cri_pair *pairs)
{
    size_t games = 0;

    for (size_t i = 0; i < count; i++)
        games += boards[i].pair.black != CRI_NOBODY;
    for (size_t i = 0; i < count; i++) {
        const size_t board = cri_cells_of(competition, boards[i].pair.white)[round - 1].board;

        if (board < 1 || board > count || (board <= games) != (i < games))
            return false;
        pairs[board - 1] = boards[i].pair;
    }
    return true;
}

static cr_status make_round(cri_trf_reader *reader, int32_t round, board_sorter *sorter)
{
    cr_competition *competition = reader->competition;
    cri_array *boards = &cri_edit_round(competition, round)->boards;
    const size_t count = sort_round(competition, round, sorter);
    const size_t listed = reader->boards_listed[round - 1];

    if (!cri_array_grow_to(boards, count + 1, sizeof(cri_pair)))
        return cri_trf_no_memory(reader);
    boards->count = count;

    cri_pair *pairs = boards->items;
    const bool is_as_listed =
        listed == count && place_as_listed(competition, round, sorter->boards, count, pairs);
    for (size_t i = 0; !is_as_listed && i < count; i++)
        pairs[i] = sorter->boards[i].pair;
    for (size_t player = 0; listed > 0 && player < cri_player_count(competition); player++)
        cri_edit_cells(competition, player)[round - 1].board = 0;
    cri_number_boards(competition, round);
    if (is_as_listed || listed == 0)
        return CR_OK;
    cri_trf_go_to_line(reader, reader->boards_line);
    return cri_trf_remark(reader, 1, MSG_TRF_STALE_COMMENT, NULL, 0);
}

cr_status cri_trf_make_boards(cri_trf_reader *reader)
{
    const cr_competition *competition = reader->competition;
    const size_t players = cri_player_count(competition);
    keyed_board *room = malloc((2 * players + 1) * sizeof *room);
    int32_t *scores = malloc((players + 1) * sizeof *scores);
    cr_status status = room && scores ? CR_OK : cri_trf_no_memory(reader);

    for (int32_t round = 1; status == CR_OK && round <= competition->paired; round++) {
        board_sorter sorter = { scores, room, room + players };

        cri_trf_advance_scores(competition, round, scores);
        status = make_round(reader, round, &sorter);
    }
    free(room);
    free(scores);
    return status;
}
