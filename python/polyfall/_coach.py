"""A player's profile over many games."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from . import _native
from ._native import Error, Replay

_ENDINGS = {".polyfall", ".ron", ".ttr", ".ttrm"}


@dataclass(frozen=True)
class Example:
    """One mistake. `round` and `piece` count from 1, and a file of one game has no `round`."""

    file: Path
    round: int | None
    piece: int
    loss: float
    text: str


@dataclass(frozen=True)
class Weakness:
    """One kind of mistake, with its worst `examples`.

    `trend` is how often it was made in 100 pieces, over up to eight stretches, oldest first.
    """

    kind: str
    count: int
    cost: float
    examples: list[Example]
    trend: list[float]


@dataclass(frozen=True)
class Report:
    """What `coach` found. The costliest of the `weaknesses` is first.

    `left_out` names each file or round that was not reviewed, and says why.
    """

    player: str | None
    games: int
    accuracy: float
    pieces_a_second: float
    attack_a_piece: float
    dug_a_minute: float
    faults_a_piece: float | None
    weaknesses: list[Weakness]
    left_out: list[str]


@dataclass(frozen=True)
class _Game:
    file: Path
    round: int | None
    names: list[str]
    replay: Replay
    played_at_ms: int


@dataclass(frozen=True)
class _Reviewed:
    game: _Game
    summary: str
    examples: dict[int, Example]


def coach(*paths: str | os.PathLike[str], player: str | None = None) -> Report:
    """Reviews a player's games in replays, TETR.IO files and folders of them, on all cores.

    Without `player`, it takes the name that is in most games. A replay without names counts as
    theirs, from its first seat.
    """
    games, left_out = _find(_files(map(Path, paths)))
    names = [name for game in games for name in game.names if name]
    counts = Counter(name.lower() for name in names)
    if player is None:
        player = max(names, key=lambda name: counts[name.lower()], default=None)
    elif names and player.lower() not in counts:
        raise Error(f"there is no player {player!r}; choose from {sorted(set(names))}")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda game: _review(game, player), games))
    left_out += [result for result in results if isinstance(result, str)]
    reviewed = [result for result in results if isinstance(result, _Reviewed)]
    if not reviewed:
        raise Error("\n".join(["there is no game to review", *left_out]))
    fields = _native.report([game.summary for game in reviewed])
    for weakness in fields["weaknesses"]:
        weakness["examples"] = [reviewed[game].examples[at] for game, at in weakness["examples"]]
    fields["weaknesses"] = [Weakness(**weakness) for weakness in fields["weaknesses"]]
    return Report(player=player, left_out=left_out, **fields)


def _files(paths: Iterable[Path]) -> list[Path]:
    """Files are keyed by their real path, so that one that is named twice counts once."""
    files: dict[Path, Path] = {}
    for path in paths:
        inside = (file for file in path.rglob("*") if file.suffix.lower() in _ENDINGS)
        for file in filter(Path.is_file, inside) if path.is_dir() else [path]:
            files.setdefault(file.resolve(strict=True), file)
    return [files[key] for key in sorted(files)]


def _find(files: list[Path]) -> tuple[list[_Game], list[str]]:
    games, left_out = [], []
    first_places: dict[str, str] = {}
    for file in files:
        try:
            played_at_ms, rounds = _native.read_games(file)
            played_at_ms = played_at_ms or file.stat().st_mtime_ns // 1_000_000
        except (Error, OSError) as error:
            left_out.append(str(error))
            continue
        for index, (names, replay, problem) in enumerate(rounds):
            number = index + 1 if len(rounds) > 1 else None
            place = _place(file, number)
            if replay is None:
                left_out.append(f"{place}: {problem}")
            elif (first := first_places.setdefault(str(replay), place)) != place:
                left_out.append(f"{place}: it is the same game as {first}")
            else:
                games.append(_Game(file, number, names, replay, played_at_ms))
    return sorted(games, key=lambda game: game.played_at_ms), left_out


def _review(game: _Game, player: str | None) -> _Reviewed | str:
    """A game's review, or why it has none."""
    names, seat = [name.lower() for name in game.names], 0
    try:
        if player is not None and any(names):
            if player.lower() not in names:
                raise Error(f"{player!r} did not play")
            seat = names.index(player.lower())
        fields = _native.review(game.replay, seat)
    except Error as error:
        return f"{_place(game.file, game.round)}: {error}"
    examples = {
        index: Example(game.file, game.round, index + 1, move["loss"], move["reason"]["text"])
        for index, move in enumerate(fields["moves"])
        if move["reason"]
    }
    return _Reviewed(game, fields["summary"], examples)


def _place(file: Path, number: int | None) -> str:
    return f"{file}, round {number}" if number else str(file)
