package chessrules

// #include "binding.h"
import "C"

// A Color is one of the two sides.
type Color int32

const (
	NoColor Color = C.CR_NO_COLOR
	White   Color = C.CR_WHITE
	Black   Color = C.CR_BLACK
)

// A Language is that of a message. The piece letters of a notation are a separate choice.
type Language int32

const (
	LanguageEnglish Language = C.CR_LANGUAGE_ENGLISH
	LanguageRussian Language = C.CR_LANGUAGE_RUSSIAN
)

// Regions are the parts of the board that a square belongs to, as flags.
type Regions uint32

const (
	RegionCenter         Regions = C.CR_REGION_CENTER          // d4, e4, d5 and e5.
	RegionExtendedCenter Regions = C.CR_REGION_EXTENDED_CENTER // c3 to f6.
	RegionQueenside      Regions = C.CR_REGION_QUEENSIDE       // Files a to d.
	RegionKingside       Regions = C.CR_REGION_KINGSIDE        // Files e to h.
	RegionFlank          Regions = C.CR_REGION_FLANK           // Files a to c and f to h.
)

// A Piece is a kind of piece, of either colour.
type Piece int32

const (
	NoPiece Piece = C.CR_NO_PIECE
	Pawn    Piece = C.CR_PAWN
	Knight  Piece = C.CR_KNIGHT
	Bishop  Piece = C.CR_BISHOP
	Rook    Piece = C.CR_ROOK
	Queen   Piece = C.CR_QUEEN
	King    Piece = C.CR_KING
)

// PositionFlags say how a position is set up.
type PositionFlags uint32

const (
	// Castle as in Chess960.
	PositionChess960 PositionFlags = C.CR_POSITION_CHESS960
	// Repair nothing, and refuse material and checks that no game can produce.
	PositionStrict PositionFlags = C.CR_POSITION_STRICT
	// Accept what an illegal move that stands can leave behind (A.5.2): the waiting king in check,
	// a pawn on the first or last rank, or a check by three men. A king is still never captured.
	PositionIrregular PositionFlags = C.CR_POSITION_IRREGULAR
)

// MoveEffects are what a move does, as flags.
type MoveEffects uint32

const (
	MoveCapture   MoveEffects = C.CR_MOVE_CAPTURE
	MoveEnPassant MoveEffects = C.CR_MOVE_EN_PASSANT
	MoveCastling  MoveEffects = C.CR_MOVE_CASTLING
	MoveCheck     MoveEffects = C.CR_MOVE_CHECK
	MoveCheckmate MoveEffects = C.CR_MOVE_CHECKMATE
)

// Repairs are what had to be put right to read a FEN, as flags.
type Repairs uint32

const (
	// Stray spaces, or "_", "+" or "%20" between fields.
	RepairSpacing Repairs = C.CR_REPAIR_SPACING
	// Quotes, a "FEN:" label or a PGN tag were taken off.
	RepairWrapper     Repairs = C.CR_REPAIR_WRAPPER
	RepairSpelling    Repairs = C.CR_REPAIR_SPELLING     // Such as "W" for "w", or "qkQK" for "KQkq".
	RepairMissingTurn Repairs = C.CR_REPAIR_MISSING_TURN // White is to move.
	// No castling or no en passant field: "-" is assumed.
	RepairMissingRights   Repairs = C.CR_REPAIR_MISSING_RIGHTS
	RepairMissingCounters Repairs = C.CR_REPAIR_MISSING_COUNTERS // The halfmove clock is 0, or the move number 1.
	RepairStaleCastling   Repairs = C.CR_REPAIR_STALE_CASTLING   // A right without its king or rook was dropped.
	RepairStaleEnPassant  Repairs = C.CR_REPAIR_STALE_EN_PASSANT // A square that no pawn just skipped was dropped.
	RepairMoveNumber      Repairs = C.CR_REPAIR_MOVE_NUMBER      // Move 0 became move 1.
	RepairChess960        Repairs = C.CR_REPAIR_CHESS960         // Its castling files made it a Chess960 position.
	// EPD operations were skipped, but for hmvc and fmvn.
	RepairOperations Repairs = C.CR_REPAIR_OPERATIONS
)

// FENFlags say how a FEN is written.
type FENFlags uint32

const (
	// Castling rights as the files of the rooks: "HAha".
	FENShredder FENFlags = C.CR_FEN_SHREDDER
	FENEPD      FENFlags = C.CR_FEN_EPD // The first four fields alone.
)

// Letters are those for king, queen, rook, bishop and knight (Appendix C.3).
type Letters int32

const (
	LettersEnglish  Letters = C.CR_LETTERS_ENGLISH  // K Q R B N
	LettersRussian  Letters = C.CR_LETTERS_RUSSIAN  // Кр Ф Л С К
	LettersGerman   Letters = C.CR_LETTERS_GERMAN   // K D T L S
	LettersFrench   Letters = C.CR_LETTERS_FRENCH   // R D T F C
	LettersSpanish  Letters = C.CR_LETTERS_SPANISH  // R D T A C
	LettersDutch    Letters = C.CR_LETTERS_DUTCH    // K D T L P
	LettersFigurine Letters = C.CR_LETTERS_FIGURINE // ♔ ♕ ♖ ♗ ♘
)

