"""The primer in a terminal."""

from collections.abc import Iterable, Iterator

from hexsolve.draw.text.terminal import BOLD, draw_board, score_lines, styled, wrapped
from hexsolve.game.primer import GameIdea
from hexsolve.game.standings import percent
from hexsolve.support.phrases import phrase, sentences

TEXT_WIDTH = 80


def draw_primer(ideas: Iterable[GameIdea], *, colour: bool, width: int | None) -> str:
    span = min(width or TEXT_WIDTH, TEXT_WIDTH)
    return "\n\n\n".join("\n".join(_lines(idea, colour, span)) for idea in ideas)


def _lines(idea: GameIdea, colour: bool, span: int) -> Iterator[str]:
    good, bad = idea.reason.better[0], idea.reason.played[0]
    share = phrase("It decides {share} of games.", share=percent(idea.share, proved=True))
    labels = {bad.at: phrase("no"), good.at: phrase("yes")}
    yield f"{styled(idea.title, BOLD, colour)} ({idea.name})"
    yield from wrapped(sentences(idea.text, share), span)
    yield ""
    yield draw_board(idea.game.board, colour=colour, labels=labels, width=span)
    yield ""
    if idea.hands_matter:
        yield from score_lines(idea.game, colour)
    advice = phrase("Red should play {good}, not {bad}.", good=good, bad=bad)
    yield from wrapped(sentences(advice, idea.reason.message), span)
