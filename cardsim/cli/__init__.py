"""The `cardsim` command."""

import io
import sys
from typing import Any

import click

from cardsim.cli import export, hunt, lengthen, loop, play, serve, simulate, tag
from cardsim.core.errors import BadDeal, BadInput


class _Refusal(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BadInput as error:
            place = error.place if isinstance(error, BadDeal) else None
            where = f" (Line {place.line}, column {place.column}.)" if place else ""
            raise _Refusal(f"{error}{where}") from None


@click.group(
    cls=_Commands,
    commands=[
        serve.serve,
        play.play,
        tag.tag,
        simulate.simulate,
        lengthen.lengthen,
        loop.loop,
        hunt.hunt,
        export.export,
    ],
)
@click.version_option(package_name="cardsim")
def main() -> None:
    """Card games in which the deal decides everything: Beggar-my-neighbour, War and Tag Deal."""
    # Windows writes to a file or a pipe in an old code page, which lacks some of our signs.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
