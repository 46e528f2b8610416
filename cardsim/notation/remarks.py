"""What a paste says about its deals: claimed results, settings and labels."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardsim.games import GAMES, RULE_NAMES

# Fill the room of lifted text, so that the words around it neither move nor join.
GAP, LABEL = "\x01", "\x02"

_FIELD_OF_WORD = {
    **dict.fromkeys(("tricks", "trick", "trickstaken", "rounds", "round", "plays", "play"), "rounds"),
    **dict.fromkeys(("cards", "turns", "cardsplayed", "cardslaid"), "cards"),
    **dict.fromkeys(("winner", "winningplayer"), "winner"),
    **{name: name for name in ("game", *RULE_NAMES)},
}
_SEAT_OF_NAME = {"1": 1, "a": 1, "one": 1, "first": 1, "2": 2, "b": 2, "two": 2, "second": 2}
_SEAT_OF_NAME |= {"3": 3, "three": 3, "4": 4, "four": 4}
_GAME_OF_TITLE = {game.title.lower(): game.name for game in GAMES.values()}

_NUMBER = r"\d{1,3}(?:[,.']\d{3}){1,3}|\d{1,12}"
_IS = r"""["']?[ \t]{0,20}[:=][ \t]{0,20}["']?"""
_WORD_END = r"(?![\w/-])"
_RULE_VALUES = "|".join(str(value) for game in GAMES.values() for option in game.options for value in option.choices)
_CLAIMS = re.compile(
    # "Cards: 5 3 K" is a hand, so a count that more cards follow is no claim.
    rf"\b(?<!max-)(?P<name>tricks(?: taken)?|rounds|plays|turns|cards(?: played| laid)?){_IS}"
    rf"(?P<number>{_NUMBER}){_WORD_END}(?![ ,]{{1,2}}(?:\d\d?|[TJQKA])\b[ ,]{{0,2}}(?:\d\d?|[TJQKA]|$)\b)"
    rf"|(?<![\w/.-])(?<!player )(?<!hand )(?P<count>{_NUMBER})"
    r"[ -](?P<unit>tricks?|rounds?|plays|turns|cards)\b(?!\s?[:=])"
    rf"|\b(?:winner|winning player){_IS}(?:p|player ?)?(?P<winner>[12ab]){_WORD_END}"
    r"|\b(?:player ?|p)(?P<wins>[12]) (?:wins|won)\b"
    rf"|\b(?P<rule>{'|'.join(RULE_NAMES)}){_IS}(?P<value>\d{{1,16}}|{_RULE_VALUES}){_WORD_END}"
    rf"|\bgame(?:{_IS}| )(?P<game>{'|'.join(GAMES)}){_WORD_END}"
    rf"|^[ \t]{{0,20}}(?P<title>{'|'.join(_GAME_OF_TITLE)})(?=[:,]| ?$)",
    re.IGNORECASE | re.MULTILINE,
)
_SEAT_LABEL = (
    r"(?:player|hand|deck|seat|p)[ _#]{0,3}(?P<seat>[1-4ab]|one|two|three|four)"
    r"(?:'s)?(?:[ _]{0,3}(?:deck|hand|cards))?(?: \(\d{1,4}\))?"
    r"|(?P<ordinal>first|second)(?:[ _](?:player|hand))"
)
_LABELS = re.compile(
    rf"\b(?:{_SEAT_LABEL})(?![\w/])(?: [-–—](?= [^-\s]| -\S))?"
    r"""|(?:^|(?<=[\s"'{,]))(?P<short>[12ab])["']? ?[:=]"""
    r"|^[ \t]{0,20}(?:(?P<listed>[12ab])|\d{1,5})[.)](?= [^.\s]| \.\S)"
    r"""|(?<![\w.-])(?:[^\W\d_]{1,15}|(?:deal|game) ?#?\w{1,5})["']? ?[:=]""",
    re.IGNORECASE | re.MULTILINE,
)
_BOLD = re.compile(r"(?<![^\s(])\*\*([^*\n]{1,2200})\*\*(?![^\s.,:)])")
# Before a hand that spells out its low ranks and has no other dash, a dash is no card.
_BULLET = re.compile(r"^[-*](?= (?=[^\n]{0,99}[2-9])[^-*\n]{5,5000}$)", re.MULTILINE)
_HAND_HEADING = re.compile(_SEAT_LABEL, re.IGNORECASE)
_NOISE = re.compile(
    r"^[ \t]{0,20}(?:#|//)[^\n]*|^```[a-z]* ?$|\b(?:https?://|www\.)\S+|</?[a-z]{1,10}(?: [^<>\n]{0,200})?>",
    re.I | re.M,
)


class Remark(NamedTuple):
    """`field` is `rounds`, `cards`, `winner`, `game` or the name of a rule."""

    offset: int
    field: str
    value: str


class Lifted(NamedTuple):
    """The text without its remarks, and the seat (0 if none) that the label ending at each offset names."""

    text: str
    remarks: list[Remark]
    labels: dict[int, int]


def lift(text: str) -> Lifted:
    text = _BULLET.sub(" ", _BOLD.sub(r"  \1  ", text))
    text = _NOISE.sub(lambda noise: GAP * len(noise[0]), text)
    remarks = [remark for claim in _CLAIMS.finditer(text) for remark in _remarks_in(claim)]
    text = _CLAIMS.sub(lambda claim: GAP * len(claim[0]), text)
    labels = {label.end(): _seat_in(label) for label in _LABELS.finditer(text)}
    return Lifted(_LABELS.sub(lambda label: LABEL * len(label[0]), text), remarks, labels)


def field_named(heading: str) -> str | None:
    """The field that a column heading or a JSON key stands for."""
    return _FIELD_OF_WORD.get(re.sub(r"[\W_]", "", heading).lower())


def seat_named(heading: str) -> int:
    """The seat whose hand a column heading or a JSON key stands for, or 0."""
    label = _HAND_HEADING.fullmatch(heading.strip())
    return _seat_in(label) if label else 0


def claimed_number(field: str, value: str) -> int | None:
    """The number in a claim such as "8,344" or "P2"."""
    value = without_decimals(value.strip())
    if field == "winner":
        seat = re.fullmatch(r"(?:p|player ?)?([12ab])", value.lower())
        return _SEAT_OF_NAME[seat[1]] if seat else None
    digits = re.sub(r"[,.' ]", "", value)
    return int(digits) if re.fullmatch("[0-9]{1,15}", digits) else None


def without_decimals(value: str) -> str:
    """A whole number as spreadsheets and JSON libraries may write it, "670.0" or "6.70E+02", as "670"."""
    if re.fullmatch(r"[0-9]([.,][0-9]{1,15})?E\+?0?[0-9]", value.upper()):
        return str(round(float(value.replace(",", "."))))
    return re.sub(r"(?<=[0-9])[.,]00?$", "", value)


def _remarks_in(claim: re.Match[str]) -> Iterator[Remark]:
    if game := claim["game"] or _GAME_OF_TITLE.get((claim["title"] or "").lower()):
        yield Remark(claim.start(), "game", game)
        return
    name = claim["name"] or claim["unit"] or claim["rule"] or "winner"
    value = claim["number"] or claim["count"] or claim["value"] or claim["winner"] or claim["wins"]
    if field := field_named(name):
        yield Remark(claim.start(), field, value)
    if name.lower() == "tricks taken":
        # Only Truman Collins's lists say this, and he counts to the turn that cannot be played.
        yield Remark(claim.start(), "ending", "turn")


def _seat_in(label: re.Match[str]) -> int:
    name = next((name for name in label.groups() if name), "")
    return _SEAT_OF_NAME.get(name.lower(), 0)