// A Notation is a way to write moves.
type Notation int32

const (
	NotationSAN  Notation = C.CR_NOTATION_SAN  // As in PGN: Nf3, exd6, e8=Q+, O-O.
	NotationUCI  Notation = C.CR_NOTATION_UCI  // g1f3, e5d6, e7e8q, e1g1, whatever the letters.
	NotationFIDE Notation = C.CR_NOTATION_FIDE // Appendix C: Nf3, exd6 e.p., e8Q+, 0-0.
	NotationLong Notation = C.CR_NOTATION_LONG // Ng1-f3, e5xd6, e7-e8Q+, 0-0.
)

// ParseFlags say how a move is read.
type ParseFlags uint32

const (
	// Take only what NotationSAN writes in the given letters, check sign included.
	ParseStrict ParseFlags = C.CR_PARSE_STRICT
)

// LineFlags say how a line of play is written.
type LineFlags uint32

const (
	LineNumbered LineFlags = C.CR_LINE_NUMBERED // "12... Nf6 13. e5" rather than "Nf6 e5".
)

// DiagramFlags say how a position is drawn.
type DiagramFlags uint32

const (
	DiagramFlipped       DiagramFlags = C.CR_DIAGRAM_FLIPPED // Black at the bottom.
	DiagramNoCoordinates DiagramFlags = C.CR_DIAGRAM_NO_COORDINATES
	DiagramFigurines     DiagramFlags = C.CR_DIAGRAM_FIGURINES // In text, ♔ and ♚ rather than K and k.
)

// A Verdict says whether a side can still mate. Yes and no are certain.
type Verdict int32

const (
	VerdictUnknown Verdict = C.CR_VERDICT_UNKNOWN
	VerdictYes     Verdict = C.CR_VERDICT_YES
	VerdictNo      Verdict = C.CR_VERDICT_NO
)

// A Proof says why a side cannot mate.
type Proof int32

const (
	NoProof       Proof = C.CR_NO_PROOF
	ProofMaterial Proof = C.CR_PROOF_MATERIAL // These men cannot give mate, wherever they stand.
	// The game is over, or every line soon ends the chance.
	ProofForcedLine Proof = C.CR_PROOF_FORCED_LINE
	// No mate fits on the squares that the men can ever reach.
	ProofBlockade        Proof = C.CR_PROOF_BLOCKADE
	ProofExhaustedSearch Proof = C.CR_PROOF_EXHAUSTED_SEARCH // No position that can arise is such a mate.
)

// A TimeKind says how a time control gives time.
type TimeKind int32

const (
	TimeUnknown   TimeKind = C.CR_TIME_UNKNOWN
	TimeUnlimited TimeKind = C.CR_TIME_UNLIMITED
	// Unused time carries over (Art. 6.3.2). A last period that has a quota repeats.
	TimePeriods TimeKind = C.CR_TIME_PERIODS
	// One period of one move, given afresh for each move, as in correspondence chess.
	TimePerMove TimeKind = C.CR_TIME_PER_MOVE
	// One period with no quota; the time that one player uses goes to the other.
	TimeHourglass TimeKind = C.CR_TIME_HOURGLASS
)

// A Bonus is what a player is given for each move.
type Bonus int32

const (
	NoBonus Bonus = C.CR_NO_BONUS
	// Fischer's: added to the clock, and saved if unused.
	BonusIncrement Bonus = C.CR_BONUS_INCREMENT
	BonusDelay     Bonus = C.CR_BONUS_DELAY // The clock waits this long before it runs.
	// The time used, up to this much, is given back after the move.
	BonusBronstein Bonus = C.CR_BONUS_BRONSTEIN
)

// Doubts are ways in which the writer of a time control may have meant something else, as
// flags.
type Doubts uint32

const (
	// A tag such as "90+30" was read in seconds, as the standard says, but looks like minutes.
	DoubtMinutes Doubts = C.CR_DOUBT_MINUTES
	// In "40/90+30" the 30 was read as an increment; some mean a last period of 30 minutes.
	DoubtIncrement Doubts = C.CR_DOUBT_INCREMENT
	// A bonus named once, among several periods, was given to more than one.
	DoubtBonusStart Doubts = C.CR_DOUBT_BONUS_START
	// A typed "600+5" was read in minutes, but looks like the seconds of a PGN tag.
	DoubtSeconds Doubts = C.CR_DOUBT_SECONDS
)

// A Scheme says whose categories to use.
type Scheme int32

const (
	// By the time for 60 moves: blitz up to 10 minutes, rapid under 60, then standard.
	SchemeFIDE Scheme = C.CR_SCHEME_FIDE
	// For 40 moves: ultrabullet, bullet, blitz, rapid, classical, correspondence.
	SchemeLichess Scheme = C.CR_SCHEME_LICHESS
	// For 40 moves: bullet, blitz, rapid; daily for days per move.
	SchemeChessCom Scheme = C.CR_SCHEME_CHESS_COM
	// All periods' minutes plus the bonus in seconds: blitz, quick, dual, regular.
	SchemeUSChess Scheme = C.CR_SCHEME_US_CHESS
)

