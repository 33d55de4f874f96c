/*
 * A tour calls every public function, and sums up all that the library says in one digest. The
 * tests here take it under hard conditions, none of which may change the digest.
 */
#ifndef FAULTS_TOUR_H
#define FAULTS_TOUR_H

#include <chessrules.h>
#include <stdbool.h>
#include <string.h>

enum { MAX_ITEMS = 4096 };

typedef struct {
    cr_position *position;
    cr_solver *solver;
    cr_solver *lent; /* Scratch space for other calls, which may leave any line in it. */
    cr_time_control *control;
    cr_rules *rules;
    cr_game *game;
    cr_rating_sheet *sheet;
    cr_tournament *tournament;
    cr_report *report;
    cr_pgn_reader *reader;
    cr_pgn_record *record;
    cr_pgn_tree *tree;
    cr_competition *competition;
    cr_proposal *proposal;
    cr_judgement *judgement;
    cr_standings *standings;
} handles;

/* It holds the buffers too, so that the stack is the library's alone. */
typedef struct {
    handles own;
    handles copy;
    uint64_t digest;
    uint64_t state;     /* Of the handles, after the last step. */
    bool in_step;       /* Only then may an allocation be made to fail. */
    int retries;        /* Of steps that ran out of memory. */
    char failure[1024]; /* The first; empty if there was none. */
    cr_error error;
    size_t count;
    char text[1 << 16];
    uint8_t bytes[1 << 16];
    uint8_t saved[1 << 16];
    cr_move moves[MAX_ITEMS];
    uint32_t words[MAX_ITEMS];
    int64_t times[MAX_ITEMS];
} tour;

/* The parts of the tour, each of which stands alone. */
typedef struct {
    const char *name;
    void (*walk)(tour *t);
} leg;

enum { LEG_COUNT = 11 };
extern const leg legs[LEG_COUNT];

/* Each starts from a zeroed tour. A single leg leaves its own handles to be freed. */
void take_tour(tour *t);
void walk(tour *t, const leg *part);
void free_handles(handles *all);

/* Sums up what the const calls say of some handles. */
uint64_t state_of(tour *t, const handles *all);

/* For the legs, where the tour is `t`. */

/* A call that may allocate or change a handle. Out of memory, it must change nothing; it is then
 * made again. */
#define STEP(call) STEP_GIVES(call, CR_OK)
#define STEP_GIVES(call, want)                                                                     \
    do                                                                                             \
        t->in_step = true;                                                                         \
    while (must_retry(t, call, want, #call))

/* A const call that must succeed, and what it wrote. */
#define LOOK(call) expect(t, call, CR_OK, #call)
#define LOOK_AT_TEXT(function, ...)                                                                \
    (LOOK(function(__VA_ARGS__, t->text, sizeof t->text, &t->count, &t->error)),                   \
     note_bytes(t, t->text, t->count))
#define LOOK_AT_MOVES(function, ...)                                                               \
    (LOOK(function(__VA_ARGS__, t->moves, MAX_ITEMS, &t->count, &t->error)), note_moves(t))
#define LOOK_AT_STRUCT(type, function, ...)                                                        \
    do {                                                                                           \
        type filled = { .size = sizeof filled };                                                   \
        LOOK(function(__VA_ARGS__, &filled, &t->error));                                           \
        note_words(t, &filled, sizeof filled);                                                     \
    } while (0)

#define TEXT(string) string, strlen(string)

void drop_copies(tour *t);
bool must_retry(tour *t, cr_status got, cr_status want, const char *call);
void expect(tour *t, cr_status got, cr_status want, const char *call);

/* Each adds to the digest, in a way that does not depend on the machine's byte order. */
void note(tour *t, uint64_t value);
void note_bytes(tour *t, const void *bytes, size_t count);
void note_name(tour *t, const char *name);
void note_words(tour *t, const void *words, size_t size);
void note_moves(tour *t);

void walk_board(tour *t);
void walk_mating(tour *t);
void walk_ratings(tour *t);
void walk_tournament(tour *t);
void walk_game(tour *t);
void walk_arbiter(tour *t);
void walk_pgn(tour *t);
void walk_competition(tour *t);
void walk_pairing(tour *t);
void walk_standings(tour *t);
void walk_trf(tour *t);

void look_at_position(tour *t, const cr_position *position);
void look_at_board(tour *t, const handles *all);
void look_at_ratings(tour *t, const handles *all);
void look_at_game(tour *t, const handles *all);
void look_at_pgn(tour *t, const handles *all);
void look_at_competition(tour *t, const handles *all);

#endif
