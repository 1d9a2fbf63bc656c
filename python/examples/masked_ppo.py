"""Trains Stable-Baselines3's masked PPO on placements. It needs `pip install sb3-contrib`."""

import sys

import numpy as np
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import polyfall

STEPS = int(sys.argv[1]) if len(sys.argv) > 1 else 200_000


def make_env() -> polyfall.PlacementsEnv:
    """The skyline and the pieces, with a reward for staying alive."""
    return polyfall.PlacementsEnv(
        observation=["heights", "pieces"], reward={"lines": 1, "pieces": 0.1}
    )


def report(when: str, model: MaskablePPO, games: int = 100) -> None:
    """Judges the model on seeds that training never plays."""
    env, results = make_env(), []
    for seed in range(1_000_000, 1_000_000 + games):
        (observation, info), is_over = env.reset(seed=seed), False
        while not is_over:
            action, _ = model.predict(observation, action_masks=env.action_masks())
            observation, _, terminated, truncated, info = env.step(action)
            is_over = terminated or truncated
        results.append((info["pieces"], info["lines"]))
    pieces, lines = np.mean(results, axis=0)
    print(f"{when} training: {pieces:.1f} pieces and {lines:.2f} lines a game")


envs = make_vec_env(make_env, n_envs=32, seed=0)
model = MaskablePPO(
    "MultiInputPolicy", envs, n_steps=64, batch_size=512, n_epochs=4, learning_rate=1e-3, seed=0
)
report("Before", model)
model.learn(STEPS)
report("After", model)
