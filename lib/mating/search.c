#include "search.h"

#include "../board/moves.h"
#include "../board/play.h"
#include "packed.h"
#include "region.h"

enum { FEWEST_TALLY_BYTES = 1 << 12, MOST_TALLY_BYTES = 1 << 17, NO_PROMOTION_IN_SIGHT = 16 };

typedef struct {
    uint64_t key[CRI_PACKED_WORDS];
    uint32_t parent;
    uint32_t next; /* in its queue */
    cr_move move;
    uint16_t tempi; /* the spare pawn steps used up on the way here */
    uint16_t distance;
    uint16_t new_stage;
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

static size_t tally_bytes(const cri_query *query, const cri_plan *plan)
{
    size_t bytes = FEWEST_TALLY_BYTES;

    while (!plan && bytes < MOST_TALLY_BYTES && 16 * bytes < query->bytes_left)
        bytes *= 2;
    return bytes;
}

cri_progress cri_search_start(cri_query *query, cri_search *search, const cr_position *root,
                              const cri_plan *plan)
{
    search_node node = { .distance = UINT16_MAX };

    cri_pack(root, node.key);
    cri_table_start(&search->nodes, CRI_PACKED_WORDS, sizeof node);
    if (!cri_block_grow(query, &search->tallies, tally_bytes(query, plan)) ||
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
    search->distance = node->distance;
    search->new_stage = node->new_stage;
    cri_unpack(node->key, &search->position);
    return true;
}

/* Roughly how far a side is from having a rook or a queen that can move. */
static int promotion_distance(const cr_position *position, cr_color color)
{
    const cr_squares ours = position->side[color];
    int least = NO_PROMOTION_IN_SIGHT;

    if (cri_several(cri_straight_steps(ours & position->straight) & ~cri_occupied(position)))
        return 0;
    CRI_FOR_EACH_SQUARE (pawn, ours & position->pawns) {
        const int steps =
            cri_steps_to_promote(CRI_CPU_ANY, position, cri_ahead_of(color, cri_bit(pawn)));

        least = steps < least ? steps : least;
    }
    return least;
}

/* Counts one more sighting of a feature, and returns twice the logarithm of the count. */
static int familiarity(cri_search *search, uint64_t context, int feature)
{
    const size_t count = search->tallies.used / sizeof(uint16_t);
    uint16_t *tally = (uint16_t *)search->tallies.data + (cri_mix(context + feature) & (count - 1));

    *tally = (uint16_t)(*tally + (*tally < UINT16_MAX));
    return cri_highest_bit((uint64_t)*tally * *tally);
}

/*
 * How often the last move, or an answer to the one before, has been seen in this context. Trying
 * the rare ones first explores the moves of each man in turn, and not all their combinations.
 */
static int staleness(cri_search *search, uint64_t context, const cr_position *position,
                     const cr_move moves[2])
{
    int least = INT32_MAX;

    for (int age = 0; age < 2; age++) {
        const cr_square to = cri_to(moves[age]);
        const int seen =
            familiarity(search, context,
                        to | cri_piece_at(position, to) << 6 | position->turn << 9 | age << 10);

        least = seen < least ? seen : least;
    }
    return least;
}

/* Lower is sooner. Also sets the node's distance. */
static int priority_of(cri_search *search, cr_color winner, const cr_position *position,
                       search_node *node)
{
    const cr_move moves[2] = { node->move, node_at(search, node->parent)->move };

    if (search->plan) {
        node->distance = (uint16_t)cri_plan_distance(search->plan, position);
        return 3 * node->distance +
               2 * staleness(search, (uint64_t)node->distance << 32, position, moves);
    }

    const uint64_t men = (uint64_t)cri_popcount(CRI_CPU_ANY, position->side[CR_WHITE]) << 56 |
                         (uint64_t)cri_popcount(CRI_CPU_ANY, position->side[CR_BLACK]) << 48;
    const int stale = staleness(search, cri_mix(position->pawns) + men, position, moves);

    /* The loser's promotion helps too: a new piece can give itself up to open the position. */
    node->distance = (uint16_t)(promotion_distance(position, winner) +
                                promotion_distance(position, cri_opponent(winner)));
    return node->distance + node->tempi + 3 * stale +
           familiarity(search, men, position->king[CR_WHITE] | position->king[CR_BLACK] << 6);
}

/* A king that leaves a pawn's check may never be able to return. */
static bool is_irreversible(const cr_position *before, const cr_position *after)
{
    const cr_color us = before->turn;
    const cr_squares theirs = before->side[cri_opponent(us)];

    return after->side[cri_opponent(us)] != theirs || after->pawns != before->pawns ||
           after->castling != before->castling || before->en_passant ||
           (cri_pawn_attacks(us, before->king[us]) & before->pawns & theirs);
}

/* The loser's pawn steps, and the half of any double step that a shut-in side may come to miss. */
static int tempi_spent(const cr_position *position, cr_color winner, cr_move move)
{
    const cr_square from = cri_from(move);
    const cr_square to = cri_to(move);

    if (!cri_has(position->pawns, from) || cri_file_of(from) != cri_file_of(to))
        return 0;
    return (position->turn != winner) + ((from ^ to) == 16);
}

static cri_progress add_successor(cri_query *query, cri_search *search, cr_move move)
{
    const cr_position *position = &search->position;
    const uint32_t number = search->nodes.count;
    uint64_t key[CRI_PACKED_WORDS];
    cr_position after = *position;

    cri_play_as(CRI_CPU_ANY, position->turn, &after, move);
    cri_pack(&after, key);
    if (!cri_spend_node(query) ||
        cri_table_add(query, &search->nodes, key, CRI_PACKED_WORDS) == CRI_NO_RECORD)
        return CRI_GIVEN_UP;
    if (search->nodes.count == number)
        return CRI_OPEN;
    if (position->turn == query->winner && cr_position_is_checkmate(&after)) {
        cri_line_prepend(query, move);
        cri_search_trace(query, search);
        return CRI_MATE_FOUND;
    }

    search_node *node = node_at(search, number);

    node->parent = search->current;
    node->move = move;
    node->tempi = (uint16_t)(node_at(search, search->current)->tempi +
                             tempi_spent(position, query->winner, move));
    node->new_stage = is_irreversible(position, &after);
    enqueue(search, number, priority_of(search, query->winner, &after, node));
    return CRI_OPEN;
}

cri_progress cri_search_expand(cri_query *query, cri_search *search)
{
    cr_move moves[CR_MAX_MOVES];
    const size_t count = cri_legal_moves(&search->position, moves);
    cri_progress progress = CRI_OPEN;

    for (size_t i = 0; progress == CRI_OPEN && i < count; i++)
        progress = add_successor(query, search, moves[i]);
    return progress;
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

void cri_search_free(cri_search *search)
{
    cri_table_free(&search->nodes);
    cri_block_free(&search->tallies);
}
