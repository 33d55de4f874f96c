#include <inttypes.h>
#include <stdlib.h>

#include "boards.h"
#include "competition_file.h"

typedef struct {
    const arguments *given;
    int32_t round; /* 0 if none is asked for */
    bool as_json;
    int64_t rounds_checked;
    int64_t rounds_differing;
} pair_job;

/* With no boards, it judges those of the file. */
static int judge_round(pair_job *job, const char *path, const cr_competition *competition,
                       int32_t round, board_list boards)
{
    cr_judgement *judgement = NULL;
    cr_error error = { 0 };

    if (cr_competition_judge(competition, round, boards.ids, boards.count, &judgement, &error) !=
        CR_OK)
        return fail_in_file(path, &error);
    if (job->as_json)
        print_faults_json(path, round, judgement);
    else
        print_faults(path, round, judgement);
    job->rounds_checked++;
    job->rounds_differing += cr_judgement_fault_count(judgement) > 0;
    cr_judgement_free(judgement);
    return EXIT_OK;
}

static int check_file(pair_job *job, const char *path)
{
    cr_competition *competition = NULL;
    int status = load_competition(job->given, path, &competition);
    const int32_t first = job->round > 0 ? job->round : 1;
    const int32_t last = job->round > 0 ? job->round : cr_competition_rounds_paired(competition);

    for (int32_t round = first; status == EXIT_OK && round <= last; round++)
        status = judge_round(job, path, competition, round, (board_list){ 0 });
    cr_competition_free(competition);
    return status;
}

static int check_files(pair_job *job)
{
    int worst = EXIT_OK;

    for (int index = 0; index < job->given->operand_count; index++) {
        const int status = check_file(job, job->given->operands[index]);

        worst = status > worst ? status : worst;
    }
    if (!job->as_json)
        printf(SAY("Rounds checked: %" PRId64 "; differing from the rules: %" PRId64 "\n",
                   "Проверено туров: %" PRId64 "; расходятся с правилами: %" PRId64 "\n"),
               job->rounds_checked, job->rounds_differing);
    return worst == EXIT_OK && job->rounds_differing > 0 ? EXIT_FAULTS : worst;
}

static int judge_boards(pair_job *job, const char *path, const cr_competition *competition,
                        board_list boards)
{
    const int status = judge_round(job, path, competition, job->round, boards);

    if (status != EXIT_OK)
        return status;
    if (job->rounds_differing > 0)
        return EXIT_FAULTS;
    if (!job->as_json)
        printf(SAY("This is the pairing that the rules give for round %d.\n",
                   "Именно эти пары правила дают в туре %d.\n"),
               (int)job->round);
    return EXIT_OK;
}

static int propose_round(const pair_job *job, const char *path, const cr_competition *competition,
                         board_list fixed)
{
    const bool explain = has_option(job->given, "--explain");
    cr_proposal *proposal = NULL;
    cr_error error = { 0 };

    if (cr_competition_propose(competition, job->round, fixed.ids, fixed.count, &proposal,
                               &error) != CR_OK)
        return fail_in_file(path, &error);

    const int status = job->as_json
                           ? print_proposal_json(competition, proposal, job->round, explain)
                           : print_proposal(competition, proposal, job->round, explain);

    cr_proposal_free(proposal);
    return status;
}

static int pair_file(pair_job *job, const char *path)
{
    const bool is_judging = has_option(job->given, "--judge");
    const char *typed = option_value(job->given, is_judging ? "--judge" : "--fix");
    cr_competition *competition = NULL;
    board_list boards = { 0 };
    int status = load_competition(job->given, path, &competition);

    if (status == EXIT_OK && typed)
        status = parse_boards(competition, typed, &boards);
    if (status == EXIT_OK) {
        if (job->round == 0)
            job->round = cr_competition_rounds_paired(competition) + 1;
        status = is_judging ? judge_boards(job, path, competition, boards)
                            : propose_round(job, path, competition, boards);
    }
    free(boards.ids);
    cr_competition_free(competition);
    return status;
}

static int run_pair(const arguments *given)
{
    const char *round = option_value(given, "--round");
    const bool is_checking = has_option(given, "--check");
    pair_job job = { .given = given, .as_json = has_option(given, "--json") };

    if (given->operand_count == 0)
        return fail_usage(SAY("pair needs a TRF file", "команде pair нужен файл TRF"));
    if (given->operand_count > 1 && !is_checking)
        return fail_usage(SAY("pair takes one file, unless with --check",
                              "без --check команда pair принимает один файл"));
    if (is_checking + has_option(given, "--judge") + has_option(given, "--fix") > 1)
        return fail_usage(SAY("give only one of --check, --judge and --fix",
                              "укажите только один из параметров --check, --judge и --fix"));
    if (round && !read_integer(round, "--round", 1, CR_MAX_ROUNDS, &job.round))
        return EXIT_TROUBLE;
    return is_checking ? check_files(&job) : pair_file(&job, given->operands[0]);
}

static const option pair_options[] = {
    { "--round",
      "N",
      { "that round, from those before it", "этот тур, по результатам предыдущих" } },
    { "--explain", NULL, { "give the reasons for each board", "объяснить каждую пару" } },
    { "--fix",
      "BOARDS",
      { "keep these boards, and pair the rest", "оставить эти пары и составить остальные" } },
    { "--judge",
      "BOARDS",
      { "judge a pairing made by hand", "оценить пары, составленные вручную" } },
    { "--check",
      NULL,
      { "check every round of the files against the rules",
        "сверить с правилами все туры в файлах" } },
    { "--json", NULL, { "one object a line", "по одному объекту JSON в строке" } },
    { "--encoding", "NAME", { "the file's encoding", "кодировка файла" } },
    { "--lenient",
      NULL,
      { "go by the results where the points disagree",
        "верить результатам, если очки с ними расходятся" } },
    { 0 },
};

const command pair_command = {
    .name = "pair",
    .usage = "[OPTION]... FILE...",
    .summary = { "pair the next round of a TRF file, or check its rounds",
                 "провести жеребьёвку тура по файлу TRF или проверить прошлые туры" },
    .details = { "A Swiss follows FIDE's Dutch system of 2026 (C.04.3), and a round robin the\n"
                 "Berger tables. The file is not changed. BOARDS are start numbers, White first,\n"
                 "with 0 for the bye: 3-1,6-2,5-0.",
                 "Швейцарка — по голландской системе ФИДЕ 2026 года (C.04.3), круговой турнир —\n"
                 "по таблицам Бергера. Файл не меняется. BOARDS — стартовые номера, сначала\n"
                 "белые; 0 означает «без пары»: 3-1,6-2,5-0." },
    .options = pair_options,
    .run = run_pair,
};