// A Category is the speed of a game. FIDE has standard, rapid and blitz, with a rating list
// for each.
type Category int32

const (
	NoCategory       Category = C.CR_NO_CATEGORY
	CategoryStandard Category = C.CR_CATEGORY_STANDARD
	CategoryRapid    Category = C.CR_CATEGORY_RAPID
	CategoryBlitz    Category = C.CR_CATEGORY_BLITZ

	// The rest are not FIDE's.

	CategoryBullet         Category = C.CR_CATEGORY_BULLET
	CategoryUltrabullet    Category = C.CR_CATEGORY_ULTRABULLET
	CategoryClassical      Category = C.CR_CATEGORY_CLASSICAL
	CategoryCorrespondence Category = C.CR_CATEGORY_CORRESPONDENCE
	CategoryDaily          Category = C.CR_CATEGORY_DAILY
	CategoryQuick          Category = C.CR_CATEGORY_QUICK
	CategoryDual           Category = C.CR_CATEGORY_DUAL
	CategoryRegular        Category = C.CR_CATEGORY_REGULAR
)

// An Ending says how a game ended.
type Ending int32

const (
	EndingNone                Ending = C.CR_ENDING_NONE
	EndingCheckmate           Ending = C.CR_ENDING_CHECKMATE
	EndingStalemate           Ending = C.CR_ENDING_STALEMATE
	EndingDeadPosition        Ending = C.CR_ENDING_DEAD_POSITION
	EndingFivefoldRepetition  Ending = C.CR_ENDING_FIVEFOLD_REPETITION
	EndingSeventyfiveMoves    Ending = C.CR_ENDING_SEVENTYFIVE_MOVES
	EndingThreefoldRepetition Ending = C.CR_ENDING_THREEFOLD_REPETITION
	EndingFiftyMoves          Ending = C.CR_ENDING_FIFTY_MOVES
	EndingAgreement           Ending = C.CR_ENDING_AGREEMENT

	// These three are draws if the opponent cannot mate.

	EndingResignation Ending = C.CR_ENDING_RESIGNATION
	EndingTimeout     Ending = C.CR_ENDING_TIMEOUT
	EndingIllegalMove Ending = C.CR_ENDING_ILLEGAL_MOVE
	EndingForfeit     Ending = C.CR_ENDING_FORFEIT
	EndingArbiter     Ending = C.CR_ENDING_ARBITER
)

// A Result is the score of a game.
type Result int32

const (
	ResultNone      Result = C.CR_RESULT_NONE // "*": the game goes on, or is void.
	ResultWhiteWins Result = C.CR_RESULT_WHITE_WINS
	ResultBlackWins Result = C.CR_RESULT_BLACK_WINS
	ResultDraw      Result = C.CR_RESULT_DRAW
	ResultBothLose  Result = C.CR_RESULT_BOTH_LOSE // "0-0"
	// "1/2-0", which only an arbiter gives (Art. 10.2).
	ResultWhiteHalf Result = C.CR_RESULT_WHITE_HALF
	ResultBlackHalf Result = C.CR_RESULT_BLACK_HALF // "0-1/2"
)

// A Decision is what the arbiter decided. A comment says who the Player of its Ruling is.
type Decision int32

