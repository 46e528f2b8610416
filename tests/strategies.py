"""Random deals and rules for property tests."""

from itertools import cycle, product

from hypothesis import strategies as st

from cardsim.core.cards import NUMBERED, RANKS, Deal
from cardsim.games import GAMES

TWO = st.just(2)


def deals(game, most=26, players=TWO):
    # Few ranks make for many wars, and many plain cards for long tricks.
    alphabets = ["----JQKA", "---J"] if game.has_plain_cards else ["2A", "234A", RANKS]
    return st.one_of(_deals_of(cards, most, players) for cards in alphabets)


def house_deals(game):
    """For two to six, with jokers and numbered ranks where the game has them."""
    players = st.integers(2, 6)
    rarer = [] if game.has_plain_cards else [_deals_of(cards, 12, players) for cards in ("2KA*", NUMBERED[::25])]
    return st.one_of(deals(game), deals(game, 12, players), *rarer)


def _deals_of(cards, most, players):
    hand = st.lists(st.sampled_from(cards), min_size=1, max_size=most).map("".join)
    return players.flatmap(lambda hands: st.builds(Deal, *[hand] * hands))


def whole_deals(game):
    return st.permutations(game.standard_deck).map(lambda cards: Deal.split("".join(cards)))


def rules(game, players=2):
    choices = {option.name: st.sampled_from(list(option.choices)) for option in game.options}
    chosen = st.fixed_dictionaries({**choices, "seed": st.integers(0, 2**53 - 1)}).map(game.rules)
    return chosen.filter(lambda rules: game.first_seat(rules) < players)


def every_set_of_rules(game):
    """Each with a number of players. The rare options and the players take turns, to keep the list short."""
    usual = _all_choices([option for option in game.options if not option.is_rare])
    rare = _all_choices([option for option in game.options if option.is_rare])
    more = product(usual, rare) if len(usual) * len(rare) < 100 else zip(usual, cycle([*rare, rare[0]]))
    mixed = [common | other for common, other in more]
    seats = (max(players, game.first_seat(each) + 1) for each, players in zip(mixed, cycle([3, 2, 4, 6, 2, 5, 3])))
    return [(each, 2) for each in usual] + list(zip(mixed, seats, strict=True))


def _all_choices(options):
    names = [option.name for option in options]
    return [dict(zip(names, values, strict=True)) for values in product(*(option.choices for option in options))]


def _with_rules(game, deal):
    return st.tuples(st.just(game), st.just(deal), rules(game, len(deal)))


games = st.sampled_from(list(GAMES.values()))
games_to_play = games.flatmap(lambda game: house_deals(game).flatmap(lambda deal: _with_rules(game, deal)))
