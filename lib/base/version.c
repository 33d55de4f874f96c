#include <chessrules/base.h>

int32_t cr_version(void)
{
    return CR_VERSION;
}

const char *cr_version_string(void)
{
    return "1.1.0";
}
