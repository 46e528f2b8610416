"""What a check found, in sentences."""

from collections import Counter
from collections.abc import Mapping

from cardsim.core.cards import a_card, card_name
from cardsim.core.result import Result
from cardsim.core.rounds import TableAfterRound, written
from cardsim.core.wording import counted, listed, player
from cardsim.games import GAMES
from cardsim.homework.following import Following, Style
from cardsim.homework.other_rules import Changes, in_words
from cardsim.report import headline, verdict_on

_MOST_RANKS_NAMED = 5


def our_result(result: Result) -> str:
    return f"Our whole game: {headline(result)}."


def agreement(result: Result, agreed: TableAfterRound) -> str:
    name = GAMES[result.game].round_name
    if agreed.is_last:
        return f"Your log agrees with ours to the end, after {counted(agreed.round, name)}."
    if agreed.round:
        return f"Your log agrees with ours as far as it goes, to {name} {agreed.round:,}."
    return "Your log has the same deal, and nothing after it."


def on_the_claim(result: Result, claim: Mapping[str, int], matches: list[Changes]) -> list[str]:
    remarks = []
    if verdict := verdict_on(claim, result, whose="Your result"):
        remarks.append(verdict["message"])
    if matches:
        remarks.append(f"That result matches {in_words(matches)}.")
    return remarks


def on_the_departure(result: Result, found: Following, matches: list[Changes]) -> list[str]:
    game, agreed, ours = GAMES[result.game], found.agreed, found.ours
    if ours is None:
        remarks = [f"Our game is over by then: {headline(result)}."]
    else:
        remarks = [_our_round(result, agreed, ours), _difference(found.theirs_in_seats, agreed, ours)]
    if found.departs_at > agreed.round + 1:
        since = f"{game.round_name} {agreed.round:,}" if agreed.round else "the deal"
        remarks.append(f"The log skips rounds, so the fault may be in any after {since}.")
    if game.holds_chance(result.rules):
        remarks.append("These rules hold chance, and your program's shuffles will not be ours. Try rules without.")
    if matches:
        remarks.append(f"Your whole log matches {in_words(matches)}.")
    return remarks + on_the_style(found.style)


def _our_round(result: Result, before: TableAfterRound, ours: TableAfterRound) -> str:
    taker = "nobody" if ours.taker is None else player(ours.taker).lower()
    what = f"the cards laid are {written(ours.laid)}, and {taker} takes them"
    has_leader = GAMES[result.game].pile_layout == "sequence" and before.round + 1 == ours.round
    return f"In ours, {player(before.leader).lower()} leads, {what}." if has_leader else f"In ours, {what}."


def _difference(theirs: list[str], before: TableAfterRound, ours: TableAfterRound) -> str:
    held, wanted = Counter("".join(theirs)), Counter("".join(ours.hands))
    if tuple(theirs) == before.hands:
        return "Yours has stopped changing."
    if lost := wanted - held:
        return f"Yours has lost {_cards_in_words(lost)}."
    if gained := held - wanted:
        return f"Yours has gained {_cards_in_words(gained)}."
    if list(map(sorted, theirs)) != list(map(sorted, ours.hands)):
        return "Yours has every card, but not in the same hands."
    if ours.is_last:
        return "Only the order of the winner's cards differs, which changes no result."
    return "Each hand has the right cards, in another order: look at how the pile is picked up."


def _cards_in_words(cards: Counter[str]) -> str:
    if len(cards) > _MOST_RANKS_NAMED:
        return counted(cards.total(), "card")
    return listed(
        (a_card(card) if count == 1 else counted(count, card_name(card)) for card, count in cards.items()), "and"
    )


def on_the_style(style: Style) -> list[str]:
    ways = {
        "the top card last": style.is_top_last,
        "the leader's hand first": style.is_leader_first,
        "1 as the lowest card": style.reading,
    }
    used = [words for words, is_used in ways.items() if is_used]
    return [f"The log was read with {listed(used, 'and')}."] if used else []
