#include "walk.h"

cri_pgn_walk cri_pgn_walk_begin(const cr_pgn_record *record)
{
    const char *bytes = cri_pgn_record_bytes(record);

    return (cri_pgn_walk){ .record = record,
                           .source = { bytes, bytes + record->game.size, false },
                           .at = bytes + record->game.text_start };
}

/* The next passage, if the walk has come to it. */
static const cri_pgn_passage *take_passage(cri_pgn_walk *walk, size_t offset)
{
    const cri_pgn_passage *next = cri_pgn_record_passages(walk->record) + walk->passages;

    if (walk->passages == walk->record->passage_count || next->start > offset)
        return NULL;
    walk->passages++;
    return next;
}

static cri_pgn_token_kind token_kind_of(const cri_pgn_passage *passage)
{
    if (passage->kind == CR_PGN_MOVE)
        return CRI_TOKEN_WORD;
    return passage->kind == CR_PGN_COMMENT ? CRI_TOKEN_COMMENT : CRI_TOKEN_IGNORED;
}

/* Reads the next token, or a passage as one; false at the end. */
static bool walk_to_token(cri_pgn_walk *walk)
{
    const char *begin = walk->source.begin;
    const size_t offset = (size_t)(cri_pgn_skip_blanks(&walk->source, walk->at) - begin);

    if (offset >= walk->record->game.text_end)
        return false;

    const cri_pgn_passage *passage = take_passage(walk, offset);
    if (passage)
        walk->token = cri_pgn_token_of(token_kind_of(passage), begin + passage->start,
                                       begin + passage->end, 0);
    else
        walk->token = cri_pgn_next_token(&walk->source, begin + offset);
    walk->at = walk->token.end;
    return walk->token.kind != CRI_TOKEN_TAG;
}

/* The parser has already found the move of each word. */
static int walk_over_move(cri_pgn_walk *walk)
{
    const cr_pgn_record *record = walk->record;
    const cr_move *moves = cri_pgn_record_moves(record);

    if (walk->depth == 0 && walk->plies < record->plies)
        walk->value = moves[walk->plies++];
    else if (walk->depth > 0 && walk->side_plies < record->side_plies)
        walk->value = moves[record->plies + walk->side_plies++];
    else
        return CRI_PGN_NO_ELEMENT;
    return walk->value == CR_NO_MOVE ? CR_PGN_NULL_MOVE : CR_PGN_MOVE;
}

/* The kind of element that the token is. */
static int walk_over_token(cri_pgn_walk *walk)
{
    walk->value = 0;
    switch (walk->token.kind) {
    case CRI_TOKEN_WORD:
        return walk_over_move(walk);
    case CRI_TOKEN_NUMBER:
    case CRI_TOKEN_BARE_NUMBER:
        return walk->with_numbers ? CRI_PGN_NUMBER : CRI_PGN_NO_ELEMENT;
    case CRI_TOKEN_NAG:
        walk->value = (uint32_t)walk->token.value;
        return CR_PGN_NAG;
    case CRI_TOKEN_COMMENT:
        return CR_PGN_COMMENT;
    case CRI_TOKEN_OPEN:
        walk->depth++;
        return CR_PGN_VARIATION_START;
    case CRI_TOKEN_CLOSE:
        if (walk->depth == 0)
            return CRI_PGN_NO_ELEMENT;
        walk->depth--;
        return CR_PGN_VARIATION_END;
    default:
        return CRI_PGN_NO_ELEMENT;
    }
}

bool cri_pgn_walk_next(cri_pgn_walk *walk)
{
    while (walk_to_token(walk)) {
        walk->kind = walk_over_token(walk);
        if (walk->kind != CRI_PGN_NO_ELEMENT)
            return true;
    }
    /* A fault may have left variations open. */
    if (walk->depth == 0)
        return false;
    walk->depth--;
    walk->kind = CR_PGN_VARIATION_END;
    walk->value = 0;
    return true;
}

size_t cri_pgn_offset_of_ply(const cr_pgn_record *record, size_t ply)
{
    for (cri_pgn_walk walk = cri_pgn_walk_begin(record); cri_pgn_walk_next(&walk);)
        if (walk.plies == ply)
            return (size_t)(walk.token.start - walk.source.begin);
    return 0;
}
