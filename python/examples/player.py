"""A player for any mode: `polyfall match "tbp:python examples/player.py" hard`."""

import numpy as np

import polyfall

WEIGHTS = {
    "landing_height": -2.4,
    "row_transitions": -2.0,
    "column_transitions": -7.1,
    "holes": -6.9,
    "wells": -0.7,
    "rows_with_holes": -6.6,
}


def choose(game: polyfall.Game, legal: list[polyfall.Placement]) -> polyfall.Placement:
    """The placement that leaves the best board."""
    values = game.afterstates(legal, list(WEIGHTS)) @ np.array(list(WEIGHTS.values()))
    return legal[int(values.argmax())]


polyfall.serve(choose, name="Example")
