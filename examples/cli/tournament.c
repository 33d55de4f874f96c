/* The tournament command: its actions, and what each may be given. */
#include "tournament.h"

#include <limits.h>
#include <string.h>

typedef enum { CREATES, CHANGES, UNDOES, READS } file_use;

typedef struct {
    const char *name;
    const char *usage; /* what follows the file */
    int least_operands;
    int most_operands;
    const char *options; /* each followed by a space */
    file_use use;
    action_function *run;
} action;

static int run_standings_action(action_context *work)
{
    return show_standings(work->given, work->event);
}

static int run_crosstable_action(action_context *work)
{
    return show_crosstable(work->given, work->event);
}

#define FORMATS "--csv --html "
#define RANKING                                                                                    \
    "--tiebreaks --edition --after --unrated --sex --born-since --born-until --rating-below "      \
    "--club "

static const action actions[] = {
    { "new", "KEY=VALUE...", 0, INT_MAX, "", CREATES, create_event },
    { "set", "KEY=VALUE...", 1, INT_MAX, "", CHANGES, change_settings },
    { "add", "NAME [KEY=VALUE]...", 1, INT_MAX, "--fide-list --list ", CHANGES, add_player },
    { "import", "CSV", 1, 1, "--fide-list --list ", CHANGES, import_players },
    { "complete", "FIDE-LIST", 1, 1, "--list ", CHANGES, complete_players },
    { "edit", "N KEY=VALUE...", 2, INT_MAX, "", CHANGES, edit_player },
    { "remove", "N", 1, 1, "", CHANGES, remove_player },
    { "draw-numbers", "SEED", 1, 1, "", CHANGES, draw_numbers },
    { "bye", "N half|full|zero|none", 2, 2, "--round ", CHANGES, give_bye },
    { "withdraw", "N", 1, 1, "--round ", CHANGES, withdraw_player },
    { "rejoin", "N", 1, 1, "--round ", CHANGES, rejoin_player },
    { "forbid", "N N...", 2, INT_MAX, "", CHANGES, forbid_players },
    { "allow", "GROUP", 1, 1, "", CHANGES, allow_players },
    { "pair", "[W-B]...", 0, INT_MAX, FORMATS, CHANGES, pair_round },
    { "boards", "W-B...", 1, INT_MAX, FORMATS "--round ", CHANGES, set_boards },
    { "unpair", "", 0, 0, "--round ", CHANGES, unpair_round },
    { "result", "BOARD RESULT", 0, INT_MAX, "--round ", CHANGES, enter_result },
    { "results", "RESULT...", 0, INT_MAX, "--round ", CHANGES, enter_results },
    { "order", "[N]...", 0, INT_MAX, "", CHANGES, order_players },
    { "undo", "", 0, 0, "", UNDOES, undo_change },
    { "status", "", 0, 0, "", READS, show_status },
    { "settings", "", 0, 0, "", READS, show_settings },
    { "players", "", 0, 0, FORMATS, READS, show_players },
    { "pairings", "", 0, 0, FORMATS "--round --by-name ", READS, show_pairings },
    { "standings", "", 0, 0, FORMATS RANKING "--json --explain --player ", READS,
      run_standings_action },
    { "crosstable", "", 0, 0, FORMATS RANKING, READS, run_crosstable_action },
};

static const action *find_action(const char *name)
{
    for (size_t i = 0; i < sizeof actions / sizeof *actions; i++)
        if (strcmp(actions[i].name, name) == 0)
            return &actions[i];
    return NULL;
}

static bool takes_option(const action *chosen, const char *typed)
{
    char word[32];

    snprintf(word, sizeof word, "%.*s ", (int)strcspn(typed, "="), typed);
    return strstr(chosen->options, word) || strstr("--lang --encoding --lenient ", word);
}

static int check_usage(const action *chosen, const arguments *given)
{
    const int count = given->operand_count - 2;

    if (count < chosen->least_operands || count > chosen->most_operands)
        return fail_usage(SAY("write: chessrules tournament %s FILE %s",
                              "вызов: chessrules tournament %s FILE %s"),
                          chosen->name, chosen->usage);
    for (int i = 0; i < given->option_count; i++)
        if (!takes_option(chosen, given->options[i].name))
            return fail_usage(
                SAY("\"%s\" takes no %s; write: chessrules tournament %s FILE %s",
                    "у «%s» нет параметра %s; вызов: chessrules tournament %s FILE %s"),
                chosen->name, given->options[i].name, chosen->name, chosen->usage);
    if (chosen->use != READS && strcmp(given->operands[1], "-") == 0)
        return fail_usage(SAY("\"%s\" needs a file, not standard input",
                              "для «%s» нужен файл, а не стандартный ввод"),
                          chosen->name);
    return check_sheet_format(given) ? EXIT_OK : EXIT_TROUBLE;
}

static int perform(const action *chosen, action_context *work)
{
    if (chosen->use == CREATES)
        return store_new_event(work, chosen->run);
    if (chosen->use == CHANGES)
        return store_change(work, chosen->run);

    const int status =
        chosen->use == READS ? load_competition(work->given, work->path, &work->event) : EXIT_OK;
    return status == EXIT_OK ? chosen->run(work) : status;
}

