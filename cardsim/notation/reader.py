"""Reads every deal in a paste, with its game, its rules and what the paste claims about it."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from cardsim.core.cards import PLAIN, Deal, card_name
from cardsim.core.decks import is_whole_deck, nearest_deck, tallied
from cardsim.core.errors import BadDeal, OverLimit, quoted
from cardsim.core.game import CHANCE_RULES, Game
from cardsim.core.limits import MAX_DEALS, TOO_MANY_DEALS
from cardsim.core.rules import Rules
from cardsim.core.wording import counted, listed
from cardsim.games import GAMES, game_named
from cardsim.notation.checking import Written, written_deal
from cardsim.notation.hands import Hand, hands_in
from cardsim.notation.pairing import deals_of
from cardsim.notation.passages import Passage, passages
from cardsim.notation.remarks import Remark, claimed_number, lift
from cardsim.notation.text import INVISIBLE, Fault, cleaned, decoded
from cardsim.notation.words import lines_of_cards

_EXAMPLE = f"A deal looks like this: {next(iter(GAMES.values())).example}"
_CLAIM_FIELDS = ("rounds", "cards", "winner")
_MOST_ODDITIES_NAMED = 3


@dataclass(frozen=True)
class Reading:
    """One deal of a paste. `deal` keeps the ranks as given, and `suits` theirs, where given."""

    game: Game
    deal: Deal
    suits: str
    rules: Rules
    claim: Mapping[str, int]
    read_as: str
    notes: list[str]


def read(
    paste: str | bytes,
    game: str | None = None,
    rules: Mapping[str, Any] | None = None,
    *,
    prefer: str | None = None,
) -> list[Reading]:
    """`game` and `rules` overrule the paste. `prefer` is the game for deals that fit it and name no other."""
    text = decoded(paste)
    chosen_game = None if game is None else game_named(game)
    if not text.strip().strip(INVISIBLE + "\ufeff"):
        raise BadDeal(f"There is no deal here yet. {_EXAMPLE}")
    try:
        found, notes = _found_in(cleaned(text))
        readings = [_reading(*deal, chosen_game, rules or {}, prefer) for deal in found]
    except Fault as fault:
        raise fault.located(text) from None
    if not readings:
        raise BadDeal(f"No deal was found in this text. {_EXAMPLE}")
    readings[0].notes.extend(notes)
    return readings


def _found_in(text: str) -> tuple[list[tuple[list[Hand], dict[str, str]]], list[str]]:
    """The deals, and a note if rows of a table held none."""
    found: list[tuple[list[Hand], dict[str, str]]] = []
    skipped = []
    for passage in passages(text):
        deals = list(_deals_in(passage))
        found.extend(deals)
        if passage.is_row and not deals:
            skipped.append(passage)
        if len(found) + len(skipped) > MAX_DEALS:
            raise OverLimit(TOO_MANY_DEALS)
    if not skipped:
        return found, []
    line = text.count("\n", 0, skipped[0].offset) + 1
    first = f"{quoted(skipped[0].text)} on line {line}"
    return found, [f"Left out: {counted(len(skipped), 'row')} with no deal, beginning with {first}."]


def _deals_in(passage: Passage) -> Iterator[tuple[list[Hand], dict[str, str]]]:
    lifted = lift(cleaned(passage.text))
    try:
        deals = list(deals_of(hands_in(lines_of_cards(lifted))))
    except Fault as fault:
        raise Fault(str(fault), passage.offset + fault.offset, fault.length) from None
    for hands, facts in zip(deals, _facts_by_deal(lifted.text, deals, lifted.remarks), strict=True):
        for word in (word for hand in hands for word in hand.words):
            word.offset += passage.offset
        yield hands, facts | passage.facts


def _facts_by_deal(text: str, deals: list[list[Hand]], remarks: list[Remark]) -> list[dict[str, str]]:
    """A remark belongs to the one deal on its line; else all stand above their deals, or all below."""
    facts: list[dict[str, str]] = [{} for _ in deals]
    if not (deals and remarks):
        return facts
    starts = [min(hand.offset for hand in hands) for hands in deals]
    line_ends = [line_end.start() for line_end in re.finditer("\n", text)]
    deals_on_line: dict[int, list[int]] = {}
    for index, start in enumerate(starts):
        deals_on_line.setdefault(bisect_right(line_ends, start), []).append(index)
    stand_above = remarks[0].offset < starts[0] and (len(deals) == 1 or remarks[-1].offset < starts[-1])
    for remark in remarks:
        on_line = deals_on_line.get(bisect_right(line_ends, remark.offset), [])
        index = bisect_right(starts, remark.offset) - (0 if stand_above else 1)
        index = on_line[0] if len(on_line) == 1 else min(max(index, 0), len(deals) - 1)
        facts[index][remark.field] = remark.value
    return facts


def _reading(
    hands: list[Hand], facts: dict[str, str], game: Game | None, rules: Mapping[str, Any], prefer: str | None
) -> Reading:
    game = game or GAMES.get(facts.get("game", "").lower())
    written = written_deal(hands, game)
    game = game or _fitting_game(written.deal, [*rules, *facts], prefer)
    if prefer is not None:
        rules = {name: value for name, value in rules.items() if name in game.rule_names}
    pasted_rules = {name: value for name, value in facts.items() if name in game.rule_names}
    return Reading(
        game=game,
        deal=written.deal,
        suits=written.suits,
        rules=game.rules({**pasted_rules, **rules}),
        claim=_claim(facts, written.deal),
        read_as=written.read_as,
        notes=written.notes + _deck_notes(written),
    )


def games_that_fit(deal: Deal) -> list[Game]:
    return [game for game in GAMES.values() if game.has_plain_cards or PLAIN not in deal.cards]


def _fitting_game(deal: Deal, names: list[str], prefer: str | None) -> Game:
    """The preferred game, else the one whose rules were named, else the first that the deal fits."""
    named = set(names) - set(CHANCE_RULES)
    return max(games_that_fit(deal), key=lambda game: (game.name == prefer, bool(named & set(game.rule_names))))


def _claim(facts: dict[str, str], deal: Deal) -> dict[str, int]:
    numbers = {field: claimed_number(field, facts.get(field, "")) for field in _CLAIM_FIELDS}
    claim = {field: number for field, number in numbers.items() if number is not None}
    # "52 cards" or "26 cards" on its own describes the deal, not the game.
    if claim.get("cards") in (len(deal.cards), *map(len, deal)) and "rounds" not in claim:
        del claim["cards"]
    return claim


def _deck_notes(written: Written) -> list[str]:
    cards = written.deal.cards
    if is_whole_deck(cards):
        faces = list(zip(cards, written.suits, strict=False))
        is_repeated = len(cards) <= 52 and len(set(faces)) < len(faces)
        return ["The same card is in this deck twice. Check the suits."] if is_repeated else []
    has, should_have = tallied(cards, with_plain_cards=PLAIN in cards), nearest_deck(cards)
    oddities = [
        f"{counted(has[card], card_name(card))} in place of {should_have[card]}"
        for card in has | should_have
        if has[card] != should_have[card]
    ]
    which = f", with {listed(oddities, 'and')}" if len(oddities) <= _MOST_ODDITIES_NAMED else ""
    return [f"This is not a standard deck: {counted(len(cards), 'card')}{which}. It is played as given."]
