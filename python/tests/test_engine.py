import copy
import pickle
import random
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import polyfall
from polyfall import Bot, Fumen, Game, Mode, Piece, Placement, Position, Replay

ROOT = Path(__file__).parents[2]
FUMEN = "v115@9gE8DeG8CeH8BeG8CeA8JeAgH"


def played(mode="marathon", seed=3, pieces=12):
    game = Game(mode, seed)
    assert Bot(nodes=500).play(game, pieces) == pieces
    return game


def test_a_script_plays_as_it_does_in_the_program(cli):
    script = "left cw wait:700 drop hold right right ccw drop wait:3000"
    game = Game("marathon", 9)
    game.run(script)
    theirs = cli("run", "--mode", "marathon", "--seed", 9, "--commands", "-", stdin=script)
    assert ["".join(".#"[square] for square in row) for row in game.board] == theirs["board"]
    assert sorted(map(list, game.piece.squares)) == sorted(theirs["piece"])
    assert [str(piece) for piece in game.previews] == theirs["next"]
    assert (game.score, str(game.held)) == (theirs["score"], theirs["hold"])


@pytest.mark.parametrize("mode", Mode.names())
def test_every_listed_placement_can_be_played_and_lands_there(mode):
    game, rng = Game(mode, 1), random.Random(1)
    while (placements := game.placements()) and game.pieces < 25:
        for placement in placements:
            after = game.copy()
            if after.place(placement).lines == 0 and mode != "zen":
                assert all(
                    after.board[row, column] for column, row in placement.squares if row >= 0
                )
        game.place(rng.choice(placements))
    assert game.pieces > 3


def test_a_position_is_a_value_that_a_placement_leads_on_from():
    position = Position(board="##........\n#...######\n##.#######", queue="TI")
    spin = next(p for p in position.placements() if p.spin == "full" and p.piece.width == 3)
    after, lock = position.after(spin)
    assert (lock.lines, lock.spin, lock.attack) == (2, "full", 4)
    assert (after.current, after.back_to_back, after.board.sum()) == (Piece("I"), True, 2)
    assert position.current == Piece("T")
    assert Position(board=position.board, queue="TI") == position
    assert len({position, after, Position.parse(str(after))}) == 2


def test_the_features_of_afterstates_are_those_of_the_boards_that_follow():
    position = played("super").position
    placements = position.placements()
    for placement, row in zip(placements, position.afterstates(placements), strict=True):
        measured = dict(zip(polyfall.FEATURES, row, strict=True))
        after, lock = position.after(placement)
        assert after.features().items() <= measured.items()
        assert measured["rows_removed"] == lock.lines
    assert position.afterstates(placements[:2], ["holes", "height"]).shape == (2, 2)


@pytest.mark.parametrize(
    ("placement", "cause"),
    [
        (Placement("I", 0, 5), "no commands"),
        (Placement("I", 8, 19), "does not fit"),
        (Placement("O", 0, 18), "no commands"),
        (Placement("I", 0, 19, spin="full"), "no commands"),
        (Placement("I", 0, 19, hold=True), "hold"),
    ],
)
def test_an_illegal_placement_says_why_and_changes_nothing(placement, cause):
    game = Game(pieces="TIO")
    game.apply("hold")
    before = game.copy()
    with pytest.raises(polyfall.IllegalMove, match=cause):
        game.place(placement)
    assert game == before and game.replay() == before.replay()


@pytest.mark.parametrize(
    ("attempt", "error", "cause"),
    [
        (lambda: Mode("marthon"), polyfall.Error, "marathon"),
        (lambda: Mode("missing.ron"), FileNotFoundError, "missing.ron"),
        (lambda: Mode(3), TypeError, "a name, a path"),
        (lambda: Game(seed=-1), polyfall.Error, "the seed is -1"),
        (lambda: Game("super", difficulty="hrad"), polyfall.Error, "hard"),
        (lambda: Game().apply("lfet"), polyfall.Error, "left"),
        (lambda: Game().advance(-5), polyfall.Error, "-5"),
        (lambda: Game().run("left\nbogus"), polyfall.Error, "line 2"),
        (lambda: Game("super", position=Position()), polyfall.Error, "20 × 30"),
        (lambda: Position(board="###"), polyfall.Error, "3 wide"),
        (lambda: Position(waiting=[10]), polyfall.Error, "columns 0 to 9"),
        (lambda: Piece("1001"), polyfall.Error, "two or more parts"),
        (lambda: Fumen("v115@?!"), polyfall.Error, "character"),
        (lambda: Fumen(FUMEN).position(5), polyfall.Error, "page is 5"),
        (lambda: Game().replay().save("."), IsADirectoryError, "folder"),
        (lambda: polyfall.KeysEnv(pieces="").reset(), polyfall.Error, "over as it starts"),
        (lambda: Bot("strong"), polyfall.Error, "strong"),
        (lambda: Game().replay().game(player=1), polyfall.Error, "no player 1"),
        (lambda: Game().afterstates([], ["hloes"]), polyfall.Error, "holes"),
    ],
)
def test_bad_input_raises_with_its_cause(attempt, error, cause):
    with pytest.raises(error, match=cause):
        attempt()


