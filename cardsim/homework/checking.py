"""Checks a program's log against our game, and says where it goes wrong."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cardsim.core.cards import Deal, card_name
from cardsim.core.result import Result
from cardsim.core.rounds import Stage, written
from cardsim.core.rules import Rules
from cardsim.core.trace import Budget
from cardsim.core.wording import counted, listed, player
from cardsim.games import GAMES
from cardsim.homework import other_rules
from cardsim.homework.following import Following, follow, seats_as_written, styles_for
from cardsim.homework.other_rules import Changes
from cardsim.notation.logs import Log, read_log
from cardsim.report import headline, verdict_on

_MOST_CARDS_NAMED = 6


@dataclass(frozen=True)
class Check:
    """The hands are in seat order, top card first. `before` has those that the round began with."""

    departs_at: int | None
    rounds_agreed: int
    headline: str
    remarks: list[str]
    matches: list[Changes]
    before: list[str] = field(default_factory=list)
    theirs: list[str] = field(default_factory=list)
    ours: list[str] = field(default_factory=list)
    # The log's first hands, if they look like the start of another game.
    other_deal: str | None = None

    def as_dict(self) -> dict[str, Any]:
        """The fields that it adds to a result's JSON."""
        message = " ".join([self.headline, *self.remarks])
        facts = {"rounds_agreed": self.rounds_agreed, "theirs": self.theirs, "ours": self.ours, "matches": self.matches}
        return {"departs_at": self.departs_at, "against": facts | {"message": message}}


def check(result: Result, paste: str | bytes, claim: Mapping[str, int], budget: Budget) -> Check:
    """`claim` came with the deal, and counts if the log has none."""
    game, deal = GAMES[result.game], Deal.of(result.deal)
    log = read_log(paste, game, deal)
    log = log._replace(claim=log.claim or dict(claim))
    if not log.readings[0]:
        return _of_the_claim_alone(result, log, budget)
    styles = list(styles_for(log, game))
    found = max((follow(log, style, game, deal, result.rules) for style in styles), key=lambda each: each.likeness)
    if found.theirs is None:
        return _agreeing(result, log, found, budget)

    def fits(other_deal: Deal, rules: Rules) -> bool:
        tries = (follow(log, style, game, other_deal, rules) for style in styles)
        # What becomes of the last pile is no reason to pass over rules that explain everything else.
        may_end_otherwise = not found.differs_only_in_the_last_pile
        return any(each.theirs is None or (may_end_otherwise and each.differs_only_in_the_last_pile) for each in tries)

    matches = other_rules.simplest(result, fits)
    if found.only_leaves_the_last_pile and (not matches or log.claim.get("winner") == result.winner):
        return _agreeing(result, log, found._replace(agreed=found.ours or found.agreed), budget)
    return _departing(result, found, matches)


def _of_the_claim_alone(result: Result, log: Log, budget: Budget) -> Check:
    matches = other_rules.matching_claim(log.claim, result, budget)
    verdict, *remarks = _on_the_claim(result, log, matches) or [f"Our game: {headline(result)}."]
    return Check(None, 0, verdict, [*remarks, "The log has no hands, so no round could be checked."], matches)


def _on_the_claim(result: Result, log: Log, matches: list[Changes]) -> list[str]:
    verdict = verdict_on(log.claim, result)
    remarks = [verdict["message"].replace("The source differs", "Your result differs")] if verdict else []
    return [*remarks, f"That result matches {other_rules.in_words(matches)}."] if matches else remarks


def _agreeing(result: Result, log: Log, found: Following, budget: Budget) -> Check:
    game, agreed = GAMES[result.game], found.agreed
    if agreed.is_last:
        words = f"Your log agrees with ours to the end, after {counted(agreed.round, game.round_name)}."
    elif agreed.round:
        words = f"Your log agrees with ours as far as it goes, to {game.round_name} {agreed.round:,}."
    else:
        words = "Your log has the same deal, and nothing after it."

    def fits(deal: Deal, rules: Rules) -> bool:
        other = follow(log, found.style, game, deal, rules)
        return other.theirs is None or other.differs_only_in_the_last_pile

    matches = other_rules.matching_claim(log.claim, result, budget, fits)
    remarks = _on_the_claim(result, log, matches) or [f"Our game goes on. {headline(result)}."] * (not agreed.is_last)
    return Check(None, agreed.round, words, remarks + _on_the_style(found), matches)


