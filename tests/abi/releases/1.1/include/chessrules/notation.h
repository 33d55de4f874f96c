/** Positions and moves as text: FEN and EPD, the algebraic notations and UCI, and diagrams. */
#ifndef CHESSRULES_NOTATION_H
#define CHESSRULES_NOTATION_H

#include "board.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Why a text is refused. One that reads well may still fail for a reason in board.h. */
enum {
    CR_ERR_BAD_FEN = 200,   /**< It is empty, or other text follows it. */
    CR_ERR_BAD_BOARD = 201, /**< The first field of a FEN is not eight ranks of eight squares. */
    CR_ERR_BAD_TURN = 202,
    CR_ERR_UNREADABLE_MOVE = 203,
    CR_ERR_AMBIGUOUS_MOVE = 204,
    CR_ERR_NOT_CANONICAL = 205, /**< Understood, but not in the one form that strict mode takes. */
};

/* FEN */

/** What had to be repaired to read a FEN, as flags. */
enum {
    CR_REPAIR_SPACING = 1,            /**< Stray spaces, or "_", "+" or "%20" between fields. */
    CR_REPAIR_WRAPPER = 2,            /**< Quotes, a label or a web address were taken off. */
    CR_REPAIR_SPELLING = 4,           /**< Such as "W" for "w", or "qkQK" for "KQkq". */
    CR_REPAIR_MISSING_TURN = 8,       /**< White is to move. */
    CR_REPAIR_MISSING_RIGHTS = 16,    /**< No castling or no en passant field: "-" is assumed. */
    CR_REPAIR_MISSING_COUNTERS = 32,  /**< The halfmove clock is 0, or the move number 1. */
    CR_REPAIR_STALE_CASTLING = 64,    /**< A right without its king or rook was dropped. */
    CR_REPAIR_STALE_EN_PASSANT = 128, /**< A square that no pawn just skipped was dropped. */
    CR_REPAIR_MOVE_NUMBER = 256,      /**< Move 0 became move 1. */
    CR_REPAIR_CHESS960 = 512,         /**< Its castling files made it a Chess960 position. */
    CR_REPAIR_OPERATIONS = 1024,      /**< EPD operations were skipped, but for hmvc and fmvn. */
};

/** The stable lower-case name of one CR_REPAIR_ flag, such as "stale_castling"; else NULL. */
CR_API const char *cr_repair_name(uint32_t repair);

/** Says what was wrong and what was done about it, for one CR_REPAIR_ flag. */
CR_API cr_status cr_repair_message(uint32_t repair, cr_language language, char *buffer,
                                   size_t capacity, size_t *length, cr_error *error);

/**
 * Sets up a position from FEN, X-FEN, Shredder-FEN or EPD, as people paste them.
 *
 * "KQkq" means Chess960 rights only with CR_POSITION_CHESS960. An en passant square is kept only
 * if the capture is legal; FEN names one after every double step, so that is not a repair.
 *
 * @param flags    CR_POSITION_ flags. CR_POSITION_STRICT refuses whatever would need a repair.
 * @param repairs  Receives the CR_REPAIR_ flags; may be NULL.
 * @return CR_OK, CR_ERR_BAD_FEN, CR_ERR_BAD_BOARD, CR_ERR_BAD_TURN, CR_ERR_NOT_CANONICAL, or one
 *         of the reasons why a position is refused.
 */
CR_API cr_status cr_position_set_fen(cr_position *position, const char *text, size_t length,
                                     uint32_t flags, uint32_t *repairs, cr_error *error);

/** Flags for writing a FEN. */
enum {
    CR_FEN_SHREDDER = 1, /**< Castling rights as the files of the rooks: "HAha". */
    CR_FEN_EPD = 2,      /**< The first four fields alone. */
};

/** Room for any FEN that the library writes. */
enum { CR_MAX_FEN_SIZE = 112 };

/**
 * Writes the FEN of a position; for Chess960 that is X-FEN. It names an en passant square only if
 * the capture is legal.
 *
 * @param flags  CR_FEN_ flags, usually 0.
 */
CR_API cr_status cr_position_fen(const cr_position *position, uint32_t flags, char *buffer,
                                 size_t capacity, size_t *length, cr_error *error);

/* Moves */

/** The letters for king, queen, rook, bishop and knight (Appendix C.3). */
typedef int32_t cr_letters;
enum {
    CR_LETTERS_ENGLISH = 0,  /**< K Q R B N */
    CR_LETTERS_RUSSIAN = 1,  /**< Кр Ф Л С К */
    CR_LETTERS_GERMAN = 2,   /**< K D T L S */
    CR_LETTERS_FRENCH = 3,   /**< R D T F C */
    CR_LETTERS_SPANISH = 4,  /**< R D T A C */
    CR_LETTERS_DUTCH = 5,    /**< K D T L P */
    CR_LETTERS_FIGURINE = 6, /**< ♔ ♕ ♖ ♗ ♘ */
};