def test_a_mode_file_reads_the_same_however_it_was_saved(tmp_path):
    text = (ROOT / "examples" / "pentominoes.ron").read_text()
    (tmp_path / "mine.ron").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    assert Mode(tmp_path / "mine.ron") == Mode.parse(text)
    (tmp_path / "broken.ron").write_text('(\n version: 1,\n name: "x",\n baord: 3)')
    with pytest.raises(polyfall.Error, match=r"broken\.ron, line 4"):
        Mode(tmp_path / "broken.ron")


@pytest.mark.parametrize(
    "duplicate", [copy.deepcopy, copy.copy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_everything_copies_and_pickles(duplicate):
    game = played("league")
    solution = polyfall.solve(Position("practice", board="######....", queue="I"), lines=1)
    lock = game.copy().place(game.placements()[0])
    values = [game, game.mode, game.position, game.piece, game.previews[0], game.replay()]
    values += [lock, solution, Fumen(FUMEN), Fumen(FUMEN).pages[0]]
    for value in values:
        assert duplicate(value) == value
    twin, bot = duplicate(game), Bot("best", nodes=300, weights="dt10")
    duplicate(bot).play(twin, 20)
    assert twin != game
    bot.play(game, 20)
    assert twin == game


def test_a_replay_winds_back_and_play_goes_on_from_there(tmp_path, cli):
    game = played(pieces=30)
    game.replay().save(tmp_path / "game.ron")
    replay = Replay.load(tmp_path / "game.ron")
    assert replay.game() == game
    assert cli("replay", "game.ron")["score"] == game.score > 0
    earlier = replay.game(at_ms=1000)
    assert earlier.pieces == 5 and pickle.loads(pickle.dumps(earlier)) == earlier
    earlier.apply("drop")
    assert earlier.replay().game().pieces == 6


def test_released_replays_open():
    samples = sorted((ROOT / "tests" / "samples").glob("replay-*.ron"))
    assert len(samples) > 5
    for sample in samples:
        assert Replay.load(sample).game().pieces > 0


def test_the_solver_takes_a_level_and_a_page_with_its_piece(cli):
    page = Fumen("v115@9gE8EeF8DeG8CeF8NexHJ").position(with_piece=True)
    assert polyfall.solve(page, "*p3").solved == 54
    start = Fumen(FUMEN).position(mode="master")
    flags = "--mode", "master", "--position", FUMEN, "--pattern", "*p4", "--level", 500
    at_20g = polyfall.solve(start, "*p4", level=500).solved
    assert at_20g == cli("solve", *flags)["solved"] < polyfall.solve(start, "*p4").solved


def test_the_solver_agrees_with_the_program_and_its_moves_clear_the_board(cli):
    chance = polyfall.solve(Fumen(FUMEN).position(), "*p4")
    theirs = cli("solve", "--position", FUMEN, "--pattern", "*p4", "--lines", 4)
    assert (chance.solved, chance.total) == (theirs["solved"], 840)
    assert chance.placements is None
    start = Position("practice", queue="TIOLJSZTIOL")
    placements, game = polyfall.solve(start).placements, Game(position=start)
    assert any(placement.hold for placement in placements)
    assert [game.place(placement) for placement in placements][-1].perfect_clear


def test_a_game_becomes_a_fumen_of_one_page_a_piece():
    game = played(pieces=7)
    fumen = Fumen(str(Fumen.of_replay(game.replay())))
    assert sum(page.piece is not None for page in fumen.pages) == 7
    assert np.array_equal(Fumen.of_position(game.position).position().board, game.board)


def test_the_bot_ranks_its_choice_first_and_plays_super():
    game, bot = played("super", pieces=100), Bot(nodes=500)
    assert game.lines > 10 and game.ending is None
    assert bot.rank(game)[0] == bot.choose(game)
    assert bot.choose(game) in game.placements()


def test_a_game_draws_itself():
    game = played("super")
    squares = ElementTree.fromstring(game._repr_svg_())
    assert len(squares) > 20 * 30 and len({square.get("fill") for square in squares}) > 5
    assert str(game).count("#") == game.board.sum()
    assert len(np.unique(game.render().reshape(-1, 3), axis=0)) > 5


def test_every_public_name_has_a_docstring():
    for name in set(polyfall.__all__) - {"FEATURES", "__version__"}:
        value = getattr(polyfall, name)
        assert value.__doc__, name
        if value.__module__ == "polyfall" and isinstance(value, type):
            public = {key: member for key, member in vars(value).items() if key[0] != "_"}
            assert [key for key, member in public.items() if not member.__doc__] == []


def test_the_stubs_match_the_compiled_module(tmp_path):
    command = [sys.executable, "-m", "mypy.stubtest", "polyfall._native"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert done.returncode == 0, done.stdout
