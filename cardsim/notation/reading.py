"""Reads one written deal under what the user chose and what the paste says. The user has the last word."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardsim.core.cards import PLAIN, Deal
from cardsim.core.errors import BadRule
from cardsim.core.game import CHANCE_RULES, Game
from cardsim.core.rules import Rules
from cardsim.games import GAMES
from cardsim.notation.arranging import arranged, deal_of, described
from cardsim.notation.claims import claim_in, claimed_number
from cardsim.notation.counts import COUNTED_IN_LINE
from cardsim.notation.house_rules import check_players, check_rules, leading_seat
from cardsim.notation.meanings import Setting
from cardsim.notation.oddities import deck_notes
from cardsim.notation.options import OPTIONS
from cardsim.notation.ranks import Cards, cards_in
from cardsim.notation.remarks import CLAIM_FIELDS, PLACE_FIELDS
from cardsim.notation.statements import Said
from cardsim.notation.text import Fault, Span
from cardsim.notation.written import Written

DEFAULT_GAME = next(iter(GAMES.values()))


class Chosen(NamedTuple):
    """What the user gave beside the paste."""

    game: Game | None
    rules: Mapping[str, Any]
    options: Mapping[str, str]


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
    cards: Cards
    # The options that apply to this deal, as they stand.
    options: Mapping[str, str]
    # What the paste says that was followed.
    heeded: Said
    # The game that the paste names, if the user chose another.
    other_game: Game | None
    # Whether it does so as our links and files do, and not in passing.
    names_its_game: bool
    ignored: list[str] = field(default_factory=list)

    @property
    def places(self) -> list[list[Span]]:
        """Where the cards of each hand stand in the paste."""
        return arranged(self.cards.places, self.options)


def games_that_fit(deal: Deal) -> list[Game]:
    return [game for game in GAMES.values() if game.has_plain_cards or PLAIN not in deal.cards]


def reading_of(written: Written, said: Said, chosen: Chosen) -> Reading:
    check_players(written, said)
    asked = _options_said(written, said) | dict(chosen.options)
    game, cards = _game_and_cards(written, said, chosen, asked.get("ones"))
    options = {name: asked.get(name, str(OPTIONS[name].default)) for name in _options_that_apply(written, cards)}
    options |= {"hands": written.layout} if written.layout else {}
    deal, suits = deal_of(cards, options, written.span)
    if not (cards.has_ones and options["ones"] == "lowest"):
        check_rules(deal, game, written.names, said)
    rules = _rules(game, said, chosen)
    named = GAMES.get(said["game"].value.lower()) if "game" in said else None
    other_game = named if chosen.game and named is not game and named in games_that_fit(deal) else None
    notes = [*cards.meanings.notes, *written.notes, *deck_notes(deal, suits)]
    if other_game:
        notes.append(f"The paste names {other_game.title}, but it is played as {game.title}, as chosen.")
    heeded = _heeded(said, {"game": game.name, **rules, **options}, written, cards) if said else {}
    return Reading(
        game=game,
        deal=deal,
        suits=suits,
        rules=rules,
        claim=claim_in(said, deal),
        read_as=described(deal, suits, cards, options),
        notes=notes,
        cards=cards,
        options=options,
        heeded=heeded,
        other_game=other_game,
        names_its_game=named is not None and not said["game"].in_prose,
    )


def _options_said(written: Written, said: Said) -> dict[str, str]:
    values = {name: remark.value for name, remark in said.items()}
    options = {name: values[name] for name, option in OPTIONS.items() if values.get(name) in option.choices}
    # Judges that count the cards number them from 1 up, and have no Ace.
    counts_from_one = COUNTED_IN_LINE in written.notes or values.get("aces") == "low"
    return {"ones": "lowest"} | options if counts_from_one else options


def _options_that_apply(written: Written, cards: Cards) -> list[str]:
    return ["top", *["dealt"] * (len(written.hands) == 1), *["ones"] * cards.has_ones]


def _game_and_cards(written: Written, said: Said, chosen: Chosen, ones: str | None) -> tuple[Game, Cards]:
    """A game that is only hinted at gives way to a deal that is plainly not for it."""
    named = said.get("game")
    firm = chosen.game or (GAMES.get(named.value.lower()) if named and not named.in_prose else None)
    setting = Setting(firm or _hinted_game(said, chosen, ones), ones, "deck" in said, written.names)
    try:
        return setting.game, cards_in(written.hands, setting)
    except Fault as fault:
        if firm or fault.option != "game":
            raise
    return DEFAULT_GAME, cards_in(written.hands, setting._replace(game=DEFAULT_GAME))


def _hinted_game(said: Said, chosen: Chosen, ones: str | None) -> Game:
    if not (said or chosen.rules or ones):
        return DEFAULT_GAME
    named = said["game"].value if "game" in said else None

    def hints(game: Game) -> tuple[bool, ...]:
        own_rules = set(game.rule_names) - set(CHANCE_RULES)
        ranks_matter = ones == "lowest" and not game.has_plain_cards
        return not own_rules.isdisjoint(chosen.rules), game.name == named, not own_rules.isdisjoint(said), ranks_matter

    return max(GAMES.values(), key=hints)


def _rules(game: Game, said: Said, chosen: Chosen) -> Rules:
    pasted = {name: remark for name, remark in said.items() if name in game.rule_names and name not in chosen.rules}
    for name, remark in pasted.items():
        try:
            game.rules({name: remark.value})
        except BadRule as error:
            if remark.in_prose:
                raise Fault(str(error), remark.span) from None
    return game.rules({**{name: remark.value for name, remark in pasted.items()}, **chosen.rules})


def _heeded(said: Said, in_force: Mapping[str, Any], written: Written, cards: Cards) -> Said:
    heeded = {name: remark for name, remark in said.items() if str(in_force.get(name)) == remark.value.lower()}
    claims = (said[name] for name in CLAIM_FIELDS if name in said)
    heeded |= {claim.field: claim for claim in claims if claimed_number(claim) is not None}
    # The key of a record's rules has no field, since it says nothing by itself.
    heeded |= {name: said[name] for name in ("", *PLACE_FIELDS) if name in said}
    if "leader" in said and leading_seat(said["leader"], written.names) == 1:
        heeded["leader"] = said["leader"]
    if "aces" in said and in_force.get("ones") == "lowest":
        heeded["aces"] = said["aces"]
    if "deck" in said and (cards.is_camicia or cards.are_penalties):
        heeded["deck"] = said["deck"]
    return heeded
