/* The words and the place of each finding of an audit. */
#include "../../base/sized.h"
#include "../../mating/proof.h"
#include "walk.h"

static cri_argument ending_phrase(cr_ending ending)
{
    static const cri_message phrases[] = {
        [CR_ENDING_CHECKMATE] = MSG_PGN_BY_CHECKMATE,
        [CR_ENDING_STALEMATE] = MSG_PGN_BY_STALEMATE,
        [CR_ENDING_DEAD_POSITION] = MSG_PGN_BY_DEAD_POSITION,
        [CR_ENDING_FIVEFOLD_REPETITION] = MSG_PGN_BY_FIVEFOLD_REPETITION,
        [CR_ENDING_SEVENTYFIVE_MOVES] = MSG_PGN_BY_SEVENTYFIVE_MOVES,
    };

    return cri_phrase(phrases[ending]);
}

static cri_argument result_argument(cr_result result)
{
    return cri_string(cr_result_name(result));
}

static size_t describe_moves_after_end(const cr_pgn_record *record, cr_error *error)
{
    const cr_position *start = &record->game.start;
    const int32_t plies = record->verdict.ending_plies;

    CRI_FAIL(error, MSG_PGN_MOVES_AFTER_END, ending_phrase(record->verdict.ending),
             cri_number(start->move_number + (start->turn + plies) / 2),
             cri_string((start->turn + plies) % 2 ? "..." : "."),
             cri_number((int64_t)record->plies - plies));
    error->ply = plies + 1;
    return cri_pgn_offset_of_ply(record, (size_t)plies + 1);
}

/* Fills the error, and returns the offset in the record of what it is about. */
static size_t describe_finding(const cr_pgn_record *record, cri_message finding, cr_error *error)
{
    const cri_pgn_game *game = &record->game;
    const cri_pgn_verdict *verdict = &record->verdict;
    const cri_argument result = result_argument(cri_pgn_record_result(record));
    const cri_pgn_tag *tag = NULL;

    switch (finding) {
    case MSG_PGN_MOVES_AFTER_END:
        return describe_moves_after_end(record, error);
    case MSG_PGN_RESULT_CONTRADICTS_BOARD:
        CRI_FAIL(error, finding, result, ending_phrase(verdict->ending),
                 result_argument(verdict->ending_result));
        break;
    case MSG_PGN_RESULT_MISMATCH:
        CRI_FAIL(error, finding, result_argument(game->tag.result),
                 result_argument(game->marker_result));
        break;
    case MSG_PGN_RESULT_MISSING:
        CRI_FAIL(error, finding, result);
        break;
    case MSG_PGN_WINNER_CANNOT_MATE:
        CRI_FAIL(error, cri_proof_phrase(verdict->proof), cri_side(cri_pgn_record_winner(record)));
        cri_error_prefix(error, finding, CRI_ARGUMENTS(result));
        error->code = cri_message_code(finding);
        break;
    case MSG_PGN_CLOCK_UNREADABLE:
    case MSG_PGN_CLOCK_UNSETTLED:
        CRI_FAIL(error, finding, cri_number(verdict->lost_clocks.count));
        error->ply = verdict->lost_clocks.ply;
        return verdict->lost_clocks.offset;
    case MSG_PGN_TAG_UNQUOTED:
        tag = &cri_pgn_record_tags(record)[game->unquoted_tag - 1];
        CRI_FAIL(error, finding,
                 cri_quote(cri_pgn_record_bytes(record) + tag->name, tag->name_length));
        return tag->value;
    default:
        cri_fail(error, finding);
        return cri_pgn_record_known(record, CRI_TAG_FEN)->value;
    }
    return game->marker_end > 0 ? game->marker : game->size;
}

cr_status cr_pgn_record_finding(const cr_pgn_record *record, int32_t index, cr_error *error)
{
    if (!record)
        return cri_fail_argument(error, "record");

    const int32_t in_text = (int32_t)record->finding_count;
    if (!record->verdict.is_given || index < 0 || index >= in_text + record->verdict.count)
        return cri_fail_argument(error, "index");
    if (index < in_text) {
        const cri_pgn_text_finding *found = &cri_pgn_record_findings(record)[index];

        cri_error_copy(error, &found->error);
        cri_pgn_place(record, found->offset, error);
        return found->error.code;
    }

    const cri_message finding = record->verdict.findings[index - in_text];
    if (error)
        cri_pgn_place(record, describe_finding(record, finding, error), error);
    return cri_message_code(finding);
}
