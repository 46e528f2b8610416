"""The registry of card games. The first is played when nothing says which."""

from cardsim.beggar import BEGGAR
from cardsim.core.errors import BadRule, quoted
from cardsim.core.game import Game
from cardsim.core.wording import listed
from cardsim.war import WAR

GAMES = {game.name: game for game in (BEGGAR, WAR)}
RULE_NAMES = tuple(dict.fromkeys(name for game in GAMES.values() for name in game.rule_names))


def game_named(name: object) -> Game:
    game = GAMES.get(str(name).strip().lower())
    if game is None:
        raise BadRule(f"There is no card game {quoted(name)}. Use {listed(GAMES)}.")
    return game