def _departing(result: Result, found: Following, matches: list[Changes]) -> Check:
    assert found.theirs, "the log departs"
    game, agreed, ours = GAMES[result.game], found.agreed, found.ours
    number = ours.round if ours else agreed.round + 1
    theirs = _in_seats(found)
    is_another_deal = not (agreed.round or matches) and _is_unlike(theirs, agreed)
    if is_another_deal:
        remarks = ["Its first hands are nothing like this deal. Is it the log of another one?"]
    elif ours is None:
        remarks = [f"Our game is over by then: {headline(result)}."]
    else:
        remarks = [_our_round(result, agreed, ours), _difference(theirs, ours)]
    if number > agreed.round + 1:
        remarks.append(f"The log skips rounds, so the fault may be any after {game.round_name} {agreed.round:,}.")
    if game.holds_chance(result.rules):
        remarks.append("These rules hold chance, and your program's shuffles will not be ours. Try rules without.")
    if matches:
        remarks.append(f"Your whole log matches {other_rules.in_words(matches)}.")
    return Check(
        departs_at=number,
        rounds_agreed=agreed.round,
        headline=f"Your log first differs after {game.round_name} {number:,}, on its line {found.theirs.line:,}.",
        remarks=remarks + _on_the_style(found),
        matches=matches,
        before=list(map(written, agreed.hands)),
        theirs=list(map(written, theirs)),
        ours=list(map(written, (ours or agreed).hands)),
        other_deal=str(Deal(*theirs)) if is_another_deal and all(theirs) else None,
    )


def _in_seats(found: Following) -> list[str]:
    """The log's hands, top card first. It need not say which seats are empty, so those with the fewest are taken."""
    assert found.theirs, "the log departs"
    stage = found.ours or found.agreed
    written_hands = found.theirs.hands
    seats = seats_as_written(stage, found.style)
    empty = sorted(seats, key=lambda seat: len(stage.hands[seat]))[: len(seats) - len(written_hands)]
    hands = dict(zip((seat for seat in seats if seat not in empty), written_hands, strict=True))
    return [hands.get(seat, "")[:: -1 if found.style.is_top_last else 1] for seat in range(len(seats))]


def _is_unlike(theirs: list[str], deal: Stage) -> bool:
    """After one round, the bottom of some hand would still be as it was dealt."""
    bottoms = [hand[-max(3, len(hand) // 3) :] for hand in deal.hands]
    return min(map(len, deal.hands)) > _MOST_CARDS_NAMED and not any(each in "/".join(theirs) for each in bottoms)


def _our_round(result: Result, before: Stage, ours: Stage) -> str:
    taker = "nobody" if ours.taker is None else player(ours.taker).lower()
    has_leader = GAMES[result.game].pile_layout == "sequence" and before.round + 1 == ours.round
    lead = f"{player(before.leader).lower()} leads, " * has_leader
    return f"In ours, {lead}the cards laid are {written(ours.laid)}, and {taker} takes them."


def _difference(theirs: list[str], ours: Stage) -> str:
    held, wanted = Counter("".join(theirs)), Counter("".join(ours.hands))
    if lost := wanted - held:
        return f"Yours has lost {_in_words(lost)}."
    if gained := held - wanted:
        return f"Yours has gained {_in_words(gained)}."
    if list(map(sorted, theirs)) != list(map(sorted, ours.hands)):
        return "Yours has every card, but not in the same hands."
    if ours.is_last:
        return "Only the order of the winner's cards differs, which changes no result."
    return "Each hand has the right cards, in another order: look at how the pile is picked up."


def _in_words(cards: Counter[str]) -> str:
    total = counted(cards.total(), "card")
    return total if cards.total() > _MOST_CARDS_NAMED else f"{total}: {listed(map(card_name, cards.elements()), 'and')}"


def _on_the_style(found: Following) -> list[str]:
    style = found.style
    ways = {
        "the top card last": style.is_top_last,
        "the leader's hand first": style.is_leader_first,
        "1 as the lowest card": style.reading,
    }
    used = [words for words, is_used in ways.items() if is_used]
    return [f"The log was read with {listed(used, 'and')}."] if used else []
