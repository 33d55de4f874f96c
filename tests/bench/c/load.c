/* load LIBRARY: the seconds from before dlopen until the first position exists. */
#include <dlfcn.h>

#include "measure.h"

int main(int argc, char **argv)
{
    cr_status (*position_new)(cr_position **, cr_error *) = NULL;
    cr_position *position = NULL;

    must(argc == 2, "usage: load LIBRARY");
    const double start = wall_seconds();
    void *library = dlopen(argv[1], RTLD_NOW);
    must(library != NULL, argv[1]);
    *(void **)&position_new = dlsym(library, "cr_position_new");
    must(position_new && position_new(&position, NULL) == CR_OK, "cr_position_new");
    printf("%f\n", wall_seconds() - start);
    return 0;
}
