"""Learns to beat the `normal` bot in versus, from nothing, by Q-learning with only NumPy.

python examples/versus_agent.py train agent.npz
polyfall match --mode marathon "tbp:python examples/versus_agent.py play agent.npz" normal
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import polyfall

Floats = NDArray[np.float32]
Mask = NDArray[np.int8]

GAMES, HIDDEN, DISCOUNT, RATE = 128, 64, 0.97, 2e-3
OPTIONS: polyfall.Options = {
    "mode": "marathon",
    "opponent": "normal",
    "observation": ["afterstates", "pieces", "status", "rivals"],
    "reward": {"attack": 0.2, "goal": 3.0, "top_out": -3.0},
    "spare_actions": 160,
}
HOLD_ACTIONS, SPARE_ACTIONS = 40, 80
"""The first action that holds, and the first of those that tuck or spin."""
INPUTS = len(polyfall.FEATURES) + 11


def describe(seen: dict[str, Any], mask: Mask) -> tuple[Floats, NDArray[np.intp], NDArray[np.intp]]:
    """The network's inputs for every legal action of many games, each with its game and action."""
    games, actions = np.nonzero(mask)
    features = seen["afterstates"][games, actions]
    rows = features[:, polyfall.FEATURES.index("rows_removed")]
    grids = seen["pieces"][:, :3]
    is_t, is_i = (grids[:, :, 0, 1] > 0) & (grids[:, :, 1].sum(axis=2) == 3), grids[:, :, 0, 3] > 0
    holds, tucks = (actions >= HOLD_ACTIONS) & (actions < SPARE_ACTIONS), actions >= SPARE_ACTIONS
    # The piece that stays in the hold. Only a T is worth a spin, so a spare action keeps the other.
    kept = np.where(holds | (tucks & is_t[games, 1]), 0, 1)
    rival_height = (seen["rivals"][:, 0] == 1).any(axis=2).sum(axis=1)
    _, combo, back_to_back, waiting, _ = seen["status"].T
    others = [
        *(rows == count for count in (1, 2, 4)),
        tucks * rows * is_t[games, :2].any(axis=1),
        is_t[games, kept],
        is_i[games, kept],
        is_t[games, 2],
        combo[games] * (rows > 0) / 3,
        back_to_back[games],
        waiting[games] / 4,
        rival_height[games] / 10,
    ]
    inputs = np.column_stack([np.sqrt(np.abs(features)) / 3, *others])
    return inputs.astype(np.float32), games, actions


class Network:
    """One hidden layer, which estimates the rewards that follow a placement."""

    def __init__(self, rng: np.random.Generator) -> None:
        shapes = {"first": (INPUTS, HIDDEN), "bias": (HIDDEN,), "last": (HIDDEN,)}
        self.weights = {k: rng.normal(0, 0.1, v).astype(np.float32) for k, v in shapes.items()}
        self._means = {name: [np.zeros(shape)] * 2 for name, shape in shapes.items()}

    def _hidden(self, inputs: Floats) -> Floats:
        hidden: Floats = np.maximum(inputs @ self.weights["first"] + self.weights["bias"], 0)
        return hidden

    def best(self, seen: dict[str, Any], mask: Mask) -> tuple[NDArray[np.intp], Floats, Floats]:
        """For each game, the best action, its value and its inputs."""
        inputs, games, actions = describe(seen, mask)
        values = np.full(mask.shape, -1e9, dtype=np.float32)
        values[games, actions] = self._hidden(inputs) @ self.weights["last"]
        best = values.argmax(axis=1)
        chosen, is_chosen = np.zeros((len(mask), INPUTS), np.float32), actions == best[games]
        chosen[games[is_chosen]] = inputs[is_chosen]
        return best, values.max(axis=1), chosen

    def learn(self, inputs: Floats, targets: NDArray[Any], rate: float) -> None:
        """One step of Adam towards these values."""
        hidden = self._hidden(inputs)
        errors = np.clip(hidden @ self.weights["last"] - targets, -2, 2) / GAMES
        back = np.outer(errors, self.weights["last"]) * (hidden > 0)
        gradients = {"first": inputs.T @ back, "bias": back.sum(axis=0), "last": errors @ hidden}
        for name, gradient in gradients.items():
            mean, square = self._means[name]
            mean, square = 0.9 * mean + 0.1 * gradient, 0.99 * square + 0.01 * gradient**2
            self._means[name] = [mean, square]
            self.weights[name] -= (rate * mean / (np.sqrt(square) + 1e-6)).astype(np.float32)


def train(network: Network, steps: int) -> None:
    """Learns from every step of many games at once."""
    envs = polyfall.PlacementsVectorEnv(GAMES, **OPTIONS)
    seen, info = envs.reset(seed=0)
    actions, _, inputs = network.best(seen, info["action_mask"])
    had_ended, wins, games = np.zeros(GAMES, dtype=bool), 0, 0
    for step in range(1, steps + 1):
        seen, rewards, ended, _, info = envs.step(actions)
        actions, values, next_inputs = network.best(seen, info["action_mask"])
        targets = rewards + DISCOUNT * np.where(ended, 0, values)
        # The step after a game's end only starts the next one.
        network.learn(inputs[~had_ended], targets[~had_ended], RATE * (1 - step / steps))
        inputs, had_ended = next_inputs, ended
        wins, games = wins + (rewards[ended] > 0).sum(), games + ended.sum()
        if step % 1000 == 0:
            print(f"Step {step} of {steps}: won {wins} of {games}", flush=True)
            wins = games = 0


def count_wins(network: Network, games: int) -> int:
    """Plays on seeds that training never uses. A game that reaches 1,000 pieces is not won."""
    envs = polyfall.PlacementsVectorEnv(games, max_episode_steps=1000, **OPTIONS)
    seen, info = envs.reset(seed=1_000_000)
    playing, wins = np.ones(games, dtype=bool), 0
    while playing.any():
        seen, rewards, ended, cut, info = envs.step(network.best(seen, info["action_mask"])[0])
        wins += int((playing & ended & (rewards > 0)).sum())
        playing &= ~(ended | cut)
    return wins


def main() -> None:
    """Trains an agent into a file, or plays the one in it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["train", "play"])
    parser.add_argument("file", type=Path)
    parser.add_argument("--steps", type=int, default=15_000)
    parser.add_argument("--games", type=int, default=200, help="how many to judge it on")
    options, network = parser.parse_args(), Network(np.random.default_rng(0))
    if options.task == "play":
        network.weights = dict(np.load(options.file))

        def act(seen: dict[str, Any], mask: Mask) -> Any:
            return network.best({part: rows[None] for part, rows in seen.items()}, mask[None])[0][0]

        polyfall.serve(polyfall.Policy(act, **OPTIONS), name="Learner")
    elif options.file.exists():
        parser.error(f"{options.file} exists")
    else:
        train(network, options.steps)
        with options.file.open("xb") as file:
            np.savez(file, allow_pickle=False, **network.weights)
        print(f"Won {count_wins(network, options.games)} of {options.games} against normal")


if __name__ == "__main__":
    main()
