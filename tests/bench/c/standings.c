/* Times the standings of a TRF file, without reading it: standings FILE CODES REPEATS. */
#include <string.h>

#include "measure.h"

int main(int argc, char **argv)
{
    static char bytes[1 << 24];
    FILE *file = argc == 4 ? fopen(argv[1], "rb") : NULL;
    cr_competition *event = NULL;

    must(file != NULL, "standings FILE CODES REPEATS");
    MUST(
        cr_trf_read(bytes, fread(bytes, 1, sizeof bytes, file), CR_ENCODING_UTF8, 0, &event, NULL));
    fclose(file);

    const long repeats = strtol(argv[3], NULL, 10);
    const clock_t start = clock();

    for (long i = 0; i < repeats; i++) {
        cr_standings *standings = NULL;

        MUST(cr_standings_new(event, argv[2], strlen(argv[2]), NULL, &standings, NULL));
        cr_standings_free(standings);
    }
    printf("%g ranked\n", (double)(clock() - start) / CLOCKS_PER_SEC / (double)repeats);
    cr_competition_free(event);
    return 0;
}
