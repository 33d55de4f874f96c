/** Squares, pieces, moves and positions: Articles 2 and 3 of the Laws, and Chess960. */
#ifndef CHESSRULES_BOARD_H
#define CHESSRULES_BOARD_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Why a move is illegal. Codes 100 to 149 are kept for such reasons. */
enum {
    CR_ERR_ILLEGAL_MOVE = 100, /**< When no reason below applies, as for a pass. */
    CR_ERR_NO_PIECE = 101,
    CR_ERR_NOT_YOUR_PIECE = 102,
    CR_ERR_PIECE_CANNOT_MOVE_SO = 103,
    CR_ERR_PATH_BLOCKED = 104,
    CR_ERR_OWN_PIECE_ON_TARGET = 105,
    CR_ERR_PINNED = 106,
    CR_ERR_KING_IN_CHECK = 107, /**< It would leave or put the mover's king in check. */
    CR_ERR_CASTLING_RIGHT_LOST = 108,
    CR_ERR_CASTLING_OUT_OF_CHECK = 109,
    CR_ERR_CASTLING_THROUGH_CHECK = 110,
    CR_ERR_CASTLING_INTO_CHECK = 111,
    CR_ERR_EN_PASSANT_EXPIRED = 112,
    CR_ERR_PROMOTION_MISSING = 113,
    CR_ERR_BAD_PROMOTION = 114, /**< To a king or pawn, or not by a pawn reaching its last rank. */
    CR_ERR_KING_CAPTURE = 115,
};

/** Whether a status says that a move is illegal, for whatever reason. */
CR_API int32_t cr_status_is_illegal_move(cr_status status);

/** Why a position is refused. */
enum {
    CR_ERR_KING_COUNT = 150,
    CR_ERR_TOO_MANY_PAWNS = 151,
    CR_ERR_TOO_MANY_PIECES = 152,
    CR_ERR_PAWN_ON_END_RANK = 153,
    CR_ERR_OPPONENT_IN_CHECK = 154,
    CR_ERR_IMPOSSIBLE_CHECK = 155,
    CR_ERR_BAD_CASTLING = 156,
    CR_ERR_BAD_EN_PASSANT = 157,
    CR_ERR_BAD_COUNTER = 158,
};

/* Squares */

/** 8 * rank + file, both from 0: a1 is 0, h1 is 7, h8 is 63. */
typedef int32_t cr_square;
enum { CR_NO_SQUARE = -1 };

/** A set of squares: bit n stands for square n. */
typedef uint64_t cr_squares;

/** The square on a file and a rank, both 0 to 7; CR_NO_SQUARE off the board. */
CR_API cr_square cr_square_make(int32_t file, int32_t rank);

/** "a1" to "h8"; NULL for anything else. */
CR_API const char *cr_square_name(cr_square square);

/** CR_WHITE for a light square, CR_BLACK for a dark one (Art. 2.1). */
CR_API cr_color cr_square_color(cr_square square);

/** The parts of the board that a square belongs to, as flags. */
enum {
    CR_REGION_CENTER = 1,          /**< d4, e4, d5 and e5. */
    CR_REGION_EXTENDED_CENTER = 2, /**< c3 to f6. */
    CR_REGION_QUEENSIDE = 4,       /**< Files a to d. */
    CR_REGION_KINGSIDE = 8,        /**< Files e to h. */
    CR_REGION_FLANK = 16,          /**< Files a to c and f to h. */
};

/** The CR_REGION_ flags of a square. */
CR_API uint32_t cr_square_regions(cr_square square);

/* Pieces */

/** A kind of piece, of either colour. */
typedef int32_t cr_piece;
enum {
    CR_NO_PIECE = 0,
    CR_PAWN = 1,
    CR_KNIGHT = 2,
    CR_BISHOP = 3,
    CR_ROOK = 4,
    CR_QUEEN = 5,
    CR_KING = 6,
};

/* Moves */

/**
 * from + 64 * to + 4096 * promotion, where promotion is a cr_piece. Safe to store.
 *
 * It says just what UCI text does: castling is the king's move of two squares, and in Chess960 the
 * king's move onto its own rook.
 */
