#include "walk.h"

cri_pgn_walk cri_pgn_walk_begin(const cr_pgn_record *record)
{
    const char *bytes = cri_pgn_record_bytes(record);

    return (cri_pgn_walk){ .record = record,
                           .source = { bytes, bytes + record->game.size, false },
                           .at = bytes + record->game.text_start };
}

/* Reads the next token that is neither a tag nor the game's result; false at the end. */
static bool walk_to_token(cri_pgn_walk *walk)
{
    const cri_pgn_game *game = &walk->record->game;
    cri_pgn_source *source = &walk->source;

    for (;;) {
        walk->at = cri_pgn_skip_blanks(source, walk->at);

        const size_t offset = (size_t)(walk->at - source->begin);
        cri_pgn_tag tag;
        cri_pgn_tag_form form = CRI_TAG_SOUND;
        if (offset >= game->text_end)
            return false;
        if (offset < game->tags_end && *walk->at == '[' && walk->at[1] != '%' && walk->at[1] != '#')
            walk->at = cri_pgn_read_tag(source, walk->at, &tag, &form);
        else if (offset == game->marker && game->marker_end > 0 && !game->marker_in_words)
            walk->at = source->begin + game->marker_end;
        else
            break;
    }
    walk->token = cri_pgn_next_token(source, walk->at);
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
        return 0;
    return walk->value == CR_NO_MOVE ? CR_PGN_NULL_MOVE : CR_PGN_MOVE;
}

/* The kind of element that the token is; 0 if it is none. */
static int walk_over_token(cri_pgn_walk *walk)
{
    walk->value = 0;
    switch (walk->token.kind) {
    case CRI_TOKEN_WORD:
        return walk_over_move(walk);
    case CRI_TOKEN_NAG:
        walk->value = (uint32_t)walk->token.value;
        return CR_PGN_NAG;
    case CRI_TOKEN_COMMENT:
        return CR_PGN_COMMENT;
    case CRI_TOKEN_RESULT:
        return walk->token.value != CR_RESULT_NONE ? CR_PGN_COMMENT : 0;
    case CRI_TOKEN_OPEN:
        walk->depth++;
        return CR_PGN_VARIATION_START;
    case CRI_TOKEN_CLOSE:
        if (walk->depth == 0)
            return 0; /* that of a move number, "1)" */
        walk->depth--;
        return CR_PGN_VARIATION_END;
    default:
        return 0;
    }
}

bool cri_pgn_walk_next(cri_pgn_walk *walk)
{
    while (walk_to_token(walk)) {
        walk->kind = walk_over_token(walk);
        if (walk->kind != 0)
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
