"""What an experiment plays: the game, its rules, the deck, the way to deal and the seed."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from cardsim.core.cards import COURT_CARDS, RANKS, Deal
from cardsim.core.decks import ITALIAN_DECK, count_orders
from cardsim.core.errors import BadInput, BadRule, OverLimit, quoted
from cardsim.core.game import CHANCE_RULES, Game
from cardsim.core.limits import whole_number
from cardsim.core.rules import Option, Rules
from cardsim.core.wording import counted
from cardsim.games import GAMES, game_named

MAX_SUITS = 8
MAX_ENUMERATED = 100_000_000
ITALIAN = "italian"
DEALING = Option(
    "dealing",
    "Deal",
    {
        "random": "fully at random",
        "balanced": "court cards balanced",
        "holding": "set aces and kings",
        "every": "every distinct deal once",
    },
)
_HELD_NAMES = {"A": "ace", "K": "king"}
_ANY = "any"
_DEFAULTS = {"dealing": DEALING.default, "deck": "13x4"}


@dataclass(frozen=True)
class Setup:
    game_name: str
    rules: Rules
    deck_name: str
    dealing: str
    # Player 1's aces and kings, when the way to deal sets them. One of the two may be left to chance.
    holding: tuple[int | None, int | None] | None
    seed: int

    @property
    def game(self) -> Game:
        return GAMES[self.game_name]

    @property
    def deck(self) -> str:
        """The cards as the rules see them, lowest first."""
        if self.deck_name == ITALIAN:
            cards = ITALIAN_DECK
        else:
            ranks, suits = map(int, self.deck_name.split("x"))
            cards = "".join(rank * suits for rank in RANKS[-ranks:])
        return self.game.canonical(Deal(cards, "")).first

    @property
    def distinct_deals(self) -> int:
        return count_orders(self.deck)

    @property
    def is_exact(self) -> bool:
        return self.dealing == "every"

    def groups(self) -> list[tuple[str, int]]:
        """The deck in parts, each with the number of its cards that player 1 gets."""
        deck = self.deck
        if self.holding:
            parts = [(rank * deck.count(rank), held) for rank, held in self._held().items()]
        else:
            courts = "".join(card for card in deck if card in COURT_CARDS)
            parts = [(courts, len(courts) // 2)]
        rest = "".join(card for card in deck if not any(card in part for part, _ in parts))
        return [*parts, (rest, len(deck) // 2 - sum(held for _, held in parts))]

    def for_games(self, games: int) -> tuple["Setup", int]:
        """If there are no more distinct deals than games wanted, each is played once instead."""
        can_be_exact = self.dealing in ("random", "every") and not self.game.holds_chance(self.rules)
        if can_be_exact and self.distinct_deals <= min(games, MAX_ENUMERATED):
            return replace(self, dealing="every"), self.distinct_deals
        return self, games

    def parameters(self) -> dict[str, Any]:
        """What `setup_from` needs to give this again, without the defaults."""
        rules = {name: value for name, value in self.game.changed_rules(self.rules).items() if name != "seed"}
        ours = {"deck": self.deck_name, "dealing": self.dealing}
        changed = {name: value for name, value in ours.items() if value != _DEFAULTS[name]}
        holding = {f"{_HELD_NAMES[rank]}s": held for rank, held in self._held().items()}
        return {"game": self.game_name, **rules, **changed, **holding, "seed": self.seed}

    def description(self) -> str:
        changed = self.game.changed_rules(self.rules)
        words = [option.in_words(changed[option.name]) for option in self.game.options if option.name in changed]
        return "; ".join([self.game.title, *words, *self._dealing_in_words()])

    def in_full(self, games: int) -> str:
        """Every rule, and the size of the sample: for a picture or a table that is saved."""
        sample = counted(games, "game") + ("" if self.is_exact else f", seed {self.seed}")
        title, *rest = self.in_parts()
        return "; ".join([title, sample, *rest]) + "."

    def in_parts(self) -> list[str]:
        return [self.game.title, *self._dealing_in_words(), *self.game.rules_in_words(self.rules)]

    def holding_in_words(self) -> str:
        held = self._held()
        parts = (counted(held[rank], name) if rank in held else f"any {name}s" for rank, name in _HELD_NAMES.items())
        return " and ".join(parts)

    def _held(self) -> dict[str, int]:
        pairs = zip(_HELD_NAMES, self.holding or (), strict=False)
        return {rank: held for rank, held in pairs if held is not None}

    def _dealing_in_words(self) -> list[str]:
        words = []
        if self.deck_name != _DEFAULTS["deck"]:
            words.append("Italian deck" if self.deck_name == ITALIAN else f"{self.deck_name.replace('x', '×')} deck")
        if self.holding:
            words.append(f"player 1 holds {self.holding_in_words()}")
        elif self.dealing != DEALING.default:
            words.append(DEALING.choices[self.dealing])
        return words


def setup_from(given: Mapping[str, Any], rules: Mapping[str, Any] | None = None) -> Setup:
    """From a link's parameters or a command's options. Without `rules`, they are among the parameters."""
    given = _DEFAULTS | {name: value for name, value in given.items() if value not in (None, "")}
    game = game_named(given.get("game", next(iter(GAMES))))
    if rules is None:
        rules = {option.name: given[option.name] for option in game.options if option.name in given}
    if set(rules) & set(CHANCE_RULES):
        raise BadRule("Each game here gets its own seed and picks, which follow from --seed.")
    sets_holding = "aces" in given or "kings" in given
    dealing = str(DEALING.parse(given["dealing"]))
    if sets_holding and dealing not in ("random", "holding"):
        raise BadInput(f"Aces and kings cannot be set when the way to deal is {quoted(dealing)}.")
    seed = whole_number("The seed", given.get("seed", 0), 0)
    setup = Setup(game.name, game.rules(rules), _deck_name(str(given["deck"])), dealing, None, seed)
    if setup.is_exact and game.holds_chance(setup.rules):
        raise BadInput("These rules hold chance, so playing every deal once would not be exact. Deal at random.")
    if setup.is_exact and setup.distinct_deals > MAX_ENUMERATED:
        raise OverLimit(f"This deck has more than {MAX_ENUMERATED:,} distinct deals. Take a smaller deck.")
    return _with_holding(setup, given) if sets_holding or dealing == "holding" else setup


def _deck_name(given: str) -> str:
    if given.strip().lower() == ITALIAN:
        return ITALIAN
    shape = re.fullmatch(r"(.+?)[x×*](.+)", given.lower())
    if not shape:
        raise BadInput(f"The deck cannot be {quoted(given)}. Give ranks x suits, as in 13x4, or {ITALIAN}.")
    ranks = whole_number("The number of ranks", shape[1], 2, len(RANKS))
    return f"{ranks}x{whole_number('The number of suits', shape[2], 1, MAX_SUITS)}"


def _with_holding(setup: Setup, given: Mapping[str, Any]) -> Setup:
    aces, kings = (
        whole_number(f"Player 1's {name}s", given[f"{name}s"], 0, setup.deck.count(rank))
        if str(given.get(f"{name}s", _ANY)).strip().lower() != _ANY
        else None
        for rank, name in _HELD_NAMES.items()
    )
    if aces is None and kings is None:
        raise BadInput("Give the aces that player 1 holds, or the kings, or both.")
    setup = replace(setup, dealing="holding", holding=(aces, kings))
    rest, wanted = setup.groups()[-1]
    if not 0 <= wanted <= len(rest):
        raise BadInput(f"No even deal of this deck gives player 1 {setup.holding_in_words()}.")
    return setup
