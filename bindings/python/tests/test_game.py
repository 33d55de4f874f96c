from decimal import Decimal

import chessrules as cr
import pytest
from support import KNIGHTS_OUT_AND_BACK, START, played, refusal, started

FOOLS_MATE = "f3 e5 g4 Qh4"
LONE_KING = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"


def test_a_move_is_answered_with_a_ruling():
    game = cr.Game()
    ruling = game.play("Кf3")
    assert (ruling.move, ruling.player) == (cr.Move("g1", "f3"), "white")
    assert (ruling.decision, ruling.result, ruling.reason) == ("move_completed", "*", None)
    assert (game.outcome, ruling.winner) == (None, None)
    assert game.play(cr.Move("e7", "e5")).player == "black"
    assert game.play(" " * 40 + "e4").move == cr.Move("e2", "e4")
    assert (game.plies, game.turn) == (3, "black")
    assert list(map(str, game.moves)) == ["g1f3", "e7e5", "e2e4"]
    assert game.position_at(0).fen() == START


def test_checkmate():
    game = played(FOOLS_MATE)
    outcome = game.outcome
    assert (outcome.result, outcome.reason, outcome.article) == ("0-1", "checkmate", "5.1.1")
    assert (outcome.winner, game.points("black"), game.points("white")) == ("black", 1, 0)
    assert "5.1.1" in str(outcome) and "мат" in outcome.message("ru")
    assert game.allowed_moves() == []
    refusal(cr.GameOverError, game.play, "a3")
    refusal(cr.GameOverError, game.resign, "black")
    assert game.outcome == outcome == cr.Game.load(game.save()).outcome == game.copy().outcome


def test_text_and_a_move_get_the_same_ruling():
    ending, promotion = "r3k3/8/8/8/8/4K3/8/8 b - - 149 99", "4k3/8/8/8/8/4K3/p7/8 b - - 0 1"
    for fen, uci in 2 * [(None, "e2e4"), (ending, "a8a7"), (promotion, "a2a1q")]:
        game, twin = cr.Game(fen), cr.Game(fen)
        assert game.play(uci) == twin.play(cr.Move.from_uci(uci)) == game.events[-1].ruling
        assert (game, game.outcome) == (twin, twin.outcome)


def test_a_long_text_is_read_to_its_end():
    padded = "e4" + " " * 14
    for now_ms in None, None, 5:
        refusal(cr.InvalidMoveError, cr.Game().play, padded + "@", now_ms)
        assert cr.Game().play(padded + " ", now_ms).move.uci() == "e2e4"


def test_the_outcome_follows_the_game():
    assert cr.Game("4k3/8/8/8/8/8/8/4K3 w - - 0 1").outcome.reason == "dead_position"
    game = played(FOOLS_MATE, take_back_ending=True)
    game.take_back(2)
    assert (game.outcome, game.plies) == (None, 2)


@pytest.mark.parametrize(
    ("move", "now_ms", "kind"),
    [
        ("e5", 5, cr.IllegalMoveError),
        ("", 5, cr.InvalidMoveError),
        ("e4\0", 5, cr.InvalidMoveError),
        ("\ud800", 5, cr.InvalidMoveError),
        (b"e4", 5, TypeError),
        (None, 5, TypeError),
        ("e4", None, cr.GameError),
        ("e4", 5.0, TypeError),
        ("e4", "5", TypeError),
        ("e4", -1, cr.Error),
        ("e4", 2**63, cr.Error),
        ("e4", 2**64 + 5, cr.Error),
    ],
)
def test_a_refused_move_changes_nothing(move, now_ms, kind):
    game = started()
    before = game.save()
    refusal(kind, game.play, move, now_ms)
    assert (game.save(), game.outcome) == (before, None)


def test_minus_one_is_no_time_even_in_an_untimed_game():
    refusal(cr.Error, cr.Game().play, "e4", now_ms=-1)


def test_the_position_is_a_copy():
    start = cr.Position()
    game = cr.Game(start)
    start.play("e4")
    game.position.play("d4")
    assert game.position.fen() == START


