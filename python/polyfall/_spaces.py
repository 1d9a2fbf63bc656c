"""The spaces of observations and actions."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._native import Episodes
from ._settings import Settings

Mask = NDArray[np.int8]

# Older releases of Gymnasium take no type here.
if TYPE_CHECKING:
    Discrete = spaces.Discrete[np.int64]
    MultiDiscrete = spaces.MultiDiscrete[np.int64]
else:
    Discrete, MultiDiscrete = spaces.Discrete, spaces.MultiDiscrete

_BOUNDS: dict[str, tuple[int, int, type[np.int8 | np.float32]]] = {
    "board": (0, 2, np.int8),
    "rivals": (0, 2, np.int8),
    "pieces": (0, 1, np.int8),
    "heights": (0, 60, np.int8),
    "action_mask": (0, 1, np.int8),
    "status": (0, 2**32, np.float32),
    "features": (-(2**15), 2**15, np.float32),
    "afterstates": (-(2**15), 2**15, np.float32),
}


def observation_space(episodes: Episodes, settings: Settings) -> spaces.Space[Any]:
    """Of one agent."""
    boxes: dict[str, spaces.Space[Any]] = {}
    for part, shape in episodes.shapes():
        low, high, dtype = _BOUNDS[part]
        boxes[part] = spaces.Box(low, high, shape, dtype)
    return spaces.Dict(boxes) if settings.as_dict else boxes[settings.parts[0]]


def action_space(episodes: Episodes, settings: Settings) -> Discrete:
    """Of one agent."""
    count = episodes.action_count()
    return spaces.Discrete(count) if settings.by_keys else LegalDiscrete(count, settings)


class LegalDiscrete(Discrete):
    """Placements, of which `sample()` picks one that is legal now."""

    def __init__(self, count: int, settings: Settings) -> None:
        super().__init__(count)
        self._settings = settings
        self._legal: Mask | None = None
        self._is_just_seeded = False

    def follow(self, mask: Mask) -> None:
        """Takes note of what is legal."""
        self._legal, self._is_just_seeded = mask, False

    def seed(self, seed: int | None = None) -> Any:
        """Seeds the draws."""
        self._is_just_seeded = seed is not None
        return super().seed(seed)

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        """A legal action, unless a mask or probabilities are given."""
        if mask is None and probability is None:
            mask = self._legal
            # Gymnasium's checker seeds, draws an action, and only then starts the game for it.
            if self._is_just_seeded and mask is not None:
                opening = mask & _legal_in_new_games(self._settings)
                mask = opening if opening.any() else mask
        return super().sample(mask, probability)


def _legal_in_new_games(settings: Settings, games: int = 256) -> Mask:
    alone = replace(settings, agents=1, opponents=[], teams=None, parts=["status"])
    episodes = Episodes(replace(alone, count=games, threads=1, batched=True))
    masks: Mask = episodes.reset([True] * games, list(range(games)), None)[4]["action_mask"]
    common: Mask = masks.min(axis=0)
    return common


class LegalMultiDiscrete(MultiDiscrete):
    """A placement for each environment, of which `sample()` picks those that are legal now."""

    _legal: Mask | None = None

    def follow(self, masks: Mask) -> None:
        """Takes note of what is legal."""
        self._legal = masks

    def sample(self, mask: Any = None, probability: Any = None) -> NDArray[np.int64]:
        """Legal actions, unless masks or probabilities are given."""
        if mask is not None or probability is not None or self._legal is None:
            return super().sample(mask, probability)
        running = self._legal.cumsum(axis=1, dtype=np.int16)
        picks = (self.np_random.random(len(running)) * running[:, -1]).astype(np.int16)
        actions: NDArray[np.int64] = (running > picks[:, None]).argmax(axis=1).astype(np.int64)
        return actions
