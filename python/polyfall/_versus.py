"""A match between agents, as a PettingZoo environment."""

from __future__ import annotations

import operator
import secrets
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Space
from pettingzoo import ParallelEnv

from . import _spaces
from ._native import Episodes, Error, Game, IllegalMove, Placement, Replay
from ._render import render
from ._settings import RENDER_MODES, Options, checked_render_mode, settings_of, start_of
from ._vector import row_of

if TYPE_CHECKING:
    from typing_extensions import Unpack

ByAgent = dict[str, Any]


class VersusEnv(ParallelEnv[str, Any, Any]):
    """All get the same pieces, and in each step every agent places one, or presses one key.

    The agents are `player_0`, `player_1` and so on, and any `opponent` bots sit after them.
    `teams` has a number for each seat.
    """

    metadata = {"name": "polyfall_versus_v0", "render_modes": RENDER_MODES}  # noqa: RUF012

    def __init__(
        self,
        *,
        players: int = 2,
        actions: Literal["placements", "keys"] = "placements",
        teams: Sequence[int] | None = None,
        max_cycles: int | None = None,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        if actions not in ("placements", "keys"):
            raise Error(f"the actions are 'placements' or 'keys', not {actions!r}")
        self._settings = settings_of(
            options,
            by_keys=actions == "keys",
            batched=True,
            agents=players,
            teams=teams,
            max_steps=max_cycles,
        )
        self._episodes = Episodes(self._settings)
        self._has_started = False
        self.render_mode = checked_render_mode(render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.agents = []
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        made_of = self._episodes, self._settings
        self.observation_spaces = {a: _spaces.observation_space(*made_of) for a in self._seats}
        self.action_spaces = {agent: _spaces.action_space(*made_of) for agent in self._seats}

    def observation_space(self, agent: str) -> Space[Any]:
        """The same for every agent. `rivals` starts with the next seat."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        """As in the Gymnasium environment of the same actions."""
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ByAgent, ByAgent]:
        """Starts the match of this seed, or without one the next in a chain."""
        if seed is None and not self._has_started:
            seed = secrets.randbits(63)
        start = start_of(self._settings, options)
        observations, *_, infos = self._episodes.reset([True], [seed], start)
        self.agents, self._has_started = list(self.possible_agents), True
        self._follow(infos)
        return self._by_agent(observations), self._by_agent(infos)

    def step(self, actions: ByAgent) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        """Takes an action from each agent that is still in. An illegal one changes nothing."""
        if not self.agents:
            raise ResetNeeded("no match is being played; call reset")
        for agent in actions.keys() - self._seats.keys():
            raise IllegalMove(f"there is no agent {agent!r}")
        numbers = np.zeros(len(self._seats), dtype=np.int64)
        for agent in self.agents:
            try:
                numbers[self._seats[agent]] = operator.index(actions.get(agent))  # type: ignore[arg-type]
            except (TypeError, OverflowError):
                given = actions.get(agent)
                raise IllegalMove(
                    f"{agent}: an action is one whole number, not {given!r}"
                ) from None
        results = self._episodes.step(numbers, False)
        self._follow(results[4])
        observations, rewards, terminated, truncated, infos = map(self._by_agent, results)
        self.agents = [a for a in self.agents if not (terminated[a] or truncated[a])]
        return observations, rewards, terminated, truncated, infos

    def _by_agent(self, batch: Any) -> ByAgent:
        return {agent: row_of(batch, self._seats[agent]) for agent in self.agents}

    def _follow(self, infos: dict[str, Any]) -> None:
        for seat, space in enumerate(self.action_spaces.values()):
            if isinstance(space, _spaces.LegalDiscrete):
                space.follow(infos["action_mask"][seat])

    def render(self) -> Any:
        """The boards side by side: text for the render mode `ansi`, and pixels for `rgb_array`."""
        return render(self._episodes, 0, self.render_mode)

    @property
    def keys(self) -> list[str]:
        """The command of each action, where the actions are keys."""
        return self._episodes.keys()

    def placements(self, agent: str) -> dict[int, Placement]:
        """Each of an agent's legal actions with its placement, where the actions are placements."""
        return dict(self._episodes.placements(0, self._seats[agent]))

    def game(self, agent: str) -> Game:
        """A copy of an agent's game as it stands."""
        return self._episodes.game(0, self._seats[agent])

    def replay(self, *, previous: bool = False) -> Replay:
        """The recording of this match so far, or of the one before the last reset."""
        return self._episodes.replay(0, previous)
