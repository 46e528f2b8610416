"""The Lab's answers to its questions, in a sentence each. There is none until enough games have been played."""

from cardsim.core.cards import card_name
from cardsim.core.wording import counted
from cardsim.lab.setup import Setup
from cardsim.lab.statistics import Lengths, held, percent
from cardsim.lab.tally import Tally


def how_long(setup: Setup, tally: Tally) -> str:
    if not tally.ended:
        return ""
    lengths, name = Lengths(tally), setup.game.round_name
    if tally.ended == 1:
        return f"One game has ended, after {counted(lengths.longest, name)}."
    games = "games" if tally.ended == tally.games else "games that end"
    half = lengths.nth_shortest((tally.ended + 1) // 2)
    return f"Half of the {games} last {counted(half, name)} or fewer. The longest lasted {lengths.longest:,}."


def with_the_best_cards(setup: Setup, tally: Tally) -> str:
    """How player 1 fared with as many of the first key card as any game has given them."""
    card = setup.game.key_cards[0]
    for count in range(setup.deck.count(card), -1, -1):
        games, wins = held(tally, count)
        if games:
            share = percent(wins, games)
            in_words = f"{share.value:.3g}%" if setup.is_exact else share.in_words("%")
            cards = counted(count, card_name(card).lower())
            return f"Dealt {cards}, player 1 won {wins:,} of {counted(games, 'game')}: {in_words}."
    return ""


def holdings(setup: Setup, tally: Tally) -> list[list[str | int]]:
    """Player 1's games and wins by the key cards dealt to them, under a row of headings."""
    firsts, seconds = (range(setup.deck.count(card) + 1) for card in setup.game.key_cards)
    names = [f"{card_name(card).lower()}s" for card in setup.game.key_cards]
    rows: list[list[str | int]] = [
        [first, second, *held(tally, first, second)] for first in firsts for second in seconds
    ]
    return [[*names, "games", "won by player 1"], *rows]
