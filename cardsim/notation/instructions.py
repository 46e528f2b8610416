"""The table of what a paste may say in words: its result, its game and rules, and how to read it.

Each row's example is also its test. What no row matches is left aside, and quoted.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardsim.games import GAMES, RULE_NAMES
from cardsim.notation.labels import SEAT_WORD
from cardsim.notation.options import OPTIONS
from cardsim.notation.text import Span

CLAIM_FIELDS = ("rounds", "cards", "winner")


class Remark(NamedTuple):
    """One thing that the paste says. A remark in prose may be about something else, so it counts for less."""

    span: Span
    field: str
    value: str
    in_prose: bool = False


class Instruction(NamedTuple):
    """`value` is what the words set the field to; without one, it is the pattern's own group."""

    field: str
    value: str | None
    example: str
    pattern: str
    in_prose: bool = True


NUMBER_OF_NAME = {"no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
NUMBER_OF_NAME |= {"seven": 7, "eight": 8, "nine": 9, "ten": 10}

_NUMBER = r"(?<![/.-])(\d{1,3}(?:[,.']\d{3}){1,3}|\d{1,12})"
_COUNT = rf"{_NUMBER}[ -]"
_IS = r"""["']?[ \t]{0,20}[:=][ \t]{0,20}["']?"""
_END = r"(?![\w/-])"
# "Cards: 5 3 K" is a hand, so a number that more cards follow is no count.
_NO_HAND = rf"{_END}(?![ ,]{{1,2}}(?:\d\d?|[TJQKA])\b[ ,]{{0,2}}(?:\d\d?|[TJQKA]|$)\b)"
_ARE = r"(?: is| are| as| means| being| ?[=:])? ?(?:the |an? )?"
_WRITTEN = r"(?: (?:card|cards|one|element|item|entry|number|listed|written|shown|comes|of (?:the|each) \w+))*"
_FEW = r"(?<!has )([0-9]|no|zero|one|two|three|four|five)"
_PUT = r"(?: more| extra)?(?: cards?)?(?: (?:each|are|is|go|goes|placed|laid|put))*"
_WON = r"'?s? (?:own )?cards? (?:\w+ ){0,5}?first"
_LEADS = r"(?:starts|leads|begins|(?:goes|plays|moves|lays) first|to (?:lead|start|play|move)|has the lead)"


def _setting(name: str, values: str) -> Instruction:
    example = f"{name}={values.split('|')[-1].replace(_DIGITS, '12')}"
    return Instruction(name, None, example, rf"{name}{_IS}({values}){_END}", in_prose=False)


_DIGITS = r"\d{1,1000}"
_CHOICES = {option.name: option.choices for game in GAMES.values() for option in game.options}
_CHOICES |= {name: option.choices for name, option in OPTIONS.items()}
_VALUES = {name: "|".join(map(str, choices)) for name, choices in _CHOICES.items()}
_VALUES |= {name: f"{_DIGITS}|{_VALUES.get(name, _DIGITS)}" for name in RULE_NAMES}

INSTRUCTIONS = (
    Instruction(
        "rounds", None, "Tricks taken = 848", rf"(?<!max-)(?:tricks(?: taken)?|rounds|plays){_IS}{_NUMBER}{_NO_HAND}"
    ),
    Instruction("rounds", None, "1,164 tricks", rf"{_COUNT}(?:tricks?|rounds?|plays(?! \w\w? ))\b(?! ?[:=])"),
    Instruction("cards", None, "turns: 7959", rf"(?:turns|cards(?: played| laid)?){_IS}{_NUMBER}{_NO_HAND}", False),
    Instruction("cards", None, "8,344 cards", rf"{_COUNT}(?:turns|cards(?: laid| played)?)\b(?! ?[:=])"),
    Instruction("winner", None, "winner: P2", rf"(?:winner|winning player){_IS}(?:p|player ?)?([12ab]){_END}"),
    Instruction("winner", None, "Player 2 wins", r"(?:player ?|p)([12]) (?:wins|won)\b"),
    *(_setting(name, values) for name, values in _VALUES.items()),
    Instruction("game", None, "game: war", rf"game(?:{_IS}| )({'|'.join(GAMES)}){_END}", False),
    Instruction(
        "game", "war", "Bataille", r"(?<!\bes )(?:war|bataille|krieg|guerra|wojn[aęy]|войн[ауы]|пьяниц[ауы])\b"
    ),
    Instruction(
        "game", "beggar", "Strip Jack Naked", r"beggar[ -](?:my|thy|your)[ -]neighbou?r|strip[ -]jack[ -]naked"
    ),
    Instruction("deck", "italian", "Camicia", r"(?:straccia|cava)?[ -]?camicia\b"),
    Instruction(
        "down",
        None,
        "three cards face down",
        rf"{_FEW}(?:{_PUT} face[ -]?down|(?: cards?|(?<=[a-z])) down)(?: cards?)?\b",
    ),
    Instruction(
        "down",
        None,
        "we burn 3 cards",
        rf"(?:burn|put down|lay down|(?:cards[ _])?face[ _-]?down(?:[ _]?cards)?{_IS}) ?{_FEW}(?: cards?)?{_NO_HAND}",
    ),
    Instruction("pickup", "winner-first", "the winner's card goes first", rf"winn(?:er|ing){_WON}"),
    Instruction("pickup", "loser-first", "the loser's cards first", rf"los(?:er|ing){_WON}"),
    Instruction(
        "top",
        "last",
        "The last card listed is on top",
        rf"(?:last|right-?most){_WRITTEN}{_ARE}(?:on |at )?(?:the )?top\b",
    ),
    Instruction(
        "top", "last", "top card last", rf"top{_WRITTEN}{_ARE}(?:at |on |to )?(?:the )?(?:last|end|right(?:-?most)?)\b"
    ),
    Instruction("top", "last", "K 7 J (top)", r"(?<!player \d \()(?<=[\w♠♥♦♣] \()top(?: card)?(?=\) *$)"),
    Instruction("top", "last", "bottom to top", rf"bottom{_WRITTEN}{_ARE}first\b|(?:from )?bottom[ -]to[ -]top"),
    Instruction("top", "last", "the first card is the bottom", rf"first{_WRITTEN}{_ARE}(?:on |at )?(?:the )?bottom\b"),
    Instruction(
        "top", "last", "draw from the end", r"(?:draws?|drawn|pops?|popped|plays?|played) from the (?:end|right|back)\b"
    ),
    Instruction(
        "top",
        "first",
        "top card first",
        rf"top{_WRITTEN}{_ARE}(?:at |on |to )?(?:the )?(?:first|left(?:-?most)?)\b|(?:from )?top[ -]to[ -]bottom",
    ),
    Instruction(
        "top", "first", "the first card is the top", rf"(?:first|left-?most){_WRITTEN}{_ARE}(?:on |at )?(?:the )?top\b"
    ),
    Instruction(
        "dealt",
        "alternately",
        "dealt alternately",
        r"alternat(?:ely|ing|ively|e)\b|one (?:card )?(?:each|at a time|by one)\b|round[ -]robin|every other card",
    ),
    Instruction(
        "dealt", "halved", "cut in half", r"(?:cut|split)(?: it| the deck)? (?:in half|in two|down the middle)|halved"
    ),
    Instruction(
        "ones",
        "lowest",
        "the bigger number wins",
        r"(?:bigg|high|larg|great)(?:er|est) (?:number|value) (?:always )?wins",
    ),
    Instruction("ones", "lowest", "1 is the lowest", rf"(?:[01]|ones?){_ARE}(?:lowest|low|smallest|weakest)\b"),
    Instruction(
        "ones",
        "lowest",
        "numbered 1 to 8",
        r"(?:numbered|valued?s?|ranks?) (?:from )?(?:0 ?(?:to|-) ?\d+|1 ?(?:to|-) ?(?!13)\d+)",
    ),
    Instruction(
        "ones",
        "ace",
        "1 is the Ace",
        r"1(?: is| as| means| ?=) ?(?:the |an )?ace\b(?! of)|(?:aces?|a) ?(?:is|are|=) ?1\b(?!,? \w\w?\b[ ,]+\w\w?\b)",
    ),
    Instruction(
        "hands", "columns", "one column for each player", r"columns? (?:for each|per|is (?:a|one)) (?:player|hand)"
    ),
    Instruction("aces", "low", "aces are low", rf"aces?{_ARE}(?:low|lowest)\b"),
    Instruction(
        "players", None, "for four players", r"(?<![\d-])([3-9]|three|four|five|six)[ -]players?\b(?! ?[12ab]\b)"
    ),
    Instruction(
        "leader",
        None,
        "Player 2 starts",
        rf"(?<!if )(?<!when )((?:player ?|p)\w{{1,3}}|(?:first|second) player|(?<!player )\w+) {_LEADS}\b(?! with)",
    ),
    Instruction(
        "leader",
        None,
        "leader: 2",
        rf"(?:leader|starter|start(?:s|ing player)|first to play){_IS}((?:player ?)?\w+)",
        False,
    ),
)

_PATTERNS = [re.compile(rf"\b(?:{row.pattern})", re.IGNORECASE | re.MULTILINE) for row in INSTRUCTIONS]
# Most of a long paste is cards, and only a line with another word on it can say anything.
_WORDY_LINES = re.compile(r"(?:^(?=.*?[^\W\d_jqkatxcshd]).*\n?)+", re.IGNORECASE | re.MULTILINE)
_DENIED = re.compile(r"(?:\b(?:not|never|without|instead of|rather than)|n't)\b[^.,;:!?\n]*\Z", re.IGNORECASE)
_SEAT = re.compile(rf"{SEAT_WORD}[ #-]{{1,3}}\Z", re.IGNORECASE)
_LONGEST_CLAUSE = 40
_FIELD_OF_HEADING = {
    **dict.fromkeys(("tricks", "trick", "trickstaken", "rounds", "round", "plays", "play"), "rounds"),
    **dict.fromkeys(("cards", "turns", "cardsplayed", "cardslaid"), "cards"),
    **dict.fromkeys(("winner", "winningplayer"), "winner"),
    **dict.fromkeys(("leader", "starter", "starts", "firstplayer", "startingplayer"), "leader"),
    **dict.fromkeys(("facedown", "facedowncards"), "down"),
    **{name: name for name in ("game", "aces", *RULE_NAMES, *OPTIONS)},
}


def remarks_in(text: str, within: Span) -> list[Remark]:
    """In the order of the text. Where two overlap, the one that starts first and reaches furthest stands."""
    found = [remark for lines in _wordy_lines(text, within) for remark in _matches(text, lines)]
    found.sort(key=lambda remark: (remark.span.start, -remark.span.end))
    remarks: list[Remark] = []
    for remark in found:
        if remarks and remark.span.start < remarks[-1].span.end:
            continue
        remarks.append(remark)
        if remark.span.of(text).lower().startswith("tricks taken"):
            # Only Truman Collins's lists say this, and he counts to the turn that cannot be played.
            remarks.append(Remark(remark.span, "ending", "turn"))
    return remarks


def _wordy_lines(text: str, within: Span) -> Iterator[Span]:
    for lines in _WORDY_LINES.finditer(within.of(text)):
        yield Span(within.start + lines.start(), within.start + lines.end())


def _matches(text: str, lines: Span) -> Iterator[Remark]:
    for row, pattern in zip(INSTRUCTIONS, _PATTERNS, strict=True):
        for found in pattern.finditer(text, *lines):
            clause = text[max(lines.start, found.start() - _LONGEST_CLAUSE) : found.start()]
            if found[0][0].isdigit() and _SEAT.search(clause):
                continue
            if row.field in CLAIM_FIELDS or not _DENIED.search(clause):
                value = row.value or found[1].lower()
                yield Remark(Span(*found.span()), row.field, str(NUMBER_OF_NAME.get(value, value)), row.in_prose)


def remark_under(heading: str, value: str, span: Span) -> Remark | None:
    """What a table's cell or a record's field says, if its heading is one that we know."""
    field = _FIELD_OF_HEADING.get(re.sub(r"[\W_]", "", heading).lower())
    return Remark(span, field, without_decimals(value)) if field and value not in ("", "null", "None") else None


def without_decimals(value: str) -> str:
    """A whole number as spreadsheets and JSON libraries may write it, "670.0" or "6.70E+02", as "670"."""
    if re.fullmatch(r"[0-9]([.,][0-9]{1,15})?E\+?0?[0-9]", value.upper()):
        return str(round(float(value.replace(",", "."))))
    return re.sub(r"(?<=[0-9])[.,]00?$", "", value)
