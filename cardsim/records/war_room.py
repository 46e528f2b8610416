"""War's published records, with our finds beside them. `war-room.json` pairs the gallery's deals."""

from typing import NamedTuple

from cardsim.records import store
from cardsim.records.gallery import Entry


class Contest(NamedTuple):
    """`theirs` has no `deal` where only a length was published."""

    title: str
    # Where and when the published figure stood.
    as_listed: str
    theirs: Entry
    ours: Entry


def contests() -> list[Contest]:
    by_deal = {entry["deal"]: entry for entry in store.load("gallery")}
    return [
        Contest(each["title"], each["as_listed"], by_deal.get(each.get("theirs"), each), by_deal[each["ours"]])
        for each in store.load("war-room")
    ]


def endless_games() -> list[Entry]:
    return [entry for entry in store.load("gallery") if entry["group"] == "war-loop"]
