"""Ways in which people write a deal, written without the reader's help.

A notation spells one card, and lays out two lists of spelled cards.
"""

import json
from itertools import zip_longest
from typing import NamedTuple

RANKS = "23456789TJQKA"
NAMES = ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King", "Ace"]
SUIT_NAMES = {"S": "Spades", "H": "Hearts", "D": "Diamonds", "C": "Clubs"}
SIGNS = dict(zip("SHDC", "♠♥♦♣", strict=True))
DECK = [rank + suit for rank in RANKS for suit in "SHDC"]


class Notation(NamedTuple):
    game: str
    spell: object
    lay_out: object
    # What may stand in place of a card's rank, and is none.
    garbles: tuple = ("Z", "Quene", "%", "7x")
    # How a card is written around its rank.
    wrap: object = lambda rank, card: rank

    def written(self, card, rank=None):
        return self.wrap(rank or self.spell(card[0]), card)


def ten(rank):
    return rank.replace("T", "10")


def number(rank):
    return str(RANKS.index(rank) + 2)


def name(rank):
    return NAMES[RANKS.index(rank)]


def plain(mark):
    return lambda rank: rank if rank in "JQKA" else mark


def penalty(rank):
    return str("JQKA".find(rank) + 1)


def in_letters(letters):
    return lambda rank: dict(zip("JQKA", letters, strict=True)).get(rank, ten(rank))


def form(template, between=" "):
    return lambda first, second: template.format(between.join(first), between.join(second))


def columns(header, delimiter):
    return lambda *hands: "\n".join([*header, *map(delimiter.join, zip_longest(*hands, fillvalue=""))])


def one_deck(between):
    return lambda first, second: between.join(first + second)


def quoted(rank, card):
    return f"'{rank}'"


def with_letter(rank, card):
    return rank + card[1]


def with_sign(rank, card):
    return rank + SIGNS[card[1]]


def of_suit(rank, card):
    return f"{rank} of {SUIT_NAMES[card[1]]}"


def pair(rank, card):
    return repr((rank, SUIT_NAMES[card[1]]))


def call(rank, card):
    return f"Card(rank={rank!r}, suit={SUIT_NAMES[card[1]]!r})"


def record(rank, card):
    return json.dumps({"rank": rank, "suit": SUIT_NAMES[card[1]]})


LABELLED = "Player 1: {}\nPlayer 2: {}"
ASSIGNED = "p1 = [{}]\np2 = [{}]"
IN_A_RUN = ("Z", "%", "é")

NOTATIONS = {
    "compact": Notation("war", str, form("{}/{}", ""), (*IN_A_RUN, "0", "-")),
    "compact on two lines": Notation("war", str, form("{}\n{}", ""), IN_A_RUN),
    "a link": Notation("war", str, form("https://example.org/war?deal={}%2F{}", ""), ("Z", "é")),
    "a row of a table": Notation("war", str, form("name,deal\nmine,{}/{}", ""), IN_A_RUN),
    "hands in cells": Notation("war", ten, form("Hand 1;Hand 2\n{};{}")),
    "spaced": Notation("war", ten, form("{}\n{}")),
    "spaced with a slash": Notation("war", ten, form("{} / {}")),
    "labelled": Notation("war", ten, form(LABELLED)),
    "commas": Notation("war", ten, form("Ann: {}\nBo: {}", ", ")),
    "tabs": Notation("war", ten, form("Ann\t{}\nBo\t{}", "\t")),
    "one deck": Notation("war", ten, one_deck(" ")),
    "a card to a line": Notation("war", ten, form("Player 1:\n{}\n\nPlayer 2:\n{}", "\n")),
    "bullets": Notation("war", ten, form("Ann:\n- {}\nBo:\n- {}", "\n- ")),
    "columns": Notation("war", ten, columns(["Player 1,Player 2"], ",")),
    "named columns": Notation("war", ten, columns(["Ann\tBo"], "\t")),
    "a sentence": Notation("war", ten, form("I have {} and my sister has {}, so who wins?")),
    "numbers": Notation("war", number, form("{}\n{}"), ("Z", "0", "15", "99")),
    "names": Notation("war", name, form(LABELLED, ", ")),
    "suit letters": Notation("war", ten, form("{}\n{}"), ("Z", "77"), with_letter),
    "suit signs": Notation("war", ten, form(LABELLED), ("Z", "77"), with_sign),
    "compact with suits": Notation("war", str, form("{}/{}", ""), ("Z",), with_letter),
    "full names": Notation("war", name, form(LABELLED, ", "), ("Quene", "Eleven"), of_suit),
    "French": Notation("war", in_letters("VDRA"), form("Joueur 1 : {}\nJoueur 2 : {}"), ("Z", "%")),
    "Russian": Notation("war", in_letters("ВДКТ"), form("Игрок 1: {}\nИгрок 2: {}"), ("Ж",), with_sign),
    "lists of numbers": Notation("war", number, form(ASSIGNED, ", "), ("x", "0", "15")),
    "lists of strings": Notation("war", ten, form(ASSIGNED, ", "), wrap=quoted),
    "nested lists": Notation("war", number, form("[[{}], [{}]]", ", "), ("x", "0", "15")),
    "JSON": Notation("war", number, form('{{"player1": [{}], "player2": [{}]}}', ", "), ("x", "0", "15")),
    "deques": Notation("war", number, form("deque([{}])\ndeque([{}])", ", "), ("x", "0", "15")),
    "pairs": Notation("war", ten, form(ASSIGNED, ", "), wrap=pair),
    "calls": Notation("war", ten, form("[{}]\n[{}]", ", "), wrap=call),
    "records": Notation("war", ten, form('{{"p1": [{}], "p2": [{}]}}', ", "), wrap=record),
    "dashes": Notation("beggar", plain("-"), form("{}/{}", ""), IN_A_RUN),
    "labelled dots": Notation("beggar", plain("."), form(LABELLED, ""), IN_A_RUN),
    "zeros": Notation("beggar", plain("0"), form("Player 1 Deck = {} Player 2 Deck = {}", ""), IN_A_RUN),
    "spaced crosses": Notation("beggar", plain("x"), form("{}\n{}")),
    "one deck of dashes": Notation("beggar", plain("-"), one_deck(""), IN_A_RUN),
    "penalties": Notation("beggar", penalty, form("{}/{}", ""), ("Z", "7")),
    "a list of penalties": Notation("beggar", penalty, form("{{{}}}\n{{{}}}", ", "), ("Z", "7")),
}