const (
	DecisionNone Decision = C.CR_DECISION_NONE

	// The game is over.

	DecisionCheckmate           Decision = C.CR_DECISION_CHECKMATE // The side that is mated.
	DecisionStalemate           Decision = C.CR_DECISION_STALEMATE // The side that has no move.
	DecisionDeadPosition        Decision = C.CR_DECISION_DEAD_POSITION
	DecisionFivefoldRepetition  Decision = C.CR_DECISION_FIVEFOLD_REPETITION
	DecisionSeventyfiveMoves    Decision = C.CR_DECISION_SEVENTYFIVE_MOVES
	DecisionThreefoldAutomatic  Decision = C.CR_DECISION_THREEFOLD_AUTOMATIC
	DecisionFiftyMovesAutomatic Decision = C.CR_DECISION_FIFTY_MOVES_AUTOMATIC
	DecisionThreefoldClaimed    Decision = C.CR_DECISION_THREEFOLD_CLAIMED   // The claimant.
	DecisionFiftyMovesClaimed   Decision = C.CR_DECISION_FIFTY_MOVES_CLAIMED // The claimant.
	DecisionAgreement           Decision = C.CR_DECISION_AGREEMENT           // The side that accepted.
	DecisionResignation         Decision = C.CR_DECISION_RESIGNATION         // The side that resigned.
	DecisionTimeout             Decision = C.CR_DECISION_TIMEOUT             // The side whose flag fell.
	DecisionBothFlagsDraw       Decision = C.CR_DECISION_BOTH_FLAGS_DRAW
	DecisionSecondIllegalMove   Decision = C.CR_DECISION_SECOND_ILLEGAL_MOVE // The offender.
	DecisionForfeit             Decision = C.CR_DECISION_FORFEIT             // The absent side.
	DecisionDoubleForfeit       Decision = C.CR_DECISION_DOUBLE_FORFEIT
	DecisionAdjudicated         Decision = C.CR_DECISION_ADJUDICATED
	DecisionWrongSetupVoid      Decision = C.CR_DECISION_WRONG_SETUP_VOID
	DecisionWrongColorsVoid     Decision = C.CR_DECISION_WRONG_COLORS_VOID
	DecisionIllegalPosition     Decision = C.CR_DECISION_ILLEGAL_POSITION
	DecisionQuickplayDraw       Decision = C.CR_DECISION_QUICKPLAY_DRAW // The claimant.

	// Moves and the clock. The player is the one who moved, or whose time it is.

	DecisionMoveCompleted Decision = C.CR_DECISION_MOVE_COMPLETED
	DecisionMoveMade      Decision = C.CR_DECISION_MOVE_MADE
	DecisionTakenBack     Decision = C.CR_DECISION_TAKEN_BACK // The side now to move.
	DecisionClockStarted  Decision = C.CR_DECISION_CLOCK_STARTED
	DecisionClockPaused   Decision = C.CR_DECISION_CLOCK_PAUSED
	DecisionClockResumed  Decision = C.CR_DECISION_CLOCK_RESUMED
	DecisionTimeChanged   Decision = C.CR_DECISION_TIME_CHANGED
	DecisionNoFlag        Decision = C.CR_DECISION_NO_FLAG
	DecisionAbsent        Decision = C.CR_DECISION_ABSENT
	DecisionArrived       Decision = C.CR_DECISION_ARRIVED

	// Offers and claims. The player is the one who acted. A refused claim is penalised.

	DecisionDrawOffered     Decision = C.CR_DECISION_DRAW_OFFERED
	DecisionDrawDeclined    Decision = C.CR_DECISION_DRAW_DECLINED
	DecisionClaimIncorrect  Decision = C.CR_DECISION_CLAIM_INCORRECT
	DecisionClaimOutOfTurn  Decision = C.CR_DECISION_CLAIM_OUT_OF_TURN
	DecisionClaimAfterTouch Decision = C.CR_DECISION_CLAIM_AFTER_TOUCH

	// Irregularities. The player is the offender. The first four are penalised.

	DecisionIllegalMove       Decision = C.CR_DECISION_ILLEGAL_MOVE
	DecisionUnpromotedPawn    Decision = C.CR_DECISION_UNPROMOTED_PAWN
	DecisionPressWithoutMove  Decision = C.CR_DECISION_PRESS_WITHOUT_MOVE
	DecisionTwoHands          Decision = C.CR_DECISION_TWO_HANDS
	DecisionTouchMoveBreach   Decision = C.CR_DECISION_TOUCH_MOVE_BREACH
	DecisionUnnoticed         Decision = C.CR_DECISION_UNNOTICED
	DecisionIllegalMoveStands Decision = C.CR_DECISION_ILLEGAL_MOVE_STANDS
	DecisionBreachStands      Decision = C.CR_DECISION_BREACH_STANDS
	DecisionWrongSetupStands  Decision = C.CR_DECISION_WRONG_SETUP_STANDS // Nobody.
	DecisionWrongColorsStand  Decision = C.CR_DECISION_WRONG_COLORS_STAND // Nobody.

	// What the touches so far oblige the player on move to do.

	DecisionAdjusted        Decision = C.CR_DECISION_ADJUSTED
	DecisionAnyMove         Decision = C.CR_DECISION_ANY_MOVE
	DecisionMustMove        Decision = C.CR_DECISION_MUST_MOVE
	DecisionMustCapture     Decision = C.CR_DECISION_MUST_CAPTURE
	DecisionMustCaptureWith Decision = C.CR_DECISION_MUST_CAPTURE_WITH
	DecisionMustCastle      Decision = C.CR_DECISION_MUST_CASTLE
	DecisionMayNotCastle    Decision = C.CR_DECISION_MAY_NOT_CASTLE
	DecisionMustMoveKing    Decision = C.CR_DECISION_MUST_MOVE_KING
	DecisionPromotionChosen Decision = C.CR_DECISION_PROMOTION_CHOSEN
	DecisionPieceReleased   Decision = C.CR_DECISION_PIECE_RELEASED

	// The quickplay finish. The player is the one who asked.

	DecisionIncrementRequested Decision = C.CR_DECISION_INCREMENT_REQUESTED
	DecisionIncrementGranted   Decision = C.CR_DECISION_INCREMENT_GRANTED
	DecisionIncrementRefused   Decision = C.CR_DECISION_INCREMENT_REFUSED
	DecisionQuickplayClaimed   Decision = C.CR_DECISION_QUICKPLAY_CLAIMED
	DecisionQuickplayPostponed Decision = C.CR_DECISION_QUICKPLAY_POSTPONED
	DecisionQuickplayRejected  Decision = C.CR_DECISION_QUICKPLAY_REJECTED
	DecisionFlagAwaitsArbiter  Decision = C.CR_DECISION_FLAG_AWAITS_ARBITER // The side whose flag fell.
	DecisionBothFlagsPlayOn    Decision = C.CR_DECISION_BOTH_FLAGS_PLAY_ON  // Nobody.
)

