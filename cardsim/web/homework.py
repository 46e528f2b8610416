"""For those who check their own program: every round's cards, and the place where their log departs."""

from itertools import islice

import msgspec
from flask import Blueprint, Response

from cardsim.core.cards import Deal
from cardsim.homework import listing
from cardsim.homework.checking import check
from cardsim.homework.other_rules import as_options
from cardsim.notation.remarks import CLAIM_FIELDS
from cardsim.report import about, played
from cardsim.web.answers import Checked, Match, as_json
from cardsim.web.capacity import heavy
from cardsim.web.downloads import as_csv_file, as_file
from cardsim.web.links import GameLink
from cardsim.web.requests import WATCH_BUDGET, game_link, json_body

blueprint = Blueprint("homework", __name__)

# About five megabytes.
_MOST_CARDS_LISTED = 4_000_000


class CheckRequest(msgspec.Struct):
    game: str
    link: dict[str, str | int]
    log: str
    # As the deal's paste had it.
    claim: dict[str, int] = {}


@blueprint.get("/ui/rounds/<name>.<any(txt, csv):kind>")
def rounds(name: str, kind: str) -> Response:
    text, file = heavy(_listed, game_link(name), kind), f"cardsim-{name}-every-round.{kind}"
    return as_csv_file(text, file) if kind == "csv" else as_file(Response(text, mimetype="text/plain"), file)


def _listed(link: GameLink, kind: str) -> str:
    result = played(link.reading(), WATCH_BUDGET)
    most = _MOST_CARDS_LISTED // len(Deal.of(result.deal).cards)
    listed = list(islice(listing.rounds_in(result), most + 1))
    remark = f"Only the first {most:,} are here; cardsim play --trace gives all. " * (result.rounds > most)
    if kind == "csv":
        return listing.as_csv(result, listed, remark)
    return "\n".join([f"# {remark}{about(result)}", *listing.as_lines(result, listed), ""])


@blueprint.post("/ui/check")
def checked() -> Response:
    return as_json(heavy(_checked, json_body(CheckRequest)))


def _checked(asked: CheckRequest) -> Checked:
    reading = GameLink(asked.game, {name: str(value) for name, value in asked.link.items()}).reading()
    claim = {name: value for name, value in asked.claim.items() if name in CLAIM_FIELDS}
    found = check(played(reading, WATCH_BUDGET), asked.log, claim, WATCH_BUDGET)
    upside_down = str(Deal(*(hand[::-1] for hand in reading.deal)))
    return Checked(
        departs_at=found.departs_at,
        headline=found.headline,
        remarks=found.remarks,
        hands=list(zip(found.before, found.theirs, found.ours, strict=True)),
        matches=[
            Match(
                words=f"Play with {as_options(changes)}",
                rules={name: str(value) for name, value in changes.items() if name != "top"},
                deal=upside_down if "top" in changes else None,
            )
            for changes in found.matches
        ]
        + [Match("Use its first hands as the deal", {}, found.other_deal)] * bool(found.other_deal),
    )
