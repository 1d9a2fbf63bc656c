"""The Gymnasium environments of many games, which one call steps."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from . import _spaces
from ._native import Episodes, Error, Game, IllegalMove, Placement, Replay
from ._render import render
from ._settings import RENDER_MODES, Options, checked_render_mode, settings_of, start_of
from ._single import NOT_STARTED

if TYPE_CHECKING:
    from typing_extensions import Unpack

Flags = NDArray[np.bool_]
Info = dict[str, Any]


class _VectorEnv(VectorEnv[Any, Any, Any]):
    _BY_KEYS: ClassVar[bool]
    _GAMES_A_THREAD: ClassVar[int]
    """Fewer would be stepped sooner than another thread wakes."""

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int | None = None,
        copy: bool = True,
        autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        if threads is None:
            share = 1 if options.get("opponent") else self._GAMES_A_THREAD
            threads = max(1, min(os.cpu_count() or 1, num_envs // share))
        self._settings = settings_of(
            options,
            by_keys=self._BY_KEYS,
            batched=True,
            max_steps=max_episode_steps,
            count=num_envs,
            threads=threads,
            copy=copy,
        )
        self._episodes = Episodes(self._settings)
        self._has_started = False
        self._all = np.ones(num_envs, dtype=np.bool_)
        self.num_envs = num_envs
        self.render_mode = checked_render_mode(render_mode)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {
            "render_modes": RENDER_MODES,
            "render_fps": self._settings.render_fps,
            "autoreset_mode": self.autoreset_mode,
        }
        self.single_observation_space = _spaces.observation_space(self._episodes, self._settings)
        self.single_action_space = _spaces.action_space(self._episodes, self._settings)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        if not self._BY_KEYS:
            counts = np.full(num_envs, self._episodes.action_count())
            self.action_space = _spaces.LegalMultiDiscrete(counts)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Any, Info]:
        """Starts every game, or those of `options["reset_mask"]`. Game `i` gets `seed + i`."""
        chosen = np.asarray((options or {}).get("reset_mask", self._all))
        if chosen.shape != self._all.shape or chosen.dtype != np.bool_:
            raise Error(f"reset_mask takes {self.num_envs} booleans")
        if not (self._has_started or chosen.all()):
            raise ResetNeeded("the first reset must be of every environment")
        seeds: list[int | None]
        if seed is None:
            seeds = [None] * self.num_envs
        elif isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = [int(seed) + index for index in range(self.num_envs)]
        elif len(seeds := list(seed)) != self.num_envs:
            raise Error(f"there are {len(seeds)} seeds for {self.num_envs} environments")
        if not self._has_started:
            seeds = [int(self.np_random.integers(2**63)) if s is None else s for s in seeds]
        start = start_of(self._settings, options)
        observation, *_, info = self._episodes.reset(chosen.tolist(), seeds, start)
        self._has_started = True
        self._follow(info)
        return observation, _marked(info, chosen)

    def step(self, actions: Any) -> tuple[Any, NDArray[np.float64], Flags, Flags, Info]:
        """Steps every game. One illegal action raises `IllegalMove`, and no game changes."""
        if not self._has_started:
            raise ResetNeeded(NOT_STARTED)
        actions = np.asarray(actions)
        if actions.shape != self._all.shape or actions.dtype.kind not in "iu":
            raise IllegalMove(
                f"the actions must be whole numbers of shape {self._all.shape}, "
                f"not {actions.dtype} of shape {actions.shape}"
            )
        observation, rewards, terminated, truncated, info = self._episodes.step(
            actions.astype(np.int64, copy=False), self.autoreset_mode is AutoresetMode.NEXT_STEP
        )
        final: Info = {}
        if (
            self.autoreset_mode is AutoresetMode.SAME_STEP
            and (ended := terminated | truncated).any()
        ):
            final = {"final_obs": _each(observation, ended), "final_info": _marked(info, ended)}
            final = _marked(final, ended)
            observation, *_, info = self._episodes.reset(ended.tolist(), [], None)
        self._follow(info)
        return observation, rewards, terminated, truncated, _marked(info, self._all) | final

    def _follow(self, info: Info) -> None:
        if isinstance(self.action_space, _spaces.LegalMultiDiscrete):
            self.action_space.follow(info["action_mask"].copy())

    def render(self) -> tuple[Any, ...] | None:
        """A frame of each game, if there is a render mode."""
        frames = (render(self._episodes, at, self.render_mode) for at in range(self.num_envs))
        return tuple(frames) if self.render_mode else None

    def game(self, index: int) -> Game:
        """A copy of one agent's game as it stands."""
        return self._episodes.game(index, 0)

    def replay(self, index: int, *, previous: bool = False) -> Replay:
        """The recording of one episode so far, or of the one before its last reset."""
        return self._episodes.replay(index, previous)


def _marked(info: Info, present: Flags) -> Info:
    """Beside each key, `_key` says which environments have it."""
    return info | {f"_{key}": present.copy() for key in info}


def _each(batch: Any, chosen: Flags) -> NDArray[np.object_]:
    """The observations of the chosen environments, one by one."""
    observations = np.full(len(chosen), None, dtype=object)
    for index in np.flatnonzero(chosen):
        observations[index] = row_of(batch, int(index))
    return observations


def row_of(batch: Any, index: int) -> Any:
    """A copy of one agent's share of an array, or of a dictionary of them."""
    if isinstance(batch, dict):
        return {key: row_of(values, index) for key, values in batch.items()}
    return batch[index].copy() if batch.ndim > 1 else batch[index].item()


class KeysVectorEnv(_VectorEnv):
    """Many of `Polyfall/Keys-v0`, stepped on `threads` threads without the GIL."""

    _BY_KEYS = True
    _GAMES_A_THREAD = 256

    @property
    def keys(self) -> list[str]:
        """The command of each action. The first is `"wait"`."""
        return self._episodes.keys()


class PlacementsVectorEnv(_VectorEnv):
    """Many of `Polyfall/Placements-v0`, stepped on `threads` threads without the GIL."""

    _BY_KEYS = False
    _GAMES_A_THREAD = 16

    def placements(self, index: int) -> dict[int, Placement]:
        """Each legal action of one environment, with its placement."""
        return dict(self._episodes.placements(index, 0))
