/* Each record, as a change to one small file. The columns are those of FIDE's text. */
#include "../competition/script.h"

#define NO_FACTS "                                                              "
#define OWN "### chessrules 1 "

/* Lines 1 to 6. The points are left blank for all but A, so that the scoring may change. */
static const char base[] =
    "012 Sample\n"
    "142 3\n"
    "001    1 m GM Alpha                             2510 NOR    90000011 1990/05/17  1.0    1"
    "     3 w 1\n"
    "001    2      Bravo" NO_FACTS "             4 b =\n"
    "001    3      Carlo" NO_FACTS "             1 b 0\n"
    "001    4      Delta" NO_FACTS "             2 w =\n";

/* Replaces the first `from` with `to`. With no `from`, `to` is added from line 7 on. */
typedef struct {
    const char *from;
    const char *to;
    const char *want;
} edit;

/* Each wants a script, after "remarks =" unless it starts with that itself. */
static const edit readable[] = {
    /* 001 */
    { " m GM ", " F wf ", "player A = Alpha|w|WFM|2510|NOR|90000011|19900517|0||" },
    { " m GM ", " x 1N ",
      "remarks = 3:10; player A = Alpha|-||2510|NOR|90000011|19900517|0||; writes 1N Alpha; "
      "update A 2510 GM; writes GM Alpha" },
    { "2510 NOR    90000011 1990/05/17", "   0 N   0           0000/00/00",
      "player A = Alpha|m|GM|0|N|0|0|0||" },
    { "Alpha", "A\xCC\x81lph", "writes A\xCC\x81lph  " },
    { "Alpha", "A\xCC\x81lpha", "player A = A\xCC\x81lpha|m|GM|2510|NOR|90000011|19900517|0||" },
    { NULL, "001    5      Анна                               999",
      "writes Анна                               999 " },
    { "NOR", "Нор", "remarks = 3:54" },
    { "Alpha", "A\tb\x1B.", "writes A b\xEF\xBF\xBD.  " },
    { "1990/05/17", "1990      ", "writes 1990/00/00" },
    { "1990/05/17", "1990/05/00", "writes 1990/05/00" },
    { "1990/05/17", "1990.05.17", "writes 1990/05/17" },
    { "1990/05/17", "1990 05 17", "writes 1990/05/17" },
    { "1990/05/17", "17.05.1990", "writes 1990/05/17" },
    { "1990/05/17", "05/17/1990", "writes 1990/05/17" },
    { "1990/05/17", "05/06/1990", "remarks = 3:70; writes 1990/06/05" },
    { "1990/05/17", "05/05/1990", "writes 1990/05/05" },
    { "1990/05/17", "1990/02/30", "remarks = 3:70; omits 1990" },
    { "  1.0", "    1", "points = 100 50 0 50" },
    { "  1.0", " 1,00", "ranks = 1 0 0 0; result 1 2 1-0; ranks = 0 0 0 0" },
    { "   3 w 1", "0003 W 1\t", "row A = Cw1 . ." },
    { "3 w 1", "3 - 1", "row A = Cw1 . ." },
    { "1 b 0", "1   0", "row C = Ab0 . ." },
    { "3 w 1", "3 w 1  0000 - h  0000 - F", "row A = Cw1 H F; round 2 =" },
    { "3 w 1", "3 w 1            0000 - Z  0000 - Z", "row A = Cw1 . Z" },
    { "2 w =", "2 w =  0000 - 1", "row D = Bw= U .; row A = Cw1 Z .; round 2 = D" },
    { "2 w =", "2 w 0", "points = 100 50 0 0" },
    { "2 w =\n", "2 w =     5 b Z\n001    5      Elena" NO_FACTS "                 H     4 w\n",
      "row E = H Dw. .; results_missing! pair" },
    { "001    2      Bravo", "001    9      India\n001    2      Bravo",
      "order = ABCDI; numbers = 1 2 3 4 9; row I = Z . ." },
    { "001    2      Bravo", "XXC rank\n001    9      India\n001    2      Bravo",
      "order = AIBCD; numbers = 1 9 2 3 4; get ranking = 2; writes XXC rank|" },

    /* The points column: programs differ on byes to come and on virtual points. */
    { "1.0    1     3 w 1", "1.5    1     3 w 1  0000 - H  0000 - F", "points = 100 50 0 50" },
    { "1.0    1     3 w 1", "2.5    1     3 w 1  0000 - H  0000 - F", "points = 100 50 0 50" },
    { "1.0    1     3 w 1\n", "3.0    1     3 w 1\nXXA    1       2.0\n",
      "virtuals 2 = 200 0 0 0" },
    { NULL, "162  W1.05", "points = 105 50 0 50" },
    { NULL,
      "001    5      Elena" NO_FACTS "0.0          6 w ?\n001    6      Felix" NO_FACTS
      "0.5          5 b ?",
      "points = 100 50 0 50 50 50" },
    { NULL, "162  W0.95", "points = 95 50 0 50" },

    /* The event */
    { NULL, "042 May 29, 2020\n052 2020-06-01 18:00",
      "get start_date = 20200529; get end_date = 20200601" },
    { NULL, "042 28. 07. 2005\n052 2005 Dec 1",
      "get start_date = 20050728; get end_date = 20051201" },
    { NULL, "042 summer\n052", "remarks = 7:5; get start_date = 0; writes |042 summer|" },
    { NULL, "062 004\n072 9\n082 0", "writes |062 4|072 1|142" },
    { NULL, "062 5", "remarks = 7:5" },
    { NULL, "112 One\n112\n112 Two", "detail deputy_arbiters = One\nTwo" },
    { NULL, "012 Sample\n012 Second", "detail name = Sample; writes |012 Second|" },
    { NULL, "132 " NO_FACTS "                                   26/09/25  27.09.26",
      "date 1 = 0; date 2 = 20260925; date 3 = 20260927" },
    { NULL, "132 " NO_FACTS "                      99/09/25", "date 1 = 19990925" },
    { NULL, "132 26/09/25", "remarks = 7:5; writes |132 26/09/25|" },
    { "142 3", "xxr 3\n142 003", "get rounds = 3" },
    { "142 3", "240 H   4    1",
      "get rounds = 0; row A = Cw1 . . H; bad_setting! pair; set rounds 2; pair" },
    { NULL, "152 B", "get initial_color = 1" },
    { NULL, "XXC black1 rank", "get initial_color = 1" },
    { "001    1 m", "001    5      Elena" NO_FACTS "\nXXC rank\n001    1 m",
      "get initial_color = 0" },
    { "001    1 m", "001    5      Elena" NO_FACTS "          0000 - U\nXXC rank\n001    1 m",
      "get initial_color = 1" },
    { "001    1 m",
      "XXC rank\n001    5      Elena" NO_FACTS "             6 - +\n001    6      Felix" NO_FACTS
      "             5 - -\n001    1 m",
      "get initial_color = 0" },
    { NULL, "172 FRA NIDOF", "get ranking = 1; writes |172 FRA NIDOF|" },
    { NULL, "### chessrules\t1 setting lots_seed 7", "get lots_seed = 7" },
    { NULL, "172 FRA FIDON", "get ranking = 0" },
    { NULL, "202 BH/C1,SB", "detail tiebreaks = BH/C1,SB; writes |202 BH/C1,SB|" },
    { NULL, "212 PTS,DE", "writes |212 PTS,DE|" },
    { NULL, "212 DE", "remarks = 7:5; writes |202 DE|" },
    { NULL, "FRA    2      Bravo                             1850 IDF      A12345",
      "player B = Bravo|-||0||0|0|1850|A12345|; number B 4; writes |FRA    4      Bravo; "
      "update B 0; player B = Bravo|-||0||0|0|0|A12345|" },
    { NULL, "CZE    2", "number B 1; writes |CZE    1|" },
    { NULL, "801 x\n### note\nABC    9", "writes |801 x|### note|ABC    9|" },
    { NULL, "Printed today\n 123\nDDD SSSS\n1234567890", "remarks = 7:1; omits 123; omits DDD" },

    /* The system */
    { NULL, "192 FIDE_DUTCH_2026", "get system = 0; writes |192 FIDE_DUTCH|" },
    { NULL, "192 FIDE_DUTCH_2017", "unsupported_system! pair; says FIDE_DUTCH_2017" },
    { NULL, "192 FIDE_DUBOV_BAKU", "get system = 4; get acceleration = 0" },
    { NULL, "192 FIDE_SCHILLER", "get system = 5" },
    { NULL, "192 FIDE_ROUNDROBIN", "get system = 1" },
    { NULL, "092 Round Robin", "get system = 1" },
    { NULL, "092 круговая", "get system = 1" },
    { "142 3", "192 FIDE_DOUBLEROUNDROBIN", "get system = 2; get rounds = 6" },
    { "142 3", "192 BERGER_ROUNDROBIN_G2", "get system = 3" },
    { "142 3", "142 4\n192 BERGER_ROUNDROBIN", "get system = 5; get rounds = 4" },
    { NULL, "013 Team                               1    2\n240 H   2    1",
      "get system = 4; unsupported_system! pair; unsupported_system! add E 0; "
      "unsupported_system! number A 2; unsupported_system! draw 1; update D 2600; order = ABCD; "
      "row A = Cw1 . .; writes |013 Team; writes |240 H   2    1|; "
      "bye A 3 H; writes 3 w 1            0000 - H|; unsupported_system! forbid AB 1 0; "
      "unsupported_system! virtual A 2 100; unpair; unsupported_system! set acceleration 1; "
      "unsupported_system! set system 0" },
    { "  1.0    1     3 w 1\n", "  7.0    1     3 w 1\n192 FIDE_TEAM\n", "remarks = 3:81" },

    /* Scoring */
    { NULL, "162  W 1.0    D 0.4    L 0.1    Z 0.2    P 0.7    X 0.3",
      "points = 100 40 10 40; get half_bye_points = 40; get forfeit_loss_points = 20; "
      "get allocated_bye_points = 70; get adjourned_points = 30" },
    { NULL, "BBW  1.0\nBBD  0.4\nBBL  0.1\nBBZ  0.2\nBBU  0.7",
      "points = 100 40 10 40; get zero_bye_points = 20; get forfeit_loss_points = 0; "
      "get allocated_bye_points = 70" },
    { NULL, "BBZ  0.2", "get forfeit_loss_points = 0" },
    { NULL, "BBF  0.3", "get forfeit_loss_points = 30" },
    { NULL, "XXS W=3 WW=1 BD=.6 WL=0.2 FL=0.1",
      "points = 100 60 0 50; get black_win_points = 300; get forfeit_win_points = 300; "
      "get full_bye_points = 300; get loss_points = 20; get forfeit_loss_points = 10" },
    { NULL, "XXS D=0.4 WD=0.3 L=0.1 ZPB=0.2 PAB=0.7 FW=0.9 FPB=0.8",
      "points = 100 40 10 30; get half_bye_points = 40; get forfeit_loss_points = 0; "
      "get allocated_bye_points = 70; get forfeit_win_points = 90; get full_bye_points = 80" },
    { NULL, "299          -0.5         2    4\n299           1.0         2",
      "points = 100 100 0 0; add E 2600; points = 0 100 100 0 0" },
    { NULL, "299 D         0.7    1    2\n299 L         0.2  000\n299 D         0.1    2",
      "points = 100 70 20 50; result 1 2 =u; points = 100 70 20 50; result 1 2 0-1; "
      "points = 100 100 20 20" },
    { NULL, "001    5      Elena\n299           1.0         2    5",
      "remove E; points = 100 150 0 50" },
    { NULL, "001    5      E\xCC\x81", "set tiebreak_edition 2024; ranks = 0 0 0 0 0" },
    { NULL, "299          -0.5         2", "writes -0.5  000    2|" },
    { NULL, "299          -.25         2", "points = 100 25 0 50; writes -.25  000    2|" },
    { NULL, "299 H         0.3  000 0000",
      "get half_bye_points = 30; writes |299 H         0.3  000|" },

    /* Byes, virtual points and forbidden pairs */
    { NULL, "240 H   2    1    2\n240 F   3    1\n240 z   3    2",
      "row A = Cw1 H F; row B = Db= H Z" },
    { NULL, "240 H   2    1\nXXZ 1 2", "row A = Cw1 H .; row B = Db= Z ." },
    { NULL, "240 H   1    1\n240 H   4    1", "remarks = 7:14 8:1; row A = Cw1 . ." },
    { NULL, "250       1.0   1   2    1    2\n250       0.5   3        2",
      "get acceleration = 2; virtuals 2 = 100 100 0 0; virtuals 3 = 0 50 0 0" },
    { NULL, "XXA    3 1", "virtuals 1 = 0 0 100 0" },
    { NULL, "XXA    3  1.0  0.0  0.5", "virtuals 1 = 0 0 100 0; virtuals 3 = 0 0 50 0" },
    { NULL, "192 FIDE_DUTCH_BAKU",
      "get acceleration = 1; virtuals 1 = 100 100 0 0; virtuals 2 = 50 50 0 0" },
    { NULL, "192 FIDE_DUTCH_BAKU\n250       1.0   1   1    1    3\n250       0.5   2   2    1    3",
      "get acceleration = 1; set rounds 5; virtuals 2 = 100 100 100 0" },
    { NULL, "192 FIDE_DUTCH_BAKU\n250       2.0   1   3    1    2",
      "get acceleration = 2; virtuals 3 = 200 200 0 0" },
    { NULL, "260   2   3    1    2    4\n260            3    4\nXXP 1 1 4\nXXP 2",
      "groups = ABD:2-3 CD:1-0 AD:1-0" },

    /* Our own lines */
    { NULL, OWN "ids 4 2\n" OWN "ids 9 1\n" OWN "last-id 11", "add E 0; ids = 4 2 9 1 12" },
    { NULL, OWN "ids 1 2 2 3", "remarks = 7:1; ids = 1 2 3 4" },
    { NULL, OWN "ids 3 2 1", "remarks = 7:1; ids = 1 2 3 4" },
    { NULL, OWN "boards 1 4 1", "round 1 = DB AC" },
    { NULL, OWN "boards 1 2 1", "remarks = 7:1; round 1 = AC DB" },
    { NULL, "XXA    1 10.2\n" OWN "player 1 virtual-points 1 1025", "virtuals 1 = 1025 0 0 0" },
    { NULL, OWN "player 1 virtual-points 1 1025", "remarks = 7:1; virtuals 1 = 0 0 0 0" },
    { NULL, OWN "date 1 20261340\n" OWN "date 9 20260101", "date 1 = 0" },
    { NULL, "001    5      Elena" NO_FACTS "          0000 - U\n" OWN "boards 1 5 1 4",
      "remarks = 8:1; round 1 = AC DB E" },
    { NULL, OWN "player 9 k 20", "remarks = 7:1" },
    { NULL, OWN "player 1 name Another name that was there before",
      "remarks = 7:32; player A = Alpha|m|GM|2510|NOR|90000011|19900517|0||" },
    { NULL, OWN "player 1 height 2\n" OWN "setting tables 2\n" OWN "prize 2",
      "writes |" OWN "player 1 height 2|; writes |" OWN "setting tables 2|; writes prize 2|" },
};

