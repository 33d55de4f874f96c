#include "search.h"

#include "../board/moves.h"
#include "../board/play.h"
#include "packed.h"
#include "region.h"

enum { PLAN_TALLIES = 1 << 12, WIDE_TALLIES = 1 << 17 };

typedef struct {
    uint64_t key[CRI_PACKED_WORDS];
    uint32_t parent;
    uint32_t next; /* in its queue */
    cr_move move;
    uint16_t waste; /* the price of the irreversible moves that led here */
    uint32_t new_stage;
} search_node;

static search_node *node_at(const cri_search *search, uint32_t number)
{
    return cri_table_record(&search->nodes, number);
}

static void enqueue(cri_search *search, uint32_t number, int priority)
{
    const int queue = priority < CRI_PRIORITIES ? priority : CRI_PRIORITIES - 1;

    node_at(search, number)->next = CRI_NO_RECORD;
    if (search->first[queue] == CRI_NO_RECORD)
        search->first[queue] = number;
    else
        node_at(search, search->last[queue])->next = number;
    search->last[queue] = number;
    if (queue < search->lowest)
        search->lowest = queue;
}

cri_progress cri_search_start(cri_query *query, cri_search *search, const cr_position *root,
                              const cri_plan *plan)
{
    search_node node = { .parent = CRI_NO_RECORD, .new_stage = true };

    cri_pack(root, node.key);
    cri_table_start(&search->nodes, CRI_PACKED_WORDS, sizeof node);
    if (!cri_block_grow(query, &search->tallies, plan ? PLAN_TALLIES : WIDE_TALLIES) ||
        cri_table_add(query, &search->nodes, node.key, CRI_PACKED_WORDS) == CRI_NO_RECORD)
        return CRI_GIVEN_UP;
    memset(search->tallies.data, 0, search->tallies.used);
    memset(search->first, 0xFF, sizeof search->first);
    search->plan = plan;
    search->position = *root;
    search->lowest = 0;
    *node_at(search, 0) = node;
    enqueue(search, 0, 0);
    return CRI_OPEN;
}

bool cri_search_next(cri_search *search)
{
    while (search->first[search->lowest] == CRI_NO_RECORD)
        if (++search->lowest == CRI_PRIORITIES)
            return false;
    search->current = search->first[search->lowest];

    const search_node *node = node_at(search, search->current);

    search->first[search->lowest] = node->next;
    search->new_stage = node->new_stage;
    cri_unpack(node->key, &search->position);
    return true;
}

/* Roughly how far the winner is from having a rook or a queen. */
static int promotion_distance(const cr_position *position, cr_color winner)
{
    const cr_squares ours = position->side[winner];
    int least = 16;

    if (cri_several(cri_piece_steps(position, ours & position->straight) & ~cri_occupied(position)))
        return 0;
    CRI_FOR_EACH_SQUARE (square, ours & position->pawns) {
        const cr_squares path = cri_ahead_of(winner, cri_bit(square));
        const int moves =
            cri_popcount(CRI_CPU_ANY, path) + 4 * cri_popcount(CRI_CPU_ANY, path & position->pawns);

        least = moves < least ? moves : least;
    }
    return least;
}

/* Counts one more sighting of a feature, and returns about twice the logarithm of the old count. */
static int familiarity(cri_search *search, uint64_t feature)
{
    uint8_t *tally =
        (uint8_t *)search->tallies.data + (cri_mix(feature) & (search->tallies.used - 1));
    const int seen = *tally;

    *tally = (uint8_t)(seen + (seen < UINT8_MAX));
    return cri_highest_bit((uint64_t)(seen + 1) * (seen + 1));
}

static int priority_of(const cri_query *query, cri_search *search, const search_node *node,
                       const cr_position *position, cr_move previous)
{
    const int distance = search->plan ? cri_plan_distance(search->plan, position)
                                      : promotion_distance(position, query->winner);
    const uint64_t stage =
        search->plan ? (uint64_t)distance << 32
                     : cri_mix(position->pawns + cri_popcount(CRI_CPU_ANY, position->side[0]) +
                               ((uint64_t)cri_popcount(CRI_CPU_ANY, position->side[1]) << 58));
    const cr_square to = cri_to(node->move);
    const int moved =
        familiarity(search, stage + to + 64 * cri_piece_at(position, to) + 512 * position->turn);
    const int answered = familiarity(search, stage + 1024 + cri_to(previous) +
                                                 64 * cri_piece_at(position, cri_to(previous)) +
                                                 512 * position->turn);
    const int novelty = moved < answered ? moved : answered;

    if (search->plan)
        return 3 * distance + 1 * novelty;
    return 1 * distance + 2 * novelty + node->waste;
}

cri_progress cri_search_expand(cri_query *query, cri_search *search)
{
    const cr_position *position = &search->position;
    const search_node parent = *node_at(search, search->current);
    const cr_color us = position->turn;
    const bool pawn_check =
        cri_pawn_attacks(us, position->king[us]) & position->pawns & position->side[!us];
    cr_move moves[CR_MAX_MOVES];
    const size_t count = cri_legal_moves(position, moves);

    for (size_t i = 0; i < count; i++) {
        const uint32_t known = search->nodes.count;
        cr_position after = *position;
        search_node node;

        cri_play_as(CRI_CPU_ANY, us, &after, moves[i]);
        cri_pack(&after, node.key);
        if (!cri_spend_node(query) ||
            cri_table_add(query, &search->nodes, node.key, CRI_PACKED_WORDS) == CRI_NO_RECORD)
            return CRI_GIVEN_UP;
        if (search->nodes.count == known)
            continue;
        if (us == query->winner && cri_checkers(CRI_CPU_ANY, &after) &&
            !cri_has_legal_move(&after)) {
            cri_line_prepend(query, moves[i]);
            cri_search_trace(query, search);
            return CRI_MATE_FOUND;
        }
        const bool capture = after.side[!us] != position->side[!us];
        const bool push = after.pawns != position->pawns;
        node.parent = search->current;
        node.move = moves[i];
        node.new_stage = capture || push || pawn_check || position->en_passant ||
                         after.castling != position->castling;
        node.waste = (uint16_t)(parent.waste + (capture ? (us == query->winner ? 0 : 1)
                                                : push  ? (us == query->winner ? 1 : 1)
                                                        : 0));
        *node_at(search, known) = node;
        enqueue(search, known, priority_of(query, search, &node, &after, parent.move));
    }
    return CRI_OPEN;
}

void cri_search_trace(cri_query *query, const cri_search *search)
{
    for (uint32_t number = search->current; number != 0; number = node_at(search, number)->parent)
        cri_line_prepend(query, node_at(search, number)->move);
}

void cri_search_release(cri_query *query, cri_search *search)
{
    cri_table_release(query, &search->nodes);
    cri_block_release(query, &search->tallies);
}