/** "en", "ru", "de", "fr", "es", "nl" or "figurine"; NULL for anything else. */
CR_API const char *cr_letters_name(cr_letters letters);

/** A way to write moves. With Russian letters, FIDE and long notation capture with a colon. */
typedef int32_t cr_notation;
enum {
    CR_NOTATION_SAN = 0,  /**< As in PGN: Nf3, exd6, e8=Q+, O-O. */
    CR_NOTATION_UCI = 1,  /**< g1f3, e5d6, e7e8q, e1g1, whatever the letters. */
    CR_NOTATION_FIDE = 2, /**< Appendix C: Nf3, exd6 e.p., e8Q+, 0-0. */
    CR_NOTATION_LONG = 3, /**< Ng1-f3, e5xd6, e7-e8Q+, 0-0. */
};

/** "san", "uci", "fide" or "long"; NULL for anything else. */
CR_API const char *cr_notation_name(cr_notation notation);

/** Flags for reading a move. */
enum {
    /** Take only what CR_NOTATION_SAN writes in the given letters, check sign included. */
    CR_PARSE_STRICT = 1,
};

/**
 * Reads one legal move in any of the notations, however loosely it is typed.
 *
 * Figurines and Cyrillic piece letters are always understood; @p letters says what the Latin ones
 * mean. Wrong check and capture signs are ignored. No promotion piece is ever assumed, and a null
 * move such as "--" is illegal.
 *
 * @param flags  CR_PARSE_ flags, usually 0.
 * @return CR_OK, CR_ERR_UNREADABLE_MOVE, CR_ERR_AMBIGUOUS_MOVE with a message that lists the
 *         candidates, CR_ERR_NOT_CANONICAL, or the reason why the move is illegal.
 */
CR_API cr_status cr_position_parse_move(const cr_position *position, const char *text,
                                        size_t length, cr_letters letters, uint32_t flags,
                                        cr_move *move, cr_error *error);

/**
 * Lists the legal moves that a text can mean: none if it is illegal, several if it is ambiguous.
 *
 * @return CR_OK, CR_ERR_UNREADABLE_MOVE or CR_ERR_BUFFER_TOO_SMALL.
 */
CR_API cr_status cr_position_move_candidates(const cr_position *position, const char *text,
                                             size_t length, cr_letters letters, cr_move *moves,
                                             size_t capacity, size_t *count, cr_error *error);

/** Room for any one move that the library writes. */
enum { CR_MAX_MOVE_TEXT_SIZE = 16 };

/** Writes a legal move, or returns the reason why it is illegal. */
CR_API cr_status cr_position_format_move(const cr_position *position, cr_move move,
                                         cr_notation notation, cr_letters letters, char *buffer,
                                         size_t capacity, size_t *length, cr_error *error);

/** Flags for writing a line of play. */
enum {
    CR_LINE_NUMBERED = 1, /**< "12... Nf6 13. e5" rather than "Nf6 e5". */
};

/**
 * Writes moves that are played one after another from a position, separated by spaces.
 *
 * @return CR_OK, CR_ERR_BUFFER_TOO_SMALL, or the reason why a move is illegal; the error's `ply`
 *         then counts from the start of the line.
 */
CR_API cr_status cr_position_format_line(const cr_position *position, const cr_move *moves,
                                         size_t count, cr_notation notation, cr_letters letters,
                                         uint32_t flags, char *buffer, size_t capacity,
                                         size_t *length, cr_error *error);

/** Reads exact UCI text with no position, so the move may be illegal; "0000" is CR_NO_MOVE. */
CR_API cr_status cr_move_parse_uci(const char *text, size_t length, cr_move *move, cr_error *error);

/** Writes any move that cr_move_make can give as UCI text; CR_NO_MOVE is "0000". */
CR_API cr_status cr_move_uci(cr_move move, char *buffer, size_t capacity, size_t *length,
                             cr_error *error);

/* Diagrams */

/** Flags for drawing a position. Later releases may change the look of a diagram. */
enum {
    CR_DIAGRAM_FLIPPED = 1, /**< Black at the bottom. */
    CR_DIAGRAM_NO_COORDINATES = 2,
    CR_DIAGRAM_FIGURINES = 4, /**< In text, ♔ and ♚ rather than K and k. */
};

/** Draws a position as lines of text, each ending in a newline. */
CR_API cr_status cr_position_diagram(const cr_position *position, uint32_t flags, char *buffer,
                                     size_t capacity, size_t *length, cr_error *error);

/** Room for any SVG diagram that this release draws. */
enum { CR_MAX_SVG_SIZE = 32768 };

/**
 * Draws a position as an SVG image that needs no font or other file. A king in check is marked.
 *
 * @param last_move  The move whose two squares are highlighted, or CR_NO_MOVE.
 */
CR_API cr_status cr_position_svg(const cr_position *position, cr_move last_move, uint32_t flags,
                                 char *buffer, size_t capacity, size_t *length, cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
