/* Status names and messages of lib/base; see message.h. */
STATUS(CR_OK, "ok")
STATUS(CR_ERR_ARGUMENT, "argument")
STATUS(CR_ERR_NO_MEMORY, "no_memory")
STATUS(CR_ERR_BUFFER_TOO_SMALL, "buffer_too_small")

FAILURE(MSG_ARGUMENT, CR_ERR_ARGUMENT,
        "the argument \"{0}\" is missing or out of range",
        "аргумент «{0}» не задан или вне допустимых значений")
FAILURE(MSG_STRUCT_SIZE, CR_ERR_ARGUMENT,
        "the size field of \"{0}\" is not set to the size of the struct",
        "в поле size аргумента «{0}» не записан размер структуры")
FAILURE(MSG_STRUCT_TOO_NEW, CR_ERR_ARGUMENT,
        "\"{0}\" sets a field that this release of the library does not know",
        "в аргументе «{0}» задано поле, неизвестное этой версии библиотеки")
FAILURE(MSG_NO_MEMORY, CR_ERR_NO_MEMORY,
        "out of memory",
        "недостаточно памяти")
FAILURE(MSG_BUFFER_TOO_SMALL, CR_ERR_BUFFER_TOO_SMALL,
        "the buffer has room for {0}, but {1} is needed",
        "размер буфера — {0}, а требуется {1}")
FAILURE(MSG_UNKNOWN_ENCODING, CR_ERR_ARGUMENT,
        "unknown encoding \"{0}\": use utf-8, utf-16le, utf-16be, windows-1251 or windows-1252",
        "неизвестная кодировка «{0}»: возможны utf-8, utf-16le, utf-16be, windows-1251 и windows-1252")

PHRASE(MSG_WHITE, "White", "белые")
PHRASE(MSG_BLACK, "Black", "чёрные")
PHRASE(MSG_OF_WHITE, "White", "белых")
PHRASE(MSG_OF_BLACK, "Black", "чёрных")
