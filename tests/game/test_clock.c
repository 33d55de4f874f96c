/* The clock under each kind of time control (Art. 6). */
#include "script.h"

#define ROOKS "4k2r/8/8/8/8/8/8/R3K3 w - - 0 1"

static const script clocks[] = {
    { "nothing runs before the start", NULL, "5", NULL,
      "@50 clock = 300 300; running = nobody; deadline = none; e4 -> !not_started; pause -> "
      "!not_started;"
      "check_flag -> no_flag; start -> clock_started white; deadline = 350; start -> "
      "!already_started" },
    { "sudden death", NULL, "5", NULL,
      "@1 start; @11 clock = 290 300; e4; running = black; deadline = 311; @31.5 e5; clock = 290 "
      "279.5; move_clocks = 290 279.5" },
    { "a move in the last millisecond counts", NULL, "1", NULL,
      "start; @59.999 check_flag -> no_flag; e4; clock = 0.001 60" },
    { "a move at the deadline does not", NULL, "1", NULL,
      "start; @60 e4 -> timeout white 0-1; plies = 0 legal of 0; @99 clock = 0 60; running = "
      "nobody; deadline = none" },
    { "after the flag even nonsense gets the timeout", NULL, "1", NULL,
      "start; e4; @70 zzz -> timeout black 1-0" },
    { "so does a resignation by the winner", NULL, "1", NULL,
      "start; @70 resign black -> timeout white 0-1" },
    { "and a mate", NULL, "1", NULL, "start; f3 e5 g4; @60 Qh4 -> timeout black 1-0" },
    { "time does not run backwards", NULL, "5", NULL,
      "@10 start; @9.999 e4 -> !time_backwards; check_flag -> !time_backwards; @10 e4" },
    { "a look at the clock leaves no trace", NULL, "5", NULL,
      "start; @20 check_flag -> no_flag; @10 e4; clock = 290 300" },
    { "a timed game needs the time", NULL, "5", NULL, "@-0.001 start -> !time_missing" },
    { "an untimed game needs none", NULL, NULL, NULL,
      "@-0.001 e4; @9 e5; @3 start; Nf3; clock = none none; move_clocks = none none none; deadline "
      "= none; running = nobody;"
      "check_flag -> no_flag; pause -> !no_clock; resume -> !no_clock; add_time white 1 -> "
      "!no_clock" },
    { "an increment comes before move 1", NULL, "3+2", NULL,
      "start; clock = 182 182; @1.2 e4; clock = 182.8 182; deadline = 183.2" },
    { "unless the event says otherwise", NULL, "3+2", "first_increment=0",
      "start; clock = 180 180; @1.2 e4; clock = 180.8 180" },
    { "with no base time it always does", NULL, "0+1", "first_increment=0",
      "start; deadline = 1; @0.5 e4; clock = 1.5 1" },
    { "untimed first moves", NULL, "3+2", "first_increment=0 first_moves_timed=0",
      "start; running = nobody; deadline = none; @500 e4; @900 e5; clock = 180 180; running = "
      "white; @910 Nf3; clock = 172 180" },
    { "a simple delay runs first and is not saved", NULL, "G/1;d5", NULL,
      "start; deadline = 65; @3 delay = 2; clock = 60 60; e4; delay = 5; @10 delay = 0; e5; clock "
      "= 60 58; @74.999 Nf3; clock = 0.001 58" },
    { "a pause does not renew the delay", NULL, "G/1;d5", NULL,
      "start; @3 pause; @100 resume; delay = 2; deadline = 162" },
    { "with a delay an empty dial is not yet a flag", NULL, "G/1;d5", NULL,
      "start; set_time white 0; @4 e4 e5; @8.999 check_flag -> no_flag; @9 check_flag -> timeout "
      "0-1" },
    { "Bronstein's delay gives back what was used", NULL, "60b5", NULL,
      "start; set_time white 65; set_time black 65; @3 clock = 62 65; e4; @11 e5; clock = 65 62" },
    { "and is there for move 1", NULL, "1b5", NULL, "start; deadline = 65" },
    { "the next period comes with the last move of the quota", NULL,
      "2 moves in 10 min, then 5 min", NULL,
      "start; periods = 0/2 0/2; @100 e4 e5; periods = 0/1 0/1; clock = 500 600; @200 Nf3; clock = "
      "700 600; periods = 1/0 0/1;"
      "Nf6 Nc3 Nc6; clock = 700 900" },
    { "a flag before that press misses the control", NULL, "2 moves in 10 min, then 5 min", NULL,
      "start; e4 e5; @599 make_move g1f3; @600 press white -> timeout white 0-1" },
    { "a last period with a quota repeats", NULL, "2 moves in 10 min", NULL,
      "start; e4 e5 Nf3 Nf6 Nc3 Nc6; clock = 1200 1200; periods = 0/1 0/1; a3; clock = 1800 1200; "
      "periods = 0/2 0/1" },
    { "an increment that starts with the second period", NULL,
      "2 moves in 10 min + 0 s, then 5 min + 30 s", NULL,
      "start; e4 e5; clock = 600 600; Nf3; clock = 930 600; Nf6 Nc3; clock = 960 930" },
    { "the same, given after each move", NULL, "2 moves in 10 min + 0 s, then 5 min + 30 s",
      "first_increment=0", "start; e4 e5 Nf3; clock = 900 600; Nf6 Nc3; clock = 930 900" },
    { "days per move do not carry over", NULL, "3 days", NULL,
      "start; @200000 clock = 59200 259200; e4; clock = 259200 259200; @459200 e5 -> timeout black "
      "1-0" },
    { "an hourglass gives the time to the opponent", NULL, "*1", NULL,
      "start; @20 clock = 40 80; e4; deadline = 100; @50 e5; clock = 70 50; @999 check_flag -> "
      "timeout white 0-1; clock = 0 120" },
    { "unequal times", NULL, "5 v 4+1", NULL, "start; @10 e4; @15 e5; clock = 290 237" },
    { "one side with no limit", NULL, "unlimited v 1", NULL,
      "start; deadline = none; @999 e4; clock = none 60; move_clocks = none; add_time white 5 -> "
      "!no_clock;"
      "penalize illegal_move e7e4 -> illegal_move; deadline = 1059; take_back 1; clock = none 60" },
    { "a pause costs nobody", NULL, "5", NULL,
      "start; resume -> !not_paused; @10 pause -> clock_paused; pause -> !paused; deadline = none; "
      "@9999 e4 -> !paused; touch e2 -> !paused;"
      "clock = 290 300; resume -> clock_resumed white; deadline = 10289" },
    { "adding and setting time", NULL, "5", NULL,
      "add_time black 15 -> time_changed black; start; @10 add_time white -40; clock = 250 315; "
      "set_time white 7; deadline = 17" },
    { "taking all the time away drops the flag", NULL, "5", NULL,
      "start; @1 add_time black -999; clock = 299 0; deadline = 1; e4 -> timeout black 1-0" },
    { "an observed flag stays down", NULL, "1+5", "observed_flags=1",
      "start; @70 e4; clock = 0 65; deadline = 65; @71 e5; check_flag -> timeout white 0-1" },
    { "the first of two flags decides", NULL, "1", "observed_flags=1",
      "start; e4; @70 e5; @200 clock = 0 0; check_flag -> timeout black 1-0" },
    { "of two in one instant, the earlier turn's", NULL, "1", "observed_flags=1",
      "start; @60 e4; set_time black 0; check_flag -> timeout white 0-1" },
    { "the arbiter can raise it", NULL, "1", "observed_flags=1",
      "start; @70 set_time white 10; check_flag -> no_flag; deadline = 80" },
    { "the mover's clock runs until he presses", NULL, "5+2", NULL,
      "start; press white -> !no_move_made; @5 make_move e2e4 -> move_made white; running = white; "
      "@8 press black -> !no_move_made;"
      "press white -> move_completed white; clock = 296 302; running = black; move_clocks = 296; "
      "press white -> !no_move_made" },
    { "he may press after the reply", NULL, "5+2", NULL,
      "start; make_move e2e4; @5 make_move e7e5; running = white; @6 press white; running = black; "
      "@7 press black;"
      "running = white; clock = 298 303; move_clocks = 298 303" },
    { "a reply's press leaves his clock running", NULL, "5+2", NULL,
      "start; make_move e2e4; @5 e5; running = white; clock = 297 304; @6 press white; running = "
      "white; clock = 298 304" },
    { "his next move completes the one before", NULL, "2 moves in 10 min, then 5 min", NULL,
      "start; make_move e2e4; e5; @5 Nf3; clock = 895 600; running = black; press white -> "
      "!no_move_made" },
    { "a mate needs no press", NULL, "1", NULL,
      "start; f3 e5 g4; @59 make_move d8h4 -> checkmate 0-1; @99 clock = 60 1" },
    { "a flag with a move made judges the new position", "4k3/8/8/8/8/8/3r4/R3K3 w - - 0 1", "1",
      NULL, "start; make_move e1d2; @60 check_flag -> timeout white 1/2-1/2 mate:no" },
    { "a spent search does not save the flag", "8/4k3/4P3/3B2P1/4P1K1/8/3b4/8 w - - 0 1", "1",
      "solver_nodes=1", "start; @60 check_flag -> timeout white 0-1 mate:unknown" },
    { "with no default time, late is lost", NULL, "90", NULL,
      "mark_absent black -> absent black; @5 start; mark_absent white -> !already_started; "
      "deadline = 5.001;"
      "@5.001 arrive black -> forfeit black 1-0; outcome = forfeit 1-0 6.7.1" },
    { "arriving as the default time ends", NULL, "90", "default_time_ms=900000",
      "mark_absent white; start; @900 arrive white -> arrived white; clock = 4500 5400; deadline = "
      "5400" },
    { "a pause stops the default time", NULL, "90", "default_time_ms=900000",
      "mark_absent white; start; @100 pause; @5000 resume; deadline = 5800.001; @5801 check_flag "
      "-> forfeit white 0-1" },
    { "both absent", NULL, "90", "default_time_ms=900000 observed_flags=1",
      "mark_absent white; mark_absent black; start; @901 e4 -> double_forfeit 0-0" },
    { "a move, a touch or an adjustment is an arrival", ROOKS, "90", "default_time_ms=1000",
      "mark_absent white; mark_absent black; start; Ra2; deadline = 1.001; touch h8; deadline = "
      "5400" },
    { "a flag can come before the default time", NULL, "1", "default_time_ms=900000",
      "mark_absent white; start; @9999 check_flag -> timeout white 0-1" },
    { "but not in the same instant", NULL, "1", "default_time_ms=59999",
      "mark_absent white; start; @60 check_flag -> forfeit white 0-1" },
    { "a takeback returns the thinking time and the increment", NULL, "5+2", NULL,
      "start; @10 e4; @30 e5; @70 Nf3; @80 take_back 1 -> taken_back white; clock = 294 284; "
      "running = white; deadline = 374;"
      "take_back 2; clock = 302 302; take_back 1 -> !no_move_made" },
    { "but keeps what was awarded in that turn", NULL, "5", NULL,
      "start; @10 penalize illegal_move e2e5; add_time white 7; @20 e4; take_back 1; clock = 307 "
      "360; illegal = 1 0; choices = 20" },
    { "and goes back across a control", NULL, "2 moves in 10 min, then 5 min", NULL,
      "start; e4 e5 Nf3; take_back 1; clock = 600 600; periods = 0/1 0/1; Nc3; clock = 900 600" },
    { "and leaves an earlier move to be completed", NULL, "5+2", NULL,
      "start; make_move e2e4; e5; take_back 1; running = white; press white; clock = 304 302; "
      "make_move e7e5; take_back 1; press black -> !no_move_made" },
    { "a paused clock stays paused", NULL, "5", NULL,
      "start; @10 e4; pause; take_back 1; @99 clock = 300 300; running = nobody" },
    { "a server's downtime", NULL, "5", "online",
      "@1000 start; @1010 e4; pause; @90000 resume; clock = 290 300; deadline = 90300" },
};

SCRIPT_SUITE("clock", clocks)
