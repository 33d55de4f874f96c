package chessrules

// #include "binding.h"
import "C"

// The causes of failure, for errors.Is. Every reason why a move is illegal is also ErrIllegalMove.
const (
	// A nil pointer, an unknown constant or a value out of range.
	ErrArgument             Status = C.CR_ERR_ARGUMENT
	ErrNoMemory             Status = C.CR_ERR_NO_MEMORY
	ErrBufferTooSmall       Status = C.CR_ERR_BUFFER_TOO_SMALL
	ErrIllegalMove          Status = C.CR_ERR_ILLEGAL_MOVE // When no reason below applies, as for a pass.
	ErrNoPiece              Status = C.CR_ERR_NO_PIECE
	ErrNotYourPiece         Status = C.CR_ERR_NOT_YOUR_PIECE
	ErrPieceCannotMoveSo    Status = C.CR_ERR_PIECE_CANNOT_MOVE_SO
	ErrPathBlocked          Status = C.CR_ERR_PATH_BLOCKED
	ErrOwnPieceOnTarget     Status = C.CR_ERR_OWN_PIECE_ON_TARGET
	ErrPinned               Status = C.CR_ERR_PINNED
	ErrKingInCheck          Status = C.CR_ERR_KING_IN_CHECK // It would leave or put the mover's king in check.
	ErrCastlingRightLost    Status = C.CR_ERR_CASTLING_RIGHT_LOST
	ErrCastlingOutOfCheck   Status = C.CR_ERR_CASTLING_OUT_OF_CHECK
	ErrCastlingThroughCheck Status = C.CR_ERR_CASTLING_THROUGH_CHECK
	ErrCastlingIntoCheck    Status = C.CR_ERR_CASTLING_INTO_CHECK
	ErrEnPassantExpired     Status = C.CR_ERR_EN_PASSANT_EXPIRED
	ErrPromotionMissing     Status = C.CR_ERR_PROMOTION_MISSING
	// To a king or pawn, or not by a pawn reaching its last rank.
	ErrBadPromotion    Status = C.CR_ERR_BAD_PROMOTION
	ErrKingCapture     Status = C.CR_ERR_KING_CAPTURE
	ErrKingCount       Status = C.CR_ERR_KING_COUNT
	ErrTooManyPawns    Status = C.CR_ERR_TOO_MANY_PAWNS
	ErrTooManyPieces   Status = C.CR_ERR_TOO_MANY_PIECES
	ErrPawnOnEndRank   Status = C.CR_ERR_PAWN_ON_END_RANK
	ErrOpponentInCheck Status = C.CR_ERR_OPPONENT_IN_CHECK
	ErrImpossibleCheck Status = C.CR_ERR_IMPOSSIBLE_CHECK
	ErrBadCastling     Status = C.CR_ERR_BAD_CASTLING
	ErrBadEnPassant    Status = C.CR_ERR_BAD_EN_PASSANT
	ErrBadCounter      Status = C.CR_ERR_BAD_COUNTER
	ErrBadFEN          Status = C.CR_ERR_BAD_FEN // It is empty, or other text follows it.
	// The first field of a FEN is not eight ranks of eight squares.
	ErrBadBoard       Status = C.CR_ERR_BAD_BOARD
	ErrBadTurn        Status = C.CR_ERR_BAD_TURN
	ErrUnreadableMove Status = C.CR_ERR_UNREADABLE_MOVE
	ErrAmbiguousMove  Status = C.CR_ERR_AMBIGUOUS_MOVE
	// Understood, but not in the one form that strict mode takes.
	ErrNotCanonical  Status = C.CR_ERR_NOT_CANONICAL
	ErrTimeSyntax    Status = C.CR_ERR_TIME_SYNTAX    // The text is not a time control.
	ErrTimeAmbiguous Status = C.CR_ERR_TIME_AMBIGUOUS // It can be read in two ways.
	// A number is too large, or finer than a millisecond.
	ErrTimeRange Status = C.CR_ERR_TIME_RANGE
	// No time at all, or a period that cannot be reached.
	ErrTimeImpossible Status = C.CR_ERR_TIME_IMPOSSIBLE
	ErrGameOver       Status = C.CR_ERR_GAME_OVER
	ErrGameTooLong    Status = C.CR_ERR_GAME_TOO_LONG // More than MaxGamePlies or MaxGameEvents.
	ErrTimeMissing    Status = C.CR_ERR_TIME_MISSING  // NoTime in a timed game.
	ErrTimeBackwards  Status = C.CR_ERR_TIME_BACKWARDS
	ErrNoClock        Status = C.CR_ERR_NO_CLOCK
	ErrNotStarted     Status = C.CR_ERR_NOT_STARTED
	ErrAlreadyStarted Status = C.CR_ERR_ALREADY_STARTED
	ErrPaused         Status = C.CR_ERR_PAUSED
	ErrNotPaused      Status = C.CR_ERR_NOT_PAUSED
	ErrNotYourTurn    Status = C.CR_ERR_NOT_YOUR_TURN
	ErrNotInRules     Status = C.CR_ERR_NOT_IN_RULES // The rules of this game have no such event.
	ErrTooEarly       Status = C.CR_ERR_TOO_EARLY
	ErrNoOffer        Status = C.CR_ERR_NO_OFFER
	ErrNoMoveMade     Status = C.CR_ERR_NO_MOVE_MADE
	// The move is legal, but another was touched or declared.
	ErrTouchMove       Status = C.CR_ERR_TOUCH_MOVE
	ErrNoOffence       Status = C.CR_ERR_NO_OFFENCE
	ErrNoRequest       Status = C.CR_ERR_NO_REQUEST
	ErrAwaitingArbiter Status = C.CR_ERR_AWAITING_ARBITER
	ErrNotASave        Status = C.CR_ERR_NOT_A_SAVE
	ErrSaveTruncated   Status = C.CR_ERR_SAVE_TRUNCATED
	ErrSaveDamaged     Status = C.CR_ERR_SAVE_DAMAGED
	ErrSaveTooNew      Status = C.CR_ERR_SAVE_TOO_NEW
	ErrBadTag          Status = C.CR_ERR_BAD_TAG
	// Text among the moves that is no move, annotation or result.
	ErrBadToken               Status = C.CR_ERR_BAD_TOKEN
	ErrUnclosedComment        Status = C.CR_ERR_UNCLOSED_COMMENT
	ErrUnclosedVariation      Status = C.CR_ERR_UNCLOSED_VARIATION
	ErrMisplacedVariation     Status = C.CR_ERR_MISPLACED_VARIATION // One that replaces no move, or a stray ")".
	ErrCutOff                 Status = C.CR_ERR_CUT_OFF             // The beginning or the end of the game is missing.
	ErrUnsupportedVariant     Status = C.CR_ERR_UNSUPPORTED_VARIANT
	ErrPGNLimit               Status = C.CR_ERR_PGN_LIMIT
	ErrNullMove               Status = C.CR_ERR_NULL_MOVE  // A pass in the main line.
	ErrCompressed             Status = C.CR_ERR_COMPRESSED // The file needs a decompressor, such as gzip.NewReader.
	ErrResultContradictsBoard Status = C.CR_ERR_RESULT_CONTRADICTS_BOARD
	ErrMovesAfterEnd          Status = C.CR_ERR_MOVES_AFTER_END
	// The Result tag differs from the result after the moves.
	ErrResultMismatch   Status = C.CR_ERR_RESULT_MISMATCH
	ErrWinnerCannotMate Status = C.CR_ERR_WINNER_CANNOT_MATE
	// The tag has a result, but the moves stop without one.
	ErrResultMissing Status = C.CR_ERR_RESULT_MISSING
	// A tag was left open, or the FEN had to be put right.
	ErrTagRepaired Status = C.CR_ERR_TAG_REPAIRED
	ErrBadRating   Status = C.CR_ERR_BAD_RATING
	ErrBadScore    Status = C.CR_ERR_BAD_SCORE
	ErrBadK        Status = C.CR_ERR_BAD_K
	ErrBadDate     Status = C.CR_ERR_BAD_DATE // No such day, or one before 1 March 2024.
	// Facts about a player that are impossible or disagree.
	ErrBadPlayer   Status = C.CR_ERR_BAD_PLAYER
	ErrPlayersFile Status = C.CR_ERR_PLAYERS_FILE // A table of players cannot be read.
)
