"""What a card game tells the rest of the program about itself."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from cardsim.core.cards import PLAIN, RANKS, Deal
from cardsim.core.decks import STANDARD_DECK
from cardsim.core.errors import BadRule, quoted
from cardsim.core.limits import MAX_PICKS, whole_number
from cardsim.core.result import Result
from cardsim.core.rules import Option, Rules
from cardsim.core.table import Table
from cardsim.core.wording import listed

CHANCE_RULES = ("seed", "picks")


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    round_name: str
    how_to_play: Callable[[Rules], tuple[str, ...]]
    options: tuple[Option, ...]
    example: str
    # The ranks that the rules tell apart; all the others are plain cards.
    ranks: str
    # The two ranks by which the Lab sorts the chance of winning.
    key_cards: str
    pile_layout: Literal["sequence", "pairs"]
    play_round: Callable[[Table, Rules], None]
    # The game's own fields of a result, from the table as play left it and the size of the last round.
    details: Callable[[Result, Table, int], Mapping[str, Any]]
    holds_chance: Callable[[Rules], bool] = lambda rules: False
    has_wars: bool = False
    can_lengthen: bool = False

    @property
    def rule_names(self) -> tuple[str, ...]:
        return (*(option.name for option in self.options), *CHANCE_RULES)

    @property
    def has_plain_cards(self) -> bool:
        return self.ranks != RANKS

    def canonical(self, deal: Deal) -> Deal:
        """The deal with only what the rules can see."""
        plain = {ord(rank): PLAIN for rank in RANKS if rank not in self.ranks}
        return Deal(deal.first.translate(plain), deal.second.translate(plain))

    @property
    def standard_deck(self) -> str:
        return self.canonical(Deal(STANDARD_DECK, "")).first

    def rules(self, chosen: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """Every rule's value, checked. `seed` and `picks` are kept only where the rules hold chance."""
        chosen = chosen or {}
        for name in chosen:
            if name not in self.rule_names:
                known = listed(option.name for option in self.options)
                raise BadRule(f"{self.title} has no rule {quoted(name)}. Use {known}.")
        rules: dict[str, Any] = {
            option.name: option.parse(chosen.get(option.name, option.default)) for option in self.options
        }
        seed = whole_number("The seed", chosen.get("seed", 0), 0)
        picks = _checked_picks(str(chosen.get("picks", "")))
        if self.holds_chance(rules):
            rules |= {"seed": seed, "picks": picks} if picks else {"seed": seed}
        return rules

    def rules_in_words(self, rules: Rules) -> list[str]:
        return [option.in_words(rules[option.name]) for option in self.options]

    def changed_rules(self, rules: Rules) -> dict[str, Any]:
        """Those of `rules` that a link or a command has to spell out."""
        defaults = self.rules()
        return {name: value for name, value in rules.items() if defaults.get(name) != value}


def _checked_picks(picks: str) -> str:
    if len(picks) > MAX_PICKS or picks.strip("0123"):
        raise BadRule(
            f"The picks cannot be {quoted(picks)}. Give up to {MAX_PICKS:,} digits: "
            "1, 2 or 3 for each card picked, or 0 to leave it to the seed."
        )
    return picks
