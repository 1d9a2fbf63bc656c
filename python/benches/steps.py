"""Steps a second with random legal actions, beside whichever peers are installed.

Run it on one core, as in `taskset -c 0 python benches/steps.py`. Only the steps and resets are
timed, and not the drawing of actions. The rounds alternate, and each figure is their median.
"""

from __future__ import annotations

import statistics
import sys
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

import gymnasium
import numpy as np

import polyfall

MANY, ROUNDS, SECONDS = 1024, 5, 0.5
KEYS, PLACEMENTS = "Polyfall/Keys-v0", "Polyfall/Placements-v0"

Pick = Callable[[], Any]
Step = Callable[[Any], object]
Case = tuple[int, Pick, Step]
"""How many games a step moves, how to draw its actions, and the step."""

rng = np.random.default_rng(0)


def single(env: gymnasium.Env[Any, Any]) -> Case:
    """Any Gymnasium environment, which may have a mask."""
    info = [env.reset(seed=0)[1]]

    def pick() -> int:
        mask = info[0].get("action_mask")
        return int(env.action_space.sample() if mask is None else rng.choice(np.flatnonzero(mask)))

    def step(action: int) -> None:
        _, _, terminated, truncated, info[0] = env.step(action)
        if terminated or truncated:
            info[0] = env.reset()[1]

    return 1, pick, step


def vector(name: str, **options: Any) -> Case:
    """Ours."""
    envs = gymnasium.make_vec(name, MANY, threads=1, **options)
    envs.reset(seed=0)
    return MANY, envs.action_space.sample, envs.step


def tetris_gymnasium(*, grouped: bool) -> Case:
    """Its keys, or its placements with a vector of features."""
    import_module("tetris_gymnasium.envs")
    env = gymnasium.make("tetris_gymnasium/Tetris")
    if grouped:
        features = import_module("tetris_gymnasium.wrappers.observation").FeatureVectorObservation
        wrapper = import_module("tetris_gymnasium.wrappers.grouped").GroupedActionsObservations
        env = wrapper(env, observation_wrappers=[features(env)])
    return single(env)


def tetris_gymnasium_jax() -> Case:
    """Its functional form, compiled. Games that have ended are reset between the timed steps."""
    jax, functions = import_module("jax"), import_module("tetris_gymnasium.envs.tetris_fn")
    config = import_module("tetris_gymnasium.functional.core").EnvConfig(10, 20, 4, 7)
    pieces = import_module("tetris_gymnasium.functional.tetrominoes").TETROMINOES
    keys = jax.random.split(jax.random.PRNGKey(0), MANY)
    fresh = jax.vmap(lambda key: functions.reset(pieces, key, config)[1])(keys)
    compiled = jax.jit(jax.vmap(lambda game, action: functions.step(pieces, game, action, config)))
    restart = jax.jit(
        jax.vmap(lambda new, old: jax.lax.cond(old.game_over, lambda: new, lambda: old))
    )
    games = [fresh]

    def pick() -> Any:
        games[0] = jax.block_until_ready(restart(fresh, games[0]))
        return rng.integers(7, size=MANY)

    def step(actions: Any) -> None:
        games[0] = jax.block_until_ready(compiled(games[0], actions))[0]

    return MANY, pick, step


def pufferlib() -> Case:
    """Its environment in C."""
    envs = import_module("pufferlib.ocean.tetris.tetris").Tetris(num_envs=MANY)
    envs.reset()
    return MANY, lambda: rng.integers(7, size=MANY), envs.step


def jumanji() -> Case:
    """Its placements on 10 × 20, compiled."""
    jax, wrappers = import_module("jax"), import_module("jumanji.wrappers")
    env = wrappers.AutoResetWrapper(import_module("jumanji").make("Tetris-v0", num_rows=20))
    now = [jax.vmap(env.reset)(jax.random.split(jax.random.PRNGKey(0), MANY))]
    compiled = jax.jit(jax.vmap(env.step))

    def pick() -> Any:
        mask = np.asarray(now[0][1].observation.action_mask).reshape(MANY, -1)
        return np.stack(np.divmod((rng.random(mask.shape) * mask).argmax(axis=1), 10), axis=1)

    def step(actions: Any) -> None:
        now[0] = jax.block_until_ready(compiled(now[0][0], actions))

    return MANY, pick, step


CASES: dict[str, Callable[[], Case]] = {
    "A key, one: Polyfall": lambda: single(gymnasium.make(KEYS)),
    "A key, one: Tetris-Gymnasium": lambda: tetris_gymnasium(grouped=False),
    "A placement with features, one: Polyfall": lambda: single(
        gymnasium.make(PLACEMENTS, observation="afterstates", spare_actions=160)
    ),
    "A placement with features, one: Tetris-Gymnasium": lambda: tetris_gymnasium(grouped=True),
    "A key, many: Polyfall": lambda: vector(KEYS),
    "A key, many: Polyfall, copy=False": lambda: vector(KEYS, copy=False),
    "A key, many: Polyfall, Super": lambda: vector(KEYS, mode="super"),
    "A key, many: Tetris-Gymnasium in JAX": tetris_gymnasium_jax,
    "A key, many: PufferLib": pufferlib,
    "A placement, many: Polyfall": lambda: vector(PLACEMENTS, spare_actions=160),
    "A placement, many: Polyfall, copy=False": lambda: vector(
        PLACEMENTS, spare_actions=160, copy=False
    ),
    "A placement, many: Polyfall, Super": lambda: vector(
        PLACEMENTS, mode="super", spare_actions=160
    ),
    "A placement, many: Jumanji": jumanji,
}


def speed(games: int, pick: Pick, step: Step) -> float:
    """Steps a second in one round."""
    steps, spent = 0, 0.0
    while spent < SECONDS:
        actions, started = pick(), time.perf_counter()
        step(actions)
        steps, spent = steps + games, spent + time.perf_counter() - started
    return steps / spent


def main(wanted: str = "") -> None:
    """Measures the cases whose names hold `wanted`."""
    print(f"Polyfall {polyfall.__version__}; many is {MANY}")
    cases = {}
    for name in (name for name in CASES if wanted in name):
        try:
            cases[name] = CASES[name]()
        except ImportError as error:
            print(f"{name}: skipped, {error}")
    # The first round compiles and warms up.
    rounds = [{name: speed(*case) for name, case in cases.items()} for _ in range(ROUNDS + 1)][1:]
    for name in cases:
        speeds = [each[name] for each in rounds]
        print(
            f"{name}: {statistics.median(speeds):,.0f} ({min(speeds):,.0f} to {max(speeds):,.0f})"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