typedef uint16_t cr_move;
enum {
    CR_NO_MOVE = 0,
    /** Room for the legal moves of any position that the library accepts. */
    CR_MAX_MOVES = 448,
};

/** The move with these parts, legal or not; CR_NO_MOVE if a part is out of range. */
CR_API cr_move cr_move_make(cr_square from, cr_square to, cr_piece promotion);

/** The square a move leaves. */
CR_API cr_square cr_move_from(cr_move move);

/** The square a move goes to. */
CR_API cr_square cr_move_to(cr_move move);

/** The piece a pawn becomes, or CR_NO_PIECE. */
CR_API cr_piece cr_move_promotion(cr_move move);

/* Positions */

/** The pieces, the turn, castling and en passant rights, and the counters. It has no history. */
typedef struct cr_position cr_position;

/** Flags for setting up a position. */
enum {
    /** Castle as in Chess960. */
    CR_POSITION_CHESS960 = 1,
    /** Repair nothing, and refuse material and checks that no game can produce. */
    CR_POSITION_STRICT = 2,
    /**
     * Accept what an illegal move that stands can leave behind (A.5.2): the waiting king in check,
     * a pawn on the first or last rank, or a check by three men. A king is still never captured.
     */
    CR_POSITION_IRREGULAR = 4,
};

/** The largest halfmove clock and move number. Play keeps a counter there once it is reached. */
enum { CR_MAX_COUNTER = 1000000000 };

/** A position spelled out. */
typedef struct cr_setup {
    uint32_t size;
    cr_color turn;
    cr_squares white; /**< Where White's men stand; all others are Black's. */
    cr_squares pawns;
    cr_squares knights;
    cr_squares bishops;
    cr_squares rooks;
    cr_squares queens;
    cr_squares kings;
    cr_squares castling;    /**< The rooks that may still castle. */
    cr_square en_passant;   /**< The square a pawn has just skipped, or CR_NO_SQUARE. */
    int32_t halfmove_clock; /**< Plies since the last capture or pawn move. */
    int32_t move_number;    /**< From 1. */
    uint32_t flags;         /**< CR_POSITION_ flags. */
} cr_setup;

/** Makes the initial position (Art. 2.3). */
CR_API cr_status cr_position_new(cr_position **position, cr_error *error);

/** Makes an independent copy. */
CR_API cr_status cr_position_clone(const cr_position *position, cr_position **clone,
                                   cr_error *error);

/** Releases a position. */
CR_API void cr_position_free(cr_position *position);

/** Overwrites @p position with @p source, without allocating. */
CR_API cr_status cr_position_set(cr_position *position, const cr_position *source, cr_error *error);

/** Sets up Chess960 start @p number, 0 to 959 in the usual order; 518 is the ordinary array. */
CR_API cr_status cr_position_set_chess960(cr_position *position, int32_t number, cr_error *error);

/**
 * Sets up a position from its pieces. Each side needs one king, and has at most 16 men and 8 pawns.
 * An en passant square is kept only if the capture is legal.
 *
 * @return CR_OK, or one of the reasons why a position is refused.
 */
CR_API cr_status cr_position_set_setup(cr_position *position, const cr_setup *setup,
                                       cr_error *error);

/** Spells a position out; its flags say whether it is Chess960 and whether it is irregular. */
CR_API cr_status cr_position_setup(const cr_position *position, cr_setup *setup, cr_error *error);

/** The side to move. */
CR_API cr_color cr_position_turn(const cr_position *position);

/** The kind of piece on a square. */
CR_API cr_piece cr_position_piece_at(const cr_position *position, cr_square square);

/** The side whose piece stands on a square. */
CR_API cr_color cr_position_color_at(const cr_position *position, cr_square square);

/**
 * Lists what stands on each of the 64 squares, from a1 to h8: the cr_piece + 8 * its cr_color, or
 * 0 for an empty square.
 *
 * @since 1.1
 */
CR_API cr_status cr_position_pieces(const cr_position *position, uint8_t *men, size_t capacity,
                                    size_t *count, cr_error *error);

/**
 * Lists twelve sets: White's pawns, knights, bishops, rooks, queens and king, then Black's.
 *
 * @since 1.1
 */
CR_API cr_status cr_position_bitboards(const cr_position *position, cr_squares *boards,
                                       size_t capacity, size_t *count, cr_error *error);

