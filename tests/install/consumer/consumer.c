/* A user's program, in the subset that C and C++ share. It prints 8902. */
#include <chessrules.h>
#include <stdio.h>

int main(void)
{
    cr_position *position = NULL;
    uint64_t nodes = 0;

    if (cr_position_new(&position, NULL) != CR_OK ||
        cr_position_perft(position, 3, &nodes, NULL) != CR_OK)
        return 1;
    cr_position_free(position);
    printf("%d\n", (int)nodes);
    return 0;
}
