#include "json.h"
#include "standings.h"

static void json_terms(json_writer *json, const ranked_event *ranked, int32_t row, int32_t tiebreak)
{
    static const char *const cuts[] = {
        [CR_TERM_USE_CUT_LOW] = "low",
        [CR_TERM_USE_CUT_HIGH] = "high",
    };

    json_begin_array(json, tiebreak_code(ranked, tiebreak).text);
    for (int32_t round = 1; round <= ranked->summary.rounds; round++) {
        const cr_tiebreak_term term = term_at(ranked, row, tiebreak, round);

        if (term.use == CR_TERM_USE_NONE)
            continue;
        json_begin_object(json, NULL);
        json_integer(json, "round", round);
        json_figure(json, "opponent",
                    figure_if(term.opponent_number != 0, whole_number(term.opponent_number)));
        json_figure(json, "value", term_figure(term));
        json_bool(json, "dummy", term.is_dummy);
        json_string(json, "cut", cuts[term.use]);
        json_end_object(json);
    }
    json_end_array(json);
}

static void json_above_next(json_writer *json, const ranked_event *ranked, int32_t row)
{
    static const char *const reasons[] = {
        [CR_SEPARATION_NONE] = "nothing",      [CR_SEPARATION_POINTS] = "points",
        [CR_SEPARATION_TIEBREAK] = "tiebreak", [CR_SEPARATION_ARBITER] = "arbiter",
        [CR_SEPARATION_LOT] = "lot",           [CR_SEPARATION_STRUCK_OUT] = "struck_out",
    };
    cr_separation separation = CR_SEPARATION_NONE;
    int32_t tiebreak = -1;

    if (row + 1 == ranked->summary.rows) {
        json_null(json, "above_next");
        return;
    }
    cr_standings_compare(ranked->standings, row, row + 1, &separation, &tiebreak, NULL);
    json_begin_object(json, "above_next");
    json_string(json, "by", reasons[separation]);
    if (tiebreak >= 0)
        json_string(json, "tiebreak", tiebreak_code(ranked, tiebreak).text);
    json_string(json, "message", explanation(ranked, row));
    json_end_object(json);
}

void print_row_json(const ranked_event *ranked, int32_t row, bool explains)
{
    const cr_standings_row place = row_at(ranked, row);
    json_writer json = { 0 };

    json_begin_object(&json, NULL);
    json_figure(&json, "rank", figure_if(place.rank != 0, whole_number(place.rank)));
    json_integer(&json, "number", place.number);
    json_string(&json, "name", name_of_participant(ranked->event, place.id).text);
    json_figure(&json, "points", points(place.points));
    json_begin_object(&json, "tiebreaks");
    for (int32_t i = 0; i < ranked->summary.tiebreaks; i++)
        json_figure(&json, tiebreak_code(ranked, i).text, value_figure(value_at(ranked, row, i)));
    json_end_object(&json);
    if (is_group(ranked))
        json_figure(&json, "overall_rank",
                    figure_if(place.rank != 0, whole_number(place.overall_rank)));
    if (explains) {
        json_above_next(&json, ranked, row);
        json_begin_object(&json, "terms");
        for (int32_t i = 0; i < ranked->summary.tiebreaks; i++)
            json_terms(&json, ranked, row, i);
        json_end_object(&json);
    }
    json_end_object(&json);
}