// A Rule is one setting. Each comment ends with the FIDE value, then the online one if it
// differs.
type Rule int32

const (
	// CategoryStandard, CategoryRapid or CategoryBlitz; or Auto, for the slower side's control.
	// Auto.
	RuleCategory Rule = C.CR_RULE_CATEGORY
	// Rapid or blitz has the arbiters that A.4 and B.2 ask for. 0.
	RuleSupervised Rule = C.CR_RULE_SUPERVISED
	// What an illegal move or a wrong claim gives the opponent, up to a day; or Auto, for one
	// minute in rapid and in unsupervised blitz and otherwise two. Auto; 0.
	RulePenaltyMS Rule = C.CR_RULE_PENALTY_MS
	// Article 4 applies, and touches may be reported. 1; 0.
	RuleTouchMove Rule = C.CR_RULE_TOUCH_MOVE
	// Article 7.5 applies, and illegal moves may be reported. 1; 0.
	RuleIllegalMoves Rule = C.CR_RULE_ILLEGAL_MOVES
	// An illegal position that outlasts the next move is drawn by itself (A.5.4). 1.
	RuleIllegalPositionDraws Rule = C.CR_RULE_ILLEGAL_POSITION_DRAWS
	// Draws may be offered and agreed (Art. 9.1.1). 1.
	RuleDrawOffers Rule = C.CR_RULE_DRAW_OFFERS
	// No offer while the position's move number is below this, from 1. 1.
	RuleFirstOfferMove Rule = C.CR_RULE_FIRST_OFFER_MOVE
	// A third occurrence draws with no claim. 0; 1.
	RuleAutomaticThreefold Rule = C.CR_RULE_AUTOMATIC_THREEFOLD
	// Fifty moves draw with no claim. 0; 1.
	RuleAutomaticFiftyMoves Rule = C.CR_RULE_AUTOMATIC_FIFTY_MOVES
	// Resignation is a draw if the opponent cannot mate (Art. 5.1.2). 1; 0.
	RuleResignationNeedsMate Rule = C.CR_RULE_RESIGNATION_NEEDS_MATE
	// How long after the start an absent player may still arrive, up to a day (Art. 6.7.1). 0.
	RuleDefaultTimeMS Rule = C.CR_RULE_DEFAULT_TIME_MS
	// The increment is given before move 1 too, so that 3+2 starts at 3:02. 1.
	RuleFirstIncrement Rule = C.CR_RULE_FIRST_INCREMENT
	// The clock runs for each side's first move; if not, that move earns no increment. 1.
	RuleFirstMovesTimed Rule = C.CR_RULE_FIRST_MOVES_TIMED
	// A flag falls only when Game.CheckFlag sees it (Art. 6.8). 0.
	RuleObservedFlags Rule = C.CR_RULE_OBSERVED_FLAGS
	// A Quickplay value (Guidelines III). None.
	RuleQuickplay Rule = C.CR_RULE_QUICKPLAY
	// A takeback may undo a move that ended the game, as on an analysis board. 0.
	RuleTakeBackEnding Rule = C.CR_RULE_TAKE_BACK_ENDING

	// Hundredths of a point (Art. 10.1): up to 10000, and but for a win down to -10000.

	RuleWinPoints         Rule = C.CR_RULE_WIN_POINTS          // 100.
	RuleDrawPoints        Rule = C.CR_RULE_DRAW_POINTS         // 50.
	RuleLossPoints        Rule = C.CR_RULE_LOSS_POINTS         // 0.
	RuleForfeitWinPoints  Rule = C.CR_RULE_FORFEIT_WIN_POINTS  // Or Auto, for those of any win. Auto.
	RuleForfeitLossPoints Rule = C.CR_RULE_FORFEIT_LOSS_POINTS // 0.

	// The Budget of the solver for one ruling; 0 for the solver's default.

	RuleSolverNodes Rule = C.CR_RULE_SOLVER_NODES // 0.
	RuleSolverBytes Rule = C.CR_RULE_SOLVER_BYTES // 0.
)

// The values of RuleQuickplay: which of Guidelines III an event has announced.
const (
	QuickplayNone      = C.CR_QUICKPLAY_NONE
	QuickplayIncrement = C.CR_QUICKPLAY_INCREMENT // A player may ask for an increment (III.4).
	QuickplayClaim     = C.CR_QUICKPLAY_CLAIM     // A player may claim a draw (III.5).
)

// A QuickplayAnswer is the arbiter's answer to Game.RequestQuickplay.
type QuickplayAnswer int32

