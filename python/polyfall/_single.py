"""The Gymnasium environments of one game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from . import _spaces
from ._native import Episodes, Game, Placement, Replay
from ._render import render
from ._settings import RENDER_MODES, Options, checked_render_mode, settings_of, start_of

if TYPE_CHECKING:
    from typing_extensions import Unpack

Transition = tuple[Any, float, bool, bool, dict[str, Any]]
NOT_STARTED = "call reset before the first step"


class _Env(gymnasium.Env[Any, Any]):
    _BY_KEYS: ClassVar[bool]
    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 20}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, **options: Unpack[Options]) -> None:
        self.render_mode = checked_render_mode(render_mode)
        self._settings = settings_of(options, by_keys=self._BY_KEYS, batched=False)
        self._episodes = Episodes(self._settings)
        self._has_started = False
        self.observation_space = _spaces.observation_space(self._episodes, self._settings)
        self.action_space = _spaces.action_space(self._episodes, self._settings)
        self.metadata = {**self.metadata, "render_fps": self._settings.render_fps}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Starts the game that `polyfall run --seed` plays, or without a seed the next in a chain.

        `options={"start": position}` starts this episode from a position.
        """
        super().reset(seed=seed)
        if seed is None and not self._has_started:
            seed = int(self.np_random.integers(2**63))
        start = start_of(self._settings, options)
        observation, *_, info = self._episodes.reset([True], [seed], start)
        self._has_started = True
        return observation, info

    def step(self, action: Any) -> Transition:
        """Takes one action. An illegal one raises `IllegalMove`, and changes nothing."""
        if not self._has_started:
            raise ResetNeeded(NOT_STARTED)
        return self._episodes.step_one(action)

    def render(self) -> Any:
        """Text for the render mode `ansi`, and pixels for `rgb_array`."""
        return render(self._episodes, 0, self.render_mode)

    @property
    def game(self) -> Game:
        """A copy of the agent's game as it stands."""
        return self._episodes.game(0, 0)

    def replay(self, *, previous: bool = False) -> Replay:
        """The recording of this episode so far, or of the one before the last reset."""
        return self._episodes.replay(0, previous)


class KeysEnv(_Env):
    """`Polyfall/Keys-v0`: a step is one of `keys`, and then `step_ms` of the game's time."""

    _BY_KEYS = True

    @property
    def keys(self) -> list[str]:
        """The command of each action. The first is `"wait"`."""
        return self._episodes.keys()


class PlacementsEnv(_Env):
    """`Polyfall/Placements-v0`: a step locks one piece, where `info["action_mask"]` allows.

    Action `(4 * hold + turns) * width + column` is the highest place with the piece's left edge in
    that column, after so many clockwise turns. The actions after those are for places below it.
    """

    _BY_KEYS = False
    action_space: _spaces.LegalDiscrete

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        observation, info = super().reset(seed=seed, options=options)
        self.action_space.follow(info["action_mask"].copy())
        return observation, info

    def step(self, action: Any) -> Transition:
        transition = super().step(action)
        self.action_space.follow(transition[4]["action_mask"].copy())
        return transition

    def placements(self) -> dict[int, Placement]:
        """Each legal action, with its placement."""
        return dict(self._episodes.placements(0, 0))

    def action_of(self, placement: Placement) -> int:
        """The action for a placement, such as a bot's. Raises `KeyError` if it is not legal."""
        return {legal: action for action, legal in self.placements().items()}[placement]

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that Stable-Baselines3 asks for."""
        mask = np.zeros(self.action_space.n, dtype=np.bool_)
        mask[list(self.placements())] = True
        return mask
