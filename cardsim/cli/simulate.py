"""`cardsim simulate`."""

from typing import Any

import click

from cardsim.cli.options import WholeNumber, json_option, pack_options, rules_option, worker_options
from cardsim.cli.output import print_json
from cardsim.cli.progress import progress_bar, stop_request
from cardsim.core.errors import BadInput
from cardsim.lab.setup import DEALING, setup_from
from cardsim.lab.tally import Tally

_MOST_GAMES = 10**12


@click.command()
@click.argument("game")
@click.option("--games", type=WholeNumber(1, _MOST_GAMES), required=True, help="How many games to play.")
@click.option("--seed", metavar="NUMBER", help="The same seed gives the same games.  [default: 0]")
@rules_option
@pack_options
@click.option("--dealing", metavar="|".join(map(str, DEALING.choices)), help="The way to deal.")
@click.option("--aces", metavar="NUMBER", help="Aces for player 1. Any number, if left out.")
@click.option("--kings", metavar="NUMBER", help="Kings for player 1. Any number, if left out.")
@click.option("--pace", metavar="SECONDS", help="The time that people take to lay a card.  [default: 1]")
@click.option("--shuffle", metavar="SECONDS", help="The time to shuffle a won pile.  [default: 10]")
@click.option("--minutes", metavar="NUMBER", help="The time that there is.  [default: 15]")
@worker_options
@json_option
def simulate(
    games: int, rules: dict[str, str], workers: int | None, scheduler: str | None, as_json: bool, **given: Any
) -> None:
    """Play many random deals of GAME, and give their statistics."""
    setup, games = setup_from(given, rules).for_games(games)
    if setup.is_exact and games < setup.distinct_deals:
        raise BadInput(f"Playing every deal takes --games {setup.distinct_deals}. The first few are no fair sample.")
    tally = Tally()
    with stop_request() as stop, progress_bar(games) as show:
        from cardsim.lab import chunks, runner, statistics

        with runner.workers(workers, scheduler) as team:
            for tally in runner.simulate(setup, games, team, stop):
                show(tally.games, f"{tally.games:,} games")

    numbers = map(tally.examples.get, ("Shortest", "Longest"))
    budget = stop.budget_to_report()
    shortest, longest = (None if number is None else chunks.replayed(setup, number, budget) for number in numbers)
    if as_json:
        games_to_watch = {"longest": longest and longest.as_dict(), "shortest": shortest and shortest.as_dict()}
        print_json(statistics.summary(setup, tally) | games_to_watch)
    else:
        click.echo(f"{setup.description()}; seed {setup.seed}. ± is a 95% margin.")
        rows = statistics.table(setup, tally) | {"By hand, at": setup.pace.in_words(with_shuffles=tally.shuffles > 0)}
        rows |= statistics.time_table(setup, tally)
        if longest:
            rows["Longest deal"] = longest.deal + (
                f" --rule seed={longest.rules['seed']}" if "seed" in longest.rules else ""
            )
        for name, value in rows.items():
            click.echo(f"  {name:<15} {value}")
    stop.exit(leaves_work=runner.is_still_working())
