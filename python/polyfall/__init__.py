"""A fast falling-block engine, with its bots, its solver and environments for learning.

Importing it registers `Polyfall/Keys-v0` and `Polyfall/Placements-v0` with Gymnasium.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import gymnasium

from ._coach import Example, Report, Weakness, coach
from ._import import Round, import_rounds
from ._native import (
    FEATURES,
    Answer,
    Bot,
    Error,
    Fumen,
    Game,
    IllegalMove,
    Layout,
    Lock,
    Mode,
    Page,
    Piece,
    Placement,
    Position,
    Replay,
    Solution,
    Solver,
    __version__,
    render,
    solve,
)
from ._protocol import Policy, serve
from ._review import Reason, Review, ReviewedMove, review
from ._settings import Options
from ._single import KeysEnv, PlacementsEnv
from ._vector import KeysVectorEnv, PlacementsVectorEnv

if TYPE_CHECKING:
    from ._versus import VersusEnv

__all__ = [
    "FEATURES",
    "Answer",
    "Bot",
    "Error",
    "Example",
    "Fumen",
    "Game",
    "IllegalMove",
    "KeysEnv",
    "KeysVectorEnv",
    "Layout",
    "Lock",
    "Mode",
    "Options",
    "Page",
    "Piece",
    "Placement",
    "PlacementsEnv",
    "PlacementsVectorEnv",
    "Policy",
    "Position",
    "Reason",
    "Replay",
    "Report",
    "Review",
    "ReviewedMove",
    "Round",
    "Solution",
    "Solver",
    "Weakness",
    "__version__",
    "coach",
    "import_rounds",
    "render",
    "review",
    "serve",
    "solve",
    "versus_env",
]


def versus_env(**options: Any) -> VersusEnv:
    """A PettingZoo parallel environment of a match. It needs `pip install pettingzoo`.

    It takes `players` (2), `actions` (`"placements"` or `"keys"`), `teams`, `max_cycles` and
    `render_mode`, and the `Options` of every environment.
    """
    from ._versus import VersusEnv

    return VersusEnv(**options)


for _kind in ("Keys", "Placements"):
    gymnasium.register(
        f"Polyfall/{_kind}-v0",
        entry_point=f"polyfall:{_kind}Env",
        vector_entry_point=f"polyfall:{_kind}VectorEnv",
    )