static int run_tournament(const arguments *given)
{
    if (given->operand_count == 0)
        return fail_usage(SAY("tournament needs an action and a file: see \"tournament --help\"",
                              "команде tournament нужны действие и файл: см. «tournament --help»"));

    const action *chosen = find_action(given->operands[0]);
    if (!chosen)
        return fail_usage(SAY("unknown action \"%s\": \"tournament --help\" lists them",
                              "неизвестное действие «%s»: список выводит «tournament --help»"),
                          given->operands[0]);
    if (check_usage(chosen, given) != EXIT_OK)
        return EXIT_TROUBLE;

    action_context work = { .given = given,
                            .path = given->operands[1],
                            .operands = given->operands + 2,
                            .operand_count = given->operand_count - 2 };
    int status = perform(chosen, &work);

    /* The file is saved and unlocked by now, so a slow reader of the output holds nobody up. */
    if (status == EXIT_OK)
        print_lines(stdout, &work.report);
    if (status == EXIT_OK && work.paired_round != 0)
        status = show_boards(given, work.event, work.paired_round);
    if (status == EXIT_OK && work.is_by_hand)
        warn_of_pairing(work.event, work.paired_round);
    free_lines(&work.report);
    cr_competition_free(work.event);
    return status;
}

static const option tournament_options[] = {
    { "--round", "N", { "the round, if it is not the current one", "тур, если нужен не текущий" } },
    { "--fide-list",
      "FILE",
      { "complete new players from FIDE's list", "дополнить новых участников по списку ФИДЕ" } },
    { "--list",
      "NAME",
      { "its standard, rapid or blitz ratings",
        "какой рейтинг взять: standard, rapid или blitz" } },
    { "--by-name", NULL, { "list the pairings by name", "вывести пары по алфавиту" } },
    SHEET_OPTIONS,
    RANKING_OPTIONS,
    STANDINGS_OPTIONS,
    TRF_OPTIONS,
    { 0 },
};

const command tournament_command = {
    .name = "tournament",
    .usage = "ACTION FILE [ARGUMENT]...",
    .summary = { "run a tournament, kept in one TRF file", "провести турнир в одном файле TRF" },
    .details = { "N is a start number, and W-B a board: White's number and Black's, or 0 for a "
                 "bye.\n"
                 "\n"
                 "  new FILE KEY=VALUE...          start an event: rounds=7, or "
                 "system=round_robin\n"
                 "  set FILE KEY=VALUE...          change it: name, city, tiebreaks and others\n"
                 "  add FILE NAME [KEY=VALUE]...   enter a player: rating, born, sex, club...\n"
                 "  import FILE CSV                enter the players of a spreadsheet\n"
                 "  complete FILE FIDE-LIST        fill in what FIDE's list knows of them\n"
                 "  edit FILE N KEY=VALUE...       correct a player\n"
                 "  remove FILE N                  delete a player who was never paired\n"
                 "  draw-numbers FILE SEED         draw the start numbers by lot\n"
                 "  bye FILE N half|full|zero|none give a bye in the next round\n"
                 "  withdraw FILE N, rejoin FILE N leave the event, or come back\n"
                 "  forbid FILE N N...             keep these players from meeting\n"
                 "  allow FILE GROUP               lift that again\n"
                 "  pair FILE [W-B]...             pair the next round, around any boards given\n"
                 "  boards FILE W-B...             set all the boards by hand\n"
                 "  unpair FILE                    take back the last round\n"
                 "  result FILE BOARD RESULT       1-0, 0:1, =, 1/2, a forfeit +- -+ -:-, "
                 "adjourned\n"
                 "  results FILE RESULT...         the whole round, in board order\n"
                 "  order FILE [N]...              decide between players who stay level\n"
                 "  undo FILE                      take back the last action\n"
                 "  status FILE, settings FILE     what is still missing; all that can be set\n"
                 "  players FILE, pairings FILE, standings FILE, crosstable FILE\n"
                 "                                 the sheets, as text, CSV or HTML",
                 "N — стартовый номер; W-B — доска: номера белых и чёрных (0 — без пары).\n"
                 "\n"
                 "  new FILE KEY=VALUE...          создать турнир: rounds=7 или "
                 "system=round_robin\n"
                 "  set FILE KEY=VALUE...          изменить его: name, city, tiebreaks и другое\n"
                 "  add FILE NAME [KEY=VALUE]...   добавить участника: rating, born, sex, club...\n"
                 "  import FILE CSV                добавить участников из электронной таблицы\n"
                 "  complete FILE FIDE-LIST        дополнить их данные по списку ФИДЕ\n"
                 "  edit FILE N KEY=VALUE...       исправить данные участника\n"
                 "  remove FILE N                  удалить того, кто не был в парах\n"
                 "  draw-numbers FILE SEED         определить стартовые номера жребием\n"
                 "  bye FILE N half|full|zero|none пропуск следующего тура за ½, 1 или 0\n"
                 "  withdraw FILE N, rejoin FILE N выбыть из турнира или вернуться\n"
                 "  forbid FILE N N...             не сводить этих участников\n"
                 "  allow FILE GROUP               снять такой запрет\n"
                 "  pair FILE [W-B]...             жеребьёвка тура; можно задать часть пар\n"
                 "  boards FILE W-B...             задать все пары вручную\n"
                 "  unpair FILE                    отменить жеребьёвку последнего тура\n"
                 "  result FILE BOARD RESULT       1-0, 0:1, =, 1/2, неявка +- -+ -:-, adjourned\n"
                 "  results FILE RESULT...         весь тур, по порядку досок\n"
                 "  order FILE [N]...              порядок при равенстве всех показателей\n"
                 "  undo FILE                      отменить последнее действие\n"
                 "  status FILE, settings FILE     чего не хватает; все настройки\n"
                 "  players FILE, pairings FILE, standings FILE, crosstable FILE\n"
                 "                                 список, пары, места и таблица: текст, CSV, "
                 "HTML" },
    .options = tournament_options,
    .run = run_tournament,
};
