/* The actions of the tournament command. Each int is an exit status, with the cause said. */
#ifndef CLI_TOURNAMENT_H
#define CLI_TOURNAMENT_H

#include "safe_file.h"
#include "standings.h"

/* One run of the command. */
typedef struct {
    const arguments *given;
    const char *path;
    const char *const *operands; /* those after the file */
    int operand_count;
    cr_competition *event;
    line_list report;     /* what was done: printed once it is saved */
    int32_t paired_round; /* whose boards are shown then, or 0 */
    bool is_by_hand;      /* and are judged too */
} action_context;

typedef int action_function(action_context *work);

/* Each changes `work->event`, and none writes the file. */
action_function create_event, change_settings;
action_function add_player, import_players, complete_players, edit_player, remove_player;
action_function draw_numbers, give_bye, withdraw_player, rejoin_player, order_players;
action_function forbid_players, allow_players;
action_function pair_round, set_boards, unpair_round, enter_result, enter_results;

/* Each prints. */
action_function show_settings, show_status, show_players, show_pairings;

int show_boards(const arguments *given, const cr_competition *event, int32_t round);

/* Says on standard error how the boards of a round depart from the rules. */
void warn_of_pairing(const cr_competition *event, int32_t round);

/* Each locks the file, and replaces it or leaves its bytes as they were. */
int store_new_event(action_context *work, action_function *create);
int store_change(action_context *work, action_function *change);
int undo_change(action_context *work);

/* Reads --round, or leaves `round` alone. Returns false, having said why, if it is no number. */
bool read_round(const action_context *work, int32_t *round);

/* Reads --round, which is by default the last that is paired. */
int read_paired_round(const action_context *work, int32_t *round);

/* Reads all the operands as start numbers. The caller frees the ids. */
int read_players(const action_context *work, int32_t **ids);

/* "No. 3 (Name)" */
typedef struct {
    char text[sizeof(participant_name) + 32];
} player_label;

player_label label_of(const cr_competition *event, int32_t id);

/* An operand such as "rounds=7". */
typedef struct {
    char key[32]; /* with _ for each - */
    const char *value;
} assignment;

/* Each returns false, having said why, if the text is not of its kind. */
bool read_assignment(const char *text, assignment *found);
bool read_long_number(const char *text, const char *name, int64_t *number);

/* An empty text is no date. */
int read_date(const char *text, int32_t *date);

/* Returns EXIT_OK if the library's call succeeded. */
static inline int checked(cr_status status, const cr_error *error)
{
    return status == CR_OK ? EXIT_OK : fail_with(error);
}

#endif
