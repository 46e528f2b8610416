"""The dozen records that the page shows large. `exhibits.json` names each, and says why it matters."""

from typing import NamedTuple

from cardsim.records import store
from cardsim.records.gallery import Entry


class Exhibit(NamedTuple):
    name: str
    words: str
    entry: Entry


def exhibits() -> list[Exhibit]:
    """Figures in the words are filled in from the gallery, where play put them."""
    entries = {entry["deal"]: entry for entry in reversed(store.load("gallery"))}
    return [
        Exhibit(each["name"], each["words"].format(**entries[each["deal"]]), entries[each["deal"]])
        for each in store.load("exhibits")
    ]
