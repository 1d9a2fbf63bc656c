"""A Python agent as a player in `polyfall match`, `polyfall bot` and the window."""

from __future__ import annotations

import contextlib
import json
import sys
import traceback
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TextIO

import numpy as np
from numpy.typing import NDArray

from ._native import Episodes, Game, IllegalMove, Mode, Piece, Placement, Position, __version__
from ._settings import Options, settings_of
from ._single import PlacementsEnv

if TYPE_CHECKING:
    from typing_extensions import Unpack

Agent = Callable[[Game, list[Placement]], Placement | None]
WatchingAgent = Callable[[Game, list[Placement], list[Position]], Placement | None]

_HIGHEST_START = 1000
"""A long game can rise to a level that none may start at."""


def serve(agent: Agent | WatchingAgent, *, name: str = "Python", rivals: bool = False) -> None:
    """Plays over the bot protocol on standard input and output, in any mode, until told to quit.

    For each piece, `agent` gets a game that starts from what a player sees, and the legal
    placements. It returns one of them, or `None` for the first. Its first answer may take a
    minute, and each later one a second. What it prints goes to standard error.

    It plays under `name`. With `rivals`, it also gets the position of each other player, starting
    with the next seat. A `Policy` always does.
    """
    watches = rivals or isinstance(agent, Policy)
    output = sys.stdout
    _send(output, type="info", name=name, version=__version__, author="", features=["any_mode"])
    rules: dict[str, Any] = {}
    with contextlib.redirect_stdout(sys.stderr):
        for line in sys.stdin.buffer:
            message = json.loads(line)
            try:
                match message["type"]:
                    case "rules" if "file" not in message:
                        _send(output, type="error", reason="unsupported_rules")
                    case "rules":
                        rules = message | {"mode": Mode.parse(message["file"])}
                        _send(output, type="ready")
                    case "turn":
                        index = _choose(agent, watches, rules, message)
                        _send(output, type="choice", index=index)
                    case "quit":
                        return
            except Exception as error:
                # First, since the game ends this process once it has the error.
                traceback.print_exc()
                _send(output, type="error", reason=f"{type(error).__name__}: {error}")
                raise SystemExit(1) from error


def _send(output: TextIO, **message: object) -> None:
    print(json.dumps(message), file=output, flush=True)


def _position(mode: Mode, seen: dict[str, Any]) -> Position:
    return Position(
        mode,
        board="\n".join(seen["board"]),
        current=seen["current"],
        held=seen["held"],
        queue=seen["queue"],
        combo=seen["combo"],
        back_to_back=seen["back_to_back"],
        # A player sees how many rows wait, but not where their gaps are.
        waiting=[0] * seen["waiting_rows"],
    )


def _choose(
    agent: Callable[..., Placement | None],
    watches: bool,
    rules: dict[str, Any],
    turn: dict[str, Any],
) -> int:
    game = Game(
        position=_position(rules["mode"], turn),
        difficulty=turn["difficulty"],
        level=min(turn["level"], _HIGHEST_START),
        versus=rules["versus"],
    )
    legal = [_placement(move, rules["height"]) for move in turn["moves"]]
    if watches:
        rivals = [_position(rules["mode"], seen) for seen in turn.get("rivals", [])]
        chosen = agent(game, list(legal), rivals)
    else:
        chosen = agent(game, list(legal))
    if chosen is None:
        return 0
    if not isinstance(chosen, Placement):
        raise TypeError(f"an agent returns a Placement, not {chosen!r}")
    # Each set of squares is listed once, with its best spin.
    for index, placement in enumerate(legal):
        if placement.hold == chosen.hold and placement.squares == chosen.squares:
            return index
    raise IllegalMove(f"{chosen!r} is not among the legal placements")


def _placement(move: dict[str, Any], height: int) -> Placement:
    cells = move["cells"]
    left, top, side = min(x for x, _ in cells), max(y for _, y in cells), len(cells)
    grid = ["0"] * side**2
    for x, y in cells:
        grid[(top - y) * side + x - left] = "1"
    return Placement(Piece("".join(grid)), left, height - 1 - top, move["hold"], move["spin"])


def _draw(rivals: Sequence[Position], boards: NDArray[np.int8]) -> None:
    """Draws the rivals as an environment does, each with its piece where that spawns."""
    boards.fill(0)
    for rival, board in zip(rivals, boards, strict=False):
        options = Options(mode=rival.mode, observation="board", position=rival)
        episodes = Episodes(settings_of(options, by_keys=True, batched=False))
        board[:] = episodes.reset([True], [0], None)[0]


class Policy:
    """Makes an agent for `serve` out of a policy that was trained in `Polyfall/Placements-v0`.

    `act` takes an observation and a mask, and returns an action. `options` are those of that
    environment; the mode is the game's.
    """

    def __init__(
        self, act: Callable[[Any, NDArray[np.int8]], Any], **options: Unpack[Options]
    ) -> None:
        self._act = act
        self._options = options
        self._env: PlacementsEnv | None = None

    def __call__(
        self, game: Game, legal: list[Placement], rivals: Sequence[Position] = ()
    ) -> Placement:
        """Its choice among the legal placements."""
        if self._env is None or self._options["mode"] != game.mode:
            self._options["mode"] = game.mode
            self._env = PlacementsEnv(**self._options)
        observation, info = self._env.reset(
            seed=0, options={"start": Game(position=game.position, level=game.level)}
        )
        if isinstance(observation, dict) and "rivals" in observation:
            _draw(rivals, observation["rivals"])
        allowed, mask = set(legal), np.zeros_like(info["action_mask"])
        placements = {a: p for a, p in self._env.placements().items() if p in allowed}
        mask[list(placements)] = 1
        action = int(self._act(observation, mask))
        if action not in placements:
            raise IllegalMove(f"action {action} is not legal now")
        return placements[action]
