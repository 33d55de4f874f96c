/* Refereeing a record: when its game ended, and whether its result can be right. */
#include "../../base/sized.h"
#include "../../board/play.h"
#include "../../game/ending.h"
#include "../../text/fields.h"
#include "clocks.h"

/* A position takes four plies to come back, so few games ever need their repetitions counted. */
enum { SHORTEST_FIVEFOLD = 4 * (CRI_FIVEFOLD - 1) };

/* A second replay of the main line, which catches up with the first only when it has to. */
typedef struct {
    const cr_move *moves;
    size_t plies;
    cr_position position;
    cri_repetitions seen;
} repetition_counter;

/* Which occurrence the position after some plies is, the last `quiet` of them reversible. */
CRI_NOINLINE static int count_occurrence(repetition_counter *counter, size_t plies, size_t quiet)
{
    int occurrence =
        counter->plies == 0 ? cri_repetitions_add(&counter->seen, &counter->position) : 1;

    while (counter->plies < plies) {
        cri_play(&counter->position, counter->moves[counter->plies++]);
        if (counter->plies + quiet >= plies)
            occurrence = cri_repetitions_add(&counter->seen, &counter->position);
    }
    return occurrence;
}

/* Exact wherever it could be the fifth. */
CRI_INLINE int occurrence_of(repetition_counter *counter, const cr_position *position, size_t plies)
{
    if (CRI_LIKELY(position->halfmove_clock < SHORTEST_FIVEFOLD || plies == 0))
        return 1;
    return count_occurrence(counter, plies, (size_t)position->halfmove_clock);
}

/* Compiled for each side. */
CRI_INLINE void play_as(cri_cpu cpu, cr_color us, cr_position *position, cr_move move)
{
    position->turn = (uint8_t)us;
    cri_play_on(cpu, position, move);
}

/* cri_is_lively, without the dearer tests for pins and checks. */
CRI_INLINE bool looks_lively(const cr_position *position)
{
    const cr_squares empty = ~cri_occupied(position);

    return (position->straight | position->knights) &&
           cri_several(position->pawns & position->side[CR_WHITE] & empty >> 8) &&
           cri_several(position->pawns & position->side[CR_BLACK] & empty << 8);
}

/* Plays the main line up to the first ending that needs no claim. */
CRI_INLINE void find_ending(cri_cpu cpu, const cr_pgn_record *record, cri_pgn_verdict *verdict)
{
    const cr_move *moves = cri_pgn_record_moves(record);
    /* Nothing that leads to a mate is dead. */
    const bool mated = cr_position_is_checkmate(&record->game.last);
    /* A position that only looks lively dies by a forced line, so the last one is dead too. */
    const bool ends_dead = cri_is_proven_dead(cpu, &record->game.last);
    cr_position position = record->game.start;
    cr_ending ending = CR_ENDING_NONE;
    repetition_counter counter;
    size_t plies = 0;

    counter.moves = moves;
    counter.plies = 0;
    counter.position = position;
    cri_repetitions_clear(&counter.seen);
    for (; plies < record->plies; plies++) {
        const bool dead =
            !mated && (ends_dead || !looks_lively(&position)) && cri_is_proven_dead(cpu, &position);

        ending = cri_ending_given(&position, occurrence_of(&counter, &position, plies), true, dead);
        if (CRI_UNLIKELY(ending != CR_ENDING_NONE))
            break;
        if (position.turn == CR_WHITE)
            play_as(cpu, CR_WHITE, &position, moves[plies]);
        else
            play_as(cpu, CR_BLACK, &position, moves[plies]);
    }
    if (ending == CR_ENDING_NONE)
        ending = cri_ending_of(&position, occurrence_of(&counter, &position, plies));
    verdict->ending = ending;
    verdict->ending_plies = ending != CR_ENDING_NONE ? (int32_t)plies : 0;
    verdict->ending_result = cri_result_of_ending(ending, &position);
}

CRI_FAST_TARGET static void find_ending_fast(const cr_pgn_record *record, cri_pgn_verdict *verdict)
{
    find_ending(CRI_CPU_FAST, record, verdict);
}

static void judge_ending(const cr_pgn_record *record, cri_pgn_verdict *verdict)
{
    if (cri_cpu_is_fast())
        find_ending_fast(record, verdict);
    else
        find_ending(CRI_CPU_ANY, record, verdict);
}

static void add_finding(cri_pgn_verdict *verdict, bool found, cri_message finding)
{
    if (found)
        verdict->findings[verdict->count++] = finding;
}

/*
 * Whether the tags show a loss that stands even if the winner could never mate: a forfeit, an
 * arbiter's decision, or a resignation online, where "won by resignation" is how servers put it.
 */
