"""Learns to play from nothing, by the cross-entropy method on eight features of the next board."""

import numpy as np
from numpy.typing import NDArray

import polyfall

FEATURES = [
    "landing_height",
    "eroded_squares",
    "row_transitions",
    "column_transitions",
    "holes",
    "wells",
    "hole_depth",
    "rows_with_holes",
]
POPULATION, ELITE, GENERATIONS = 100, 10, 10

envs = polyfall.PlacementsVectorEnv(
    POPULATION, mode="marathon", observation="afterstates", features=FEATURES
)


def lines_cleared(weights: NDArray[np.float64], seed: int) -> NDArray[np.float64]:
    """Plays one game with each row of weights. Marathon ends at 150 lines."""
    afterstates, info = envs.reset(seed=seed)
    lines, playing = np.zeros(POPULATION), np.ones(POPULATION, dtype=bool)
    while playing.any():
        values = np.einsum("gaf,gf->ga", afterstates, weights.astype(np.float32))
        actions = np.where(info["action_mask"], values, -np.inf).argmax(axis=1)
        afterstates, rewards, terminated, truncated, info = envs.step(actions)
        lines += rewards * playing
        playing &= ~(terminated | truncated)
    return lines


def report(when: str, weights: NDArray[np.float64]) -> None:
    """Judges the weights on seeds that training never plays."""
    lines = lines_cleared(np.tile(weights, (POPULATION, 1)), seed=1_000_000)
    print(f"{when} training: {lines.mean():.1f} lines a game")


rng = np.random.default_rng(0)
mean, spread = np.zeros(len(FEATURES)), np.ones(len(FEATURES))
report("Before", mean)
for generation in range(GENERATIONS):
    population = rng.normal(mean, spread, (POPULATION, len(FEATURES)))
    lines = lines_cleared(population, seed=generation * POPULATION)
    elite = population[lines.argsort()[-ELITE:]]
    mean, spread = elite.mean(axis=0), elite.std(axis=0) + 0.05
    print(f"Generation {generation + 1}: {lines.mean():.1f} lines")
report("After", mean)
print(dict(zip(FEATURES, mean.round(2).tolist(), strict=True)))