const (
	// The increment, and two minutes for the opponent; or the draw.
	QuickplayGrant  QuickplayAnswer = C.CR_QUICKPLAY_GRANT
	QuickplayReject QuickplayAnswer = C.CR_QUICKPLAY_REJECT // A rejected claim gives the opponent two minutes.
	// For a claim. If a flag then falls, only the arbiter's answer or adjudication is accepted.
	QuickplayPostpone         QuickplayAnswer = C.CR_QUICKPLAY_POSTPONE
	QuickplayPostponeWithTime QuickplayAnswer = C.CR_QUICKPLAY_POSTPONE_WITH_TIME // The same, and the opponent gets two minutes.
)

// Claims are the grounds for claiming a draw, as flags.
type Claims uint32

const (
	ClaimThreefold  Claims = C.CR_CLAIM_THREEFOLD   // Art. 9.2.
	ClaimFiftyMoves Claims = C.CR_CLAIM_FIFTY_MOVES // Art. 9.3.
	ClaimAny        Claims = C.CR_CLAIM_ANY
)

// An Offence is what the player on move did before he pressed the clock.
type Offence int32

const (
	// A move against Article 3 (7.5.1); NoMove if it is not known which.
	OffenceIllegalMove Offence = C.CR_OFFENCE_ILLEGAL_MOVE
	// A pawn's move to its last rank, with no new piece (7.5.2).
	OffenceUnpromotedPawn Offence = C.CR_OFFENCE_UNPROMOTED_PAWN
	// Nothing: the move is NoMove (7.5.3).
	OffencePressWithoutMove Offence = C.CR_OFFENCE_PRESS_WITHOUT_MOVE
	// A move with two hands, legal or not (7.5.4).
	OffenceTwoHands Offence = C.CR_OFFENCE_TWO_HANDS
	// A legal move that Article 4 ruled out. It is put right, but is not an illegal move.
	OffenceTouchMove Offence = C.CR_OFFENCE_TOUCH_MOVE
)

// A WrongStart is what was wrong when a game began.
type WrongStart int32

const (
	WrongSetup  WrongStart = C.CR_WRONG_SETUP  // Pieces on the wrong squares (Art. 7.2.1, A.5.1).
	WrongColors WrongStart = C.CR_WRONG_COLORS // Each player has the other's colour (Art. 7.3).
)

// An EventKind is the call that reported an Event. A comment says what its Value is.
type EventKind int32

const (
	EventPlay     EventKind = C.CR_EVENT_PLAY
	EventMakeMove EventKind = C.CR_EVENT_MAKE_MOVE
	EventPress    EventKind = C.CR_EVENT_PRESS
	EventTakeBack EventKind = C.CR_EVENT_TAKE_BACK // The number of plies.
	EventStart    EventKind = C.CR_EVENT_START
	EventPause    EventKind = C.CR_EVENT_PAUSE
	EventResume   EventKind = C.CR_EVENT_RESUME
	EventAddTime  EventKind = C.CR_EVENT_ADD_TIME // The amount.
	EventSetTime  EventKind = C.CR_EVENT_SET_TIME // The amount.
	// Also in place of any event that came after the deadline.
	EventCheckFlag        EventKind = C.CR_EVENT_CHECK_FLAG
	EventOfferDraw        EventKind = C.CR_EVENT_OFFER_DRAW
	EventAcceptDraw       EventKind = C.CR_EVENT_ACCEPT_DRAW
	EventDeclineDraw      EventKind = C.CR_EVENT_DECLINE_DRAW
	EventClaimDraw        EventKind = C.CR_EVENT_CLAIM_DRAW // The grounds.
	EventResign           EventKind = C.CR_EVENT_RESIGN
	EventForfeit          EventKind = C.CR_EVENT_FORFEIT
	EventAdjudicate       EventKind = C.CR_EVENT_ADJUDICATE // The result.
	EventTouch            EventKind = C.CR_EVENT_TOUCH      // The square.
	EventAdjust           EventKind = C.CR_EVENT_ADJUST     // The square.
	EventRelease          EventKind = C.CR_EVENT_RELEASE
	EventTouchPromotion   EventKind = C.CR_EVENT_TOUCH_PROMOTION // The square + 64 * the piece.
	EventPenalize         EventKind = C.CR_EVENT_PENALIZE        // The offence.
	EventPlayUnnoticed    EventKind = C.CR_EVENT_PLAY_UNNOTICED  // The offence.
	EventCorrect          EventKind = C.CR_EVENT_CORRECT
	EventMarkAbsent       EventKind = C.CR_EVENT_MARK_ABSENT
	EventArrive           EventKind = C.CR_EVENT_ARRIVE
	EventReportWrongStart EventKind = C.CR_EVENT_REPORT_WRONG_START // The fault.
	EventRequestQuickplay EventKind = C.CR_EVENT_REQUEST_QUICKPLAY
	EventAnswerQuickplay  EventKind = C.CR_EVENT_ANSWER_QUICKPLAY // The answer.
	EventReportBothFlags  EventKind = C.CR_EVENT_REPORT_BOTH_FLAGS
)

// An Encoding is how a file spells its text. Whatever it is, text is handed out as UTF-8.
type Encoding int32

