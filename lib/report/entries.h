/* What the entry list, the reading of FIDE's list and the completing from it share. */
#ifndef CRI_REPORT_ENTRIES_H
#define CRI_REPORT_ENTRIES_H

#include <chessrules/entries.h>

#include "../competition/competition.h"

/* Frees a clone on which changes were tried, having moved them to the original if they are kept. */
void cri_end_draft(cr_competition *competition, cr_competition *draft, bool keeps_changes);

/* The ratings and the K are in the order of cr_rating_list. */
typedef enum {
    LISTED_ID,
    LISTED_NAME,
    LISTED_FEDERATION,
    LISTED_SEX,
    LISTED_TITLE,
    LISTED_WOMENS_TITLE,
    LISTED_BIRTH,
    LISTED_RATING,
    LISTED_RAPID_RATING,
    LISTED_BLITZ_RATING,
    LISTED_K,
    LISTED_RAPID_K,
    LISTED_BLITZ_K,
    LISTED_FIELD_COUNT,
} cri_listed_field;

/* FIDE's names have up to 60 characters, and its lines 161. */
enum { CRI_MAX_LISTED_NAME = 256, CRI_MAX_LIST_PIECE = 1024 };

/* A participant who is looked for, and what the list says. */
typedef struct {
    int64_t fide_id;
    int32_t participant;
    bool is_found;
    bool has_field[LISTED_FIELD_COUNT]; /* empty or not */
    int32_t numbers[LISTED_FIELD_COUNT];
    char federation[4];
    char name[CRI_MAX_LISTED_NAME];
} cri_listed_player;

typedef enum { LIST_NOT_BEGUN, LIST_AS_TEXT, LIST_AS_XML } cri_list_format;

struct cr_fide_list {
    cri_array wanted; /* cri_listed_player, by FIDE id */
    cr_rating_list ratings;
    cri_list_format format;
    int64_t line;               /* from 1 */
    int64_t players;            /* seen so far, wanted or not */
    cri_listed_player *current; /* whose fields are being read, if wanted */
    bool is_closed;             /* XML: its last tag has come */
    struct {
        size_t start;
        size_t end; /* 0 if the header lacks it, or has not come yet */
    } columns[LISTED_FIELD_COUNT];
    char piece[CRI_MAX_LIST_PIECE]; /* the line so far, or in XML all since the last ">" */
    size_t piece_length;
    cr_error fault;    /* its code is CR_OK until there is one */
    cri_array remarks; /* cr_error */
};

/* Reads what is left, and checks that the list is whole. It may be called again. */
cr_status cri_end_fide_list(cr_fide_list *list, cr_error *error);

#endif
