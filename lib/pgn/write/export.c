#include "export.h"

#include <stdlib.h>

#include "../../board/setup.h"
#include "../../notation/fen.h"
#include "../record/pass.h"
#include "../record/walk.h"

enum { ROSTER_DATE = 2, ROSTER_RESULT = 6 };

static size_t size_of_span(cri_pgn_span span)
{
    return (size_t)(span.end - span.start);
}

static bool same_tag_name(cri_pgn_span a, cri_pgn_span b)
{
    return a.start && size_of_span(a) == size_of_span(b) &&
           cri_pgn_same_name(a.start, b.start, size_of_span(a));
}

bool cri_pgn_is_start_tag(cri_pgn_span name)
{
    return same_tag_name(name, cri_pgn_span_of("Variant")) ||
           same_tag_name(name, cri_pgn_span_of("SetUp")) ||
           same_tag_name(name, cri_pgn_span_of("FEN"));
}

void cri_pgn_lay_start(cri_text *text, const cr_position *start, bool always_fen)
{
    cr_position initial;

    cri_position_start(&initial);
    if (start->chess960)
        cri_text_add(text, "[Variant \"Chess960\"]\n");
    if (always_fen || start->chess960 || !cri_same_position(start, &initial) ||
        start->halfmove_clock != 0 || start->move_number != 1) {
        cri_text_add(text, "[SetUp \"1\"]\n[FEN \"");
        cri_fen_write(text, start, 0);
        cri_text_add(text, "\"]\n");
    }
}

const char *cri_pgn_marker_name(cr_result result)
{
    return cr_result_name(result <= CR_RESULT_DRAW ? result : CR_RESULT_NONE);
}

static cri_pgn_span span_in(const cr_pgn_record *record, uint32_t offset, uint32_t length)
{
    const char *start = cri_pgn_record_bytes(record) + offset;

    return (cri_pgn_span){ start, start + length, record->origin.decoding, true };
}

/* A forfeit, "+/-", is not to become a game that was played; but only the tag can hold a 0-0. */
static bool keeps_result_tag(const cr_pgn_record *record)
{
    const cri_pgn_game *game = &record->game;

    return game->tag.says_more &&
           (game->tag.result != CR_RESULT_NONE || game->marker_result <= CR_RESULT_DRAW);
}

static cri_pgn_span roster_value(const cr_pgn_record *record, const cri_pgn_changes *changes,
                                 int index)
{
    const cri_pgn_span name = cri_pgn_span_of(cri_pgn_roster[index]);
    const cri_pgn_tag *tag = cri_pgn_record_find(record, name.start, size_of_span(name));

    if (index == ROSTER_RESULT && (changes->new_result || !keeps_result_tag(record)))
        return cri_pgn_span_of(
            cr_result_name(changes->new_result ? changes->result : cri_pgn_record_result(record)));
    if (same_tag_name(changes->name, name)) {
        if (changes->value.start)
            return changes->value;
    } else if (tag) {
        return span_in(record, tag->value, tag->value_length);
    }
    return cri_pgn_span_of(index == ROSTER_DATE ? "????.??.??" : "?");
}

static bool is_other_tag(cri_pgn_span name)
{
    return cri_pgn_roster_index(name.start, size_of_span(name)) == CRI_PGN_ROSTER &&
           !cri_pgn_is_start_tag(name);
}

/* Other readers know few names for ordinary chess. */
static bool keeps_variant_tag(const cr_pgn_record *record, const cri_pgn_tag *tag)
{
    const cri_pgn_span value = span_in(record, tag->value, tag->value_length);

    return tag == cri_pgn_record_known(record, CRI_TAG_VARIANT) && !record->game.start.chess960 &&
           (same_tag_name(value, cri_pgn_span_of("Standard")) ||
            same_tag_name(value, cri_pgn_span_of("From Position")));
}

