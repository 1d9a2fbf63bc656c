"""An episode's boards, side by side."""

from __future__ import annotations

from typing import Any

import numpy as np

from ._native import Episodes


def render(episodes: Episodes, index: int, render_mode: str | None) -> Any:
    """Text for `ansi`, pixels for `rgb_array`, and otherwise nothing."""
    if render_mode == "rgb_array":
        return np.hstack(episodes.pixels(index))
    if render_mode == "ansi":
        boards = [text.split("\n") for text in episodes.texts(index)]
        width = max(len(line) for board in boards for line in board) + 3
        lines = ("".join(line.ljust(width) for line in row) for row in zip(*boards, strict=True))
        return "\n".join(line.rstrip() for line in lines)
    return None
