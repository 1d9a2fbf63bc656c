"""Replays of other games."""

from __future__ import annotations

from dataclasses import dataclass
from os import PathLike

from . import _native
from ._native import Replay


@dataclass(frozen=True)
class Round:
    """One round of an imported file.

    `players` are the names, in the order of the replay's seats. `replay` has been checked against
    the file's own totals. If it is `None`, then `problem` says why.
    """

    players: list[str]
    replay: Replay | None
    problem: str | None


def import_rounds(path: str | PathLike[str]) -> list[Round]:
    """The rounds of a TETR.IO `.ttr` or `.ttrm` file, in the file's order."""
    return [Round(*fields) for fields in _native.read_games(path)[1]]
