/*
 * Whether a side can still mate in this game. The solver knows the board alone, so its line may run
 * into a draw by the move count or a repetition, or ignore a touched piece. Then a search here
 * looks for another, ply by ply. It follows only the most promising positions at first and more on
 * each pass, and a pass that leaves none out proves that there is no line.
 */
#include <stdlib.h>

#include "../board/setup.h"
#include "../mating/material.h"
#include "loss.h"
#include "turn.h"

enum {
    FIRST_WIDTH = 64,
    WIDTH_FACTOR = 8,
    /* Where the solver gave up, only a count this near its limit is worth a search. */
    FEW_PLIES = 4,
};

/* The snapshot's `notes` are the node's remoteness, and its `occurrence` is the side to move. */
typedef struct {
    cri_snapshot snapshot;
    uint32_t parent;
} line_node;

typedef struct {
    const cr_game *game;
    const cri_situation *root;
    cr_color winner;
    cr_solver *solver;
    int64_t nodes_left;
    size_t most_nodes;
    cri_repetitions *past; /* ends with the root */
    cri_array nodes;       /* of line_node, ply after ply, from the root */
    cri_array slots;       /* of uint32_t: a hash table of the nodes but the root; 0 is empty */
    cri_array *line;
    bool left_out; /* this pass has not settled every position */
    bool found;
    bool spent;
    bool out_of_memory;
} line_search;

/* The positions that can still recur, up to and with the present one. */
static void recall_positions(const cr_game *game, const cri_situation *at, cri_repetitions *seen)
{
    seen->count = cri_history_reach(&at->position, at->ply);
    memcpy(seen->snapshots, cri_game_snapshot(game, at->ply - seen->count),
           (size_t)seen->count * sizeof *seen->snapshots);
    cri_repetitions_add(seen, &at->position);
}

/* Whether a move that does not mate ends the game in a draw that the solver knows nothing of. */
static bool draws_at_once(const cr_game *game, const cr_position *before, const cr_position *after,
                          int occurrence)
{
    return cri_turn_judge(CRI_CPU_ANY, game, NULL, after, occurrence, false) != CR_DECISION_NONE ||
           (before->irregular && cri_turn_is_illegal_position(game, before) &&
            cri_turn_is_illegal_position(game, after));
}

/* For a legal line to mate. Not inline, so that its positions are off the stack during a search. */
CRI_NOINLINE static bool is_playable(const cr_game *game, const cri_situation *at,
                                     const cri_array *line)
{
    const cr_move *moves = line->items;
    cr_position position = at->position;
    cri_repetitions seen;

    if (line->count > 0 &&
        cri_obligation_check(&at->obligation, &position, moves[0], NULL) != CR_OK)
        return false;
    recall_positions(game, at, &seen);
    for (size_t i = 0; i + 1 < line->count; i++) {
        const cr_position before = position;

        cri_play(&position, moves[i]);
        if (draws_at_once(game, &before, &position, cri_repetitions_add(&seen, &position)))
            return false;
    }
    return true;
}

/*
 * Material decides in an irregular position too (Art. 6.9). The exception is a check that stands
 * already, to which a second bishop on the same colour could add another.
 */
static bool lacks_material(const cr_position *position, cr_color winner)
{
    return cri_lacks_material(position, winner) &&
           !(cri_several(cri_bishops(position) & position->side[winner]) &&
             cri_checkers_of(CRI_CPU_ANY, position, cri_opponent(winner)));
}

