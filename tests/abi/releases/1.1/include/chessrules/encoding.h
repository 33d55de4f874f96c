/** The encodings in which files are read. */
#ifndef CHESSRULES_ENCODING_H
#define CHESSRULES_ENCODING_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** How a file spells its text. Whatever it is, text is handed out as UTF-8. */
typedef int32_t cr_encoding;
enum {
    CR_ENCODING_DETECT = 0, /**< UTF-16 for a whole file; the others, in PGN, game by game. */
    CR_ENCODING_UTF8 = 1,
    CR_ENCODING_UTF16LE = 2,
    CR_ENCODING_UTF16BE = 3,
    CR_ENCODING_WINDOWS_1251 = 4,
    CR_ENCODING_WINDOWS_1252 = 5, /**< Also reads Latin-1. */
};

/** "detect", "utf-8", "utf-16le", "utf-16be", "windows-1251" or "windows-1252"; else NULL. */
CR_API const char *cr_encoding_name(cr_encoding encoding);

/** Reads such a name in any letter case, or a usual alias: "utf8", "cp1251", "latin-1". */
CR_API cr_status cr_encoding_parse(const char *text, size_t length, cr_encoding *encoding,
                                   cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
