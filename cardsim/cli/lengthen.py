"""`cardsim lengthen`."""

import math
import time

import click

from cardsim.cli.options import (
    TAKES_A_DEAL,
    Seconds,
    WholeNumber,
    deal_text,
    game_option,
    json_option,
    reading_options,
    rules_option,
)
from cardsim.cli.output import print_json, print_result
from cardsim.cli.progress import Stop, progress_bar, stop_request
from cardsim.core.backwards import MAX_BRANCH
from cardsim.core.limits import MAX_EXACT
from cardsim.lab.lengthen import Lengthening, lengthening
from cardsim.notation.reader import read
from cardsim.notation.reading import Reading

# The budget where none is given: of positions, for a search that cannot stop part way; else of time.
_POSITIONS, _SECONDS = 5_000_000, 10


@click.command(context_settings=TAKES_A_DEAL)
@click.argument("deal", nargs=-1, type=click.UNPROCESSED)
@game_option
@rules_option
@reading_options
@click.option("--seconds", type=Seconds(), help=f"How long to search.  [default for War: {_SECONDS}]")
@click.option("--max-positions", type=WholeNumber(1), help=f"The budget.  [default for the other: {_POSITIONS}]")
@click.option("--max-branch", type=WholeNumber(1), default=MAX_BRANCH, show_default=True, help="For War.")
@json_option
def lengthen(
    deal: tuple[str, ...],
    game: str | None,
    rules: dict[str, str],
    seconds: float | None,
    max_positions: int | None,
    max_branch: int,
    as_json: bool,
    **options: str | None,
) -> None:
    """Find the longest even deal that ends as DEAL does."""
    with stop_request() as stop:
        for reading in read(deal_text(deal), game, rules, options):
            _report(_searched(reading, seconds, max_positions, max_branch, stop), as_json)
            if stop.is_set():
                break
    stop.exit()


def _searched(
    reading: Reading, seconds: float | None, max_positions: int | None, max_branch: int, stop: Stop
) -> Lengthening:
    backwards = reading.game.backwards
    if backwards and backwards.deepen:
        seconds = seconds or (None if max_positions else _SECONDS)
    elif backwards:
        max_positions = max_positions or (math.ceil(seconds * backwards.positions_a_second) if seconds else _POSITIONS)
    began = None
    with progress_bar(seconds or max_positions) as show:
        for found in lengthening(reading, max_positions or MAX_EXACT, max_branch=max_branch):
            # The first step may have had to compile.
            began = began or time.monotonic()
            spent = time.monotonic() - began
            show(spent if seconds else found.search.positions, f"The longest has {found.best.rounds:,} rounds")
            if stop.is_set() or spent > (seconds or math.inf):
                break
    return found


def _report(found: Lengthening, as_json: bool) -> None:
    if as_json:
        print_json(found.as_dict())
        return
    click.echo(found.message)
    print_result(found.best)
    for entering in found.entering_deals or []:
        click.echo(entering)