const (
	// UTF-16 for a whole file; the others, in PGN, game by game.
	EncodingDetect      Encoding = C.CR_ENCODING_DETECT
	EncodingUTF8        Encoding = C.CR_ENCODING_UTF8
	EncodingUTF16LE     Encoding = C.CR_ENCODING_UTF16LE
	EncodingUTF16BE     Encoding = C.CR_ENCODING_UTF16BE
	EncodingWindows1251 Encoding = C.CR_ENCODING_WINDOWS_1251
	EncodingWindows1252 Encoding = C.CR_ENCODING_WINDOWS_1252 // Also reads Latin-1.
)

// An ElementKind says what an Element is.
type ElementKind int32

const (
	PGNMove           ElementKind = C.CR_PGN_MOVE
	PGNNullMove       ElementKind = C.CR_PGN_NULL_MOVE // A pass; only in a variation.
	PGNNAG            ElementKind = C.CR_PGN_NAG
	PGNComment        ElementKind = C.CR_PGN_COMMENT
	PGNVariationStart ElementKind = C.CR_PGN_VARIATION_START
	PGNVariationEnd   ElementKind = C.CR_PGN_VARIATION_END
)

// A Timing is a time that a PGN comment can give.
type Timing int32

const (
	// [%clk 1:29:58]: the mover's clock after the move.
	PGNTimeLeft  Timing = C.CR_PGN_TIME_LEFT
	PGNTimeSpent Timing = C.CR_PGN_TIME_SPENT // [%emt 0:00:32]: what the move took.
)

// ExportFlags say what Record.PGN leaves out.
type ExportFlags uint32

const (
	PGNNoComments   ExportFlags = C.CR_PGN_NO_COMMENTS
	PGNNoNAGs       ExportFlags = C.CR_PGN_NO_NAGS
	PGNNoVariations ExportFlags = C.CR_PGN_NO_VARIATIONS
)

// ReaderFlags say how a PGNReader reads.
type ReaderFlags uint32

const (
	// Read no piece letters but those of the options, instead of detecting others.
	PGNFixedLetters ReaderFlags = C.CR_PGN_FIXED_LETTERS
	// Also deliver what is not a game, so that a copy of the file need lose nothing.
	PGNKeepText ReaderFlags = C.CR_PGN_KEEP_TEXT
)

// A RecordKind says what a PGNReader has put in a record.
type RecordKind int32

const (
	PGNGame RecordKind = C.CR_PGN_GAME // The record holds the next game, sound or faulty.
	// With PGNKeepText: the record holds text between games.
	PGNText RecordKind = C.CR_PGN_TEXT
	// With it too: its source is more of a game that is too big.
	PGNOverflow RecordKind = C.CR_PGN_OVERFLOW
)

// The scores of one game.
const (
	ScoreLoss Hundredths = C.CR_SCORE_LOSS
	ScoreDraw Hundredths = C.CR_SCORE_DRAW
	ScoreWin  Hundredths = C.CR_SCORE_WIN
)

// An Exclusion says why a game is not rated.
type Exclusion int32

const (
	NoExclusion         Exclusion = C.CR_NO_EXCLUSION
	ExcludedUnplayed    Exclusion = C.CR_EXCLUDED_UNPLAYED // A forfeit or a bye (5.1).
	ExcludedUnfinished  Exclusion = C.CR_EXCLUDED_UNFINISHED
	ExcludedVariant     Exclusion = C.CR_EXCLUDED_VARIANT // Not ordinary chess from the usual start.
	ExcludedUnknownTime Exclusion = C.CR_EXCLUDED_UNKNOWN_TIME
	// No clock, a fixed time per move, or an hourglass.
	ExcludedTimeKind     Exclusion = C.CR_EXCLUDED_TIME_KIND
	ExcludedUnequalTimes Exclusion = C.CR_EXCLUDED_UNEQUAL_TIMES
	ExcludedTooFast      Exclusion = C.CR_EXCLUDED_TOO_FAST // 3 minutes or less for 60 moves.
	// Under 120 minutes from 2400, or 90 from 1800 (1.1).
	ExcludedTooFastForRatings Exclusion = C.CR_EXCLUDED_TOO_FAST_FOR_RATINGS
	ExcludedShortFirstPeriod  Exclusion = C.CR_EXCLUDED_SHORT_FIRST_PERIOD // A first quota of under 30 moves (1.2).
	// Rapid and blitz: 600 apart, one player above 2600.
	ExcludedRatingGap       Exclusion = C.CR_EXCLUDED_RATING_GAP
	ExcludedUnratedOpponent Exclusion = C.CR_EXCLUDED_UNRATED_OPPONENT // 8.3.1.
	ExcludedFirstZero       Exclusion = C.CR_EXCLUDED_FIRST_ZERO       // In a newcomer's first event, scoring 0 (8.2.1).
	ExcludedExpired         Exclusion = C.CR_EXCLUDED_EXPIRED          // Outside the 26 months of a first rating (7.1.4).
	ExcludedOtherList       Exclusion = C.CR_EXCLUDED_OTHER_LIST       // Belongs to another list than its tournament.
)