/* Each wants the status, the line and the column, and then words of the message. */
static const edit refused[] = {
    { "001    2", "001    0", "trf_syntax 4:8 start number" },
    { "001    2", "001    x", "trf_syntax 4:8 \"x\"" },
    { "001    2", "001    1", "trf_contradiction 4:5 lines 3 and 4" },
    { "001    3", "001\xC2\xA0   3", "trf_syntax 5:4 no-break" },
    { "142 3",
      "XXR\xA0"
      "3",
      "trf_syntax 2:4 no-break" },
    { "001    3", " 001    3", "trf_syntax 5:2 must begin with 001" },
    { NULL,
      "###\xC2\xA0"
      "chessrules",
      "trf_syntax 7:4 no-break" },
    { NULL, "012\xA0", "trf_syntax 7:4 no-break" },
    { NULL, "001,5,Echo", "trf_syntax 7:1 must begin with 001" },
    { "Alpha", "Alpha ", "trf_syntax 3:53 shifted" },
    { "Alpha ", "Alpha", "trf_syntax 3:48 shifted" },
    { "2510", "4001", "trf_syntax 3:49 rating" },
    { "90000011", "9000001x", "trf_syntax 3:61 FIDE" },
    { "  1.0", "  1.x", "trf_syntax 3:82 points" },
    { "1.0    1", "1.0    x", "trf_syntax 3:89 \"x\"" },
    { "  1.0", "  0.9",
      "trf_points 3:81 player 1 has 0.9 in the points column, but the results add up to 1.0" },
    { "  1.0", " 1.05", "trf_points 3:81 1.05" },
    { " 1.0    1     3 w 1\n", "1.15    1     3 w 1\n162  W1.05\n", "trf_points 3:81 1.05" },
    { " 1.0    1     3 w 1\n", "0.95    1     3 w 1\n162  W1.05\n", "trf_points 3:81 1.05" },
    { NULL, "162  W1.15", "trf_points 3:81 1.15" },
    { "3 w 1", "3 x 1", "trf_syntax 3:97 colour" },
    { "3 w 1", "3 w \x80", "trf_syntax 3:99 result" },
    { "3 w 1", "3 w H", "trf_syntax 3:99 \"H\"" },
    { "3 w 1", "3 w 1 x", "trf_syntax 3:101 shifted" },
    { "3 w 1", "3 w 1  0000 - W", "trf_syntax 3:109 bye" },
    { "3 w 1", " 3 w 1", "trf_syntax 3:96 shifted" },
    { "3 w 1", "5 w 1", "trf_contradiction 3:95 start number 5" },
    { "3 w 1", "1 w 1", "trf_contradiction 3:92 own opponent" },
    { "3 w 1", "2 w 1",
      "trf_contradiction 3:92 lines 3 and 4 disagree: in round 1, player 1 names 2 as the "
      "opponent, but 2 names 4" },
    { "3 w 1", "3 w 1  2", "trf_contradiction 3:102 but 2 has none" },
    { "3 w 1", "3 w 1     2 b 1", "trf_contradiction 3:102 but 2 has none" },
    { "3 w 1", "3 b 1", "trf_contradiction 3:92 same colour" },
    { "1 b 0", "1 b =", "trf_contradiction 3:92 result \"1\" and player 3 has \"=\"" },
    { "1 b 0", "1 b -", "trf_contradiction 3:92 lines 3 and 5" },
    { "1 b 0", "1 b", "trf_contradiction 3:92 lines 3 and 5" },
    { NULL,
      "001    5      Elena" NO_FACTS "             6 - 1\n001    6      Felix" NO_FACTS
      "             5 - 0",
      "trf_contradiction 7:92 no colours" },
    { "3 w 1", "3 w 1                      0000 - H", "trf_contradiction 3:122 lines 2 and 3" },
    { NULL, "XXR 4", "trf_contradiction 7:5 lines 2 and 7" },
    { NULL, "152 W\nXXC black1", "trf_contradiction 8:5 initial_color" },
    { NULL, "202 BH\n202 SB", "trf_contradiction 8:5 tiebreaks" },
    { NULL, "192 FIDE_DUTCH\n192 FIDE_DUBOV", "trf_contradiction 8:5 type_code" },
    { NULL, "162  W 1.0\nBBW  3.0", "trf_contradiction 8:6 win_points" },
    { "142 3", "142 three", "trf_syntax 2:5 \"three\"" },
    { NULL, "152 green", "trf_syntax 7:5 colour" },
    { NULL, "162  Q 1.0", "trf_syntax 7:6 \"Q\"" },
    { NULL, "162  W", "trf_syntax 7:7 points" },
    { NULL, "162  W-1.0", "trf_syntax 7:7 points" },
    { NULL, "162  W 100", "trf_syntax 7:8 points" },
    { NULL, "XXS D=0.333", "trf_syntax 7:7 points" },
    { NULL, "XXS Q=1", "trf_syntax 7:5 \"Q=1\"" },
    { NULL, "240 U   2    1", "trf_syntax 7:5 bye" },
    { NULL, "240 H   0    1", "trf_syntax 7:9 round" },
    { NULL, "240 H   2    5", "trf_contradiction 7:14 start number 5" },
    { NULL, "240 H   2    1\n240 F   2    1", "trf_contradiction 8:14 two kinds of bye" },
    { NULL, "250  1.0        1   2    1    2", "trf_syntax 7:10 points" },
    { NULL, "250       1.0   2   1    1    2", "trf_syntax 7:17 expected" },
    { NULL, "250       1.0   1   2    2    1", "trf_syntax 7:17 expected" },
    { NULL, "250 1.0 1 2 1 2", "trf_syntax 7:9 shifted" },
    { NULL, "XXA    1  1.0\nXXA    1  0.5", "trf_contradiction 8:1 other virtual points" },
    { NULL, "XXA    1   1.0", "trf_syntax 7:14 shifted" },
    { NULL, "260   3   2    1    2", "trf_syntax 7:7 expected" },
    { NULL, "XXP 1 5", "trf_contradiction 7:7 start number 5" },
    { NULL, "299 Q         1.0", "trf_syntax 7:5 \"Q\"" },
    { NULL, "299 WX        1.0", "trf_syntax 7:6 shifted" },
    { NULL, "260 100   2    1    2", "trf_syntax 7:5 expected" },
    { NULL, "299 W         1.00", "trf_syntax 7:18 shifted" },
    { NULL, "299 W", "trf_syntax 7:14 points" },
    { NULL, "### chessrules 2 ids 1", "trf_version 7:16 version 2" },
    { NULL, OWN "setting draw_lots 2", "trf_syntax 7:36 \"2\"" },
    { NULL, OWN "setting lots_seed 9223372036854775808", "trf_syntax 7:36 9223372036854775808" },
    { NULL, OWN "player 1 k 701", "trf_syntax 7:29 \"701\"" },
    { NULL, OWN "who 1 0 0 0 Alpha\n" OWN "who 1 0 0 0 Bravo", "trf_contradiction 8:22 player 1" },
    { NULL, OWN "who 1 Alpha", "trf_syntax 7:24 \"Alpha\"" },
    { NULL, OWN "ids 0", "trf_syntax 7:22 \"0\"" },
};

