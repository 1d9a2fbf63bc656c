import json
import pickle

import pytest

import polyfall
from polyfall import Bot, Game


def careless(seed=1):
    """Drops every piece where it spawns, until the game is lost."""
    game = Game("sprint", seed)
    game.run("drop " * 20)
    return game.replay()


def tetrio_game(name, version=19, pieces=6):
    """A TETR.IO player who drops each piece where it spawns."""
    options = {"version": version, "seed": 5, "username": name}
    options["handling"] = {"das": 8, "arr": 1, "sdf": 20}
    events = [
        {"frame": 30 * piece, "type": kind, "data": {"key": "hardDrop", "subframe": subframe}}
        for piece in range(1, pieces + 1)
        for kind, subframe in [("keydown", 0), ("keyup", 0.5)]
    ]
    events.append({"frame": 30 * pieces + 10, "type": "end", "data": {}})
    stats = {"piecesplaced": pieces, "lines": 0, "garbage": {"attack": 0, "cleared": 0}}
    results = {"stats": stats, "gameoverreason": "winner"}
    return {"username": name, "replay": {"options": options, "events": events, "results": results}}


def save_match(path, *rounds):
    path.write_text(json.dumps({"replay": {"rounds": rounds}}))
    return path


def test_a_review_is_the_same_as_the_programs(cli, tmp_path):
    careless().save(tmp_path / "game.polyfall")
    ours, theirs = polyfall.review(careless()), cli("review", "game.polyfall")
    assert ours.accuracy == pytest.approx(theirs["accuracy"])
    assert ours.turning_point == theirs["turning_point"]
    assert ours.moves[ours.turning_point].grade == "blunder"
    assert [(move.grade, move.reason and str(move.reason)) for move in ours.moves] == [
        (move["grade"], move["reason"] and move["reason"]["text"]) for move in theirs["moves"]
    ]
    first = next(move for move in ours.moves if move.reason)
    assert first.best in first.position.placements()
    assert pickle.loads(pickle.dumps(ours)) == ours


def test_the_bots_own_game_has_no_mistake():
    game = Game("marathon", 2)
    Bot().play(game, 10)
    reviewed = polyfall.review(game.replay())
    assert (reviewed.accuracy, reviewed.turning_point) == (100, None)
    assert {(move.grade, move.reason) for move in reviewed.moves} == {("best", None)}
    with pytest.raises(polyfall.Error, match="no player 1"):
        polyfall.review(game.replay(), player=1)


def test_each_imported_round_has_a_replay_or_a_problem(tmp_path):
    rounds = [[tetrio_game("ada", version), tetrio_game("bo")] for version in (19, 23)]
    good, unknown = polyfall.import_rounds(save_match(tmp_path / "a.ttrm", *rounds))
    assert (good.players, good.replay.names, good.problem) == (["ada", "bo"], ["ada", "bo"], None)
    assert len(polyfall.review(good.replay, player=1).moves) == 6
    assert unknown.replay is None and "version 23" in unknown.problem
    (tmp_path / "cut.ttrm").write_text('{"replay": ')
    with pytest.raises(polyfall.Error, match=r"cut\.ttrm, line 1"):
        polyfall.import_rounds(tmp_path / "cut.ttrm")


def test_the_coach_agrees_with_the_program(cli, tmp_path):
    folder = tmp_path / "games"
    (folder / "old").mkdir(parents=True)
    careless().save(folder / "old" / "own.polyfall")
    rounds = [[tetrio_game(other), tetrio_game("bo")] for other in ("ada", "cy")]
    save_match(folder / "a.ttrm", *rounds)
    (folder / "cut.ttr").write_text("{")
    ours, theirs = polyfall.coach(folder, folder / "a.ttrm"), cli("coach", folder)
    assert (ours.player, ours.games) == (theirs["player"], theirs["games"]) == ("bo", 3)
    assert ours.left_out == theirs["left_out"] and "cut.ttr" in ours.left_out[0]
    assert ours.accuracy == pytest.approx(theirs["accuracy"])
    assert ours.weaknesses[0].kind == "covers_hole"
    for own, other in zip(ours.weaknesses, theirs["weaknesses"], strict=True):
        assert (own.kind, own.count) == (other["kind"], other["count"])
        assert [(str(at.file), at.round, at.piece, at.text) for at in own.examples] == [
            (at["file"], at["round"], at["piece"], at["text"]) for at in other["examples"]
        ]
    other = polyfall.coach(folder, player="ADA")
    assert other.games == 2 and "round 2: 'ADA' did not play" in other.left_out[1]


def test_the_coach_says_why_it_has_nothing_to_review(tmp_path):
    with pytest.raises(FileNotFoundError):
        polyfall.coach(tmp_path / "nowhere")
    with pytest.raises(polyfall.Error, match="no game to review"):
        polyfall.coach(tmp_path)
    save_match(tmp_path / "a.ttrm", [tetrio_game("ada"), tetrio_game("bo")])
    with pytest.raises(polyfall.Error, match="no player 'cy'"):
        polyfall.coach(tmp_path, player="cy")
