"""The bot's opinion of each move of a game."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from . import _native
from ._native import Piece, Placement, Position, Replay


@dataclass(frozen=True)
class Reason:
    """Why a move is worse than the better one. `str(reason)` is the sentence.

    `kind` is a name such as `"covers_hole"`, and `count` and `piece` are those that the sentence
    mentions. The marks are squares as `(column, row)` on the board before the move.
    """

    kind: str
    text: str
    count: int
    piece: Piece | None
    played_marks: list[tuple[int, int]]
    best_marks: list[tuple[int, int]]

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class ReviewedMove:
    """One piece of a review, from `position` at the replay's time `at_ms`.

    `rank` is 1 for the bot's choice, `loss` is how much worse the move is than that, and
    `standing` is the value of the game after it. Without a `reason`, the moves are close.
    """

    position: Position
    played: Placement
    best: Placement | None
    rank: int
    loss: float
    standing: float
    grade: Literal["best", "good", "inaccuracy", "mistake", "blunder"]
    reason: Reason | None
    finesse_fault: bool | None
    at_ms: int


@dataclass(frozen=True)
class Review:
    """A reviewed game, with an `accuracy` from 0 to 100.

    `turning_point` is the index of the last move from which a lost game could be saved.
    `finesse_faults` is `None` if the replay has no key presses.
    """

    moves: list[ReviewedMove]
    accuracy: float
    turning_point: int | None
    finesse_faults: int | None


def review(replay: Replay, player: int = 0) -> Review:
    """Compares each of a player's moves with the bot's. It runs without the GIL."""
    fields = _native.review(replay, player)
    moves = [
        ReviewedMove(**move | {"reason": move["reason"] and Reason(**move["reason"])})
        for move in fields["moves"]
    ]
    return Review(moves, fields["accuracy"], fields["turning_point"], fields["finesse_faults"])