/* Asks the solver, and adds its line, if it has one, to the search's. */
static cr_answer ask_solver(line_search *search, const cr_position *position, int64_t max_nodes)
{
    cr_answer answer = { .size = sizeof answer };
    cri_array *line = search->line;
    size_t added = 0;

    if (position->irregular && lacks_material(position, search->winner))
        return (cr_answer){ .verdict = CR_VERDICT_NO, .proof = CR_PROOF_MATERIAL };
    if (cr_solver_can_mate(search->solver, position, search->winner, max_nodes,
                           cri_game_rule(search->game, CR_RULE_SOLVER_BYTES), &answer,
                           NULL) != CR_OK ||
        !cri_array_grow_to(line, line->count + (size_t)answer.plies, sizeof(cr_move))) {
        search->out_of_memory = true;
        return (cr_answer){ .verdict = CR_VERDICT_UNKNOWN };
    }
    if (answer.plies > 0)
        cr_solver_line(search->solver, (cr_move *)line->items + line->count, (size_t)answer.plies,
                       &added, NULL);
    line->count += added;
    return answer;
}

static line_node *node_of(const line_search *search, size_t number)
{
    return (line_node *)search->nodes.items + number;
}

static cr_position position_of_node(const line_search *search, size_t number)
{
    const cri_snapshot *snapshot = &node_of(search, number)->snapshot;
    cr_position position = search->root->position;

    cri_snapshot_restore(snapshot, &position);
    position.turn = snapshot->occurrence;
    position.halfmove_clock = snapshot->halfmove_clock;
    position.irregular = position.irregular && cri_looks_irregular(&position);
    return position;
}

/* Makes the line the moves from the root to a node, and one more. */
static bool trace_line(line_search *search, size_t number, cr_move last)
{
    size_t plies = 1;

    for (size_t at = number; at != 0; at = node_of(search, at)->parent)
        plies++;
    if (!cri_array_grow_to(search->line, plies, sizeof last)) {
        search->out_of_memory = true;
        return false;
    }
    cr_move *moves = search->line->items;

    search->line->count = plies;
    moves[plies - 1] = last;
    for (size_t at = number, i = plies - 1; at != 0; at = node_of(search, at)->parent)
        moves[--i] = node_of(search, at)->snapshot.move;
    return true;
}

/* The slot that holds this position, or else the empty one where it belongs. */
static uint32_t *slot_of(const line_search *search, const cri_snapshot *snapshot)
{
    const size_t mask = search->slots.count - 1;
    const uint64_t hash =
        cri_mix(cri_mix(snapshot->white) + snapshot->straight_kings) +
        cri_mix(cri_mix(snapshot->pawns_diagonal) + snapshot->pawns_knights_kings);

    for (size_t at = (size_t)(hash & mask);; at = (at + 1) & mask) {
        uint32_t *slot = (uint32_t *)search->slots.items + at;
        const cri_snapshot *held = &node_of(search, *slot)->snapshot;

        if (*slot == 0 ||
            (held->occurrence == snapshot->occurrence && cri_same_snapshot(held, snapshot)))
            return slot;
    }
}

/* Makes room for one more node, and keeps the table at most half full. */
static bool make_room(line_search *search)
{
    if (!cri_array_reserve(&search->nodes, 1, sizeof(line_node)))
        return false;
    if (2 * search->nodes.count < search->slots.count)
        return true;

    const size_t slots = search->slots.count > 0 ? 2 * search->slots.count : 1024;
    if (!cri_array_grow_to(&search->slots, slots, sizeof(uint32_t)))
        return false;
    search->slots.count = slots;
    memset(search->slots.items, 0, slots * sizeof(uint32_t));
    for (size_t number = 1; number < search->nodes.count; number++)
        *slot_of(search, &node_of(search, number)->snapshot) = (uint32_t)number;
    return true;
}

static int steps_apart(int a, int b)
{
    return a > b ? a - b : b - a;
}

/* A guess at how far off the mate is: it wants the king in a corner, and the other men near it. */
static uint8_t remoteness(const cr_position *position, cr_color winner)
{
    const cr_square king = position->king[cri_opponent(winner)];
    const int file = cri_file_of(king);
    const int rank = cri_rank_of(king);
    const int files_in = file < 4 ? file : 7 - file;
    const int ranks_in = rank < 4 ? rank : 7 - rank;
    const cr_squares long_ranged =
        (position->straight | position->diagonal) & position->side[winner];
    int total = 2 * (files_in + ranks_in) + 2 * (files_in < ranks_in ? files_in : ranks_in);

    CRI_FOR_EACH_SQUARE (square, cri_occupied(position) & ~position->pawns & ~long_ranged) {
        const int files = steps_apart(cri_file_of(square), file);
        const int ranks = steps_apart(cri_rank_of(square), rank);

        total += (files > ranks ? files : ranks) * (square == position->king[winner] ? 2 : 1);
    }
    return (uint8_t)(total < UINT8_MAX ? total : UINT8_MAX);
}

