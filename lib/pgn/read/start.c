/* The position from which a game starts: its Variant and FEN tags. */
#include "../../notation/fen.h"
#include "sections.h"

typedef enum { ORDINARY_CHESS, CHESS960, OTHER_VARIANT } chess_variant;

static chess_variant variant_named(const char *text, size_t length)
{
    static const struct {
        char name[19];
        uint8_t variant;
    } names[] = {
        { "standard", ORDINARY_CHESS },
        { "fromposition", ORDINARY_CHESS },
        { "", ORDINARY_CHESS },
        { "chess", ORDINARY_CHESS },
        { "normal", ORDINARY_CHESS },
        { "classical", ORDINARY_CHESS },
        { "classic", ORDINARY_CHESS },
        { "orthodox", ORDINARY_CHESS },
        { "standardchess", ORDINARY_CHESS },
        { "regular", ORDINARY_CHESS },
        { "standart", ORDINARY_CHESS },
        { "untimed", ORDINARY_CHESS },
        { "correspondence", ORDINARY_CHESS },
        { "rapid", ORDINARY_CHESS },
        { "blitz", ORDINARY_CHESS },
        { "bullet", ORDINARY_CHESS },
        { "odds", ORDINARY_CHESS },
        { "oddschess", ORDINARY_CHESS },
        { "thematic", ORDINARY_CHESS },
        { "chess960", CHESS960 },
        { "960", CHESS960 },
        { "fischerandom", CHESS960 },
        { "fischerrandom", CHESS960 },
        { "fischerrandomchess", CHESS960 },
        { "fischerandomchess", CHESS960 },
        { "fischer", CHESS960 },
        { "frc", CHESS960 },
        { "dfrc", CHESS960 },
        { "freestyle", CHESS960 },
        { "freestylechess", CHESS960 },
        { "wildfr", CHESS960 },
    };
    char name[sizeof names->name] = { 0 };
    size_t size = 0;

    for (size_t i = 0; i < length; i++) {
        if (!cri_pgn_is_name_byte(text[i]) && (uint8_t)text[i] < 0x80)
            continue;
        if (size == sizeof name - 1)
            return OTHER_VARIANT;
        if (text[i] != '_')
            name[size++] = (char)cri_lower_case((uint8_t)text[i]);
    }
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (memcmp(name, names[i].name, sizeof name) == 0)
            return (chess_variant)names[i].variant;
    return OTHER_VARIANT;
}

/* All the men on their first two ranks, as no ordinary game with stale castling rights has them. */
static bool is_shuffled_array(const cr_position *position)
{
    return position->side[CR_WHITE] == (cri_rank(0) | cri_rank(1)) &&
           position->side[CR_BLACK] == (cri_rank(6) | cri_rank(7)) &&
           position->pawns == (cri_rank(1) | cri_rank(6));
}

static void read_fen_tag(cri_pgn_parser *parser, const cri_pgn_tag *tag, uint32_t flags)
{
    const char *text = parser->source.begin + tag->value;
    const char *first = cri_pgn_skip_spaces(text);
    cri_pgn_game *game = &parser->game;
    cr_position position;
    uint32_t repairs = 0;

    if (first + (*first == '?' || *first == '-') >= text + tag->value_length)
        return;
    if (cri_fen_read(&position, text, tag->value_length, flags, &repairs, &parser->fault) !=
        CR_OK) {
        const int64_t within = parser->fault.offset > 0 ? parser->fault.offset : 0;

        cri_error_prefix(&parser->fault, MSG_PGN_IN_FEN, NULL, 0);
        cri_pgn_keep_fault(parser, text + within);
        game->text_end = 0;
        return;
    }
    game->start = position;
    game->fen_repairs = repairs;

    /* Some programs write a Chess960 start with KQkq and no Variant tag. */
    if ((repairs & CR_REPAIR_STALE_CASTLING) && is_shuffled_array(&position) &&
        cri_fen_read(&position, text, tag->value_length, CR_POSITION_CHESS960, &repairs, NULL) ==
            CR_OK &&
        !(repairs & CR_REPAIR_STALE_CASTLING)) {
        game->start = position;
        game->fen_repairs = repairs;
    }
}

void cri_pgn_set_start(cri_pgn_parser *parser)
{
    cri_pgn_game *game = &parser->game;
    chess_variant variant = ORDINARY_CHESS;

    if (game->known[CRI_TAG_VARIANT]) {
        const cri_pgn_tag *tag = cri_pgn_tag_at(parser, game->known[CRI_TAG_VARIANT]);
        const char *value = parser->source.begin + tag->value;
        cri_pgn_quote_room room;

        variant = variant_named(value, tag->value_length);
        if (variant == OTHER_VARIANT)
            CRI_PGN_FAULT(parser, value, MSG_PGN_VARIANT,
                          cri_pgn_quote(value, tag->value_length, room));
    }
    if (game->fault != CR_OK) {
        game->text_end = 0;
        return;
    }
    game->start.chess960 = variant == CHESS960;
    if (game->known[CRI_TAG_FEN])
        read_fen_tag(parser, cri_pgn_tag_at(parser, game->known[CRI_TAG_FEN]),
                     variant == CHESS960 ? CR_POSITION_CHESS960 : 0);
}
