#include "variations.h"

#include "../record/pass.h"
#include "plain_moves.h"

static cri_array *current_list(cri_pgn_parser *parser)
{
    return cri_pgn_in_variation(parser) ? &parser->lists.side_moves : &parser->lists.moves;
}

static cri_pgn_fork *forks_of(const cri_pgn_parser *parser)
{
    return parser->forks.items;
}

const cr_position *cri_pgn_main_position(const cri_pgn_parser *parser)
{
    return cri_pgn_in_variation(parser) ? &forks_of(parser)->after : &parser->line.position;
}

const char *cri_pgn_play_plain(cri_pgn_parser *parser, const char *at)
{
    cri_pgn_line *line = &parser->line;
    cri_array *list = current_list(parser);
    const bool capped = !cri_pgn_in_variation(parser) && list->capacity > CR_PGN_MAX_PLIES;
    /* A shifted "1." may start the next game. */
    const bool has_plain_numbers =
        line->shift == 0 ||
        (line->shift % 2 == 0 && line->position.move_number + line->shift / 2 > 1);

    if (parser->game.letters != CR_LETTERS_ENGLISH || parser->attempt.makes_choices || !list->items)
        return at;
    return cri_pgn_play_plain_moves(
        at, &line->position, has_plain_numbers ? (uint32_t)(line->shift / 2) : CRI_PGN_NO_NUMBERS,
        list, capped ? CR_PGN_MAX_PLIES : list->capacity);
}

void cri_pgn_add_move(cri_pgn_parser *parser, const char *at, cr_move move)
{
    cri_array *list = current_list(parser);

    if (!cri_pgn_in_variation(parser) && list->count == CR_PGN_MAX_PLIES) {
        CRI_PGN_FAULT(parser, at, MSG_PGN_TOO_MANY_PLIES, cri_number(CR_PGN_MAX_PLIES));
    } else if (cri_pgn_grow(parser, list, sizeof move)) {
        cri_play_or_pass(&parser->line.position, move);
        ((cr_move *)list->items)[list->count] = move;
        list->count++;
    }
}

/* Starts a line at a position, or goes on with one from there. */
static void anchor_line(cri_pgn_parser *parser, const cr_position *position)
{
    parser->line.position = *position;
    parser->line.anchor = *position;
    parser->line.anchored = current_list(parser)->count;
}

void cri_pgn_open_variation(cri_pgn_parser *parser, const char *at)
{
    cri_pgn_line *line = &parser->line;
    const cri_pgn_lists *lists = &parser->lists;
    const cri_array *list = current_list(parser);
    const cr_move *moves = list->items;
    const int32_t depth = (int32_t)parser->forks.count;

    if (depth == CR_PGN_MAX_NESTING) {
        CRI_PGN_FAULT(parser, at, MSG_PGN_TOO_DEEP, cri_number(CR_PGN_MAX_NESTING));
        return;
    }
    if (!cri_pgn_grow(parser, &parser->forks, sizeof(cri_pgn_fork)))
        return;
    if (list->count > line->anchored) {
        line->before = line->anchor;
        for (size_t i = line->anchored; i + 1 < list->count; i++)
            cri_play_or_pass(&line->before, moves[i]);
        line->last = moves[list->count - 1];
        line->has_before = true;
    }
    forks_of(parser)[depth] = (cri_pgn_fork){ .before = line->before,
                                              .after = line->position,
                                              .shift = line->shift,
                                              .last = line->last,
                                              .has_before = line->has_before,
                                              .offset = cri_pgn_offset(parser, at),
                                              .side_moves = (uint32_t)lists->side_moves.count,
                                              .passages = (uint32_t)lists->passages.count,
                                              .findings = (uint32_t)lists->findings.count };
    parser->forks.count++;
    if (!line->has_before) {
        cri_pgn_fault(parser, at, MSG_PGN_VARIATION_FIRST, NULL, 0);
        return;
    }
    parser->game.nesting = depth < parser->game.nesting ? parser->game.nesting : depth + 1;
    anchor_line(parser, &line->before);
    line->has_before = false;
}

void cri_pgn_close_variation(cri_pgn_parser *parser)
{
    parser->forks.count--;

    const cri_pgn_fork *fork = forks_of(parser) + parser->forks.count;
    anchor_line(parser, &fork->after);
    parser->line.before = fork->before;
    parser->line.shift = fork->shift;
    parser->line.last = fork->last;
    parser->line.has_before = fork->has_before;
}

const cri_pgn_fork *cri_pgn_empty_variation(const cri_pgn_parser *parser)
{
    const cri_pgn_fork *fork =
        cri_pgn_in_variation(parser) ? forks_of(parser) + parser->forks.count - 1 : NULL;

    return fork && fork->side_moves == parser->lists.side_moves.count ? fork : NULL;
}

void cri_pgn_drop_variation(cri_pgn_parser *parser, const char *end)
{
    const cri_pgn_fork fork = forks_of(parser)[parser->forks.count - 1];
    const char *text = parser->source.begin;
    const cr_status fault = parser->game.fault;

    if (parser->out_of_memory || fault == CR_ERR_PGN_LIMIT || fault == CR_ERR_UNCLOSED_COMMENT ||
        fork.findings == CRI_PGN_MAX_TEXT_FINDINGS)
        return;
    parser->lists.side_moves.count = fork.side_moves;
    parser->lists.passages.count = fork.passages;
    parser->lists.findings.count = fork.findings;
    cri_pgn_close_variation(parser);

    cr_error *finding = cri_pgn_add_finding(parser, text + parser->game.fault_offset,
                                            MSG_PGN_VARIATION_DROPPED, NULL, 0);
    if (!finding)
        return;
    *finding = parser->fault;
    cri_error_prefix(finding, MSG_PGN_VARIATION_DROPPED, NULL, 0);
    finding->code = CR_ERR_VARIATION_DROPPED;
    parser->game.fault = CR_OK;
    parser->move_failed = false;
    cri_pgn_add_passage(parser, text + fork.offset, end, CRI_PGN_NO_ELEMENT);
}
