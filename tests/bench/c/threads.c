/* threads 1|2: the wall-clock seconds of two runs of perft, in turn or at once. */
#include <inttypes.h>
#include <pthread.h>

#include "measure.h"

static cr_position *position;

static void *count(void *nodes)
{
    for (int i = 0; i < 3; i++)
        MUST(cr_position_perft(position, 6, nodes, NULL));
    return NULL;
}

int main(int argc, char **argv)
{
    uint64_t nodes[2] = { 0 };
    pthread_t other;

    must(argc == 2, "usage: threads 1|2");
    MUST(cr_position_new(&position, NULL));

    const double start = wall_seconds();
    if (argv[1][0] == '2') {
        must(pthread_create(&other, NULL, count, &nodes[1]) == 0, "pthread_create");
        count(&nodes[0]);
        pthread_join(other, NULL);
    } else {
        count(&nodes[0]);
        count(&nodes[1]);
    }
    printf("%f %" PRIu64 "\n", wall_seconds() - start, nodes[0] + nodes[1]);
    return 0;
}
