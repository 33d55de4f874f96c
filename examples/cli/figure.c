#include "figure.h"

#include <string.h>

/* By hand, since printf would take a third of the time that a large table needs. */
figure decimal_figure(int64_t value, int decimals)
{
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    figure made = { "" };
    char *const end = made.text + sizeof made.text;
    char *start = end - 1;

    for (int place = 0; place <= decimals || rest != 0; place++) {
        if (place == decimals && place > 0)
            *--start = '.';
        *--start = (char)('0' + rest % 10);
        rest /= 10;
    }
    if (value < 0)
        *--start = '-';
    memmove(made.text, start, (size_t)(end - start));
    return made;
}

figure whole_number(int64_t number)
{
    return decimal_figure(number, 0);
}

figure hundredths(int64_t value)
{
    return decimal_figure(value, 2);
}

figure signed_hundredths(int64_t value)
{
    figure made = hundredths(value);

    if (value > 0) {
        memmove(made.text + 1, made.text, sizeof made.text - 1);
        made.text[0] = '+';
    }
    return made;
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
