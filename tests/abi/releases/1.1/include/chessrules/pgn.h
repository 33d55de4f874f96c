/**
 * Game files: reading PGN as people write it, auditing it, and writing it in export format.
 *
 *     cr_pgn_event event = CR_PGN_NEED_INPUT;
 *     while (cr_pgn_reader_next(reader, record, &event, &error) == CR_OK && event != CR_PGN_END) {
 *         if (event == CR_PGN_GAME)
 *             use(record);
 *         else if ((length = fread(chunk, 1, sizeof chunk, file)) > 0)
 *             cr_pgn_reader_feed(reader, chunk, length, &error);
 *         else
 *             cr_pgn_reader_finish(reader, &error);
 *     }
 *
 * A faulty game is no failure of the reader: it comes as a record like any other, with its fault,
 * and the next game is read as usual. docs/pgn.md lists the forms that are read.
 */
#ifndef CHESSRULES_PGN_H
#define CHESSRULES_PGN_H

#include "encoding.h"
#include "game.h"
#include "notation.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The faults of a game, besides those of its FEN tag and of its moves. */
enum {
    CR_ERR_BAD_TAG = 700,
    CR_ERR_BAD_TOKEN = 701, /**< Text among the moves that is no move, annotation or result. */
    CR_ERR_UNCLOSED_COMMENT = 702,
    CR_ERR_UNCLOSED_VARIATION = 703,
    CR_ERR_MISPLACED_VARIATION = 704, /**< One that replaces no move, or a stray ")". */
    CR_ERR_CUT_OFF = 705,             /**< The beginning or the end of the game is missing. */
    CR_ERR_UNSUPPORTED_VARIANT = 706,
    CR_ERR_PGN_LIMIT = 707,
    CR_ERR_NULL_MOVE = 708, /**< A pass in the main line. */
};

/** The one fault of a whole file: it begins as a compressed one does. */
enum { CR_ERR_COMPRESSED = 749 };

/** What an audit can find in a game that was read; also CR_ERR_CUT_OFF, for tags that stop short.
 */
enum {
    CR_ERR_RESULT_CONTRADICTS_BOARD = 750,
    CR_ERR_MOVES_AFTER_END = 751,
    CR_ERR_RESULT_MISMATCH = 752, /**< The Result tag differs from the result after the moves. */
    CR_ERR_WINNER_CANNOT_MATE = 753,
    CR_ERR_RESULT_MISSING = 754,    /**< The tag has a result, but the moves stop without one. */
    CR_ERR_TAG_REPAIRED = 755,      /**< A tag was misspelled, or the FEN had to be put right. */
    CR_ERR_MISNUMBERED = 756,       /**< A move number is out of step, or has no move. @since 1.1 */
    CR_ERR_MOVES_IN_COMMENT = 757,  /**< A ";" seems to have hidden moves. @since 1.1 */
    CR_ERR_DOUBTFUL_MOVE = 758,     /**< In lower case, "bxc5" could be either man's. @since 1.1 */
    CR_ERR_UNREADABLE_RESULT = 759, /**< The Result tag gives no result, or two. @since 1.1 */
    CR_ERR_UNREADABLE_CLOCK = 760,  /**< A [%clk] gives no time that can be trusted. @since 1.1 */
    CR_ERR_VARIATION_DROPPED = 761, /**< See CR_PGN_DROP_BAD_VARIATIONS. @since 1.1 */
};

/** A game that passes one of these is refused with CR_ERR_PGN_LIMIT. Sizes are in bytes. */
enum {
    CR_PGN_MAX_GAME_SIZE = 4194304,
    CR_PGN_MAX_COMMENT_SIZE = 1048576,
    CR_PGN_MAX_TAG_SIZE = 65536,
    CR_PGN_MAX_TAGS = 1000,
    CR_PGN_MAX_NESTING = 1000,
    CR_PGN_MAX_PLIES = CR_MAX_GAME_PLIES, /**< In the main line. */
};

/* Records */

/** One game as a file tells it: tags, moves and annotations, or the fault that stopped them. */
typedef struct cr_pgn_record cr_pgn_record;

/** Makes a game with no tags and no moves. Filling one record again and again allocates least. */
CR_API cr_status cr_pgn_record_new(cr_pgn_record **record, cr_error *error);

/** Makes an independent copy. */
CR_API cr_status cr_pgn_record_clone(const cr_pgn_record *record, cr_pgn_record **clone,
                                     cr_error *error);

