"""The Lab. The page carries the tallies from one request to the next, so any worker can add to them."""

from typing import Annotated

import msgspec
from flask import Blueprint, redirect, render_template, request
from werkzeug import Response

from cardsim.charts import lab as charts
from cardsim.charts.published import agreement
from cardsim.charts.timing import finishing, time_saved
from cardsim.core.cards import HIGHEST_NUMBER, RANKS
from cardsim.core.errors import BadInput
from cardsim.core.limits import MAX_EXACT, whole_number
from cardsim.core.wording import rounded_if_huge
from cardsim.lab import findings, statistics, timing
from cardsim.lab.chunks import dealt
from cardsim.lab.decks import ITALIAN, MAX_SUITS, ranks_in_words
from cardsim.lab.pace import Pace
from cardsim.lab.progress import Progress, carry_on, tallies_kept
from cardsim.lab.savings import savings
from cardsim.lab.setup import DEALING, Setup, parameter_for, setup_from
from cardsim.lab.tally import Tally
from cardsim.records.published import EXPERIMENTS, comparison, matching_experiment
from cardsim.web import compiler
from cardsim.web.answers import LabColumn, LabRun, Published, Ranked, as_json, as_packed_json, packed
from cardsim.web.capacity import heavy, slice_seconds
from cardsim.web.links import watch_link
from cardsim.web.requests import deadline, json_body, number_in_link
from cardsim.web.shared_runs import Slice, shared_run

blueprint = Blueprint("lab", __name__)

MAX_GAMES = 100_000_000
# Everyone sees figures soon, however many have pressed Run.
_FIRST_SLICE_SECONDS = 0.04


class LabRequest(msgspec.Struct):
    setups: Annotated[list[dict[str, str | int]], msgspec.Meta(min_length=1, max_length=2)]
    games: str
    log: bool = False
    progress: list[Progress] = []


@blueprint.get("/lab")
def page() -> str:
    return render_template(
        "lab.html",
        dealing=DEALING,
        lettered={ranks: ranks_in_words(ranks) for ranks in range(len(RANKS), 1, -1)} | {ITALIAN: "Italian, 40 cards"},
        numbered={ranks: ranks_in_words(ranks) for ranks in range(len(RANKS) + 1, HIGHEST_NUMBER + 1)},
        most_suits=MAX_SUITS,
        usual_pace=Pace(),
        parameter_for=parameter_for,
        experiments=EXPERIMENTS,
    )


@blueprint.post("/ui/lab")
def play_more() -> Response:
    asked = json_body(LabRequest)
    wanted = whole_number("The number of games", asked.games, 0, MAX_GAMES)
    setups = [setup_from(given) for given in asked.setups]
    compiler.wait_for("games")

    def play_on(progress: bytes) -> Slice:
        seconds = _FIRST_SLICE_SECONDS if progress == b"[]" else slice_seconds()
        return heavy(_slice, setups, wanted, asked.log, progress, seconds)

    has = sum(tally.games for tally in tallies_kept([setup.for_games(wanted) for setup in setups], asked.progress))
    shared = shared_run((str([setup.parameters() for setup in setups]), wanted, asked.log))
    is_ahead = has > shared.latest.games
    played = play_on(msgspec.json.encode(asked.progress)) if is_ahead else shared.past(has, play_on)
    return as_packed_json(played.packed_answer)


def _slice(setups: list[Setup], wanted: int, log: bool, progress: bytes, seconds: float) -> Slice:
    answer = played_more(setups, wanted, log, msgspec.json.decode(progress, type=list[Progress]), seconds)
    games = sum(each["tally"]["games"] for each in answer.progress)
    return Slice(answer.done, games, msgspec.json.encode(answer.progress), packed(answer))


def played_more(setups: list[Setup], wanted: int, log: bool, progress: list[Progress], seconds: float) -> LabRun:
    plans = [setup.for_games(wanted) for setup in setups]
    runs = carry_on(plans, progress, seconds)
    published = _published(runs)
    return LabRun(
        done=all(tally.games == games for (_, tally), (_, games) in zip(runs, plans, strict=True)),
        share=sum(tally.games for _, tally in runs) / max(1, sum(games for _, games in plans)),
        progress=[
            {"setup": setup.parameters(), "tally": msgspec.to_builtins(tally, str_keys=True)} for setup, tally in runs
        ],
        columns=[_column(setup, *run) for setup, run in zip(setups, runs, strict=True)],
        findings={
            "length": findings.how_long(*runs[0]),
            "time": timing.side_by_side(runs),
            "aces": "A: " * (len(runs) > 1) + findings.with_the_best_cards(*runs[0]),
            "rules": statistics.which_is_longer(runs),
            "study": published.figure["layout"]["meta"]["summary"] if published else "",
        },
        histogram=charts.histogram(runs, log=log),
        at_least=charts.share_at_least(runs, log=log),
        longest=charts.longest_so_far(runs),
        minutes=finishing(runs),
        published=published,
    )


def _published(runs: charts.Runs) -> Published | None:
    name = matching_experiment([setup for setup, _ in runs])
    if name is None:
        return None
    experiment = EXPERIMENTS[name]
    return Published(name, comparison(experiment, [tally for _, tally in runs]), agreement(experiment, runs))


def _column(asked: Setup, played: Setup, tally: Tally) -> LabColumn:
    return LabColumn(
        asked=asked.parameters(),
        description=played.description(),
        distinct_deals=rounded_if_huge(played.distinct_deals),
        figures=statistics.table(played, tally),
        times=statistics.time_table(played, tally),
        examples=tally.examples,
        winning=charts.chance_of_winning(played, tally),
        holdings=findings.holdings(played, tally),
    )


@blueprint.get("/ui/lab/savings")
def ranked() -> Response:
    setup = setup_from(request.args)
    compiler.wait_for("games")
    return as_json(heavy(ranked_changes, setup))


def ranked_changes(setup: Setup) -> Ranked:
    found = savings(setup, deadline())
    rows = [found.now, *found.changes]
    table: list[list[str | float]] = [["change", "median minutes", "margin", "share that run on"]]
    table += [
        [row.change, round(row.median, 2) if row.median else "", round(row.margin, 2), round(row.share_not_ending, 4)]
        for row in rows
    ]
    return Ranked([row.setup.parameters() for row in rows], time_saved(found), table)


@blueprint.get("/ui/lab/watch")
def watch() -> Response:
    setup = setup_from(request.args)
    if "number" not in request.args:
        raise BadInput("The link does not say which game to watch.")
    number = number_in_link("number", 0, 0, setup.distinct_deals - 1 if setup.is_exact else MAX_EXACT)
    deals = dealt(setup, range(number, number + 1))
    return redirect(watch_link(setup.game, str(deals.deal(0)), deals.rules(0, setup.rules)))