/** The men of @p color that attack a square, pinned or not (Art. 3.1.3). */
CR_API cr_squares cr_position_attackers(const cr_position *position, cr_square square,
                                        cr_color color);

/** The squares that the piece on a square attacks or defends. */
CR_API cr_squares cr_position_attacks(const cr_position *position, cr_square square);

/** The men that give check to the side to move. */
CR_API cr_squares cr_position_checkers(const cr_position *position);

/** Whether the side to move is in check (Art. 3.9.1). */
CR_API int32_t cr_position_is_check(const cr_position *position);

/** Whether the side to move is in check and has no legal move (Art. 5.1.1). */
CR_API int32_t cr_position_is_checkmate(const cr_position *position);

/** Whether the side to move is not in check and has no legal move (Art. 5.2.1). */
CR_API int32_t cr_position_is_stalemate(const cr_position *position);

/**
 * Whether two positions are the same as Art. 9.2.3 defines it: the same men on the same squares,
 * the same turn, castling rights and legal en passant capture. The counters do not matter.
 */
CR_API int32_t cr_position_equal(const cr_position *position, const cr_position *other);

/** A hash of what cr_position_equal compares. Safe to store: docs/formats.md defines it. */
CR_API uint64_t cr_position_key(const cr_position *position);

/**
 * Lists the legal moves, in an order that is the same on every machine but may change between
 * releases. Entries past @p count may be overwritten. Fastest with room for CR_MAX_MOVES.
 */
CR_API cr_status cr_position_legal_moves(const cr_position *position, cr_move *moves,
                                         size_t capacity, size_t *count, cr_error *error);

/**
 * Lists the moves that the side not to move may queue: exactly those that are legal after at least
 * one legal move of the opponent. So a recapture on a square that is still its own is among them.
 * They are ordered by the square left, then the square reached, then the new piece, and may be more
 * than CR_MAX_MOVES.
 *
 * @since 1.1
 */
CR_API cr_status cr_position_premoves(const cr_position *position, cr_move *moves, size_t capacity,
                                      size_t *count, cr_error *error);

/**
 * cr_position_legal_moves for callers that pay for each argument and each item, as ctypes does. In
 * place of each move it lists the caller's own entry for it, such as the address of an object.
 *
 * @param position  Where the caller keeps the handle, as for cr_game_try_play.
 * @param table     32768 entries, indexed by cr_move; 0 for a move that has none yet.
 * @param entries   Room for CR_MAX_MOVES.
 * @return The number of moves; or -1 if a pointer is NULL or a legal move has no entry.
 * @since 1.1
 */
CR_API int32_t cr_position_try_moves(cr_position **position, const uintptr_t *table,
                                     uintptr_t *entries);

/** Lists the legal moves of the piece on one square. */
CR_API cr_status cr_position_legal_moves_from(const cr_position *position, cr_square from,
                                              cr_move *moves, size_t capacity, size_t *count,
                                              cr_error *error);

/** CR_OK if the move is legal, else the reason why it is not. */
CR_API cr_status cr_position_validate_move(const cr_position *position, cr_move move,
                                           cr_error *error);

/** Whether a move is legal. */
CR_API int32_t cr_position_is_legal(const cr_position *position, cr_move move);

/** What a move does, as flags. */
enum {
    CR_MOVE_CAPTURE = 1,
    CR_MOVE_EN_PASSANT = 2,
    CR_MOVE_CASTLING = 4,
    CR_MOVE_CHECK = 8,
    CR_MOVE_CHECKMATE = 16,
};

/** The CR_MOVE_ flags of a legal move; 0 for an illegal one. */
CR_API uint32_t cr_position_move_effects(const cr_position *position, cr_move move);

/** Plays a legal move, or returns the reason why it is illegal. */
CR_API cr_status cr_position_play(cr_position *position, cr_move move, cr_error *error);

/** The deepest cr_position_perft, which takes about 1 KB of stack a ply. */
enum { CR_MAX_PERFT_DEPTH = 50 };

/** Counts the sequences of exactly @p depth legal moves, the usual test of a move generator. */
CR_API cr_status cr_position_perft(const cr_position *position, int32_t depth, uint64_t *nodes,
                                   cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
