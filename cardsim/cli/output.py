"""Prints results."""

import json
from typing import Any

import click

from cardsim.core.result import Result
from cardsim.core.wording import counted
from cardsim.games import GAMES
from cardsim.report import headline, left_aside


def print_json(value: dict[str, Any]) -> None:
    click.echo(json.dumps(value))


def print_result(result: Result) -> None:
    game = GAMES[result.game]
    rules = "".join(f", {name}={value}" for name, value in game.changed_rules(result.rules).items())
    details = result.details
    lines = [
        f"{game.title}{rules}: {headline(result)}; {counted(result.cards, 'card')} laid.",
        *(details[field]["message"] for field in ("claim", "other_ending") if details.get(field)),
        *details.get("notes", []),
        *([left_aside(details["ignored"])] if details.get("ignored") else []),
        *([f"To go on: {details['command']}"] if "command" in details else []),
    ]
    click.echo("\n  ".join([result.deal, *lines]))
