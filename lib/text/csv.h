/* The rows of a table that a spreadsheet saved as text, in UTF-8. */
#ifndef CRI_TEXT_CSV_H
#define CRI_TEXT_CSV_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *at;
    const char *end;
    char separator;
    int64_t line;     /* of `at`, from 1 */
    bool ends_row;    /* the cell just read was the last of its row */
    bool is_unclosed; /* and its quotation mark was never closed */
} cri_csv;

enum { CRI_MAX_CELL_SIZE = 256 };

/* A cell without its quotation marks and outer blanks. */
typedef struct {
    char text[CRI_MAX_CELL_SIZE];
    size_t length;
    bool is_cut; /* it was longer than `text` */
} cri_cell;

void cri_csv_read_cell(cri_csv *csv, cri_cell *cell);

#endif
