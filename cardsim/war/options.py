"""The ways in which War is played."""

from cardsim.core.rules import Option, Preset, Rules

CARDS_TO_CHOOSE_FROM = 3
# The seed names two streams of chance, so that a pick and a shuffle never share a number.
SHUFFLE_STREAM, PICK_STREAM = 1, 2

DOWN = Option(
    "down",
    "In a war each lays",
    {
        1: "one card face down",
        0: "no card face down",
        2: "two cards face down",
        3: "three cards face down",
        "choose": "three down, and picks one",
    },
)
PICKUP = Option(
    "pickup",
    "Won cards are picked up",
    {
        "loser-first": "loser's first",
        "winner-first": "winner's first",
        "seat-order": "player 1's first",
        "shuffled": "shuffled",
        "as-laid": "as they were laid",
        "last-first": "last laid first",
        "high-first": "highest first",
        "won-pile": "to a won pile",
    },
    "pick up {}",
)
SHORT = Option(
    "short",
    "Running out in a war",
    {
        "lose": "loses",
        "draw": "is a draw",
        "last-card": "leaves the last card standing",
        "last-up": "turns the last card up",
    },
    "running out {}",
)
ACES = Option("aces", "Aces are", {"high": "high", "low": "low"}, is_rare=True, only_renames=True)
UPSET = Option(
    "upset",
    "The highest rank",
    {"none": "always wins", "lowest": "loses to the lowest"},
    "the highest {}",
    is_rare=True,
)

PRESETS = (
    Preset("standard", "One down", {}),
    Preset("family", "Three down, family style", {"down": 3, "pickup": "won-pile", "short": "last-up"}),
    Preset("bataille", "Bataille, natural", {"down": 0, "pickup": "last-first"}),
    Preset("bataille-sorted", "Bataille, sorted", {"down": 0, "pickup": "high-first"}),
    Preset("pyanitsa", "Pyanitsa", {"pickup": "seat-order", "upset": "lowest"}),
    Preset("codingame", "CodinGame", {"down": 3, "pickup": "seat-order", "short": "draw"}),
)


def cards_in_a_war(rules: Rules) -> int:
    """How many cards each player lays after a tie."""
    return CARDS_TO_CHOOSE_FROM if rules["down"] == "choose" else int(rules["down"]) + 1


def always_holds_chance(rules: Rules) -> bool:
    """Whether no game can go on for long without a shuffle, so that none can loop."""
    return rules["pickup"] in ("shuffled", "won-pile")


def holds_chance(rules: Rules) -> bool:
    return rules["down"] == "choose" or always_holds_chance(rules)
