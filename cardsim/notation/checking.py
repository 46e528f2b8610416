"""Turns a pair of written hands into a deal, mending what is safe to mend and reporting the rest."""

from typing import NamedTuple

from cardsim.core.cards import PLAIN, Deal
from cardsim.core.decks import is_whole_deck
from cardsim.core.errors import OverLimit, quoted
from cardsim.core.game import Game
from cardsim.core.limits import MAX_CARDS, TOO_MANY_CARDS
from cardsim.core.wording import counted, player
from cardsim.notation.hands import Hand
from cardsim.notation.spelling import STRAY, Card, Spelling, cards_in, spelling_of
from cardsim.notation.text import EM_DASH, EN_DASH, Fault
from cardsim.notation.words import Word

# How many hyphens an em dash and an en dash replaced: by a blog, by a phone, or one for one.
_DASH_READINGS = ((3, 2), (2, 1), (2, 2), (3, 1), (1, 1))


class Written(NamedTuple):
    """A deal with the ranks as given. `suits` has one for each card, or is empty."""

    deal: Deal
    suits: str
    read_as: str
    notes: list[str]


def written_deal(hands: list[Hand], game: Game | None) -> Written:
    # A card takes at most two characters of a run, so this refuses a huge word before it is spelled out.
    _check_size(sum(hand.size for hand in hands) // 2)
    words = [_without_full_stop(hand, hands) for hand in hands]
    spelling = spelling_of([word.text for hand in words for word in hand])
    cards = [[(word, card) for word in hand for card in cards_in(word.text, spelling)] for hand in words]
    _check_size(sum(map(len, cards)))
    for seat, hand in enumerate(cards):
        _check_cards(hand, f"{player(seat)}'s hand" if len(cards) == 2 else "The deck", game)

    ranks, notes = _with_dashes_restored(["".join(card.rank for _, card in hand) for hand in cards], hands)
    ranks, notes = _without_trailing_marks(ranks, hands[-1].words[-1], notes)
    _check_size(sum(map(len, ranks)))
    if not spelling.penalties and any(word.text == "1" for hand in words for word in hand):
        notes.append("Each 1 was read as an Ace.")
    deal = Deal(*ranks) if len(ranks) == 2 else _halved(ranks[0], hands[0])
    suits = "".join(card.suit for hand in cards for _, card in hand)
    suits = suits if len(suits) == len(deal.cards) else ""
    return Written(deal, suits, _described(deal, spelling, suits, halved=len(ranks) == 1), notes)


def _check_size(cards: int) -> None:
    if cards > MAX_CARDS:
        raise OverLimit(TOO_MANY_CARDS)


def _without_full_stop(hand: Hand, deal: list[Hand]) -> list[Word]:
    """A dot at the very end closes a sentence, unless dots are how this deal writes plain cards."""
    last = hand.words[-1]
    text = "".join(word.text for each in deal for word in each.words)
    dots_at_ends = sum(each.words[-1].text.endswith(".") for each in deal)
    has_other_cards = bool(text.upper().translate(dict.fromkeys(b"JQKA.")))
    if last.text.endswith(".") and len(last.text) > 1 and text.count(".") == dots_at_ends and has_other_cards:
        return [*hand.words[:-1], Word(last.text[:-1], last.offset, last.before, last.label, last.cards)]
    return hand.words


def _check_cards(hand: list[tuple[Word, Card]], whose: str, game: Game | None) -> None:
    needs_ranks = game is not None and not game.has_plain_cards
    unknown = (STRAY, PLAIN, EN_DASH, EM_DASH) if needs_ranks else (STRAY,)
    # In a hand that is written a card to a word, "15" is a slip and not two cards.
    is_list = sum(word.cards == 1 for word, _ in hand) > len(hand) / 2
    for number, (word, card) in enumerate(hand, start=1):
        is_odd_number = is_list and word.text.isdigit() and word.cards > 1
        if card.rank not in unknown and not is_odd_number:
            continue
        start, length = (0, len(word.text)) if is_odd_number else (card.start, card.length)
        found = f"{whose} has a {quoted(word.text[start : start + length])} at card {number}"
        if game and card.rank != STRAY and not is_odd_number:
            advice = f"but {game.title} needs every card's rank. Spell out 2 to A, or play another game."
        elif needs_ranks or not any(card.rank == PLAIN for _, card in hand):
            advice = "which is not a card. Use 2 to 10 (or T), J, Q, K and A."
        else:
            advice = "which is not a card. Use J, Q, K, A, and - for any other card."
        raise Fault(f"{found}, {advice}", word.offset + start, length)


def _with_dashes_restored(ranks: list[str], hands: list[Hand]) -> tuple[list[str], list[str]]:
    if not any(EM_DASH in hand or EN_DASH in hand for hand in ranks):
        return ranks, []
    for em_length, en_length in _DASH_READINGS:
        restored = [hand.replace(EM_DASH, PLAIN * em_length).replace(EN_DASH, PLAIN * en_length) for hand in ranks]
        if is_whole_deck("".join(restored)) and len(restored[0]) == len(restored[-1]):
            lengths = [
                f"each {dash} as {counted(length, 'plain card')}"
                for dash, length in ((EM_DASH, em_length), (EN_DASH, en_length))
                if dash in "".join(ranks)
            ]
            return restored, [f"The dashes had been joined. Reading {' and '.join(lengths)} gives a whole deck."]
    word = next(word for hand in hands for word in hand.words if {EM_DASH, EN_DASH} & set(word.text))
    raise Fault(
        "The dashes in this deal were altered, probably by a blog or a phone, and no reading of them gives "
        "a whole deck in even hands. Copy it from its source, or write x for each plain card.",
        word.offset + next(place for place, char in enumerate(word.text) if char in (EM_DASH, EN_DASH)),
    )


def _without_trailing_marks(ranks: list[str], last: Word, notes: list[str]) -> tuple[list[str], list[str]]:
    """Drops a closing dot, or dashes that stand apart, if they alone keep the deal from being a whole deck."""
    extra = len(last.text) if last.text in ("--", "---", "...") else int(last.text.endswith("."))
    shorter = [*ranks[:-1], ranks[-1][: len(ranks[-1]) - extra]]
    if extra and len(shorter[0]) == len(shorter[-1]) and is_whole_deck("".join(shorter)):
        return shorter, [*notes, f"The {quoted(last.text[-extra:])} at the end was read as punctuation."]
    return ranks, notes


def _halved(cards: str, hand: Hand) -> Deal:
    if len(cards) % 2:
        last = hand.words[-1]
        raise Fault(
            f"{counted(len(cards), 'card')} cannot be halved. Put a / between the hands.",
            hand.offset,
            last.offset + len(last.text) - hand.offset,
        )
    return Deal.split(cards)


def _described(deal: Deal, spelling: Spelling, suits: str, *, halved: bool) -> str:
    sizes = f"{len(deal.first)} and {len(deal.second)} cards"
    hands = f"one deck, halved into {sizes}" if halved else f"two hands of {sizes}"
    if spelling.penalties:
        return f"{hands}, each digit a card's penalty"
    if PLAIN in deal.cards:
        return f"{hands}, with plain cards all alike"
    return f"{hands}, with ranks and suits" if suits else f"{hands}, with every rank given"
