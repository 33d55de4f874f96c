/* The names and words for the repairs of a FEN. */
#include "../board/bitboard.h"
#include "fen_fields.h"

/* In the order of the bits of the CR_REPAIR_ flags. */
static const struct {
    const char *name;
    cri_message fault, remedy, refusal;
} repair_kinds[] = {
    { "spacing", MSG_FAULT_SPACING, MSG_REMEDY_SPACING, MSG_FEN_STRICT },
    { "wrapper", MSG_FAULT_WRAPPER, MSG_REMEDY_WRAPPER, MSG_FEN_STRICT },
    { "spelling", MSG_FAULT_SPELLING, MSG_REMEDY_SPELLING, MSG_FEN_STRICT },
    { "missing_turn", MSG_FAULT_TURN, MSG_REMEDY_TURN, MSG_FEN_STRICT },
    { "missing_rights", MSG_FAULT_RIGHTS, MSG_REMEDY_RIGHTS, MSG_FEN_STRICT },
    { "missing_counters", MSG_FAULT_COUNTERS, MSG_REMEDY_COUNTERS, MSG_FEN_STRICT },
    { "stale_castling", MSG_FAULT_CASTLING, MSG_REMEDY_CASTLING, MSG_FEN_STRICT_CASTLING },
    { "stale_en_passant", MSG_FAULT_EN_PASSANT, MSG_REMEDY_EN_PASSANT, MSG_FEN_STRICT_EN_PASSANT },
    { "move_number", MSG_FAULT_MOVE_NUMBER, MSG_REMEDY_MOVE_NUMBER, MSG_FEN_STRICT_COUNTER },
    { "chess960", MSG_FAULT_CHESS960, MSG_REMEDY_CHESS960, MSG_FEN_STRICT_CASTLING },
    { "operations", MSG_FAULT_OPERATIONS, MSG_REMEDY_OPERATIONS, MSG_FEN_STRICT },
};

static bool is_one_repair(uint32_t repair)
{
    return repair != 0 && !cri_several(repair) &&
           (size_t)cri_lowest_bit(repair) < sizeof repair_kinds / sizeof *repair_kinds;
}

const char *cr_repair_name(uint32_t repair)
{
    return is_one_repair(repair) ? repair_kinds[cri_lowest_bit(repair)].name : NULL;
}

cr_status cr_repair_message(uint32_t repair, cr_language language, char *buffer, size_t capacity,
                            size_t *length, cr_error *error)
{
    cri_text text = cri_text_begin(buffer, capacity);

    if (!is_one_repair(repair))
        return cri_fail_argument(error, "repair");
    if (!cri_is_language(language))
        return cri_fail_argument(error, "language");

    const int kind = cri_lowest_bit(repair);
    cri_say(&text, language, repair_kinds[kind].fault, NULL, 0);
    cri_text_add(&text, "; ");
    cri_say(&text, language, repair_kinds[kind].remedy, NULL, 0);
    return cri_text_end(&text, length, error);
}

cr_status cri_refuse_repair(uint32_t repair, cr_error *error)
{
    const int kind = cri_lowest_bit(repair);

    return CRI_FAIL(error, repair_kinds[kind].refusal, cri_phrase(repair_kinds[kind].fault));
}
