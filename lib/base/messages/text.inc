/* Status names and messages of lib/text; see message.h. */
STATUS(CR_ERR_BAD_DATE, "bad_date")

FAILURE(MSG_NO_SUCH_DATE, CR_ERR_BAD_DATE,
        "{0} is not a date in the form YYYYMMDD",
        "{0} — не дата вида ГГГГММДД")
FAILURE(MSG_NO_SUCH_DAY, CR_ERR_BAD_DATE,
        "the calendar has no day \"{0}\"",
        "в календаре нет дня «{0}»")
FAILURE(MSG_DATE_SYNTAX, CR_ERR_BAD_DATE,
        "\"{0}\" is no date such as \"2025-10-01\"",
        "«{0}» — не дата вида «2025-10-01»")