static line_node make_node(const cr_position *position, size_t parent, cr_move move)
{
    line_node node = { .parent = (uint32_t)parent };

    cri_snapshot_take(&node.snapshot, position);
    node.snapshot.occurrence = position->turn;
    node.snapshot.halfmove_clock = (uint8_t)position->halfmove_clock;
    node.snapshot.move = move;
    return node;
}

/* Which occurrence a node's position would be. No path of the search holds a position twice. */
static int occurrence_of(const line_search *search, const line_node *node)
{
    const int last = search->past->count - 1;
    const bool same_turn = node->snapshot.occurrence == search->root->position.turn;

    for (int i = same_turn ? last : last - 1; i >= 0; i -= 2)
        if (cri_same_snapshot(&search->past->snapshots[i], &node->snapshot))
            return search->past->snapshots[i].occurrence + 1;
    return 1;
}

/* Whether the solver settles a node, either way. */
static bool solver_settles(line_search *search, const line_node *node, const cr_position *position)
{
    if (!trace_line(search, node->parent, node->snapshot.move))
        return true;

    /* No one position may use up the budget. */
    const cr_answer answer = ask_solver(search, position, search->nodes_left / 8 + 1);
    search->nodes_left -= answer.nodes;
    search->found =
        answer.verdict == CR_VERDICT_YES && is_playable(search->game, search->root, search->line);
    return search->found || answer.verdict == CR_VERDICT_NO;
}

static void try_move(line_search *search, size_t parent, const cr_position *before, cr_move move)
{
    cr_position position = *before;

    cri_play(&position, move);
    if (before->turn == search->winner && cr_position_is_checkmate(&position)) {
        search->found = trace_line(search, parent, move);
        return;
    }
    line_node node = make_node(&position, parent, move);
    if (draws_at_once(search->game, before, &position, occurrence_of(search, &node)))
        return;
    if (!make_room(search)) {
        search->out_of_memory = true;
        return;
    }
    uint32_t *slot = slot_of(search, &node.snapshot);
    if (*slot != 0)
        return;

    /* A new count, or the end of an obligation, makes the solver's answer worth having again. */
    const bool restarts = position.halfmove_clock == 0;
    if ((restarts || (parent == 0 && cri_has_touched(&search->root->obligation))) &&
        solver_settles(search, &node, &position))
        return;
    /* Past a new count, a later way to a position may be the better one, and is not followed. */
    search->left_out |= restarts;
    node.snapshot.notes = remoteness(&position, search->winner);
    *slot = (uint32_t)search->nodes.count;
    *node_of(search, search->nodes.count++) = node;
}

static bool goes_on(const line_search *search)
{
    return !search->found && !search->spent && !search->out_of_memory;
}

static void expand_node(line_search *search, size_t number)
{
    const cr_position position = position_of_node(search, number);
    cr_move moves[CR_MAX_MOVES];
    const size_t count = number == 0
                             ? cri_obligation_moves(&search->root->obligation, &position, moves)
                             : cri_legal_moves(&position, moves);

    for (size_t i = 0; i < count && goes_on(search); i++) {
        search->spent = search->nodes_left <= 0 || search->nodes.count >= search->most_nodes;
        if (search->spent)
            return;
        search->nodes_left--;
        try_move(search, number, &position, moves[i]);
    }
}

