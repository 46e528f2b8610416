"""The table of what a paste may say in words: its result, its game and rules, and how to read it.

Each row's example is also its test. What no row matches is left aside, and quoted.
"""

from typing import NamedTuple

from cardsim.core.game import PRESET
from cardsim.games import GAMES, RULE_NAMES
from cardsim.notation.options import OPTIONS


class Instruction(NamedTuple):
    field: str
    # What the words set the field to. Without one, it is the pattern's own group.
    value: str | None
    example: str
    # A text that has none of these is not searched, which keeps a long one quick.
    cues: str
    pattern: str
    in_prose: bool = True


NUMBER_OF_NAME = {"no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
NUMBER_OF_NAME |= {"seven": 7, "eight": 8, "nine": 9, "ten": 10}

_DIGITS = r"\d{1,1000}"
_NUMBER = r"(?<![/.-])(\d{1,3}(?:[,.']\d{3}){1,3}|\d{1,12})"
_IS = r"""["']?[ \t]{0,20}[:=][ \t]{0,20}["']?"""
_ARE = r"(?: is| are| as| means| being| ?[=:])? ?(?:the |an? )?"
_END = r"(?![\w/-])"
# "Cards: 5 3 K" is a hand, so a number that more cards follow is no count.
_NO_HAND = rf"{_END}(?![ ,]{{1,2}}(?:\d\d?|[TJQKA])\b[ ,]{{0,2}}(?:\d\d?|[TJQKA]|$)\b)"
_NO_LABEL = r"\b(?! ?[:=])"
_FILLER = "card|cards|one|element|item|entry|number|listed|written|shown|comes"
_CARD_IS = rf"(?: (?:{_FILLER}|of (?:the|each) \w+))*{_ARE}(?:at |on |to )?(?:the )?"
_FEW = r"(?<!has )([0-9]|no|zero|one|two|three|four|five)"
_PUT = r"(?: more| extra)?(?: cards?)?(?: (?:each|are|is|go|goes|placed|laid|put))*"
_FACE_DOWN = r"(?:cards[ _])?face[ _-]?down(?:[ _]?cards)?"
_CARDS_FIRST = r"'?s? (?:own )?cards? (?:\w+ ){0,5}?first"
_SOMEONE = r"(?<!if )(?<!when )((?:player ?|p)\w{1,3}|(?:first|second) player|(?<!player )\w+)"
_LEADS = r"(?:starts|leads|begins|(?:goes|plays|moves|lays) first|to (?:lead|start|play|move)|has the lead)"

_CHOICES = {option.name: option.choices for game in GAMES.values() for option in game.options}
_CHOICES[PRESET] = {preset.name: "" for game in GAMES.values() for preset in game.presets}
_CHOICES |= {name: option.choices for name, option in OPTIONS.items()}


def _setting(name: str) -> Instruction:
    """A rule or an option, as a link or a command writes it."""
    values = [*[_DIGITS] * (name in RULE_NAMES), *map(str, _CHOICES.get(name, ()))]
    example = f"{name}={values[-1].replace(_DIGITS, '12')}"
    return Instruction(name, None, example, name, rf"{name}{_IS}({'|'.join(values)}){_END}", in_prose=False)


_CLAIMS = (
    Instruction(
        "rounds",
        None,
        "Tricks taken = 848",
        "tricks rounds plays",
        rf"(?<!max-)(?:tricks(?: taken)?|rounds|plays){_IS}{_NUMBER}{_NO_HAND}",
    ),
    Instruction(
        "rounds",
        None,
        "1,164 tricks",
        "trick round plays",
        rf"{_NUMBER}[ -](?:tricks?|rounds?|plays(?! \w\w? )){_NO_LABEL}",
    ),
    Instruction(
        "cards", None, "turns: 7959", "turns cards", rf"(?:turns|cards(?: played| laid)?){_IS}{_NUMBER}{_NO_HAND}"
    ),
    Instruction(
        "cards", None, "8,344 cards", "turns cards", rf"{_NUMBER}[ -](?:turns|cards(?: laid| played)?){_NO_LABEL}"
    ),
    Instruction("winner", None, "winner: P2", "winn", rf"(?:winner|winning player){_IS}(?:p|player ?)?([1-6ab]){_END}"),
    Instruction("winner", None, "Player 2 wins", "wins won", r"(?:player ?|p)([1-6]) (?:wins|won)\b"),
)
_GAMES = (
    Instruction("game", None, "game: war", "game", rf"game(?:{_IS}| )({'|'.join(GAMES)}){_END}", in_prose=False),
    Instruction(
        "game",
        "war",
        "Bataille",
        "war bataille krieg guerra wojn войн пьяниц",
        r"(?<!\bes )(?:war|bataille|krieg|guerra|wojn[aęy]|войн[ауы]|пьяниц[ауы])\b",
    ),
    Instruction(
        "game",
        "beggar",
        "Strip Jack Naked",
        "neighbo naked",
        r"beggar[ -](?:my|thy|your)[ -]neighbou?r|strip[ -]jack[ -]naked",
    ),
    Instruction("deck", "italian", "Camicia", "camicia", r"(?:straccia|cava)?[ -]?camicia\b"),
)
_RULES = (
    Instruction(
        "down",
        None,
        "three cards face down",
        "down",
        rf"{_FEW}(?:{_PUT} face[ -]?down|(?: cards?|(?<=[a-z])) down)(?: cards?)?\b",
    ),
    Instruction(
        "down",
        None,
        "we burn 3 cards",
        "burn down",
        rf"(?:burn|put down|lay down|{_FACE_DOWN}{_IS}) ?{_FEW}(?: cards?)?{_NO_HAND}",
    ),
    Instruction("pickup", "winner-first", "the winner's card goes first", "winn", rf"winn(?:er|ing){_CARDS_FIRST}"),
    Instruction("pickup", "loser-first", "the loser's cards first", "loser losing", rf"los(?:er|ing){_CARDS_FIRST}"),
    Instruction(
        "pickup",
        "won-pile",
        "won cards go to a separate pile",
        "pile",
        r"(?:won|captured) cards (?:go|are put) (?:on|in|to|onto|into) (?:a|their) (?:separate|won|side|discard) pile",
    ),
    Instruction(
        "upset",
        "lowest",
        "a 2 beats an Ace",
        "beat",
        r"(?:an? |the )?(?:2|two|6|six)(?:e?s)? beats? (?:an? |the )?aces?\b",
    ),
    Instruction("aces", "low", "aces are low", "low", rf"aces?{_ARE}(?:low|lowest)\b"),
    Instruction(
        "players",
        None,
        "for four players",
        "players -player",
        r"(?<![\d-])([3-9]|three|four|five|six)(?:[ -]players|-player)\b",
    ),
    Instruction(
        "leader", None, "Player 2 starts", "start lead begins first move to", rf"{_SOMEONE} {_LEADS}\b(?! with)"
    ),
    Instruction(
        "leader",
        None,
        "leader: 2",
        "leader start first",
        rf"(?:leader|starter|start(?:s|ing player)|first to play){_IS}((?:player ?)?\w+)",
        in_prose=False,
    ),
)
_READINGS = (
    Instruction("top", "last", "The last card listed is on top", "top", rf"(?:last|right-?most){_CARD_IS}top\b"),
    Instruction("top", "last", "top card last", "top", rf"top{_CARD_IS}(?:last|end|right(?:-?most)?)\b"),
    Instruction("top", "last", "K 7 J (top)", "(top", r"(?<!player \d \()(?<=[\w♠♥♦♣ ] \()top(?: card)?(?=\) *$)"),
    Instruction(
        "top",
        "last",
        "bottom to top",
        "bottom",
        rf"(?:from )?bottom[ -]to[ -]top|bottom{_CARD_IS}first\b|first{_CARD_IS}bottom\b",
    ),
    Instruction(
        "top",
        "last",
        "draw from the end",
        "from",
        r"(?:draws?|drawn|pops?|popped|plays?|played) from the (?:end|right|back)\b",
    ),
    Instruction("top", "last", "bottom 7 K 2 top", "bottom", r"bottom(?=\W{1,3}\w\w?\W.{0,300}\Wtop\W{0,3}$)"),
    Instruction("dealt", "alternately", "deck[::2]", "::2]", r"\w+\[[01]?::2\]"),
    Instruction("top", "first", "the first card is the top", "top", rf"(?:first|left-?most){_CARD_IS}top\b"),
    Instruction(
        "top",
        "first",
        "top card first",
        "top",
        rf"top{_CARD_IS}(?:first|left(?:-?most)?)\b|(?:from )?top[ -]to[ -]bottom",
    ),
    Instruction(
        "dealt",
        "alternately",
        "dealt alternately",
        "alternat robin other",
        r"(?:dealt )?alternat(?:ely|ing|ively|e)\b|round[ -]robin|every other card",
    ),
    Instruction("dealt", "alternately", "one card each", "one", r"one (?:card )?(?:each|at a time|by one)\b"),
    Instruction(
        "dealt",
        "halved",
        "cut in half",
        "cut split halved",
        r"(?:cut|split)(?: it| the deck)? (?:in half|in two|down the middle)|halved",
    ),
    Instruction(
        "ones",
        "lowest",
        "the bigger number wins",
        "wins",
        r"(?:bigg|high|larg|great)(?:er|est) (?:number|value) (?:always )?wins",
    ),
    Instruction(
        "ones",
        "lowest",
        "1 is the lowest",
        "low smallest weakest",
        rf"(?:[01]|ones?){_ARE}(?:lowest|low|smallest|weakest)\b",
    ),
    Instruction(
        "ones",
        "lowest",
        "numbered 1 to 8",
        "numbered value rank",
        r"(?:numbered|valued?s?|ranks?) (?:from )?(?:0 ?(?:to|-) ?\d+|1 ?(?:to|-) ?(?!13)\d+)",
    ),
    Instruction("ones", "ace", "1 is the Ace", "ace", r"1(?: is| as| means| ?=) ?(?:the |an )?ace\b(?! of)"),
    Instruction(
        "ones", "ace", "Ace = 1", "ace =", rf"(?:aces? ?(?:is|are|=)|a ?=) ?1{_NO_HAND}(?![ ,]+\w\w?\b(?! ?=))"
    ),
    Instruction(
        "hands",
        "columns",
        "one column for each player",
        "column",
        r"columns? (?:for each|per|is (?:a|one)) (?:player|hand)",
    ),
)
INSTRUCTIONS = (*_CLAIMS, *map(_setting, (*RULE_NAMES, *OPTIONS)), *_GAMES, *_RULES, *_READINGS)
