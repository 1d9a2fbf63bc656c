"""The options that every environment takes, and what the compiled half makes of them."""

from __future__ import annotations

import difflib
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypedDict

from ._native import Error, Game, Mode, Piece, Position

RENDER_MODES = ["ansi", "rgb_array"]


class Options(TypedDict, total=False):
    """The keywords of every environment."""

    mode: str | os.PathLike[str] | Mode
    """A built-in name or a mode file; `marathon` unless given."""
    difficulty: str | None
    level: int | None
    position: Position | None
    """Where each episode starts."""
    pieces: str | os.PathLike[str] | Sequence[Piece | str] | None
    """In place of random ones."""
    observation: str | Sequence[str]
    """One part for an array, or several for a dictionary: `board`, `pieces`, `status`, `heights`,
    `features`, `rivals`, and for placements `afterstates` and `action_mask`."""
    features: Sequence[str] | None
    """Which of `FEATURES` the parts `features` and `afterstates` hold; all unless given."""
    reward: str | Mapping[str, float]
    """One of `lines`, `score`, `pieces`, `attack`, `step`, `goal` and `top_out`, or weights."""
    opponent: str | Sequence[str] | None
    """The strength of a bot to play against, or of several."""
    step_ms: int
    """The game's time that a step takes: 50 for a key, and up to 200 for a placement."""
    spare_actions: int | None
    """How many actions there are for placements under an overhang; enough for all unless given."""


@dataclass(frozen=True)
class Settings:
    """What `Episodes` is made from."""

    start: Game
    by_keys: bool
    step_ms: int
    spare_actions: int | None
    parts: list[str]
    as_dict: bool
    features: list[str] | None
    reward: dict[str, float]
    agents: int
    opponents: list[str]
    teams: Sequence[int] | None
    max_steps: int | None
    count: int
    threads: int
    batched: bool
    copy: bool

    @property
    def render_fps(self) -> int:
        """The frames a second that show the game at its own speed."""
        return 1000 // (self.step_ms or 200) or 1


def settings_of(
    options: Options,
    *,
    by_keys: bool,
    batched: bool,
    agents: int = 1,
    teams: Sequence[int] | None = None,
    max_steps: int | None = None,
    count: int = 1,
    threads: int = 1,
    copy: bool = True,
) -> Settings:
    """Fills in what `options` leaves out."""
    for name in options.keys() - Options.__annotations__.keys():
        close = difflib.get_close_matches(name, Options.__annotations__, n=1)
        advice = f"; did you mean {close[0]!r}?" if close else ""
        raise TypeError(f"there is no option {name!r}{advice}")
    opponents = _listed(options.get("opponent") or [])
    is_match = agents + len(opponents) > 1
    usual_parts = ["board", "pieces", "status"] + ["rivals"] * is_match
    observation = options.get("observation", usual_parts)
    reward = options.get("reward", {"goal": 1.0, "top_out": -1.0} if is_match else "lines")
    features = options.get("features")
    return Settings(
        start=Game(
            options.get("mode"),
            difficulty=options.get("difficulty"),
            level=options.get("level"),
            position=options.get("position"),
            pieces=options.get("pieces"),
        ),
        by_keys=by_keys,
        step_ms=options.get("step_ms", 50 if by_keys else 200),
        spare_actions=options.get("spare_actions"),
        parts=list(dict.fromkeys(_listed(observation))),
        as_dict=not isinstance(observation, str),
        features=None if features is None else _listed(features),
        reward={reward: 1.0} if isinstance(reward, str) else dict(reward),
        agents=agents,
        opponents=opponents,
        teams=teams,
        max_steps=max_steps,
        count=count,
        threads=threads,
        batched=batched,
        copy=copy,
    )


def _listed(names: str | Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def start_of(settings: Settings, options: Mapping[str, Any] | None) -> Game | None:
    """The game that the options of a reset ask for, if they ask for one."""
    start, usual = (options or {}).get("start"), settings.start
    if isinstance(start, Position):
        start = Game(usual.mode, position=start, difficulty=usual.difficulty, level=usual.level)
    if not isinstance(start, Game | None):
        raise TypeError(f"a start is a Position, not {start!r}")
    if (start or usual).ending:
        raise Error("the game is over as it starts: it has no piece, or no room for one")
    return start


def checked_render_mode(render_mode: str | None) -> str | None:
    """The same, unless there is none such."""
    if render_mode not in (None, *RENDER_MODES):
        raise Error(f"there is no render mode {render_mode!r}; choose from {RENDER_MODES}")
    return render_mode
