"""Computes our lessons' figures and pictures, so that no class waits for them. `make lessons` runs it."""

from typing import Any

import msgspec

from cardsim.lessons import files
from cardsim.records import store
from cardsim.web.answers import encoded
from cardsim.web.lesson_data import data_for, digest_of


def compute() -> list[dict[str, Any]]:
    computed = []
    for file in map(files.read, sorted(files.OUR_FOLDER.glob("*.md"))):
        text = files.text_of(file)
        steps = [msgspec.json.decode(encoded(data_for(step.run))) for step in files.lesson_of(file, text).steps]
        computed.append({"digest": digest_of(file), "text": text, "steps": steps})
    return computed


if __name__ == "__main__":
    store.save("lessons", compute())