void cri_pgn_export_tags(cri_text *text, const cr_pgn_record *record,
                         const cri_pgn_changes *changes)
{
    bool to_add = changes->name.start && changes->value.start && is_other_tag(changes->name);

    for (int i = 0; i < CRI_PGN_ROSTER; i++)
        cri_pgn_lay_tag(text, cri_pgn_span_of(cri_pgn_roster[i]), roster_value(record, changes, i));
    for (size_t i = 0; i < record->tag_count; i++) {
        const cri_pgn_tag *tag = &cri_pgn_record_tags(record)[i];
        const cri_pgn_span name = span_in(record, tag->name, tag->name_length);

        if (!is_other_tag(name) && !keeps_variant_tag(record, tag))
            continue;
        if (!same_tag_name(changes->name, name)) {
            cri_pgn_lay_tag(text, name, span_in(record, tag->value, tag->value_length));
        } else if (to_add) {
            cri_pgn_lay_tag(text, name, changes->value);
            to_add = false;
        }
    }
    if (to_add)
        cri_pgn_lay_tag(text, changes->name, changes->value);
    cri_pgn_lay_start(text, &record->game.start, record->game.known[CRI_TAG_FEN] != 0);
    cri_text_add_char(text, '\n');
}

/* The positions around the last move of a line. */
typedef struct {
    cr_position before;
    cr_position after;
} written_line;

typedef struct {
    cri_pgn_layout layout;
    written_line *line; /* the one being written; the outer ones lie before it */
    bool interrupted;   /* so that a move of Black's needs its number */
    bool keeps_numbers; /* the record's own are written, and no others */
    bool awaits_move;   /* the variation has none yet */
    bool holds_nags;    /* some came before that move, from `first_held` on */
    cri_pgn_walk first_held;
} move_writer;

static void export_move(move_writer *writer, cr_move move)
{
    cr_position *position = &writer->line->after;

    cri_pgn_lay_move(&writer->layout, position, move,
                     !writer->keeps_numbers && (position->turn == CR_WHITE || writer->interrupted));
    writer->line->before = *position;
    cri_play_or_pass(position, move);
}

/* At the start of a line, "1." would begin another game. */
static void export_number(move_writer *writer, const cri_pgn_token *number)
{
    char word[16];
    cri_text text = cri_text_begin(word, sizeof word);

    cri_text_add_number(&text, number->value);
    cri_text_add(&text, number->for_black ? "..." : ".");
    if (number->value == 1)
        cri_pgn_lay_on_this_line(&writer->layout, word, text.length);
    else
        cri_pgn_lay_word(&writer->layout, word, text.length);
}

/* Books put signs such as "better is" before a variation's move. Other readers want them after it.
 */
static void take_nag(move_writer *writer, const cri_pgn_walk *walk)
{
    if (!writer->awaits_move) {
        cri_pgn_lay_nag(&writer->layout, walk->value);
    } else if (!writer->holds_nags) {
        writer->first_held = *walk;
        writer->holds_nags = true;
    }
}

static void export_held_nags(move_writer *writer)
{
    cri_pgn_walk *walk = &writer->first_held;

    writer->awaits_move = false;
    while (writer->holds_nags) {
        if (walk->kind == CR_PGN_NAG)
            cri_pgn_lay_nag(&writer->layout, walk->value);
        writer->holds_nags =
            cri_pgn_walk_next(walk) && (walk->kind == CR_PGN_NAG || walk->kind == CR_PGN_COMMENT ||
                                        walk->kind == CRI_PGN_NUMBER);
    }
}

static void export_element(move_writer *writer, const cri_pgn_walk *walk)
{
    switch (walk->kind) {
    case CRI_PGN_NUMBER:
        export_number(writer, &walk->token);
        return;
    case CR_PGN_NAG:
        take_nag(writer, walk);
        return;
    case CR_PGN_COMMENT:
        cri_pgn_lay_comment(&writer->layout,
                            (cri_pgn_span){ walk->token.body, walk->token.body_end,
                                            walk->record->origin.decoding, false });
        break;
    case CR_PGN_VARIATION_START:
        cri_pgn_lay_open(&writer->layout);
        writer->line[1].after = writer->line->before;
        writer->line++;
        writer->awaits_move = true;
        break;
    case CR_PGN_VARIATION_END:
        export_held_nags(writer);
        cri_pgn_lay_close(&writer->layout);
        writer->line--;
        break;
    default:
        export_move(writer, (cr_move)walk->value);
        export_held_nags(writer);
        writer->interrupted = false;
        return;
    }
    writer->interrupted = true;
}

