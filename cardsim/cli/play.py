"""`cardsim play`."""

import sys
from typing import BinaryIO

import click

from cardsim.cli.options import (
    TAKES_A_DEAL,
    WholeNumber,
    deal_text,
    game_option,
    json_option,
    reading_options,
    rules_option,
)
from cardsim.cli.output import print_json, print_result
from cardsim.core.errors import BadInput
from cardsim.core.limits import MAX_PASTE_BYTES
from cardsim.core.trace import DEFAULT_MAX_ROUNDS, Budget
from cardsim.notation.reader import read
from cardsim.notation.reading import games_that_fit
from cardsim.report import played


@click.command(context_settings=TAKES_A_DEAL)
@click.argument("deal", nargs=-1, type=click.UNPROCESSED)
@click.option("--file", type=click.File("rb"), help="Read the deals from this file.")
@game_option
@rules_option
@reading_options
@click.option(
    "--max-rounds",
    type=WholeNumber(1),
    default=DEFAULT_MAX_ROUNDS,
    show_default=True,
    help="Stop a game here.",
)
@json_option
def play(
    deal: tuple[str, ...],
    file: BinaryIO | None,
    game: str | None,
    rules: dict[str, str],
    max_rounds: int,
    as_json: bool,
    **options: str | None,
) -> None:
    """Play every deal in DEAL, in the file, or on standard input."""
    for reading in read(_paste(deal_text(deal), file), game, rules, options):
        result = played(reading, Budget(rounds=max_rounds))
        if as_json:
            print_json(result.as_dict())
            continue
        print_result(result)
        for other in games_that_fit(reading.deal) if game is None else ():
            if other != reading.game:
                click.echo(f"  This deal fits {other.title} too: add --game {other.name}.")


def _paste(text: str, file: BinaryIO | None) -> str | bytes:
    if text and file:
        raise BadInput("Give a deal or --file, not both.")
    if text not in ("", "-") or (file is None and sys.stdin.isatty()):
        return text
    # One byte past the limit is enough to refuse, however much more there is.
    return (file or sys.stdin.buffer).read(MAX_PASTE_BYTES + 1)
