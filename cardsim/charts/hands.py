"""Hand sizes, round by round."""

from typing import Any

from cardsim.charts.style import INK, PLAYER_COLOURS, SURFACE, Figure, Heading, band, figure, timeline_layout
from cardsim.core.game import Game
from cardsim.core.result import Loop
from cardsim.core.trace import Trace
from cardsim.core.wording import counted, player
from cardsim.report import about

LAPS_SHOWN = 3
_LONG_GAME = 400


def sizes_shown(played: Trace) -> list[tuple[int, int]]:
    """The hand sizes, with a loop drawn often enough to be seen to repeat."""
    loop = played.result.loop
    return played.sizes + played.sizes[loop.start + 1 :] * (LAPS_SHOWN - 1) if loop else played.sizes


def hand_sizes(game: Game, played: Trace) -> Figure:
    sizes = sizes_shown(played)
    deck = sum(sizes[0])
    # The last band ends at the top of the chart, and needs no line.
    widths = (1.6 if len(sizes) < _LONG_GAME else 1, 0)
    bands = [
        band(player(seat), seat, PLAYER_COLOURS[seat], widths[seat]) | {"y": [size[seat] for size in sizes]}
        for seat in (0, 1)
    ]
    firsts = [first for first, _ in played.sizes]
    summary = (
        f"Both hand sizes over {counted(played.result.rounds, game.round_name)}. Player 1 starts with "
        f"{firsts[0]} of the {deck} cards and holds between {min(firsts)} and {max(firsts)}."
    )
    ticks = sorted({0, deck // 2, deck})
    return figure(
        bands,
        summary,
        Heading("Who holds the cards", about(played.result)),
        **timeline_layout(game.round_name, max(1, len(sizes) - 1), deck, tickvals=ticks),
        **(_loop_marks(game, played.result.loop) if played.result.loop else {}),
    )


def _loop_marks(game: Game, loop: Loop) -> dict[str, Any]:
    laps = [loop.start + lap * loop.length for lap in range(LAPS_SHOWN)]
    mark = {"type": "line", "yref": "paper", "y0": 0, "y1": 1, "line": {"color": INK, "dash": "dot", "width": 1}}
    return {
        "shapes": [mark | {"x0": lap, "x1": lap} for lap in laps],
        "annotations": [
            {
                "text": f"loop from {game.round_name} {loop.start:,}, every {loop.length:,}",
                "x": loop.start,
                "xanchor": "left" if loop.start < LAPS_SHOWN * loop.length else "right",
                "y": 1,
                "yref": "paper",
                "yanchor": "top",
                "showarrow": False,
                "font": {"color": INK},
                "bgcolor": SURFACE,
            }
        ],
    }
