"""The tracer, the NumPy engines and the kernels agree deal for deal."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings

import cardsim
from cardsim.core import arrays
from cardsim.core.cards import Deal
from cardsim.core.trace import Budget, play_out
from cardsim.games import GAMES
from cardsim.lab.chunks import dealt
from cardsim.lab.setup import setup_from
from tests import reference
from tests.strategies import games_to_play

EVERY_RULE = [
    (game.name, dict(zip((option.name for option in game.options), values, strict=True)))
    for game in GAMES.values()
    for values in product(*(option.choices for option in game.options))
]


def row_of(result):
    loop = [result.loop.start, result.loop.length] if result.loop else [0, 0]
    wars = [result.details.get("wars", 0), result.details.get("default", 0)]
    outcome = arrays.WIN + arrays.OUTCOME_NAMES.index(result.outcome)
    return [outcome, result.winner or 0, result.rounds, result.cards, *loop, *wars]


def assert_engines_agree(game, deals, rules):
    deals, budget = deals._replace(max_rounds=3000), Budget(3000)
    traced = [
        row_of(play_out(game, deals.deal(row), deals.rules(row, rules), budget)) for row in range(len(deals.cards))
    ]
    for engine in ("batch", "kernel"):
        assert arrays.play_all(game, engine, deals, rules).tolist() == traced, engine


def as_array(deal, seed=0):
    deals = arrays.Deals.empty(1, len(deal.first), len(deal.cards))
    deals.cards[0, : deals.deck], deals.seeds[0] = arrays.values_of(deal.cards), seed
    return deals


@settings(max_examples=100)
@given(games_to_play)
def test_on_any_hands(game_to_play):
    game, deal, rules = game_to_play
    assert_engines_agree(game, as_array(deal, rules.get("seed", 0)), rules)


@pytest.mark.parametrize(("game", "rules"), EVERY_RULE, ids=str)
def test_under_every_rule(game, rules):
    setup = setup_from({"game": game, "deck": "6x2" if game == "war" else "9x2", "seed": 5}, rules)
    assert_engines_agree(setup.game, dealt(setup, range(150)), setup.rules)


@pytest.mark.parametrize(
    ("game", "deck", "games"),
    [
        ("beggar", "13x4", 2000),
        ("beggar", "12x5", 300),
        ("beggar", "13x8", 50),
        ("war", "13x4", 100),
        ("war", "13x6", 10),
    ],
)
def test_on_full_and_large_decks(game, deck, games):
    setup = setup_from({"game": game, "deck": deck})
    assert_engines_agree(setup.game, dealt(setup, range(games)), setup.rules)


def test_on_the_known_deals_with_their_loops():
    known = [("beggar", entry["deal"], {}) for entry in reference.BEGGAR["loops"] + reference.BEGGAR["world_records"]]
    known += [("war", entry["deal"], entry["rules"]) for entry in reference.WAR["games"]]
    known += [(entry["game"], entry["deal"], entry["rules"]) for entry in reference.SMALL]
    for name, deal, rules in known:
        assert_engines_agree(GAMES[name], as_array(Deal.of(deal)), GAMES[name].rules(rules))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("engine", ["batch", "kernel"])
def test_the_engines_do_the_work_and_not_the_tracer(game, engine, monkeypatch):
    monkeypatch.delattr(arrays, "play_out")
    setup = setup_from({"game": game})
    assert arrays.play_all(setup.game, engine, dealt(setup, range(200)), setup.rules)[:, arrays.ROUNDS].all()


def test_play_many_takes_texts_of_any_sizes():
    results = cardsim.play_many([reference.RECORD, "j.. / .j.", "A/--"])
    assert results.rounds.tolist() == [1164, 3, 1]
    assert results.outcome.tolist() == ["win", "loop", "win"]
    assert [result.loop for result in results] == [None, cardsim.Loop(1, 2), None]


def test_play_many_takes_an_array():
    results = cardsim.play_many(np.array([[14, 2, 3, 13], [5, 5, 5, 5]]), "war", pickup="seat-order")
    assert (results.deal, results.outcome.tolist()) == (["A2/3K", "55/55"], ["loop", "draw"])


@pytest.mark.parametrize(
    ("deals", "says"),
    [(np.array([[2, 3], [2, 15]]), "Deal 2 has a 15 at card 2"), (np.ones(4), "shape"), (["J/-", "J-B/--"], "Deal 2")],
)
def test_play_many_names_a_bad_deal(deals, says):
    with pytest.raises(cardsim.BadDeal, match=says):
        cardsim.play_many(deals)


def test_play_many_refuses_deals_that_bring_different_rules():
    with pytest.raises(cardsim.BadRule, match="Deal 2 has another game or other rules"):
        cardsim.play_many(["/war?deal=A2/3K", "/war?deal=A2/3K&down=3"])