static description edited(const edit *change)
{
    const char *at = change->from ? strstr(base, change->from) : base + strlen(base);
    description file = { 0 };

    ck_assert_msg(at, "no \"%s\"", change->from);
    describe(&file, "%.*s%s%s", (int)(at - base), base, change->to,
             change->from ? at + strlen(change->from) : "");

    /* With no byte to spare, so that a sanitizer sees a read past the end. */
    char *exact = realloc(file.text, file.length);
    ck_assert_ptr_nonnull(exact);
    file.text = exact;
    return file;
}

START_TEST(what_is_read)
{
    const edit *change = &readable[_i];
    const description file = edited(change);
    cr_competition *event = NULL;
    cr_error error = { .size = sizeof error };

    if (cr_trf_read(file.text, file.length, CR_ENCODING_DETECT, 0, &event, &error) != CR_OK)
        ck_abort_msg("\"%s\": %s", change->to, error.message);
    cr_competition_free(read_back(change->to, event));
    if (strncmp(change->want, TEXT("remarks")) != 0)
        run_script(change->to, event, "remarks =");
    cr_competition_free(run_script(change->to, event, change->want));
    free(file.text);
}
END_TEST

START_TEST(what_is_refused)
{
    const edit *change = &refused[_i];
    const description file = edited(change);
    cr_competition *event = NULL;
    cr_error error = { .size = sizeof error };
    char place[64];

    cr_trf_read(file.text, file.length, CR_ENCODING_DETECT, 0, &event, &error);
    snprintf(place, sizeof place, "%s %d:%d ", cr_status_name(error.code), (int)error.line,
             (int)error.column);
    ck_assert_msg(!event && strncmp(change->want, TEXT(place)) == 0 &&
                      strstr(error.message, change->want + strlen(place)),
                  "\"%s\": %s%s", change->to, place, error.message);
    free(file.text);
}
END_TEST