static bool is_left_out(const cri_pgn_walk *walk, uint32_t flags)
{
    if ((flags & CR_PGN_NO_VARIATIONS) && (walk->depth > 0 || walk->kind == CR_PGN_VARIATION_END))
        return true;
    return (walk->kind == CR_PGN_COMMENT && (flags & CR_PGN_NO_COMMENTS)) ||
           (walk->kind == CR_PGN_NAG && (flags & CR_PGN_NO_NAGS));
}

static void export_moves(move_writer *writer, const cr_pgn_record *record,
                         const cri_pgn_changes *changes)
{
    cri_pgn_walk walk = cri_pgn_walk_begin(record);
    bool to_add = changes->comment.start != NULL;

    walk.with_numbers = writer->keeps_numbers;
    for (bool more = true; more;) {
        const size_t plies = walk.plies;

        more = cri_pgn_walk_next(&walk);
        /* A new comment follows the move's own annotations, and comes before its variations. */
        if (to_add && plies == changes->comment_plies &&
            !(more && (walk.kind == CR_PGN_COMMENT || walk.kind == CR_PGN_NAG))) {
            cri_pgn_lay_comment(&writer->layout, changes->comment);
            writer->interrupted = true;
            to_add = false;
        }
        if (more && !is_left_out(&walk, changes->flags))
            export_element(writer, &walk);
    }
}

/* Numbering such a game anew would hide that it may have lost moves. */
static bool is_misnumbered(const cr_pgn_record *record, uint32_t flags)
{
    for (size_t i = 0; i < record->finding_count; i++) {
        const cri_pgn_text_finding *finding = &cri_pgn_record_findings(record)[i];

        if (finding->error.code == CR_ERR_MISNUMBERED &&
            !(finding->in_variation && (flags & CR_PGN_NO_VARIATIONS)))
            return true;
    }
    return false;
}

/* Moves that do not end in the result of their tag are left so, for a person to decide. */
static cr_result result_after_moves(const cr_pgn_record *record)
{
    const cri_pgn_game *game = &record->game;

    if (game->marker_result == CR_RESULT_NONE)
        return game->has_move_text ? CR_RESULT_NONE : game->tag.result;
    return game->marker_result <= CR_RESULT_DRAW ? game->marker_result
                                                 : cri_pgn_record_result(record);
}

void cri_pgn_export_result(cri_pgn_layout *layout, const cr_pgn_record *record,
                           const cri_pgn_changes *changes)
{
    const char *marker =
        cri_pgn_marker_name(changes->new_result ? changes->result : result_after_moves(record));

    cri_pgn_lay_word(layout, marker, strlen(marker));
    cri_text_add(layout->text, "\n\n");
}

cr_status cri_pgn_export(cri_text *text, const cr_pgn_record *record,
                         const cri_pgn_changes *changes, cr_error *error)
{
    const cri_pgn_game *game = &record->game;
    const bool misnumbered = is_misnumbered(record, changes->flags);
    written_line *lines = calloc((size_t)game->nesting + 1, sizeof *lines);
    /* A "{" in a comment and a number that skips would together be taken for a lost "}". */
    move_writer writer = { .layout = { .text = text, .without_braces = misnumbered },
                           .line = lines,
                           .interrupted = true,
                           .keeps_numbers = misnumbered };

    if (!lines)
        return cri_fail(error, MSG_NO_MEMORY);
    lines->after = game->start;
    cri_pgn_export_tags(text, record, changes);
    export_moves(&writer, record, changes);
    cri_pgn_export_result(&writer.layout, record, changes);
    free(lines);
    return CR_OK;
}

cr_status cr_pgn_record_write(const cr_pgn_record *record, uint32_t flags, char *buffer,
                              size_t capacity, size_t *length, cr_error *error)
{
    const cri_pgn_changes changes = { .flags = flags };
    cri_text text = cri_text_begin(buffer, capacity);
    cr_status status = cr_pgn_record_fault(record, error);

    if (status != CR_OK)
        return status;
    if (flags & ~(uint32_t)CRI_PGN_WRITE_FLAGS)
        return cri_fail_argument(error, "flags");
    if (record->origin.other_text) {
        cri_pgn_span span = span_in(record, 0, record->game.size);

        span.escaped = false;
        cri_pgn_lay_escape_lines(&text, span);
    } else {
        status = cri_pgn_export(&text, record, &changes, error);
    }
    return status == CR_OK ? cri_text_end(&text, length, error) : status;
}
