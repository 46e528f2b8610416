"""Puts the cards that were read into two hands, top card first."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from cardsim.core.cards import PLAIN, Deal
from cardsim.core.wording import counted
from cardsim.notation.ranks import Cards
from cardsim.notation.text import Fault, Span

_Hand = TypeVar("_Hand", str, list[Span])


def arranged(hands: Sequence[_Hand], options: Mapping[str, str]) -> list[_Hand]:
    """Works alike on ranks, on suits and on the cards' places."""
    hands = [hand[::-1] if options.get("top") == "last" else hand for hand in hands]
    if len(hands) > 1:
        return hands
    (deck,) = hands
    if options.get("dealt") == "alternately":
        return [deck[::2], deck[1::2]]
    return [deck[: len(deck) // 2], deck[len(deck) // 2 :]]


def deal_of(cards: Cards, options: Mapping[str, str], written_at: Span) -> tuple[Deal, str]:
    """The deal, and a suit for each card if all have one."""
    ranks = cards.ranks
    size = sum(map(len, ranks))
    if len(ranks) == 1 and size % 2 and (options.get("dealt") != "alternately" or size == 1):
        message = f"{counted(size, 'card')} cannot be halved. Put a / between the hands."
        raise Fault(message, written_at, "dealt")
    suits = "".join(arranged(cards.suits, options))
    return Deal(*arranged(ranks, options)), suits if len(suits) == size else ""


def described(deal: Deal, suits: str, cards: Cards, options: Mapping[str, str]) -> str:
    sizes = f"{len(deal.first)} and {len(deal.second)} cards"
    dealt = "dealt alternately" if options.get("dealt") == "alternately" else "halved"
    hands = f"one deck, {dealt} into {sizes}" if len(cards.hands) == 1 else f"two hands of {sizes}"
    hands += " in columns" * (options.get("hands") == "columns")
    hands += ", top card last" * (options.get("top") == "last")
    if cards.are_penalties:
        return f"{hands}, each digit a card's penalty"
    if PLAIN in deal.cards:
        return f"{hands}, with plain cards all alike"
    return f"{hands}, with ranks and suits" if suits else f"{hands}, with every rank given"
