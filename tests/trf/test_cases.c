/* The ways in which real files differ: tests/data/trf. */
#include "../competition/script.h"

static table cases;

static cr_status read_case(const char *name, uint32_t flags, cr_competition **event,
                           cr_error *error)
{
    char path[128];
    size_t length = 0;

    snprintf(path, sizeof path, "trf/%s", name);

    char *bytes = read_file(data_path(path), &length);
    const cr_status status = cr_trf_read(bytes, length, CR_ENCODING_DETECT, flags, event, error);
    free(bytes);
    return status;
}

static cr_competition *case_or_fail(const char *name)
{
    cr_competition *event = NULL;
    cr_error error = { .size = sizeof error };

    ck_assert_msg(read_case(name, 0, &event, &error) == CR_OK, "%s: %s", name, error.message);
    return event;
}

START_TEST(the_clean_file_says_what_its_columns_say)
{
    cr_competition_free(run_script(
        "clean", case_or_fail("clean.trf"),
        "remarks =; order = ABCDEFG; detail name = Placeholder Open; detail city = Sampletown; "
        "detail federation = NOR; detail type = Individual: Swiss-System; "
        "detail chief_arbiter = Hotel, Harry; detail time_control = 90 min + 30 s per move; "
        "get start_date = 20260924; get end_date = 20260927; date 1 = 20260924; "
        "date 4 = 20260927; get rounds = 4; get system = 0; "
        "player A = Alpha, Adam|m|GM|2510|NOR|90000011|19900517|0||; "
        "player B = Bravo, Beth|w|WGM|2380|GER|90000022|19951123|0||; "
        "player G = Golf, Gina|w||0|ITA|90000077|20120928|0||; "
        "row A = Dw1 Cb= Bw= Fb1; row D = Ab0 H Fw= Ew1; row E = Bw0 Fb1 Cw- Db0; "
        "row G = U Bb0 Z Z; points = 300 250 350 200 100 50 100; ranks = 2 3 1 4 5 7 5; "
        "round 1 = AD EB CF G; round 2 = CA BG FE; round 3 = AB EC DF; round 4 = BC FA DE"));
}
END_TEST

static void assert_reads_as(const char *name, const char *twin_name)
{
    cr_competition *event = case_or_fail(name);
    cr_competition *twin = case_or_fail(twin_name);

    /* The higher ranked has White in a forfeit with no colours, so these are turned round. */
    if (strcmp(name, "forfeit-without-colour.trf") == 0)
        run_script(name, event,
                   "row C = Fw1 Aw= E-+ Bb1; round 3 = AB CE DF; boards 3 AB EC DF; "
                   "writes 0.5    7     3 b 0");
    else
        assert_same_competition(name, event, twin);

    char *texts[] = { description_of(event), description_of(twin) };
    assert_same_text(name, texts[0], texts[1]);
    ck_assert_uint_eq(cr_trf_remark_count(event), 0);
    free(texts[0]);
    free(texts[1]);
    cr_competition_free(event);
    cr_competition_free(twin);
}

/* `lines` is "19", or "14,17" if the message must name both. */
static void assert_refused(const char *name, const char *lines)
{
    cr_competition *event = NULL;
    cr_error error = { .size = sizeof error };
    char *end = NULL;
    const long first = strtol(lines, &end, 10);
    const long second = *end ? strtol(end + 1, NULL, 10) : first;
    char both[64];

    ASSERT_STATUS(read_case(name, 0, &event, &error),
                  first == second ? CR_ERR_TRF_POINTS : CR_ERR_TRF_CONTRADICTION);
    snprintf(both, sizeof both, "lines %ld and %ld ", first, second);
    ck_assert_msg(error.line == first || error.line == second, "%s: %d", name, (int)error.line);
    ck_assert_msg(first == second || strstr(error.message, both), "%s: %s", name, error.message);
    ck_assert_ptr_null(event);
}

START_TEST(each_case_gets_its_outcome)
{
    if (strcmp(cell(&cases, _i, "outcome"), "same") == 0)
        assert_reads_as(cell(&cases, _i, "file"), cell(&cases, _i, "twin_or_lines"));
    else
        assert_refused(cell(&cases, _i, "file"), cell(&cases, _i, "twin_or_lines"));
}
END_TEST

START_TEST(a_lenient_reader_goes_by_the_results)
{
    cr_competition *event = NULL;

    ASSERT_OK(read_case("error-points-column.trf", CR_TRF_LENIENT, &event, NULL));
    cr_competition_free(
        run_script("lenient", event, "remarks = 19:81; points = 300 250 350 200 100 50 100"));
    ASSERT_STATUS(read_case("error-both-won.trf", CR_TRF_LENIENT, &event, NULL),
                  CR_ERR_TRF_CONTRADICTION);
}
END_TEST

/* The file has only ASCII and Russian letters from А to я, which are in order in both. */
static size_t encode(const unsigned char *text, cr_encoding encoding, char *bytes)
{
    size_t size = 0;

    for (; *text; text += *text < 0x80 ? 1 : 2) {
        const unsigned letter = *text < 0x80 ? *text : (text[0] & 0x1FU) << 6 | (text[1] & 0x3FU);

        if (encoding == CR_ENCODING_UTF16BE)
            bytes[size++] = (char)(letter >> 8);
        bytes[size++] =
            (char)(encoding == CR_ENCODING_WINDOWS_1251 && letter >= 0x80 ? letter - 0x350
                                                                          : letter);
        if (encoding == CR_ENCODING_UTF16LE)
            bytes[size++] = (char)(letter >> 8);
    }
    return size;
}

static const cr_encoding encodings[] = { CR_ENCODING_WINDOWS_1251, CR_ENCODING_UTF16LE,
                                         CR_ENCODING_UTF16BE };

START_TEST(other_encodings_are_detected_or_named)
{
    cr_competition *clean = case_or_fail("clean-cyrillic.trf");
    char *text = read_file(data_path("trf/clean-cyrillic.trf"), NULL);
    static char bytes[8192];
    const size_t size = encode((const unsigned char *)text, encodings[_i / 2], bytes);
    cr_competition *event = NULL;

    ASSERT_OK(
        cr_trf_read(bytes, size, _i % 2 ? encodings[_i / 2] : CR_ENCODING_DETECT, 0, &event, NULL));
    assert_same_competition("encoded", event, clean);
    cr_competition_free(event);
    cr_competition_free(clean);
    free(text);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("cases", &suite);

    cases = read_table(data_path("trf/expected.tsv"));
    tcase_add_test(tests, the_clean_file_says_what_its_columns_say);
    tcase_add_loop_test(tests, each_case_gets_its_outcome, 0, cases.rows);
    tcase_add_test(tests, a_lenient_reader_goes_by_the_results);
    tcase_add_loop_test(tests, other_encodings_are_detected_or_named, 0, 2 * COUNT(encodings));
    return suite;
}