// PairingFlags are facts about a game that bear on its rating.
type PairingFlags uint32

const (
	PairingUnplayed   PairingFlags = C.CR_PAIRING_UNPLAYED
	PairingUnfinished PairingFlags = C.CR_PAIRING_UNFINISHED
	PairingVariant    PairingFlags = C.CR_PAIRING_VARIANT
	// FIDE has approved the event at a faster rate: its list's minimum times are waived.
	PairingApproved PairingFlags = C.CR_PAIRING_APPROVED
	// No moves were recorded, so the game may be a forfeit.
	PairingNoMoves      PairingFlags = C.CR_PAIRING_NO_MOVES
	PairingUnequalTimes PairingFlags = C.CR_PAIRING_UNEQUAL_TIMES
)

// A Listing says where a player stands on the next rating list.
type Listing int32

const (
	ListingRated       Listing = C.CR_LISTING_RATED
	ListingFirstRating Listing = C.CR_LISTING_FIRST_RATING
	// Unrated: the rating, old or first, comes to under 1400.
	ListingBelowFloor  Listing = C.CR_LISTING_BELOW_FLOOR
	ListingTooFewGames Listing = C.CR_LISTING_TOO_FEW_GAMES // Still unrated: under five games count (7.1.4).
)

// RateFlags say how a tournament is rated.
type RateFlags uint32

const (
	RateApproved RateFlags = C.CR_RATE_APPROVED // As PairingApproved, for every game.
	// What a win with PairingNoMoves is. With neither flag it is a forfeit if most games have
	// moves, and otherwise a played game in a file of results.
	RateNoMovesPlayed  RateFlags = C.CR_RATE_NO_MOVES_PLAYED
	RateNoMovesForfeit RateFlags = C.CR_RATE_NO_MOVES_FORFEIT
)

// Notes are what a report had to assume, as flags.
type Notes uint32

const (
	NoteKAssumed Notes = C.CR_NOTE_K_ASSUMED // K was inferred from the rating alone.
	// A game with no known time control was taken to qualify.
	NoteTimeUnknown Notes = C.CR_NOTE_TIME_UNKNOWN
	// A control with DoubtMinutes was taken as minutes.
	NoteTimeInMinutes Notes = C.CR_NOTE_TIME_IN_MINUTES
	// Games before 1 March 2024 got the rules of that day.
	NoteOldGames       Notes = C.CR_NOTE_OLD_GAMES
	NoteNoMovesPlayed  Notes = C.CR_NOTE_NO_MOVES_PLAYED // Games with no moves were taken as played.
	NoteNoMovesForfeit Notes = C.CR_NOTE_NO_MOVES_FORFEIT
	NoteRatingVaries   Notes = C.CR_NOTE_RATING_VARIES  // A player's rating differs from game to game.
	NoteUnusedPlayers  Notes = C.CR_NOTE_UNUSED_PLAYERS // A player who was added has no game.
	// Games with no date got the rules of 1 October 2025.
	NoteDateUnknown Notes = C.CR_NOTE_DATE_UNKNOWN
)

// Limits and defaults. Sizes are in bytes.
const (
	// Room for the legal moves of any position that the library accepts.
	MaxMoves           = C.CR_MAX_MOVES
	MaxCounter         = C.CR_MAX_COUNTER
	MaxPerftDepth      = C.CR_MAX_PERFT_DEPTH
	DefaultSolverNodes = C.CR_DEFAULT_SOLVER_NODES
	DefaultSolverBytes = C.CR_DEFAULT_SOLVER_BYTES
	MaxPeriods         = C.CR_MAX_PERIODS
	MaxPeriodMoves     = C.CR_MAX_PERIOD_MOVES
	MaxPeriodDays      = C.CR_MAX_PERIOD_DAYS // The most that a period's time or bonus can be.
	FIDEMeasuredMoves  = C.CR_FIDE_MEASURED_MOVES
	// Far more than the longest game that the Laws allow, about 17,700 plies.
	MaxGamePlies      = C.CR_MAX_GAME_PLIES
	MaxGameEvents     = C.CR_MAX_GAME_EVENTS
	PGNMaxGameSize    = C.CR_PGN_MAX_GAME_SIZE
	PGNMaxCommentSize = C.CR_PGN_MAX_COMMENT_SIZE
	PGNMaxTagSize     = C.CR_PGN_MAX_TAG_SIZE
	PGNMaxTags        = C.CR_PGN_MAX_TAGS
	PGNMaxNesting     = C.CR_PGN_MAX_NESTING
	PGNMaxPlies       = C.CR_PGN_MAX_PLIES // In the main line.
	RatingFloor       = C.CR_RATING_FLOOR  // The lowest rating that FIDE publishes (7.2.1).
	MaxRating         = C.CR_MAX_RATING
	MaxK              = C.CR_MAX_K
	MaxRatedGames     = C.CR_MAX_RATED_GAMES // In a sheet or a tournament.
	MaxPlayerNameSize = C.CR_MAX_PLAYER_NAME_SIZE
)
