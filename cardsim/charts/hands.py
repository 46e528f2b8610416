"""Hand sizes, round by round."""

from typing import Any

from cardsim.charts.style import ACCENT, INK, PLAYER_COLOURS, SURFACE, WASH, Figure, figure, timeline_layout
from cardsim.core.game import Game
from cardsim.core.result import Loop
from cardsim.core.trace import Trace
from cardsim.core.wording import counted, player

LAPS_SHOWN = 3


def sizes_shown(played: Trace) -> list[tuple[int, int]]:
    """The hand sizes, with a loop drawn often enough to be seen to repeat."""
    loop = played.result.loop
    return played.sizes + played.sizes[loop.start + 1 :] * (LAPS_SHOWN - 1) if loop else played.sizes


def hand_sizes(game: Game, played: Trace) -> Figure:
    sizes = sizes_shown(played)
    deck = sum(sizes[0])
    lines = [
        {
            "type": "scatter",
            "mode": "lines",
            "name": player(seat),
            "y": [size[seat] for size in sizes],
            "line": {"color": PLAYER_COLOURS[seat], "width": (2.2, 1.1)[seat]},
        }
        for seat in (0, 1)
    ]
    firsts = [first for first, _ in played.sizes]
    summary = (
        f"Both hand sizes over {counted(played.result.rounds, game.round_name)}. Player 1 starts with "
        f"{firsts[0]} of the {deck} cards and holds between {min(firsts)} and {max(firsts)}."
    )
    ticks = sorted({0, deck // 2, deck})
    return figure(
        lines,
        summary,
        **timeline_layout(game.round_name, 0, max(1, len(sizes) - 1), range=[0, deck], tickvals=ticks),
        **(_loop_marks(game, played.result.loop) if played.result.loop else {}),
    )


def _loop_marks(game: Game, loop: Loop) -> dict[str, Any]:
    full_height = {"yref": "paper", "y0": 0, "y1": 1, "layer": "below"}
    first_lap = {"type": "rect", "x0": loop.start, "x1": loop.start + loop.length, "fillcolor": WASH}
    laps = [loop.start + lap * loop.length for lap in range(LAPS_SHOWN)]
    return {
        "shapes": [
            {**first_lap, **full_height, "line": {"width": 0}},
            *(
                {
                    "type": "line",
                    "x0": lap,
                    "x1": lap,
                    **full_height,
                    "line": {"color": ACCENT, "dash": "dot"},
                }
                for lap in laps
            ),
        ],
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
