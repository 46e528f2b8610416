"""A trace in the form that the playback page shows."""

from cardsim.charts.hands import hand_sizes
from cardsim.core.dealing import shuffled_deal
from cardsim.core.table import Move
from cardsim.core.trace import Trace, lead_changes, trace
from cardsim.core.wording import counted
from cardsim.notation.reading import Reading, games_that_fit
from cardsim.notation.writer import faces, notations, spelled_cards
from cardsim.records.gallery import credit
from cardsim.records.rarity import rarity
from cardsim.report import about, headline, reported
from cardsim.web.answers import GameFacts, GameName, MoveKind, Traced
from cardsim.web.links import link_parameters
from cardsim.web.requests import WATCH_BUDGET

_SECONDS_A_CARD_BY_HAND = 1
_BIG_ROUNDS = 5
_NEAR_DEFEAT_SHARE = 0.1


def trace_for_page(reading: Reading, seed: int | None) -> Traced:
    game = reading.game
    played = trace(game, reading.deal, reading.rules, WATCH_BUDGET)
    result = reported(reading, played.result)
    is_shuffled = seed is not None and str(shuffled_deal(game.standard_deck, seed)) == result.deal
    # A long game is made of a few hundred different moves, so each is sent once and then named by number.
    numbers: dict[Move, int] = {}
    moves = [numbers.setdefault(move, len(numbers)) for move in played.moves]
    return Traced(
        game=GameFacts(game.name, game.title, game.round_name, game.ranks, game.pile_layout, game.can_lengthen),
        link=link_parameters(reading) | ({"seed": seed or 0} if is_shuffled else {}),
        also_fits=[GameName(fit.name, fit.title) for fit in games_that_fit(reading.deal) if fit != game],
        how_to_play=game.how_to_play(reading.rules),
        deal=tuple(reading.deal),
        spelled=spelled_cards(reading.deal, reading.suits),
        faces=faces(reading.deal, reading.suits),
        notations=notations(game, reading.deal),
        result=result.as_dict(),
        headline=headline(result),
        about=about(result),
        credit=credit(result),
        rarity=rarity(result),
        by_hand=_time_by_hand(result.cards) if result.outcome in ("win", "draw") else None,
        move_kinds=[MoveKind(move.kind, move.seat, move.places, *move.caption) for move in numbers],
        moves=moves,
        round_ends=played.round_ends,
        sizes=played.sizes,
        notable=_notable_rounds(played),
        figure=hand_sizes(game, played),
    )


def _time_by_hand(cards: int) -> str:
    minutes, seconds = divmod(cards * _SECONDS_A_CARD_BY_HAND, 60)
    hours, minutes = divmod(minutes, 60)
    if hours:
        return f"{counted(hours, 'hour')} {counted(minutes, 'minute')}"
    return counted(minutes, "minute") if minutes else counted(seconds, "second")


def _notable_rounds(played: Trace) -> list[int]:
    """The biggest rounds, the changes of lead and the near defeats."""
    starts = [0, *played.round_ends]
    rounds = range(1, len(starts))
    biggest = sorted(rounds, key=lambda round_: starts[round_ - 1] - starts[round_])[:_BIG_ROUNDS]
    few = _NEAR_DEFEAT_SHARE * sum(played.sizes[0])
    near_defeats = [round_ for round_ in rounds if min(played.sizes[round_]) <= few < min(played.sizes[round_ - 1])]
    return sorted({*biggest, *lead_changes(played.sizes), *near_defeats})
