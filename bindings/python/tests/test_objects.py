"""What is expected of any Python object."""

import copy
import inspect
import pickle

import chessrules as cr
import pytest
import samples
from support import DATA, played, refusal

COPIERS = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_is_equal_and_unlike_any_other(copier):
    values = samples.values()
    for value in values:
        twin = copier(value)
        assert [other for other in values if other == twin] == [value]
        assert type(twin) is type(value)
        assert " at 0x" not in repr(value)


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_is_independent(copier):
    game, position, record = played("e4"), cr.Position(), cr.Record()
    sheet, tournament, solver = cr.rating.Sheet(1600, 20), cr.rating.Tournament(), cr.Solver()
    copier(game).play("e5")
    copier(game).close()
    copier(position).play("e4")
    copier(record).set_tag("White", "A")
    copier(sheet).add_game(1600, 1)
    copier(tournament).add_game("A", "B", 1, 0)
    copier(solver).close()
    assert (game, position, record) == (played("e4"), cr.Position(), cr.Record())
    assert (sheet.change().games, tournament.rate().games) == (0, ())
    assert position.can_mate("white", solver=solver).verdict == "yes"


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_keeps_what_equality_ignores(copier):
    assert copier(cr.TimeControl.from_pgn("90+30")).doubts == {"minutes"}
    assert copier(cr.Position("4k3/8/8/8/8/8/8/4K3 w - -")).repairs == {"missing_counters"}
    error = refusal(cr.Error, cr.Position, "8/8/x")
    twin = copier(error)
    assert (type(twin), vars(twin), twin.message("ru")) == (
        type(error),
        vars(error),
        error.message("ru"),
    )


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copied_record_keeps_its_place_and_fault(copier):
    def facts(record):
        errors = [record.error, *record.audit().findings]
        faults = [
            error and (str(error), error.offset, error.line, error.column) for error in errors
        ]
        return record.offset, record.line, record.kind, record.encoding, record.letters, faults

    for path in sorted((DATA / "pgn").glob("*.pgn")):
        for record in cr.read_pgn(path, keep_text=True):
            assert (copier(record), facts(copier(record))) == (record, facts(record)), path


def test_a_repr_is_code_where_it_can_be():
    for value in samples.values():
        if isinstance(value, cr.Move | cr.Position | cr.TimeControl | cr.Rules | cr.Color):
            assert eval(repr(value), {**vars(cr), "Decimal": cr.rating.Decimal}) == value


def test_notebooks_get_a_board():
    game = played("e4")
    assert game._repr_svg_() == cr.Record(game)._repr_svg_() == game.position.svg(game.moves[0])
    assert cr.Game()._repr_svg_() == cr.Position().svg()


def test_everything_public_has_a_docstring():
    for module in cr, cr.rating:
        for name in module.__all__:
            thing = getattr(module, name)
            assert thing.__doc__, name
            for part, member in inspect.getmembers(thing) if inspect.isclass(thing) else ():
                if not part.startswith("_") and (
                    inspect.isfunction(member) or isinstance(member, property)
                ):
                    assert member.__doc__, f"{name}.{part}"
