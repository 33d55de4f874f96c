/* The forms in which people write PGN, and the faults that they make. */
#include "support.h"
#include "transcript.h"

#define NEXT "\n\n[Event \"next\"]\n\n1. d4 *\n"
#define PROMOTION "[FEN \"8/4P3/8/8/8/8/k7/4K2R w K - 0 1\"]\n"

typedef struct {
    const char *name, *pgn, *want;
} reading_case;

/* `want` is in the notation of tell_moves. */
static const reading_case cases[] = {
    // clang-format off
    { "nothing", "", "" },
    { "only blanks", " \r\n\t\xEF\xBB\xBF\x1A", "" },

    /* Move numbers */
    { "no spaces", "1.e4 e5 2.Nf3 *", "e2e4 e7e5 g1f3 *" },
    { "no numbers", "e4 e5 Nf3", "e2e4 e7e5 g1f3 *" },
    { "no dots", "1 e4 e5 2 Nf3 2 ... Nc6 3Bb5", "e2e4 e7e5 g1f3 b8c6 f1b5 *" },
    { "ellipses", "1. e4 1… e5 2. Nf3 2. ... Nc6 3. Bb5 ...a6", "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 *" },
    { "commas", "1. e4, e5, 2. Nf3,Nc6", "e2e4 e7e5 g1f3 b8c6 *" },
    { "number at a line end", "1. e4 e5 2.\r\nNf3", "e2e4 e7e5 g1f3 *" },
    { "postal numerals are not numbers", "[A \"\"]\n1. 5254 5755 *", "bad_token@2:4" },
    { "nor are they after a FEN", PROMOTION "5758 Ka3", "bad_token@2:1" },
    { "other signs than a dot", "1) e4 e5 2: Nf3 Nc6 3-Bb5 a6 4)Ba4 (4. Bc4)", "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 ( b5c4 ) *" },
    { "not those of the FEN", PROMOTION "25 Rh2 Ka3 26 Rh3 1", "h1h2 a2a3 h2h3 bad_token@2:19" },
    { "semicolons between moves", "1. e4, e5; 2. Nf3, Nc6;3.Bb5 a6; 4. 0-0 Black resigns\n1. d4; 0-1",
      "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 e1g1 {Black resigns} 1-0 | d2d4 0-1" },
    { "semicolons before comments", "1. e4 e5; 2. f4 is sharper\n2. Nf3; 1.25\nNc6 ; 3. d4\n",
      "e2e4 e7e5 {2. f4 is sharper} g1f3 {1.25} b8c6 {3. d4} *" },
    { "huge number", "1. e4 99999999999999999999 e5", "e2e4 bad_token@1:7" },
    { "no-break spaces", "1.\xC2\xA0" "e4\xA0" "e5", "e2e4 e7e5 *" },

    /* Moves */
    { "long notation", "1. e2-e4 e7–e5 2. Ng1-f3", "e2e4 e7e5 g1f3 *" },
    { "promotions", PROMOTION "e8=Q (e8N) (e8(R)) (e8=B!) *", "e7e8q ( e7e8n ) ( e7e8r ) ( e7e8b $1 ) *" },
    { "no piece is assumed", PROMOTION "1. e8= *", "promotion_missing@2:4" },
    { "castling", PROMOTION "1. O-O (1.0-0) (1. o-o+) *", "e1g1 ( e1g1 ) ( e1g1 ) *" },
    { "en passant", "1. e4 a6 2. e5 d5 3. exd6ep (3. exd6 e.p.) (3. exd6 (e.p.)) (3. exd6e.p.+)",
      "e2e4 a7a6 e4e5 d7d5 e5d6 ( e5d6 ) ( e5d6 ) ( e5d6 ) *" },
    { "detached check", "1. f3 e5 2. g4 Qh4 ++ mate 0-1", "f2f3 e7e5 g2g4 d8h4 0-1" },
    { "ambiguous", "1. d4 d5 2. Nf3 Nf6 3. Nd2 *", "d2d4 d7d5 g1f3 g8f6 ambiguous_move@1:24" },
    { "a detached knight is no pawn", "1. e4 e5 2. N f3 *", "e2e4 e7e5 bad_token@1:13" },
    { "a detached figurine is no pawn", "1. e4 e5 2. ♘ f3 ♞\nc6 *", "e2e4 e7e5 g1f3 bad_token@1:18" },
    { "figurines of a chess font", "1. e4 e5 2. ¤f3 ¥c5 3. \xA6g1 \xA3h4 4. ¢e2", "e2e4 e7e5 g1f3 f8c5 h1g1 d8h4 e1e2 *" },
    { "other promotions", PROMOTION "e8(Ф) (e8(♘))", "e7e8q ( e7e8n ) *" },
    { "spaced castling", "[FEN \"r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1\"] 1. 0 – 0 O - O - O 0 - 1", "e1g1 e8c8 0-1" },
    { "words after a move", "1. e4 a6 2. e5 d5 3. ed на проходе (3. exd6 en passant) (3. exd6 E.P.) e6 4. Bb5 check",
      "e2e4 a7a6 e4e5 d7d5 e5d6 {на проходе} ( e5d6 {en passant} ) ( e5d6 ) e7e6 f1b5 {check} *" },
    { "Windows-1251 moves", "1. \xE5" "4 \xE5" "5 2. \xCA" "f3 \xCA\xF0\xE5" "7", "e2e4 e7e5 g1f3 e8e7 *" },
    { "control character", "1. e4 \x1B[2J e5 *", "e2e4 bad_token@1:7" },
    { "long word", "1. e4 aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "e2e4 bad_token@1:7" },
    { "columns count characters", "1. e4 {ход} e5\n{ещё} Ke3 *", "e2e4 {ход} e7e5 {ещё} piece_cannot_move_so@2:7" },
    { "columns of a game within a line", "\xEF\xBB\xBF" "1. e4 * 1. e5 *", "e2e4 * | piece_cannot_move_so@1:12" },
    { "all line ends count", "1. e4\r\n\re5\n\n\rKe3", "e2e4 e7e5 piece_cannot_move_so@6:1" },

    /* Other piece letters */
    { "French", "1. e4 e5 2. Re2 Cf6 3. Rd3 Fc5", "e2e4 e7e5 e1e2 g8f6 e2d3 f8c5 *" },
    { "Spanish", "1. e4 e5 2. Ac4 Cf6", "e2e4 e7e5 f1c4 g8f6 *" },
    { "Dutch", "1. Pf3 Pf6", "g1f3 g8f6 *" },
    { "Dutch with a bishop", "1. e4 e5 2. Pf3 Pc6 3. Lb5", "e2e4 e7e5 g1f3 b8c6 f1b5 *" },
    { "P for a pawn", "1. Pe4 Pf6", "e2e4 f7f6 *" },
    { "German variation", "1. e4 (1. Sf3) e5", "e2e4 ( g1f3 ) e7e5 *" },
    { "French kings with no rooks", "[FEN \"8/8/4k3/8/8/4K3/4P3/8 w - - 0 1\"] 1. Rd4 Rd6", "e3d4 e6d6 *" },
    { "a wrong rook move is not French", "1. e4 e5 2. Re2 *", "e2e4 e7e5 piece_cannot_move_so@1:13" },
    { "Russian with a Latin K and C", "1. e4 e6 2. d4 d5 3. Kd2 Cb4 4. Фg4 Kpf8", "e2e4 e7e6 d2d4 d7d5 b1d2 f8b4 d1g4 e8f8 *" },
    { "Russian by its king alone", "1. Kf3 e5 2. d4 Kpe7", "g1f3 e7e5 d2d4 e8e7 *" },
    { "Russian with a Latin C and the English king", "1. e4 e5 2. Кf3 Cc5 3. Кc3 Kf8", "e2e4 e7e5 g1f3 f8c5 b1c3 e8f8 *" },
    { "a Latin K that is either all through", "1. e4 e5 2. Фh5 Ke7 3. Cc4", "e2e4 e7e5 d1h5 e8e7 bad_token@1:24" },
    { "or either in a variation", "1. e4 e5 2. Фh5 d6 (2... Ke7) 3. Cc4", "e2e4 e7e5 d1h5 d7d6 ( e8e7 ) bad_token@1:34" },
    { "a Latin K is not both in one game", "1. e4 e5 2. Фh5 Kc6 3. Kd1", "e2e4 e7e5 d1h5 piece_cannot_move_so@1:17" },
    { "a wrong king move is not Russian", "1. е4 е5 2. Kf3", "e2e4 e7e5 piece_cannot_move_so@1:13" },
    { "German with no result, then a heading", "1. Sf3 d5\n\nRunde 2" NEXT, "g1f3 d7d5 * | text Runde 2 | d2d4 *" },
    { "mixed letters", "1. Sf3 Nf6 *", "bad_token@1:4" },

    /* Annotations */
    { "signs", "1. e4! e5? 2. Nf3!! Nc6?? 3. Bb5!? a6?!", "e2e4 $1 e7e5 $2 g1f3 $3 b8c6 $4 f1b5 $5 a7a6 $6 *" },
    { "evaluations", "1. e4 = ∞ += =+ ± ∓ +- -+ +/- -/+ ⩲ (!) *", "e2e4 $10 $13 $14 $15 $16 $17 $18 $19 $16 $17 $14 $1 *" },
    { "glued evaluations", "1. e4+- e5= 2. Nf3± Nc6+= 3. Bb5$1$255", "e2e4 $18 e7e5 $10 g1f3 $16 b8c6 $14 f1b5 $1 $255 *" },
    { "signs of analysis", "1. e4™ e5÷ (≤1... f6 =/=) (∇1... d5©)", "e2e4 $7 e7e5 $13 ( $143 f7f6 $10 ) ( $141 d7d5 $44 ) *" },
    { "diagrams", "1. e4 (D) e5 [#]", "e2e4 {(D)} e7e5 {[#]} *" },
    { "novelty", "1. e4 N 1... e5 TN Nf3", "e2e4 $146 e7e5 $146 g1f3 *" },
    { "glued novelty", "1. e4N e5N 2N f3", "e2e4 $146 e7e5 $146 bad_token@1:13" },
    { "NAG too large", "1. e4 $256", "e2e4 bad_token@1:7" },
    { "NAG with no number", "1. e4 $ e5", "e2e4 bad_token@1:7" },
    { "comments", "{ first }1.e4{a}{}e5;b } c\r\nNf3{d\r\n\r\ne|f}", "{first} e2e4 {a} {} e7e5 {b } c} g1f3 {d\n\ne|f} *" },
    { "brackets in a comment", "1. e4 {a (b ; [c]\n[d] % 1-0} e5", "e2e4 {a (b ; [c]\n[d] % 1-0} e7e5 *" },
    { "tags in a comment", "1. e4 {as in\n[Event \"old\"]\n[Site \"x\"]} e5", "e2e4 {as in\n[Event \"old\"]\n[Site \"x\"]} e7e5 *" },
    { "nested braces", "1. e4 {a {b} d5\nc} e5", "e2e4 {a {b} d5\nc} e7e5 *" },
    { "a brace in a comment", "1. e4 {a {b} e5 {c}", "e2e4 {a {b} e7e5 {c} *" },
    { "a brace in a comment, and one in a tag", "1. e4 {a {b} e5\n[A \"}\"]", "e2e4 {a {b} e7e5 * | *" },
    { "stray brace", "1. e4 } e5", "e2e4 e7e5 *" },
    { "escape line", "1. e4\n% d5 {\ne5", "e2e4 e7e5 *" },
    { "percent within a line", "1. e4 % e5", "e2e4 bad_token@1:7" },
    { "offers and times", "1. e4 (=) e5 (0:05) Nf3 [%clk 1:00:00]", "e2e4 {(=)} e7e5 {(0:05)} g1f3 {[%clk 1:00:00]} *" },
    { "remarks", "1. e4 (a well-known\nmove!) e5 (смело) 2. Nf3 (O-O)", "e2e4 {a well-known\nmove!} e7e5 {смело} g1f3 ( ) path_blocked@2:27" },
    { "other brackets", "1. e4 [1. d4] e5", "e2e4 bad_token@1:7" },
    { "open comment, then another", "1. e4 {a e5 2. Nf3 {b} Nc6 3. Bc4 *", "e2e4 {a e5 2. Nf3 {b} b8c6 unclosed_comment@1:7" },
    { "a brace in a comment, and no move lost", "1. e4 {a {b} e5 2. Nf3 9. Nc6", "e2e4 {a {b} e7e5 g1f3 b8c6 *" },
    { "open comment at the end", "1. e4 {a", "e2e4 unclosed_comment@1:7" },
    { "open comment, then tags", "1. e4 {a *\n[White \"x\"]\n1. d4 {b} *", "e2e4 unclosed_comment@1:7 | d2d4 {b} *" },
    { "open comment, then a brace in a tag", "1. e4 {a *\n\n[Event \"}\"]\n1. d4 *", "e2e4 unclosed_comment@1:7 | d2d4 *" },

    /* Variations */
    { "nested", "1. e4 (1. d4 d5 (1... Nf6 2. c4 (2. Nf3)) 2. c4) (1. c4) 1... e5 2. Nf3 Nc6 (2... d6)",
      "e2e4 ( d2d4 d7d5 ( g8f6 c2c4 ( g1f3 ) ) c2c4 ) ( c2c4 ) e7e5 g1f3 b8c6 ( d7d6 ) *" },
    { "after a pass", "1. e4 (1. d4 -- 2. c4 (2. e4) Z0 (2... e5))", "e2e4 ( d2d4 -- c2c4 ( e2e4 ) -- ( e7e5 ) ) *" },
    { "empty", "1. e4 () ({a}) e5", "e2e4 ( ) ( {a} ) e7e5 *" },
    { "quoting a result", "1. e4 (1. d4 1-0) (1. c4 *\n\n) e5 0-1", "e2e4 ( d2d4 {1-0} ) ( c2c4 ) e7e5 0-1" },
    { "illegal move", "1. e4 e5 (1... c5 2. Ke3) 2. Nf3 *" NEXT, "e2e4 e7e5 ( c7c5 ) piece_cannot_move_so@1:22 | d2d4 *" },
    { "before any move", "[A \"\"] (1. d4) 1. e4 *", "misplaced_variation@1:8" },
    { "first in a variation", "1. e4 ((1. d4) 1. c4) *", "e2e4 ( ) misplaced_variation@1:8" },
    { "stray parenthesis", "1. e4 e5) 2. Nf3 *", "e2e4 e7e5 misplaced_variation@1:9" },
    { "left open before the main line goes on", "1. e4 (1. d4 1... e5 2. Bc4 *" NEXT, "e2e4 ( d2d4 e7e5 ) unclosed_variation@1:7 | d2d4 *" },
    { "left open, with no tags", "1. e4 (1. c4 *\n\n1. d4 *", "e2e4 ( c2c4 ) unclosed_variation@1:7 | d2d4 *" },
    { "left open after a fault", "1. e5 (1. c4 *", "piece_cannot_move_so@1:4" },

    /* Results */
    { "wins", "1. e4 1:0 1. e4 0 - 1 1. e4 1–0 1. e4 O-1 1. e4 1--0", "e2e4 1-0 | e2e4 0-1 | e2e4 1-0 | e2e4 0-1 | e2e4 1-0" },
    { "draws", "1. e4 1/2 1. e4 ½ 1. e4 0.5-0.5 1. e4 0,5:0,5 1. e4 1/2 - 1/2 1. e4 \xBD\x96\xBD",
      "e2e4 1/2-1/2 | e2e4 1/2-1/2 | e2e4 1/2-1/2 | e2e4 1/2-1/2 | e2e4 1/2-1/2 | e2e4 1/2-1/2" },
    { "typed draws", "1. e4 1\\2-1\\2 1. e4 1⁄2–1⁄2 1. e4 =-= 1. e4 1/2  -  1/2", "e2e4 1/2-1/2 | e2e4 1/2-1/2 | e2e4 1/2-1/2 | e2e4 1/2-1/2" },
    { "a Cyrillic zero", "1. e4 1-О", "e2e4 1-0" },
    { "in brackets", "[A \"\"] 1. e4 (1-0)\n[A \"\"] 1. e4 [0:1] {a}\n[A \"\"] 1. e4 (½:½) e5 (1:0) 0-1",
      "e2e4 1-0 | e2e4 {a} 0-1 | e2e4 {(½:½)} e7e5 {(1:0)} 0-1" },
    { "in words", "1. e4 e5 White resigns.\n1. e4 e5 and White wins on time\n1. e4 e5 Ничья\n\nПартия вторая\n1. e4 e5 Чёрные сдались",
      "e2e4 e7e5 {White resigns.} 0-1 | e2e4 e7e5 {and White wins on time} 1-0 | e2e4 e7e5 {Ничья} 1/2-1/2 | text Партия вторая | e2e4 e7e5 {Чёрные сдались} 1-0" },
    { "words that are no result", "1. e4 draw e5 (1... f6 White wins) resigns", "e2e4 {draw} e7e5 ( f7f6 {White wins} ) {resigns} *" },
    { "words that say two things", "1. e4 White wins by stalemate", "e2e4 {White wins by stalemate} *" },
    { "a score outranks words", "1. e4 Black resigns 0-1", "e2e4 {Black resigns} 0-1" },
    { "other words", "1. e4 Black thinks", "e2e4 bad_token@1:7" },
    { "words in the tag", "[Result \"Draw\"]\n[Result \"Black won\"]\n[Result \"Black won the toss\"]", "1/2-1/2 | 0-1 | *" },
    { "an arbiter's", "1. e4 ½-0 1. e4 0-1/2 1. e4 +:-", "e2e4 1/2-0 | e2e4 0-1/2 | e2e4 1-0" },
    { "glued", "1. e41-0 1. Nf30-1 1. d41/2-1/2 1. c4*", "e2e4 1-0 | g1f3 0-1 | d2d4 1/2-1/2 | c2c4 *" },
    { "no such score", "1. e4 1-1", "e2e4 bad_token@1:7" },
    { "forfeits", "[Result \"+/-\"] +/-\n[Result \"-/+\"] -/+ {absent}\n[Result \"--\"] --\n[Result \"1-0 ff\"]", "1-0 | {absent} 0-1 | 0-0 | 1-0" },
    { "a forfeit after moves", "[Result \"+-\"] 1. e4 +- e5 +-", "e2e4 $18 e7e5 1-0" },
    { "an evaluation last is no result", "[Result \"*\"] 1. e4 +-", "e2e4 $18 *" },
    { "castling last is no result", "[Result \"*\"] 1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. 0-0\n", "e2e4 e7e5 g1f3 g8f6 f1e2 f8e7 e1g1 *" },
    { "castling, then both lose", "[Result \"0-0\"] 1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. 0-0 0-0", "e2e4 e7e5 g1f3 g8f6 f1e2 f8e7 e1g1 0-0" },
    { "the tag outranks the moves", "[Result \"0-1\"] 1-0\n[Result \"?\"] 1-0\n[Result \" = \"]", "0-1 | 1-0 | 1/2-1/2" },
    { "comments after it", "1. e4 1-0 {a} ;b\n{c}\n\n{banner}" NEXT, "e2e4 {a} {b} {c} 1-0 | text {banner} | d2d4 *" },
    { "a comment that leads the next game", "1. e4 1-0\n{a} 1. d4 *", "e2e4 1-0 | {a} d2d4 *" },
    { "moves after it", "1. e4 e5 1-0 2. Nf3 Nc6 1-0", "e2e4 e7e5 1-0 | cut_off@1:14" },

    /* Where games begin and end */
    { "one a line", "1. e4 e5\n  1. d4 d5\n1. c4", "e2e4 e7e5 * | d2d4 d7d5 * | c2c4 *" },
    { "a faulty one a line", "1. e4 e4 2. d4\n1. d4", "e2e4 piece_cannot_move_so@1:7 | d2d4 *" },
    { "misnumbered", "1. e4\n1. e5 1. Nf3", "e2e4 e7e5 g1f3 *" },
    { "all on one line", "[A \"a\"] [B \"b\"] 1. e4 * [A \"c\"][B \"d\"] 1. d4 *", "e2e4 * | d2d4 *" },
    { "banners", "Round 1\n1. Board one\n2024.03.09\n[Round 1]\n; a\n% b\n*\n{open" NEXT,
      "text Round 1 | text 1. Board one | text 2024.03.09 | text [Round 1] | text ; a | text % b | text * | text {open | d2d4 *" },
    { "forum markup", "[pgn][Event \"a\"] 1. e4 *[/pgn]", "text [pgn] | e2e4 * | text [/pgn]" },
    { "a heading after no result", "1. e4 e5\n\n-----\nGame 2" NEXT, "e2e4 e7e5 * | text ----- | text Game 2 | d2d4 *" },
    { "a heading between games with no tags", "1. e4 e5\n\nA - B\n1. d4", "e2e4 e7e5 * | text A - B | d2d4 *" },
    { "a fence after no result", "```\n1. e4 e5\n```\n", "text ``` | e2e4 e7e5 * | text ```" },
    { "words before the first move", "[A \"\"]\n\nA fine game\n1. e4 *" NEXT, "bad_token@3:1 | d2d4 *" },
    { "a mistyped move is no heading", "1. e4 e5\n\nNc9" NEXT, "e2e4 e7e5 bad_token@3:1 | d2d4 *" },
    { "a mistyped first move is no banner", "1. e9 e5 *", "bad_token@1:4" },
    { "an open comment is no banner", "{a 1. e4 *", "unclosed_comment@1:1" },
    { "cut in a tag", "[Event \"a\"]\n[White \"Te", "cut_off@2:1" },
    { "cut in the moves", "[Result \"1-0\"]\n\n1. e4 e5", "e2e4 e7e5 cut_off@3:9" },
    { "not cut, only unfinished", "[Result \"1-0\"]\n\n1. e4 e5\n", "e2e4 e7e5 1-0" },
    { "cut, and another joined on", "1. e4 N[Event \"b\"]\n1. d4 *", "e2e4 bad_token@1:7 | d2d4 *" },
    { "comments among tags", "[A \"\"] ; a\n% b\n{c}\n[B \"\"]\n[%evp 1] 1. e4", "{a} {c} {[%evp 1]} e2e4 *" },

    /* The start */
    { "named variants", "[Variant \"From Position\"] *\n[Variant \"Crazyhouse\"] 1. N@f3 *\n[Variant \"\"] *", "* | unsupported_variant@2:11 | *" },
    { "a variant of Chess960", "[Variant \"Atomic960, a long name\"] *", "unsupported_variant@1:11" },
    { "Chess960 by another name", "[Variant \"Fischer Random\"] 1. Nf3 e6 2. e3 e5 3. Be2 e4 4. O-O", "g1f3 e7e6 e2e3 e6e5 f1e2 e5e4 e1h1 *" },
    { "Chess960 by its array", "[FEN \"nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq - 0 1\"] 1. O-O", "f1g1 *" },
    { "stale rights are not Chess960", "[FEN \"4k3/8/8/8/8/8/8/R4K1R w KQ - 0 1\"] 1. O-O", "castling_right_lost@1:45" },
    { "FEN in any case", "[fen \"k7/8/8/8/8/8/8/KR6 b - - 0 9\"] 9... Ka7", "a8a7 *" },
    { "empty FEN", "[FEN \"\"] 1. e4 *\n[FEN \"?\"] 1. e4 *", "e2e4 * | e2e4 *" },
    { "bad FEN", "[FEN \"k7/8/8/8/8/8/8/KR6 x\"] 1. e4 *" NEXT, "bad_turn@1:26 | d2d4 *" },
    { "bad tag", "[A \"\"]\n[White 2 \"1\"]\n[B \"\"]\n1. e4 *" NEXT, "bad_tag@2:1 | d2d4 *" },
    { "tag with no bracket", "[A \"\"]\nWhite \"a\"]\n[B \"\"]\n1. e4 *" NEXT, "bad_tag@2:1 | d2d4 *" },
    // clang-format on
};

/* `want` has "name=value;" for each tag, and " | " between games. */
static const reading_case tag_cases[] = {
    // clang-format off
    { "spaces", "[ White  \"a\" ]\n[Black\"b\"]\n\t[Long_name_of_a_tag-2\t\"\"]", "White=a;Black=b;Long_name_of_a_tag-2=;" },
    { "brackets in a value", "[A \"[x] {y} ;z\"]\n[B \"a\\\"] [b\"]", "A=[x] {y} ;z;B=a\"] [b;" },
    { "backslashes", "[A \"a\\b\\\\\"]\n[B \"c\\\"] \n", "A=a\\b\\;B=c\\;" },
    { "no closing quote", "[A \"a b]\r\n[B \"c\"\r\n[C \"d\r\n\r\n1. e4", "A=a b;B=c;C=d;" },
    { "no quotes", "[Event Club match]\n[White A. B.]\n", "Event=Club match;White=A. B.;" },
    { "other quotes", "[A “a”]\n[B 'b']\n[C «c»]\n", "A=a;B=b;C=c;" },
    { "punctuation", "[A: \"a\"],\n[B=\"b\"], [C = \"c\"]", "A=a;B=b;C=c;" },
    { "wrapped", "[A \"a\r\nb\"]\r\n[B \"c\"]", "A=a b;B=c;" },
    { "a second annotator", "[Event \"a\"]\n[Annotator \"b\"]\n[Annotator \"c\"]\n1. e4", "Event=a;Annotator=b;Annotator=c;" },
    { "the first tag again", "[Date \"a\"]\n[Site \"b\"]\n[Date \"c\"]", "Date=a;Site=b; | Date=c;" },
    { "a player again", "[Event \"a\"]\n[Black \"b\"]\n[Black \"c\"]", "Event=a;Black=b; | Black=c;" },
    { "a new tag leads the next game", "[White \"a\"]\n[Result \"*\"]\n\n[Round \"2\"]\n[Result \"*\"]", "White=a;Result=*; | Round=2;Result=*;" },
    { "double spacing", "[Black \"a\"]\r\r\n[Event \"b\"]\r\r\n[White \"c\"]", "Black=a;Event=b;White=c;" },
    { "Windows-1251 initials", "[A \"\xC8\xE3\xF0\xEE\xEA \xC0.\"]", "A=Игрок А.;" },
    { "Windows-1251 with a Latin look-alike", "[A \"C\xE1\xEE\xF0\xED\xE0\xFF \xB9" "1\"]", "A=Cборная №1;" },
    { "Windows-1251 by its moves", "[A \"\xDF\"] 1. \xCA" "f3", "A=Я;" },
    { "Windows-1252", "[A \"\xE0 Cr\xE9\xE9 \x80\x8A\"]", "A=à Créé €Š;" },
    { "a stray byte in UTF-8", "[A \"Клуб\"][B \"S\xFC" "d\"]", "A=Клуб;B=Süd;" },
    // clang-format on
};

static void tell_tags(string *text, cr_pgn_record *record, cr_pgn_event event)
{
    const size_t start = text->length;
    bool name = true;

    ck_assert_int_eq(event, CR_PGN_GAME);
    ASSERT_OK(cr_pgn_record_fault(record, NULL));
    add(text, start > 0 ? " | " : "");
    add_gotten(text, record, cr_pgn_record_tags);
    for (size_t i = start; i < text->length; i++) {
        if (text->bytes[i] == '\0') {
            text->bytes[i] = name ? '=' : ';';
            name = !name;
        }
    }
}

static void assert_reads(reading_case row, size_t length, cr_pgn_options options, teller *tell)
{
    static const size_t chunks[] = { SIZE_MAX, 1, 7 };

    options.flags |= CR_PGN_KEEP_TEXT;
    for (int i = 0; i < COUNT(chunks); i++) {
        string got = { 0 };

        transcribe(&got, row.pgn, length, options, chunks[i], tell);
        ck_assert_msg(strcmp(got.bytes, row.want) == 0, "%s: got %s", row.name, got.bytes);
        free(got.bytes);
    }
}

START_TEST(reads_move_text)
{
    assert_reads(cases[_i], strlen(cases[_i].pgn), (cr_pgn_options){ 0 }, tell_moves);
}
END_TEST

START_TEST(reads_tags)
{
    assert_reads(tag_cases[_i], strlen(tag_cases[_i].pgn), (cr_pgn_options){ 0 }, tell_tags);
}
END_TEST

START_TEST(passes_over_padding_but_not_holes)
{
    static const char pgn[] = "1. e4 {a\0b} *\n\0\0\0\n1. d4 \0 d5 *\0\0";
    const reading_case row = { "NUL", pgn, "e2e4 {a b} * | d2d4 bad_token@3:7" };

    assert_reads(row, sizeof pgn - 1, (cr_pgn_options){ 0 }, tell_moves);
}
END_TEST

static const struct {
    reading_case row;
    cr_pgn_options options;
    teller *tell;
} option_cases[] = {
    // clang-format off
    { { "English alone", "1. Sf3", "bad_token@1:4" }, { .flags = CR_PGN_FIXED_LETTERS }, tell_moves },
    { { "French alone", "1. e4 e5 2. Re2", "e2e4 e7e5 e1e2 *" }, { .flags = CR_PGN_FIXED_LETTERS, .letters = CR_LETTERS_FRENCH }, tell_moves },
    { { "Russian alone", "1. e4 e6 2. d4 d5 3. Kd2 Kf6", "e2e4 e7e6 d2d4 d7d5 b1d2 g8f6 *" }, { .flags = CR_PGN_FIXED_LETTERS, .letters = CR_LETTERS_RUSSIAN }, tell_moves },
    { { "French first, where English reads too", "1. a4 e5 2. e4 d6 3. Ra3 *\n1. e4 e5 2. h4 a6 3. Rh3 a5 4. Re3 *\n[FEN \"k7/8/8/8/8/8/7R/4K3 w - - 0 1\"] 1. Re2",
        "a2a4 e7e5 e2e4 d7d6 a1a3 * | e2e4 e7e5 h2h4 a7a6 h1h3 a6a5 h3e3 * | e1e2 *" }, { .letters = CR_LETTERS_FRENCH }, tell_moves },
    { { "declared Windows-1251", "[A \"\xDF\"]", "A=Я;" }, { .encoding = CR_ENCODING_WINDOWS_1251 }, tell_tags },
    { { "declared Windows-1252", "[A \"\xCA\xEB\xF3\xE1\"]", "A=Êëóá;" }, { .encoding = CR_ENCODING_WINDOWS_1252 }, tell_tags },
    { { "declared UTF-8", "[A \"S\xFC" "d\"]", "A=S\xEF\xBF\xBD" "d;" }, { .encoding = CR_ENCODING_UTF8 }, tell_tags },
    { { "a byte order mark outranks it", "\xEF\xBB\xBF[A \"Я\"]", "A=Я;" }, { .encoding = CR_ENCODING_WINDOWS_1252 }, tell_tags },
    // clang-format on
};

START_TEST(obeys_options)
{
    assert_reads(option_cases[_i].row, strlen(option_cases[_i].row.pgn), option_cases[_i].options,
                 option_cases[_i].tell);
}
END_TEST

static void tell_place(string *text, cr_pgn_record *record, cr_pgn_event event)
{
    cr_error fault = { 0 };

    tell_moves(text, record, event);
    cr_pgn_record_fault(record, &fault);
    add_number(text, " from ", summary_of(record).offset);
    add_number(text, " fault at ", fault.offset);
    add(text, " in ");
    add(text, cr_encoding_name(summary_of(record).encoding));
}

/* With and without a byte order mark, in both byte orders. */
START_TEST(reads_utf16)
{
    static const uint_least16_t text[] =
        u"\uFEFF1. e4 {ход \U0001F600 \xD800!} *\n1. d4 {\U0001F600} Ke3";
    const bool marked = _i % 2;
    const bool little = _i / 2;
    char bytes[sizeof text];
    char want[256];
    size_t length = 0;

    for (const uint_least16_t *unit = text + !marked; *unit; unit++) {
        bytes[length++] = (char)(little ? *unit : *unit >> 8);
        bytes[length++] = (char)(little ? *unit >> 8 : *unit);
    }
    snprintf(want, sizeof want,
             "e2e4 {ход 😀 \xEF\xBF\xBD!} * from %d fault at 0 in %s | "
             "d2d4 {😀} piece_cannot_move_so@2:11 from %d fault at %d in %s",
             2 * marked, little ? "utf-16le" : "utf-16be", 40 + 2 * marked, 62 + 2 * marked,
             little ? "utf-16le" : "utf-16be");
    assert_reads((reading_case){ "UTF-16", bytes, want }, length, (cr_pgn_options){ 0 },
                 tell_place);
}
END_TEST

static const char *kind_of_fault(cr_status fault)
{
    if (cr_status_is_illegal_move(fault))
        return "illegal_move";
    return fault == CR_ERR_KING_COUNT ? "bad_fen" : cr_status_name(fault);
}

/* As the rows of expected.tsv have it. */
static void tell_row(string *text, cr_pgn_record *record, cr_pgn_event event)
{
    const cr_pgn_summary summary = summary_of(record);
    char white[64];

    ck_assert_int_eq(event, CR_PGN_GAME);
    add_number(text, "", summary.plies);
    add(text, summary.fault == CR_OK ? " " : " ERROR:");
    if (summary.fault == CR_OK)
        add_fen(text, record, CR_PGN_LAST_PLY);
    else
        for (const char *kind = kind_of_fault(summary.fault); *kind; kind++)
            add_bytes(text, *kind == '_' ? "-" : kind, 1);
    ASSERT_OK(cr_pgn_record_tag(record, "White", 5, white, sizeof white, NULL, NULL));
    add(text, " ");
    add(text, white[0] ? white : "?");
    add(text, "\n");
}

/* Each sample reads as its rows say, in chunks of every size up to 9, and again once rewritten. */
START_TEST(reads_sample_files)
{
    table rows = read_table(data_path("pgn/expected.tsv"));

    ck_assert_int_gt(rows.rows, 0);
    for (int row = 0; row < rows.rows;) {
        const char *name = cell(&rows, row, "file");
        string want = { 0 };
        string written = { 0 };
        char path[128];
        size_t length = 0;

        for (; row < rows.rows && strcmp(cell(&rows, row, "file"), name) == 0; row++) {
            static const char *const columns[] = { "plies", "final_fen", "white" };

            for (int i = 0; i < COUNT(columns); i++) {
                add(&want, cell(&rows, row, columns[i]));
                add(&want, i + 1 < COUNT(columns) ? " " : "\n");
            }
        }
        snprintf(path, sizeof path, "pgn/%s", name);

        char *file = read_file(data_path(path), &length);
        transcribe(&written, file, length, (cr_pgn_options){ .flags = CR_PGN_KEEP_TEXT }, SIZE_MAX,
                   tell_export);
        for (size_t chunk = 1; chunk <= 10; chunk++) {
            string got = { 0 };

            if (chunk < 10)
                transcribe(&got, file, length, (cr_pgn_options){ 0 }, chunk, tell_row);
            else
                transcribe(&got, written.bytes, written.length, (cr_pgn_options){ 0 }, SIZE_MAX,
                           tell_row);
            ck_assert_msg(same_string(&got, &want), "%s: got %s", name, got.bytes);
            free(got.bytes);
        }
        free(file);
        free(want.bytes);
        free(written.bytes);
    }
    free_table(&rows);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("pgn_reading", &suite);

    tcase_add_loop_test(tests, reads_move_text, 0, COUNT(cases));
    tcase_add_loop_test(tests, reads_tags, 0, COUNT(tag_cases));
    tcase_add_test(tests, passes_over_padding_but_not_holes);
    tcase_add_loop_test(tests, obeys_options, 0, COUNT(option_cases));
    tcase_add_loop_test(tests, reads_utf16, 0, 4);
    tcase_add_test(tests, reads_sample_files);
    return suite;
}
