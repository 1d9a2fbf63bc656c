import copy
import csv
import pickle

import pytest

import polyfall
from polyfall import Fumen, Game, Position, Solver

OPENER = "v115@9gE8DeG8CeH8BeG8CeA8JeAgH"
BOARD = "#####....#\n######...#\n#######..#\n######...#"
SETUPS = "v115@vhFRQJUGJKJJvMJTNJGBJ", "v115@vhFRQJPGJKJJGMJTNJ0BJ"


def opener(**options):
    return Solver(Fumen(OPENER).position(), "*p4", flip=False, **options)


def test_the_fewest_solutions_are_the_programs_and_each_is_played_with_its_queue(cli):
    answer = opener().minimal()
    theirs = cli("solve", "--position", OPENER, "--pattern", "*p4", "--no-flip", "--minimal")
    assert (answer.solved, answer.found, answer.proved, answer.at_least) == (514, 18, True, 16)
    assert [str(it.fumen()) for it in answer.solutions] == [
        it["fumen"] for it in theirs["solutions"]
    ]
    assert sum(layout.gain for layout in answer.solutions) == 514
    for layout in answer.solutions:
        game = Game(position=Position("practice", board=BOARD, queue=layout.queue + "I"))
        assert [game.place(placement) for placement in layout.placements][-1].perfect_clear
        assert len(str(layout).split()) == 4 and "." not in str(layout)


def test_failing_queues_saves_and_previews():
    answer = opener().solutions()
    assert answer.failing == opener().chance().failing
    assert len(answer.failing) == sum(answer.failing_groups.values()) == 840 - 514
    assert 0 < opener().solutions(save="T").saves["T"] == answer.saves["T"] < 514
    assert opener().with_previews(1).chance < opener().with_previews().chance == answer.chance


def test_cover_setups_spins_and_combos():
    empty = Position("practice")
    cover = Solver(empty, "*!", flip=False).cover(SETUPS[0], Fumen(SETUPS[1]))
    assert ([it.queues for it in cover.solutions], cover.solved) == ([1680, 2240], 3108)
    setups = Solver(Position("practice", board="II........\nII........"), "*p2").setups()
    assert [str(it) for it in setups.solutions] == ["OO........\nOO........\n"]
    spins = Solver(Position("practice", board="###...####\n####.#####"), "OT").spins()
    assert {it.placements[-1].spin for it in spins.solutions} == {"full"}
    well = Position("practice", board="######....\n" * 3, queue="IIOI")
    assert len(Solver(well).combo().solutions[0].placements) == 3
    assert len(Solver(well, hold=False).combo().solutions[0].placements) == 2


def test_results_are_saved_in_every_format_and_survive_pickling(tmp_path):
    answer = opener().solutions()
    for ending, start in {
        "png": b"\x89PNG",
        "svg": b"<svg",
        "gif": b"GIF",
        "txt": b"v115@",
    }.items():
        for name, saved in {"all": answer, "steps": answer.solutions[0]}.items():
            saved.save(path := tmp_path / f"{name}.{ending}", colours="polyfall")
            assert path.read_bytes().startswith(start)
    answer.save(tmp_path / "failing.csv", failing=True)
    rows = csv.DictReader((tmp_path / "failing.csv").read_text().splitlines())
    assert [row["queue"] for row in rows] == answer.failing
    polyfall.render(answer.fumen(), tmp_path / "again.png")
    assert (tmp_path / "again.png").read_bytes().startswith(b"\x89PNG")
    assert pickle.loads(pickle.dumps(answer)) == answer
    assert copy.deepcopy(answer.solutions[3]) == answer.solutions[3]
    with pytest.raises(polyfall.Error, match="must end in"):
        answer.save(tmp_path / "sheet.jpg")


def test_a_long_search_stops_with_what_it_has_and_a_short_pattern_is_refused():
    fractions = []

    def progress(fraction):
        fractions.append(fraction)
        return len(fractions) < 3

    answer = Solver(Position("practice"), "*!,*p4", progress=progress).solutions()
    assert not answer.complete and answer.failing == [] and len(fractions) == 3
    with pytest.raises(ZeroDivisionError):
        Solver(Position("practice"), "*!,*p4", progress=lambda _: 1 / 0).solutions()
    with pytest.raises(polyfall.Error, match="too few pieces"):
        polyfall.solve(Fumen(OPENER).position(), "*p2")