def test_the_clock():
    epoch = 1_700_000_000_000
    game = cr.Game(
        time_control=cr.TimeControl.parse("3+2"),
        black_time_control=cr.TimeControl.from_pgn("40/600d5"),
    )
    assert (game.deadline_ms, game.last_time_ms) == (None, None)
    game.start(now_ms=epoch)
    game.play("e4", now_ms=epoch + 1200)
    assert game.clock(epoch + 2200) == cr.Clock(
        running="black",
        remaining_ms={"white": 182_800, "black": 600_000},
        delay_ms=4000,
        period={"white": 0, "black": 0},
        moves_to_go={"white": None, "black": 40},
        started=True,
        paused=False,
    )
    assert (game.deadline_ms, game.last_time_ms) == (epoch + 606_200, epoch + 1200)
    assert game.clocks_ms == [182_800]
    assert (game.time_control.pgn(), game.black_time_control.pgn()) == ("180+2", "40/600d5")
    game.pause(epoch + 1200)
    assert (game.deadline_ms, game.clock().paused) == (None, True)
    game.set_time("white", 10_000, epoch + 2000)
    game.add_time("white", -3000, epoch + 2000)
    game.resume(epoch + 9000)
    assert game.remaining_ms("white", epoch + 9000) == 7000
    assert cr.Game().remaining_ms("white") is None


def test_a_move_after_the_flag_reports_the_timeout():
    game = started("1")
    assert game.check_flag(59_999).decision == "no_flag"
    ruling = game.play("e4", now_ms=60_000)
    assert (ruling.move, ruling.reason, ruling.result, game.plies) == (None, "timeout", "0-1", 0)
    assert game.outcome == ruling
    position = game.position
    for move in game.mating_line:
        position.play(move)
    assert (ruling.verdict, position.is_checkmate) == ("yes", True)


def test_a_loss_against_a_lone_king_is_a_draw():
    with cr.Solver() as solver:
        rulings = (
            started("1", LONE_KING).check_flag(60_000, solver=solver),
            cr.Game(LONE_KING).resign("white", solver=solver),
        )
    for ruling in rulings:
        assert (ruling.result, ruling.verdict, ruling.proof) == ("1/2-1/2", "no", "material")


def test_offers():
    game = played("e4 e5")
    game.offer_draw("white")
    assert (game.has_offered("white"), game.has_offered("black")) == (True, False)
    game.decline_draw("black")
    assert refusal(cr.GameError, game.accept_draw, "black").code == "no_offer"
    game.offer_draw("white")
    assert game.accept_draw("black").reason == "agreement"
    assert game.points("white") == Decimal("0.5")


def test_claims():
    game = played(KNIGHTS_OUT_AND_BACK + " Nf3 Nf6 Ng1")
    assert (game.claims, game.claims_after("Ng8")) == (set(), {"threefold_repetition"})
    assert (game.repetitions(), game.repetitions("Ng8")) == ([3, 7], [0, 4, 8])
    assert game.copy().claim_draw("black").decision == "claim_incorrect"
    assert game.copy().claim_draw("black", "Ng8", reason="fifty_moves").reason is None
    refusal(cr.Error, game.claim_draw, "black", reason="checkmate")
    assert game.claim_draw("black", "Ng8").reason == "threefold_repetition"


def test_the_arbiters_endings():
    assert cr.Game().forfeit("white").result == "0-1"
    assert cr.Game().forfeit(None).result == "0-0"
    assert cr.Game().adjudicate("1/2-0").result == cr.Result.WHITE_HALF
    assert cr.Game().report_wrong_start("setup").decision == "wrong_setup_void"


def test_touch_move():
    game = cr.Game()
    assert game.adjust("b1").decision == "adjusted"
    assert game.touch("g1").decision == "must_move"
    assert set(map(str, game.allowed_moves())) == {"g1f3", "g1h3"}
    assert refusal(cr.GameError, game.play, "e4").code == "touch_move"
    game.release("Nf3")
    assert game.allowed_moves() == [cr.Move("g1", "f3")]
    assert game.make_move("Nf3").decision == "move_made"
    assert game.press("white").decision == "move_completed"

    game = cr.Game("7k/P7/8/8/8/8/8/K7 w - - 0 1")
    game.touch("a7")
    game.touch_promotion("a8", "rook")
    assert game.allowed_moves() == [cr.Move("a7", "a8", "rook")]