/* Expands the nodes of one ply, least remote first, until `width` of them are done. */
static void expand_ply(line_search *search, size_t first, size_t end, size_t width)
{
    size_t left = end - first < width ? end - first : width;

    search->left_out |= end - first > width;
    for (int level = 0; left > 0 && goes_on(search); level++) {
        for (size_t number = first; number < end && left > 0 && goes_on(search); number++) {
            if (node_of(search, number)->snapshot.notes == level) {
                expand_node(search, number);
                left--;
            }
        }
    }
}

/* Returns whether a wider pass would see more. */
static bool search_pass(line_search *search, size_t width)
{
    bool was_narrow = false;

    search->nodes.count = 0;
    search->slots.count = 0;
    search->left_out = false;
    search->out_of_memory = !make_room(search);
    if (search->out_of_memory)
        return false;
    *node_of(search, search->nodes.count++) = make_node(&search->root->position, 0, CR_NO_MOVE);
    for (size_t first = 0; first < search->nodes.count && goes_on(search);) {
        const size_t end = search->nodes.count;

        was_narrow |= end - first > width;
        expand_ply(search, first, end, width);
        first = end;
    }
    return was_narrow && goes_on(search);
}

static cr_answer search_line(line_search *search)
{
    const int64_t nodes = cri_game_rule(search->game, CR_RULE_SOLVER_NODES);
    const int64_t bytes = cri_game_rule(search->game, CR_RULE_SOLVER_BYTES);
    /* A node's array may have half as much again to spare, and the table four slots for it. */
    const int64_t node_bytes = sizeof(line_node) * 3 / 2 + 4 * sizeof(uint32_t);
    const int64_t most_nodes = (bytes ? bytes : CR_DEFAULT_SOLVER_BYTES) / node_bytes;

    search->nodes_left = nodes ? nodes : CR_DEFAULT_SOLVER_NODES;
    search->most_nodes = (size_t)(most_nodes < INT32_MAX / 8 ? most_nodes : INT32_MAX / 8);
    search->past = malloc(sizeof *search->past);
    search->out_of_memory = !search->past;
    if (search->past) {
        recall_positions(search->game, search->root, search->past);
        for (size_t width = FIRST_WIDTH; search_pass(search, width);)
            width *= WIDTH_FACTOR;
    }
    free(search->past);
    cri_array_free(&search->nodes);
    cri_array_free(&search->slots);
    if (search->found)
        return (cr_answer){ .verdict = CR_VERDICT_YES };
    if (search->spent || search->left_out)
        return (cr_answer){ .verdict = CR_VERDICT_UNKNOWN };
    return (cr_answer){ .verdict = CR_VERDICT_NO, .proof = CR_PROOF_EXHAUSTED_SEARCH };
}

static bool count_is_nearly_up(const cr_game *game, const cr_position *position)
{
    const int limit = cri_game_rule(game, CR_RULE_AUTOMATIC_FIFTY_MOVES) ? CRI_FIFTY_MOVES
                                                                         : CRI_SEVENTY_FIVE_MOVES;

    return position->halfmove_clock + FEW_PLIES >= limit;
}

cr_status cri_mating_line_find(const cr_game *game, const cri_situation *at, cr_color winner,
                               cr_solver *solver, cri_event *event, cr_error *error)
{
    line_search search = {
        .game = game, .root = at, .winner = winner, .solver = solver, .line = &event->mating_line
    };
    cr_answer answer =
        ask_solver(&search, &at->position, cri_game_rule(game, CR_RULE_SOLVER_NODES));

    if (!search.out_of_memory &&
        ((answer.verdict == CR_VERDICT_YES && !is_playable(game, at, search.line)) ||
         (answer.verdict == CR_VERDICT_UNKNOWN && count_is_nearly_up(game, &at->position))))
        answer = search_line(&search);
    if (search.out_of_memory || answer.verdict != CR_VERDICT_YES)
        cri_array_free(search.line);
    if (search.out_of_memory)
        return cri_fail(error, MSG_NO_MEMORY);
    event->ruling.verdict = answer.verdict;
    event->ruling.proof = answer.proof;
    return CR_OK;
}