/** Releases a record. */
CR_API void cr_pgn_record_free(cr_pgn_record *record);

/** A record's place in its file, and what it holds. */
typedef struct cr_pgn_summary {
    uint32_t size;
    cr_status fault;      /**< CR_OK, or what cr_pgn_record_fault returns. */
    int64_t offset;       /**< Of its first byte, from the start of the file. */
    int64_t line;         /**< From 1; 0 if the reader has sought past part of the file. */
    int32_t plies;        /**< In the main line; with a fault, those before it. */
    cr_result result;     /**< From the Result tag, or if that has none from after the moves. */
    cr_encoding encoding; /**< The one it was read in; plain ASCII counts as UTF-8. */
    cr_letters letters;   /**< What its Latin piece letters were taken to mean. */
} cr_pgn_summary;

/** Fills a summary. */
CR_API cr_status cr_pgn_record_summary(const cr_pgn_record *record, cr_pgn_summary *summary,
                                       cr_error *error);

/** CR_OK for a game that was read to its end, else its first fault, with its place in the file. */
CR_API cr_status cr_pgn_record_fault(const cr_pgn_record *record, cr_error *error);

/**
 * Writes all the tags in the order of the file: a name, NUL, its value, NUL, and so on. `length`
 * counts those NULs. Of two tags with one name, the later is the one that holds.
 */
CR_API cr_status cr_pgn_record_tags(const cr_pgn_record *record, char *buffer, size_t capacity,
                                    size_t *length, cr_error *error);

/** Writes the value of a tag, whose name may be in any letter case; "" if there is no such tag. */
CR_API cr_status cr_pgn_record_tag(const cr_pgn_record *record, const char *name,
                                   size_t name_length, char *buffer, size_t capacity,
                                   size_t *length, cr_error *error);

/** Lists the moves of the main line. */
CR_API cr_status cr_pgn_record_moves(const cr_pgn_record *record, cr_move *moves, size_t capacity,
                                     size_t *count, cr_error *error);

/** As a number of plies: all that the record holds. */
enum { CR_PGN_LAST_PLY = -1 };

/**
 * Overwrites @p position with the one after some plies of the main line. The first, 0, and the
 * last cost nothing. A game whose FEN or variant is refused has the ordinary initial position.
 */
CR_API cr_status cr_pgn_record_position(const cr_pgn_record *record, int32_t plies,
                                        cr_position *position, cr_error *error);

/**
 * Lists the twelve sets of cr_position_bitboards for the start, and then again after each ply of
 * the main line.
 *
 * @since 1.1
 */
CR_API cr_status cr_pgn_record_bitboards(const cr_pgn_record *record, cr_squares *boards,
                                         size_t capacity, size_t *count, cr_error *error);

/**
 * Makes an untimed game in which the main line has been played. It is over only if the moves end
 * it: a record does not say how its result came about, so that is not applied.
 *
 * @param rules  NULL for CR_PRESET_FIDE.
 * @return CR_OK, the fault of a faulty record, or CR_ERR_GAME_OVER for a move after the end.
 * @since 1.1
 */
CR_API cr_status cr_pgn_record_game(const cr_pgn_record *record, const cr_rules *rules,
                                    cr_game **game, cr_error *error);

/**
 * One item of the move text: kind + 256 * value. A variation replaces the move before it; a
 * comment or a NAG belongs to the move before it, or to the start of its line.
 */
typedef uint32_t cr_pgn_element;
enum {
    CR_PGN_MOVE = 1,      /**< The value is a cr_move. */
    CR_PGN_NULL_MOVE = 2, /**< A pass; only in a variation. */
    CR_PGN_NAG = 3,       /**< The value is 0 to 255; signs such as "!?" and "+-" come as NAGs. */
    CR_PGN_COMMENT = 4,   /**< The value counts from 0 in cr_pgn_record_comments. */
    CR_PGN_VARIATION_START = 5,
    CR_PGN_VARIATION_END = 6,
};

/** Lists the move text in the order of the file, as far as it was read. Variations are balanced. */
CR_API cr_status cr_pgn_record_elements(const cr_pgn_record *record, cr_pgn_element *elements,
                                        size_t capacity, size_t *count, cr_error *error);

/**
 * Writes all the comments, each followed by a NUL that `length` counts. They lose their braces and
 * outer spaces, and every line end in them becomes "\n".
 */