static bool needs_no_mate(const cr_pgn_record *record)
{
    const cri_pgn_tag *tag = cri_pgn_record_find(record, "Termination", strlen("Termination"));
    char value[128];
    cri_text text = cri_text_begin(value, sizeof value);

    if (tag)
        cri_pgn_add_value(&text, record, tag);

    const size_t length = text.length < sizeof value ? text.length : sizeof value;
    if (cri_field_has_word(value, length, "time timeout flag illegal врем*"))
        return false;
    if (cri_field_has_word(value, length, "resign*"))
        return cri_field_has_word(value, length, "online won");
    return cri_pgn_record_is_forfeit(record) ||
           cri_field_has_word(value, length,
                              "abandon* adjudicat* forfeit* default* walkover unplayed death "
                              "emergency неявк* присужд*");
}

/* Art. 5.1.2, 6.9 and 7.5.5: short of mate, nobody loses to a side that can never mate. */
static cr_status judge_winner(const cr_pgn_record *record, cr_solver *solver,
                              cri_pgn_verdict *verdict, cr_error *error)
{
    const cr_color winner = cri_pgn_record_winner(record);
    cr_answer answer = { .size = sizeof answer };
    cr_status status = CR_OK;

    if (winner == CR_NO_COLOR || verdict->ending != CR_ENDING_NONE)
        return CR_OK;
    if (solver)
        status = cr_solver_can_mate(solver, &record->game.last, winner, 0, 0, &answer, error);
    verdict->proof = solver ? answer.proof : cri_quick_proof(&record->game.last, winner);
    add_finding(verdict, verdict->proof != CR_NO_PROOF && !needs_no_mate(record),
                MSG_PGN_WINNER_CANNOT_MATE);
    return status;
}

static cr_status judge_result(const cr_pgn_record *record, cr_solver *solver,
                              cri_pgn_verdict *verdict, cr_error *error)
{
    const cri_pgn_game *game = &record->game;
    const cr_result result = cri_pgn_record_result(record);
    /* The standard has no result after the moves but "*" for a score such as 0-0. */
    const bool agreed = game->marker_result == game->tag.result ||
                        (game->marker_result == CR_RESULT_NONE && result > CR_RESULT_DRAW);
    /* An unfinished game may lack its "*", but not also the end of its last line. */
    const bool is_promised =
        result != CR_RESULT_NONE || (game->tag.is_given && game->stops_in_line);

    add_finding(verdict,
                verdict->ending != CR_ENDING_NONE && result != CR_RESULT_NONE &&
                    result != verdict->ending_result,
                MSG_PGN_RESULT_CONTRADICTS_BOARD);
    add_finding(verdict, game->marker_end > 0 && game->tag.is_given && !agreed,
                MSG_PGN_RESULT_MISMATCH);
    add_finding(verdict, game->marker_end == 0 && game->has_move_text && is_promised,
                MSG_PGN_RESULT_MISSING);
    return judge_winner(record, solver, verdict, error);
}

cr_status cr_pgn_record_audit(cr_pgn_record *record, cr_solver *solver, cr_pgn_audit *audit,
                              cr_error *error)
{
    cri_pgn_verdict verdict = { .is_given = true };

    if (!record)
        return cri_fail_argument(error, "record");
    if (!CRI_SIZED_FITS(cr_pgn_audit, audit))
        return cri_fail_struct(error, audit, "audit");
    judge_ending(record, &verdict);
    verdict.lost_clocks = cri_pgn_find_lost_clocks(record);

    const uint32_t repairs = record->game.fen_repairs;
    add_finding(&verdict, record->game.unquoted_tag > 0, MSG_PGN_TAG_UNQUOTED);
    add_finding(&verdict, repairs & CR_REPAIR_MISSING_TURN, MSG_PGN_FEN_NO_TURN);
    add_finding(&verdict, repairs & CR_REPAIR_STALE_CASTLING, MSG_PGN_FEN_STALE_CASTLING);
    add_finding(&verdict, repairs & CR_REPAIR_STALE_EN_PASSANT, MSG_PGN_FEN_STALE_EN_PASSANT);
    add_finding(&verdict,
                verdict.ending != CR_ENDING_NONE && (size_t)verdict.ending_plies < record->plies,
                MSG_PGN_MOVES_AFTER_END);
    add_finding(&verdict, verdict.lost_clocks.count > 0,
                verdict.lost_clocks.is_unsettled ? MSG_PGN_CLOCK_UNSETTLED
                                                 : MSG_PGN_CLOCK_UNREADABLE);

    const cr_status status =
        record->game.fault == CR_OK ? judge_result(record, solver, &verdict, error) : CR_OK;
    if (status != CR_OK)
        return status;
    record->verdict = verdict;

    const cr_time_control control = cri_pgn_record_control(record);
    const cr_pgn_audit filled = { .ending = verdict.ending,
                                  .ending_plies = verdict.ending_plies,
                                  .category = cr_time_control_category(&control, CR_SCHEME_FIDE),
                                  .findings = (int32_t)record->finding_count + verdict.count,
                                  .time_doubts = control.doubts };
    CRI_SIZED_WRITE(cr_pgn_audit, audit, &filled);
    return CR_OK;
}
