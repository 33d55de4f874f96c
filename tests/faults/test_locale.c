/* The tour in locales that the build makes: a decimal comma, with a dotless I or Cyrillic bytes. */
#include <locale.h>

#include "support.h"
#include "tour.h"

static const char *const locales[] = { "tr_TR.ISO-8859-9", "ru_RU.CP1251" };

START_TEST(the_locale_changes_nothing)
{
    static tour plain;
    static tour local;

    ck_assert_msg(setlocale(LC_ALL, locales[_i]), "%s is missing", locales[_i]);
    ck_assert_str_eq(localeconv()->decimal_point, ",");
    take_tour(&local);
    ck_assert_ptr_nonnull(setlocale(LC_ALL, "C"));
    take_tour(&plain);
    ck_assert_str_eq(local.failure, "");
    ck_assert_uint_eq(local.digest, plain.digest);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;

    tcase_add_loop_test(new_case("locale", &suite), the_locale_changes_nothing, 0, COUNT(locales));
    return suite;
}