CR_API cr_status cr_pgn_record_comments(const cr_pgn_record *record, char *buffer, size_t capacity,
                                        size_t *length, cr_error *error);

/** The times that a comment can give. */
typedef int32_t cr_pgn_timing;
enum {
    CR_PGN_TIME_LEFT = 0,  /**< [%clk 1:29:58]: the mover's clock after the move. */
    CR_PGN_TIME_SPENT = 1, /**< [%emt 0:00:32]: what the move took. */
};

/**
 * Lists one time in milliseconds for each ply of the main line; -1 where there is none. A clock of
 * "1:29" is hours or minutes as the rest of the game shows, and none if nothing does.
 */
CR_API cr_status cr_pgn_record_times(const cr_pgn_record *record, cr_pgn_timing timing,
                                     int64_t *times_ms, size_t capacity, size_t *count,
                                     cr_error *error);

/** Gives a record's bytes as the file has them, in its own encoding; UTF-16 comes as UTF-8. */
CR_API cr_status cr_pgn_record_source(const cr_pgn_record *record, uint8_t *bytes, size_t capacity,
                                      size_t *count, cr_error *error);

/* Writing */

/**
 * Overwrites a record with a game: its moves and clock times, and the tags Result, Termination,
 * TimeControl, Variant, SetUp and FEN where they apply. The moves stop before an illegal one that
 * stands, and a comment gives the rest.
 */
CR_API cr_status cr_pgn_record_set_game(cr_pgn_record *record, const cr_game *game,
                                        cr_error *error);

/**
 * Adds a tag or changes its value, which may be any text; a NULL value removes the tag. A name is
 * letters, digits and "_". FEN, SetUp and Variant follow from the moves and cannot be set, and
 * Result, which must be one, also changes the result after the moves.
 *
 * The record becomes what reading its export gives, but keeps its offset and line.
 *
 * @return CR_OK, CR_ERR_BAD_TAG, CR_ERR_PGN_LIMIT, or the fault of a faulty record.
 */
CR_API cr_status cr_pgn_record_set_tag(cr_pgn_record *record, const char *name, size_t name_length,
                                       const char *value, size_t value_length, cr_error *error);

/**
 * Adds a comment, which may be any text, after some plies of the main line. The record changes as
 * it does for a tag.
 *
 * @return CR_OK, CR_ERR_PGN_LIMIT, or the fault of a faulty record.
 */
CR_API cr_status cr_pgn_record_add_comment(cr_pgn_record *record, int32_t plies, const char *text,
                                           size_t length, cr_error *error);

/** What cr_pgn_record_write may leave out, as flags. */
enum { CR_PGN_NO_COMMENTS = 1, CR_PGN_NO_NAGS = 2, CR_PGN_NO_VARIATIONS = 4 };

/**
 * Writes a game in export format: the seven-tag roster, the other tags, the moves in SAN on lines
 * of under 80 characters, the result and an empty line. Text from between games is written as
 * escape lines, which begin with "%".
 *
 * Text stays text. Comments are wrapped anew. PGN cannot hold a control character, which becomes a
 * space, or a "}" in a comment: the braces of such a comment become parentheses.
 *
 * Signs of damage stay. A misnumbered game keeps its own move numbers, and moves that stop without
 * the result that their tag gives are followed by "*".
 *
 * @return CR_OK, or the fault of a faulty record, of which nothing is written.
 */
CR_API cr_status cr_pgn_record_write(const cr_pgn_record *record, uint32_t flags, char *buffer,
                                     size_t capacity, size_t *length, cr_error *error);

/* Auditing */

/** What the Laws make of a record. */
typedef struct cr_pgn_audit {
    uint32_t size;
    cr_ending ending;     /**< The first that the moves alone decide, with no claim; or none. */
    int32_t ending_plies; /**< How many plies had been played by then; 0 with no ending. */
    cr_category category; /**< By the TimeControl tag; none if that is missing or unreadable. */
    int32_t findings;     /**< How many cr_pgn_record_finding has. */
    /** The CR_DOUBT_ flags of the TimeControl tag: "90+30" is taken for minutes. @since 1.1 */
    uint32_t time_doubts;
} cr_pgn_audit;