def test_illegal_moves():
    game = started("90+30")
    assert game.penalize("illegal_move", "e2e5", 1000).awarded_ms == 120_000
    assert (game.illegal_moves("white"), game.illegal_moves("black")) == (1, 0)
    refusal(cr.IllegalMoveError, game.penalize, "illegal_move", "Ke3", 1000)
    game.play_unnoticed("illegal_move", "e2e6", 2000)
    assert (game.plies, game.legal_plies) == (1, 0)
    assert game.correct(3000).reason == "illegal_move"


def test_late_arrival():
    game = cr.Game(time_control=cr.TimeControl.parse("90"), rules=cr.Rules(default_time_ms=60_000))
    game.mark_absent("black", 0)
    game.start(0)
    assert game.copy().check_flag(61_000).reason == "forfeit"
    game.arrive("black", 30_000)
    assert game.check_flag(61_000).reason is None


def test_quickplay():
    game = started("30", quickplay="claim")
    assert game.copy().report_both_flags(1000).decision == "both_flags_draw"
    assert game.request_quickplay("white", 1_700_000).decision == "quickplay_claimed"
    assert game.answer_quickplay("grant", 1_700_000).decision == "quickplay_draw"


def test_the_log():
    game = cr.Game()
    rulings = [game.play("e4"), game.take_back(1, now_ms=7)]
    assert game.events == [
        cr.Event("play", "white", cr.Move("e2", "e4"), None, 0, 0, rulings[0]),
        cr.Event("take_back", None, None, 7, 1, 1, rulings[1]),
    ]


def test_bad_saves():
    save = played("e4").save()
    assert cr.Game.load(bytearray(save)) == cr.Game.load(memoryview(save)) == played("e4")
    assert refusal(cr.SaveError, cr.Game.load, save[:-1]).code == "save_truncated"
    refusal(TypeError, cr.Game.load, 100)
    refusal(TypeError, cr.Game.load, "text")


def test_rules():
    fide, online = cr.Rules.fide(), cr.Rules.online()
    assert (fide.automatic_threefold, online.automatic_threefold) == (False, True)
    assert (fide.penalty_ms, fide.category, fide.draw_points) == (None, None, Decimal("0.5"))
    football = fide.replace(win_points=3, draw_points=1)
    assert (football.win_points, fide.win_points) == (3, 1)
    assert football != fide == cr.Rules() == cr.Rules(penalty_ms=None)
    assert played(FOOLS_MATE, win_points=3).points("black") == 3
    assert (started().rules.category, started().rules.penalty_ms) == ("blitz", 60_000)
    assert cr.Game().rules.touch_move
    assert repr(cr.Rules.online(supervised=True)) == "Rules.online(supervised=True)"
    assert "touch_move" in str(refusal(TypeError, cr.Rules, touchmove=False))
    refusal(TypeError, cr.Rules, touch_move="no")
    refusal(cr.Error, cr.Rules, penalty_ms=-1)
    refusal(cr.Error, cr.Rules, draw_points=0.333)
    refusal(AttributeError, setattr, fide, "touch_move", False)


def test_time_controls():
    periods = cr.Period(5_400_000, 30_000, moves=40), cr.Period(1_800_000, 5000, "delay")
    control = cr.TimeControl(periods)
    assert (control.pgn(), control.kind) == ("40/5400+30:1800d5", "periods")
    assert control.periods == periods
    assert (
        control
        == cr.TimeControl.parse(control.describe("ru"))
        == cr.TimeControl.parse(str(control))
    )
    bullet = cr.TimeControl.parse("1+1")
    assert (bullet.total_ms(), bullet.total_ms(40), bullet.is_bullet) == (120_000, 100_000, True)
    assert (bullet.category, bullet.category_in("lichess")) == ("blitz", "bullet")
    assert cr.TimeControl(kind="unknown").category is None
    assert cr.TimeControl.from_pgn("90+30").doubts == {"minutes"}
    assert len({bullet, cr.TimeControl.from_pgn("60+1"), control}) == 2
    refusal(TypeError, cr.TimeControl, "3+2")
    assert "Period" in str(refusal(TypeError, cr.TimeControl))
    refusal(TypeError, cr.Game, time_control="3+2")
