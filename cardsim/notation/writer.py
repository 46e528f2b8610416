"""Writes a deal in each notation. Every one of them reads back as the same deal."""

import json
from collections import Counter

from cardsim.core.cards import LOW_RANKS, PLAIN, RANKS, SUITS, Deal
from cardsim.core.game import Game


def in_full(deal: Deal, suits: str = "") -> str:
    """The shortest text that keeps all that was given: the form that links use."""
    cards = spelled_cards(deal, suits)
    return f"{''.join(cards[: len(deal.first)])}/{''.join(cards[len(deal.first) :])}"


def spelled_cards(deal: Deal, suits: str) -> list[str]:
    # With clubs alone, "JC" would read as a Jack and a plain card; signs leave no doubt.
    if set(suits) == {"C"}:
        suits = "♣" * len(suits)
    return [rank + suit for rank, suit in zip(deal.cards, suits or [""] * len(deal.cards), strict=True)]


def notations(game: Game, deal: Deal) -> dict[str, str]:
    """The deal under the name of each notation that suits its game."""
    first, second = deal = game.canonical(deal)
    written = {"One line": str(deal), "Two lines": f"Player 1: {first}\nPlayer 2: {second}"}
    if game.has_plain_cards:
        written["Zeros for plain cards"] = str(deal).replace(PLAIN, "0")
        written["Safe from autocorrect"] = str(deal).replace(PLAIN, "x")
    hands = [[card.replace("T", "10") for card in hand] for hand in deal]
    written["Spaced"] = " / ".join(" ".join(hand) for hand in hands)
    written["JSON"] = json.dumps({"player1": hands[0], "player2": hands[1]})
    return written


def faces(deal: Deal, suits: str = "") -> list[str]:
    """A rank and a suit to draw for each card: as given, or else as a real deck would have them."""
    used = Counter(deal.cards.replace(PLAIN, ""))
    ranks = []
    for card in deal.cards:
        if card == PLAIN:
            # Stepping by four keeps neighbours from looking sorted.
            card = min((LOW_RANKS * 4)[::4], key=used.__getitem__)
            used[card] += 1
        ranks.append(card)
    seen: Counter[str] = Counter()
    drawn = []
    for place, rank in enumerate(ranks):
        drawn.append(rank + (suits[place] if suits else SUITS[(RANKS.index(rank) + seen[rank]) % len(SUITS)]))
        seen[rank] += 1
    return drawn
