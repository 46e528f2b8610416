"""`cardsim tag`."""

import click

from cardsim.cli.options import WholeNumber, json_option
from cardsim.cli.output import print_json
from cardsim.cli.progress import progress_bar, stop_request
from cardsim.core.limits import whole_number
from cardsim.notation.stacks import read_position_like
from cardsim.tag.rules import Position

_DEFAULT_ROUNDS = 1_000_000_000
_MOST_ROUNDS = 2**62


# Unknown options pass, so that "-3 players" is refused as a number and not as an option.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("players")
@click.argument("cards")
@click.option("--start", metavar="STACKS@DEALER", help="Start from a misdeal, such as 30,22@2.")
@click.option("--resume", metavar="ROUNDS:STACKS@DEALER", help="Go on from where a run stopped.")
@click.option(
    "--max-rounds",
    type=WholeNumber(1, _MOST_ROUNDS),
    default=_DEFAULT_ROUNDS,
    show_default=True,
    help="Stop after this many (more) deals.",
)
@json_option
def tag(players: str, cards: str, start: str | None, resume: str | None, max_rounds: int, as_json: bool) -> None:
    """Run Tag Deal until the cards gather."""
    first = Position.proper_start(players, cards)
    first = read_position_like(first, start) if start else first
    done, _, stacks = (resume or f"0:{first}").partition(":")
    rounds = whole_number("The deals before the : of --resume", done, 0, _MOST_ROUNDS)
    position = read_position_like(first, stacks)

    with stop_request() as stop, progress_bar(max_rounds) as show:
        from cardsim.tag.run import ROUNDS_AT_A_TIME, Run

        run = Run(first, position, rounds)
        while run.outcome == "unfinished" and run.rounds - rounds < max_rounds and not stop.is_set():
            run = run.advanced(min(ROUNDS_AT_A_TIME, rounds + max_rounds - run.rounds))
            show(run.rounds - rounds, f"{run.rounds:,} deals")

    result = run.result()
    if as_json:
        print_json(result.as_dict())
    else:
        click.echo(f"{run.headline()}." + (f"\nTo go on: {result.command}" if run.outcome == "unfinished" else ""))
    stop.exit()
