/* Numbers as they are printed. */
#ifndef CLI_FIGURE_H
#define CLI_FIGURE_H

#include <stdbool.h>
#include <stdint.h>

/* A short text that is returned by value, so that several can go to one printf. */
typedef struct {
    char text[32];
} figure;

figure whole_number(int64_t number);

/* 1234 with 3 decimals as "1.234". */
figure decimal_figure(int64_t value, int decimals);

/* Hundredths as "0.76" or "-4.80". */
figure hundredths(int64_t value);

/* The same with a sign even if positive. */
figure signed_hundredths(int64_t value);

/* Hundredths with no needless zeros: "1", "0.5", "8.25". */
figure points(int64_t score);

/* The figure of something that is not known: a dash in text, nothing in CSV and null in JSON. */
static inline figure no_figure(void)
{
    return (figure){ "" };
}

static inline figure figure_if(bool is_known, figure value)
{
    return is_known ? value : no_figure();
}

#endif
