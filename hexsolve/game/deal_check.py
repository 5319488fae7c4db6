"""What a proof is worth when the hands that it rests on are a guess."""

from dataclasses import asdict, dataclass

from hexsolve.game.tiles import Json
from hexsolve.support.phrases import Phrase, phrase, plural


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
        if not self.holds_for_all:
            return phrase("on the assumed deal")
        return plural(
            "on the assumed deal, the only one that fits",
            "on the assumed deal, and all {n} that fit",
            self.deals or 0,
        )

    @property
    def message(self) -> Phrase:
        if not self.deals:
            return phrase("The deal is assumed, and there are too many others to try.")
        if self.holds_for_all:
            return plural(
                "The deal is assumed, but no other fits the record.",
                "The deal is assumed, but this holds for all {n} deals that fit the record.",
                self.deals,
            )
        if self.outcome_holds_for_all and self.holds_for_all is None:
            return phrase(
                "The deal is assumed. The result holds for all {n} deals that fit the record; "
                "the rest may not.",
                n=self.deals,
            )
        if self.outcome_holds_for_all:
            return phrase(
                "The deal is assumed. The result holds for all {n} deals that fit the record, "
                "but the rest does not.",
                n=self.deals,
            )
        if self.holds_for_all is None:
            return phrase(
                "The deal is assumed: {n} deals fit the record, and it is unknown whether this "
                "holds for all.",
                n=self.deals,
            )
        return phrase(
            "The deal is assumed, and this does not hold for all {n} deals that fit the record.",
            n=self.deals,
        )

    def to_json(self) -> Json:
        return asdict(self)
