"""`cardsim lengthen`."""

import click

from cardsim.cli.options import TAKES_A_DEAL, WholeNumber, deal_text, json_option, reading_options, rules_option
from cardsim.cli.output import print_json, print_result
from cardsim.lab import lengthen as engine
from cardsim.notation.reader import read


@click.command(context_settings=TAKES_A_DEAL)
@click.argument("deal", nargs=-1, type=click.UNPROCESSED)
@rules_option
@reading_options
@click.option("--max-positions", type=WholeNumber(1), default=5_000_000, show_default=True, help="The budget.")
@json_option
def lengthen(
    deal: tuple[str, ...], rules: dict[str, str], max_positions: int, as_json: bool, **options: str | None
) -> None:
    """Find the longest even deal of Beggar-my-neighbour that ends as DEAL does."""
    for reading in read(deal_text(deal), None, rules, options):
        found = engine.lengthen(reading, max_positions)
        if as_json:
            print_json(found.as_dict())
            continue
        click.echo(found.message)
        print_result(found.best)
        for entering in found.entering_deals:
            click.echo(entering)
