"""The names by which `render` asks for the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hexsolve.draw.style import Style
from hexsolve.draw.web.board.page import board_page as game_page

if TYPE_CHECKING:
    from hexsolve.analysis.review import Review

__all__ = ["game_page", "review_page"]


def review_page(review: Review, title: str | None, style: Style) -> str:
    return game_page(review.game, title, style, review)
