"""A game with no options and no fast engines, as "Add a game" describes it."""

import pytest

import cardsim
from cardsim.core.game import Game
from cardsim.core.table import Caption, Ending
from cardsim.games import GAMES
from cardsim.lab.runner import tally_of
from cardsim.lab.setup import setup_from


def grab(table, rules):
    """Everyone lays all their cards, and player 1 takes them."""
    for seat in table.still_in:
        while table.hands[seat]:
            table.lay(seat)
    table.take(0)
    table.put_out_the_empty()
    table.say(Caption, "Player 1 takes them all.")
    table.ending = Ending(0, ran_out=False)


@pytest.fixture(autouse=True)
def _with_grab(monkeypatch):
    monkeypatch.setitem(GAMES, "grab", Game("grab", "Grab", "grab", lambda *_: ("Grab.",), "23/45", grab))


def test_it_is_played_and_simulated_by_the_tracer():
    assert cardsim.play("23/45/6", "grab").out == [{"player": 2, "round": 1}, {"player": 3, "round": 1}]
    assert cardsim.play_many(["23/45"], "grab").cards.tolist() == [4]
    assert tally_of(setup_from({"game": "grab", "players": 3}), 20).wins == (20, 0, 0)


def test_a_rule_is_refused_in_words():
    with pytest.raises(cardsim.BadRule, match=r'Grab has no rule "down"\. It has none'):
        cardsim.play("23/45", "grab", down=1)


@pytest.mark.parametrize("address", ["/ui/trace/grab", "/stack/grab", "/class/pack?game=grab", "/lab"])
def test_its_pages_open(client, address):
    assert client.get(address).status_code == 200
