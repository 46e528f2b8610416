"""Random deals and rules for property tests."""

from hypothesis import strategies as st

from cardsim.core.cards import RANKS, Deal
from cardsim.games import GAMES


def deals(game, most=26):
    # Few ranks make for many wars, and many plain cards for long tricks.
    alphabets = ["----JQKA", "---J"] if game.has_plain_cards else ["2A", "234A", RANKS]
    hands = [st.lists(st.sampled_from(cards), min_size=1, max_size=most).map("".join) for cards in alphabets]
    return st.one_of(st.builds(Deal, hand, hand) for hand in hands)


def whole_deals(game):
    return st.permutations(game.standard_deck).map(lambda cards: Deal.split("".join(cards)))


def rules(game):
    choices = {option.name: st.sampled_from(list(option.choices)) for option in game.options}
    return st.fixed_dictionaries({**choices, "seed": st.integers(0, 2**53 - 1)}).map(game.rules)


games = st.sampled_from(list(GAMES.values()))
games_to_play = games.flatmap(lambda game: st.tuples(st.just(game), deals(game), rules(game)))