START_TEST(an_offset_counts_bytes_and_a_column_characters)
{
    const char *file = "012 Я\r\n001    1      Я                                 25x0";
    cr_competition *event = NULL;
    cr_error error = { .size = sizeof error };

    ASSERT_STATUS(cr_trf_read(TEXT(file), CR_ENCODING_DETECT, 0, &event, &error),
                  CR_ERR_TRF_SYNTAX);
    ck_assert(error.line == 2 && error.column == 49);
    ck_assert_str_eq(file + error.offset, "25x0");
}
END_TEST

START_TEST(with_no_colour_on_file_the_initial_one_is_white)
{
    const char *file = "001    1      Alpha" NO_FACTS "          0000 - U";
    cr_competition *event = NULL;

    ASSERT_OK(cr_trf_read(TEXT(file), CR_ENCODING_DETECT, 0, &event, NULL));
    cr_competition_free(run_script("bye", event, "get initial_color = 0; round 1 = A"));
}
END_TEST

START_TEST(a_line_of_nuls_is_no_record)
{
    static const char file[] = "012 A\n\0\0\0 text";
    cr_competition *event = NULL;

    ASSERT_OK(cr_trf_read(file, sizeof file - 1, CR_ENCODING_UTF8, 0, &event, NULL));
    cr_competition_free(run_script("NULs", event, "writes text|; omits note"));
}
END_TEST

static const char *const other_files[] = { "", "\n \n", "[Event \"Open\"]\n1. e4 *", "name,rating",
                                           "0123 4" };

START_TEST(other_files_are_named_as_such)
{
    cr_competition *event = NULL;

    ASSERT_STATUS(cr_trf_read(TEXT(other_files[_i]), CR_ENCODING_DETECT, 0, &event, NULL),
                  CR_ERR_NOT_TRF);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("records", &suite);

    tcase_add_loop_test(tests, what_is_read, 0, COUNT(readable));
    tcase_add_loop_test(tests, what_is_refused, 0, COUNT(refused));
    tcase_add_test(tests, an_offset_counts_bytes_and_a_column_characters);
    tcase_add_test(tests, with_no_colour_on_file_the_initial_one_is_white);
    tcase_add_test(tests, a_line_of_nuls_is_no_record);
    tcase_add_loop_test(tests, other_files_are_named_as_such, 0, COUNT(other_files));
    return suite;
}
