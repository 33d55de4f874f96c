#include "csv.h"

#include "words.h"

static bool ends_line(char byte)
{
    return byte == '\n' || byte == '\r';
}

/* Takes a character; a line end of any kind comes as one "\n". */
static uint32_t take_csv_character(cri_csv *csv)
{
    uint32_t character = 0;

    csv->at += cri_next_character(csv->at, (size_t)(csv->end - csv->at), &character);
    if (character != '\n' && character != '\r')
        return character;
    if (character == '\r' && csv->at < csv->end && *csv->at == '\n')
        csv->at++;
    csv->line++;
    return '\n';
}

static bool take_quote(cri_csv *csv)
{
    if (csv->at == csv->end || *csv->at != '"')
        return false;
    csv->at++;
    return true;
}

/* Blanks are kept only between other characters: as one space, or as a joiner that some scripts
 * need within a word. `blank` is the one that waits to be added, or 0. */
static void add_to_cell(cri_cell *cell, uint32_t character, uint32_t *blank)
{
    const bool is_joiner = character == 0x200C || character == 0x200D;

    if (cri_is_blank(character)) {
        *blank = is_joiner && *blank == 0 ? character : ' ';
    } else if (cell->length + (*blank > ' ' ? 3 : 1) + CRI_UTF8_MAX_BYTES > sizeof cell->text) {
        cell->is_cut = true;
    } else {
        if (*blank != 0 && cell->length > 0)
            cell->length += cri_utf8_encode(*blank, cell->text + cell->length);
        *blank = 0;
        cell->length += cri_utf8_encode(character, cell->text + cell->length);
    }
}

void cri_csv_read_cell(cri_csv *csv, cri_cell *cell)
{
    bool is_quoted = false;
    uint32_t blank = 0;

    cell->length = 0;
    cell->is_cut = false;
    while (csv->at < csv->end &&
           (is_quoted || (*csv->at != csv->separator && !ends_line(*csv->at)))) {
        /* ="0123" is how a spreadsheet is made to keep digits as text. */
        const bool is_empty = cell->length == 0 || (cell->length == 1 && cell->text[0] == '=');
        const uint32_t character = take_csv_character(csv);

        if (character == '"' && is_quoted && !take_quote(csv)) {
            is_quoted = false;
        } else if (character == '"' && !is_quoted && is_empty) {
            is_quoted = true;
            cell->length = 0;
        } else {
            add_to_cell(cell, character, &blank);
        }
    }
    csv->is_unclosed = is_quoted;
    csv->ends_row = csv->at == csv->end || take_csv_character(csv) == '\n';
}
