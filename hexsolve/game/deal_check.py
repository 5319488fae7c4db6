"""What a proof is worth when the hands that it rests on are a guess."""

from dataclasses import asdict, dataclass

from hexsolve.game.tiles import Json
from hexsolve.support.phrases import Phrase, keyed


@dataclass(frozen=True)
class DealCheck:
    """How a claim about the assumed deal fares on the `deals` that fit the file.

    None stands for too many deals to count, or for a question that was not settled.
    """

    deals: int | None
    holds_for_all: bool | None = None
    outcome_holds_for_all: bool | None = None
    """Whether the win, draw or loss holds, whatever becomes of the margin and the best move."""

    @property
    def scope(self) -> Phrase:
        """The words that belong right after the claim."""
        return keyed("deal.scope.all" if self.holds_for_all else "deal.scope", n=self.deals)

    @property
    def message(self) -> Phrase:
        if self.holds_for_all:
            return keyed("deal.all", n=self.deals)
        if self.outcome_holds_for_all:
            key = "deal.outcome" if self.holds_for_all is None else "deal.outcome-only"
        else:
            key = "deal.untried" if self.holds_for_all is None else "deal.fails"
        return keyed(key if self.deals else "deal.many", n=self.deals)

    def to_json(self) -> Json:
        return asdict(self)
