#include "command.h"

enum { HELP_COLUMN = 24 };

static void print_options(FILE *out, const option *options)
{
    for (; options && options->name; options++) {
        const int width =
            fprintf(out, "  %s %s", options->name, options->value ? options->value : "");

        fprintf(out, "%*s%s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 1, "",
                said(options->help));
    }
}

static void print_exit_statuses(FILE *out)
{
    fputs(SAY("\nExit status: 0 all is well, 1 the input has faults, 2 wrong usage or an\n"
              "unreadable file.\n",
              "\nКод возврата: 0 — всё в порядке, 1 — во входных данных есть ошибки,\n"
              "2 — неверный вызов или файл не читается.\n"),
          out);
}

void print_overview(FILE *out)
{
    fputs(SAY("A chess arbiter: the FIDE Laws of Chess and rating regulations.\n\nCommands:\n",
              "Шахматный арбитр: Правила шахмат ФИДЕ и положение о рейтинге.\n\nКоманды:\n"),
          out);
    for (int i = 0; commands[i]; i++)
        fprintf(out, "  chessrules %s %s\n      %s\n", commands[i]->name, commands[i]->usage,
                said(commands[i]->summary));
    fputs(SAY("\nOptions of every command:\n", "\nПараметры любой команды:\n"), out);
    print_options(out, common_options);
    fputs(SAY("\n\"chessrules COMMAND --help\" says more about one command.\n",
              "\nПодробнее о команде: chessrules КОМАНДА --lang ru --help\n"),
          out);
    print_exit_statuses(out);
}

void print_help(const command *subject)
{
    printf("%s chessrules %s %s\n  %s\n", SAY("Usage:", "Вызов:"), subject->name, subject->usage,
           said(subject->summary));
    if (said(subject->details))
        printf("\n%s\n", said(subject->details));
    fputs(SAY("\nOptions:\n", "\nПараметры:\n"), stdout);
    print_options(stdout, subject->options);
    print_options(stdout, common_options);
    print_exit_statuses(stdout);
}