/**
 * Referees a record and keeps the findings in it. Of a faulty game, the moves before the fault are
 * judged and the result is not.
 *
 * @param solver  NULL to ask only the quick proof whether the winner could mate; otherwise the full
 *                search is run with it, under the default budget.
 */
CR_API cr_status cr_pgn_record_audit(cr_pgn_record *record, cr_solver *solver, cr_pgn_audit *audit,
                                     cr_error *error);

/** Returns finding @p index, from 0, of the record's audit, with its message and place. */
CR_API cr_status cr_pgn_record_finding(const cr_pgn_record *record, int32_t index, cr_error *error);

/* Reading */

/** Turns the bytes of one file into records. Where the chunks fall makes no difference. */
typedef struct cr_pgn_reader cr_pgn_reader;

/** Flags for a reader. */
enum {
    /** Read no piece letters but those of the options, instead of detecting others. */
    CR_PGN_FIXED_LETTERS = 1,
    /** Also deliver what is not a game, so that a copy of the file need lose nothing. */
    CR_PGN_KEEP_TEXT = 2,
    /** The caller can answer CR_PGN_SEEK, which spares reading what lies before `start`. */
    CR_PGN_SEEKABLE = 4,
    /**
     * A fault within a variation costs only that variation, the innermost, and the audit reports it
     * as CR_ERR_VARIATION_DROPPED. Otherwise it is the fault of the game. @since 1.1
     */
    CR_PGN_DROP_BAD_VARIATIONS = 8,
};

/**
 * How to read; all zero but `size` gives the defaults.
 *
 * A reader with a range delivers exactly the games whose offset is in it, so ranges that tile a
 * file share out its games, wherever they are cut. It is still fed from the file's first byte until
 * it asks for a seek, and past `end` until it has finished its last game.
 */
typedef struct cr_pgn_options {
    uint32_t size;
    uint32_t flags;       /**< CR_PGN_ flags for a reader. */
    cr_encoding encoding; /**< What does not fit it is read as U+FFFD. */
    cr_letters letters;   /**< Tried first; others only if all that read a game agree on it. */
    int64_t start;        /**< The first byte of the range. */
    int64_t end;          /**< The byte after its last; 0 for the end of the file. */
} cr_pgn_options;

/** Makes a reader; @p options may be NULL. */
CR_API cr_status cr_pgn_reader_new(const cr_pgn_options *options, cr_pgn_reader **reader,
                                   cr_error *error);

/** Makes an independent reader that stands at the same place, with the same unread input. */
CR_API cr_status cr_pgn_reader_clone(const cr_pgn_reader *reader, cr_pgn_reader **clone,
                                     cr_error *error);

/** Releases a reader. */
CR_API void cr_pgn_reader_free(cr_pgn_reader *reader);

/**
 * Copies in the next bytes of the file. Chunks of about 64 KB, fed on demand, are best. The first
 * bytes may be refused with CR_ERR_COMPRESSED.
 */
CR_API cr_status cr_pgn_reader_feed(cr_pgn_reader *reader, const void *bytes, size_t length,
                                    cr_error *error);

/** Says that the file has no more bytes. Feeding is then refused, unless a seek is asked for. */
CR_API cr_status cr_pgn_reader_finish(cr_pgn_reader *reader, cr_error *error);

/** The offset in the file of the next byte to feed. */
CR_API int64_t cr_pgn_reader_offset(const cr_pgn_reader *reader);

/** What a reader has to say. */
typedef int32_t cr_pgn_event;
enum {
    CR_PGN_END = 0,        /**< There are no more games in the file or the range. */
    CR_PGN_GAME = 1,       /**< The record holds the next game, sound or faulty. */
    CR_PGN_NEED_INPUT = 2, /**< Feed or finish. */
    CR_PGN_SEEK = 3,       /**< Go to cr_pgn_reader_offset in the file, then feed or finish. */
    CR_PGN_TEXT = 4,       /**< With CR_PGN_KEEP_TEXT: the record holds text between games. */
    CR_PGN_OVERFLOW = 5,   /**< With it too: its source is more of a game that is too big. */
};

/**
 * Reads on. The record is overwritten by CR_PGN_GAME, CR_PGN_TEXT and CR_PGN_OVERFLOW, and left
 * alone otherwise. After CR_ERR_NO_MEMORY the call may be tried again.
 */
CR_API cr_status cr_pgn_reader_next(cr_pgn_reader *reader, cr_pgn_record *record,
                                    cr_pgn_event *event, cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
