import zipfile

import chessrules as cr
import pytest
from support import DATA, refusal

LIST = DATA / "rating/fide-list.txt"


def test_entries_come_in_the_order_of_their_rows(tmp_path):
    event = cr.Competition(5)
    event.add("Player A")
    (tmp_path / "a.csv").write_text("ФИО;Рейтинг\nИгрок Б;1500\nИгрок В;1600\n", encoding="cp1251")
    entered = event.read_entries(tmp_path / "a.csv")
    assert [(each.name, each.number) for each in entered] == [("Игрок Б", 2), ("Игрок В", 1)]
    error = refusal(cr.Error, event.read_entries, b"name;sex\nC;m\nD;x\n")
    assert (error.code, error.line, len(event.participants)) == ("players_file", 3, 3)


@pytest.mark.parametrize("source", [LIST, str(LIST), LIST.read_bytes()], ids=type)
def test_fides_list_fills_the_gaps(source):
    event = cr.Competition(5)
    anna, _ = event.read_entries(b"name;FIDE id\n;900001\nB;900004\n")
    [remark] = event.fill_from_list(source)
    assert (anna.name, anna.rating, anna.title, anna.k) == ("Placeholder, Anna", 2410, "IM", 10)
    assert (remark.code, "900004" in str(remark)) == ("not_on_list", True)


def test_the_list_is_read_from_its_archive_for_late_entries(tmp_path):
    with zipfile.ZipFile(tmp_path / "list.zip", "w") as archive:
        archive.write(LIST, "list.txt")
    event = cr.Competition(5)
    early, late = event.add("O'Sample", fide_id=900002), event.add("Placeholder", fide_id=900001)
    with zipfile.ZipFile(tmp_path / "list.zip") as archive, archive.open("list.txt") as file:
        assert event.fill_from_list(file, "rapid", since=late) == []
    assert (early.rating, late.rating) == (None, 2350)
    assert "unpack it" in str(refusal(cr.Error, event.fill_from_list, tmp_path / "list.zip"))
    with pytest.raises(TypeError), LIST.open() as text:
        event.fill_from_list(text)
