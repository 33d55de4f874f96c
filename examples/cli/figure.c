#include "figure.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

figure whole_number(int64_t number)
{
    figure made;

    snprintf(made.text, sizeof made.text, "%" PRId64, number);
    return made;
}

static figure with_two_decimals(int64_t value, const char *plus)
{
    const char *sign = value > 0 ? plus : "";
    figure made;

    snprintf(made.text, sizeof made.text, "%s%" PRId64 ".%02d", value < 0 ? "-" : sign,
             (int64_t)imaxabs(value / 100), (int)imaxabs(value % 100));
    return made;
}

figure hundredths(int64_t value)
{
    return with_two_decimals(value, "");
}

figure signed_hundredths(int64_t value)
{
    return with_two_decimals(value, "+");
}

figure points(int64_t score)
{
    if (score % 100 == 0)
        return whole_number(score / 100);

    figure made = hundredths(score);
    if (score % 10 == 0)
        made.text[strlen(made.text) - 1] = '\0';
    return made;
}
