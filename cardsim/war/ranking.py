"""Which card beats which."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from cardsim.core.cards import VALUE
from cardsim.core.rules import Rules
from cardsim.war.options import ACES, UPSET

_WITH_LOW_ACES = VALUE | {"A": 1}


class Ranking(NamedTuple):
    strength: Mapping[str, int]
    # The deck's lowest rank and its highest, if the one beats the other.
    upset: tuple[str, str] | None

    def best_seats(self, up_cards: Mapping[int, str]) -> list[int]:
        """Those whose card is the best. Several tie."""
        cards = up_cards.values()
        if self.upset and all(rank in cards for rank in self.upset):
            best = self.upset[0]
        else:
            best = max(cards, key=self.strength.__getitem__, default="")
        return [seat for seat, card in up_cards.items() if card == best]

    def beats(self, card: str, other: str) -> bool:
        return self.best_seats({0: card, 1: other}) == [0]


def strengths(rules: Rules) -> Mapping[str, int]:
    return _WITH_LOW_ACES if ACES.of(rules) == "low" else VALUE


def ranking_for(deck: str, rules: Rules) -> Ranking:
    return _ranking(deck, rules.get(ACES.name), rules.get(UPSET.name))


@lru_cache(maxsize=64)
def _ranking(deck: str, aces: str | None, upset: str | None) -> Ranking:
    strength = strengths({ACES.name: aces})
    ranks = sorted(set(deck), key=strength.__getitem__)
    return Ranking(strength, (ranks[0], ranks[-1]) if upset == "lowest" else None)
