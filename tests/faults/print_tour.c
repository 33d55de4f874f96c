/* Prints the digest of each leg, which `./dev cross` compares between machines. */
#include <inttypes.h>
#include <stdio.h>

#include "tour.h"

int main(void)
{
    static tour trip;

    for (int i = 0; i < LEG_COUNT; i++) {
        trip.digest = 0;
        walk(&trip, &legs[i]);
        free_handles(&trip.own);
        printf("%s %016" PRIx64 " %s\n", legs[i].name, trip.digest, trip.failure);
    }
    return trip.failure[0] != '\0';
}
