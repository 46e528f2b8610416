"""Figures for Tag Deal."""

import math
from typing import Any

from cardsim.charts.style import (
    ACCENT,
    EDGE,
    INK,
    MUTED,
    SERIES_COLOURS,
    SERIES_DASHES,
    Figure,
    axis,
    figure,
    log_colour_scale,
    timeline_layout,
)
from cardsim.core.wording import counted, player
from cardsim.tag.loops import count_positions, gathers
from cardsim.tag.rules import Position

_MOST_LINES = 8
_PICTURE_SIZE = (600, 380)


def stacks(start: Position) -> Figure:
    """Lines without points: the page fills in whichever rows it is showing. The starter's comes first."""
    players = len(start.stacks)
    seats = [(start.dealer + turn) % players for turn in range(min(players, _MOST_LINES))]
    others = (*SERIES_COLOURS[1:], MUTED)
    lines = [
        {
            "type": "scatter",
            "mode": "lines",
            "name": f"P{seat + 1}",
            "meta": {"seat": seat},
            "line": {"color": others[(turn - 1) % 4], "width": 1.2, "dash": SERIES_DASHES[(turn - 1) // 4]}
            if turn
            else {"color": SERIES_COLOURS[0], "width": 2.6},
        }
        for turn, seat in enumerate(seats)
    ]
    whose = "each player" if players <= _MOST_LINES else f"{_MOST_LINES} of the {players:,} players"
    layout = timeline_layout("deal", 0, 100, rangemode="tozero")
    return figure(lines, f"The stack of {whose}, over the deals around the one being played.", **layout)


def loops_summary(loops: list[list[Position]]) -> str:
    start = loops[0][0]
    positions = count_positions(len(start.stacks), start.cards)
    gathering = sum(len(loop) for loop in loops if gathers(loop))
    summary = (
        f"The {positions:,} positions fall into {counted(len(loops), 'loop')}. "
        f"The good loop, which the proper start is on, holds {len(loops[0]):,} of them."
    )
    if gathering > len(loops[0]):
        summary += f" With its copies that start from another seat, {gathering:,} gather."
    return f"{summary} The other {positions - gathering:,} never gather." if gathering < positions else summary


def loops_picture(loops: list[list[Position]]) -> Figure:
    """Each loop is a ring of its positions, wound into a coil if it is long."""
    coils = [_coil(len(loop)) for loop in loops]
    radii = [max(math.hypot(*point) for point in coil) + 1.2 for coil in coils]
    centres, width, height = _on_shelves(radii)
    size = max(2.5, min(13, 0.8 * min(_PICTURE_SIZE[0] / width, _PICTURE_SIZE[1] / height)))
    kinds = {"the good loop": ACCENT, "gathers, from another seat": SERIES_COLOURS[0], "never gathers": EDGE}
    dots: dict[str, list[tuple[float, float, Position, int]]] = {kind: [] for kind in kinds}
    for number, (loop, coil, (left, top)) in enumerate(zip(loops, coils, centres, strict=True)):
        kind = list(kinds)[0 if number == 0 else 1 if gathers(loop) else 2]
        dots[kind] += [(left + x, top + y, position, len(loop)) for position, (x, y) in zip(loop, coil, strict=True)]
    data = [
        {
            "type": "scatter",
            "mode": "markers",
            "name": kind,
            "x": [round(x, 2) for x, *_ in points],
            "y": [round(y, 2) for _, y, *_ in points],
            "customdata": [str(position) for _, _, position, _ in points],
            "text": [
                f"Stacks {', '.join(map(str, position.stacks))}<br>{player(position.dealer)} deals"
                f"<br>on a loop of {length:,}"
                for _, _, position, length in points
            ],
            "hoverinfo": "text",
            "marker": {"color": kinds[kind], "size": size},
        }
        for kind, points in dots.items()
        if points
    ]
    return figure(
        data,
        loops_summary(loops),
        showlegend=True,
        legend={"orientation": "h", "y": 0, "itemsizing": "constant"},
        margin={"l": 4, "r": 4, "t": 4, "b": 4},
        xaxis=axis(visible=False),
        yaxis=axis(visible=False, scaleanchor="x", autorange="reversed"),
    )


def _coil(length: int) -> list[tuple[float, float]]:
    ring = length / math.tau if length > 1 else 0
    radius = min(ring, max(10, math.sqrt(length) / 3))
    growth = 1.3 / math.tau if radius < ring else 0
    points, angle = [], 0.0
    for _ in range(length):
        points.append((radius * math.sin(angle), -radius * math.cos(angle)))
        turn = 1 / (radius or 1)
        angle, radius = angle + turn, radius + growth * turn
    return points


def _on_shelves(radii: list[float]) -> tuple[list[tuple[float, float]], float, float]:
    """The circles' centres, laid out left to right in rows, and the width and height of it all."""
    width = max(2 * max(radii), math.sqrt(2.2 * sum((2 * radius) ** 2 for radius in radii)))
    centres, left, top, shelf = [], 0.0, 0.0, 0.0
    for radius in radii:
        if left + 2 * radius > width:
            left, top, shelf = 0, top + shelf, 0
        centres.append((left + radius, top + radius))
        left, shelf = left + 2 * radius, max(shelf, 2 * radius)
    return centres, width, top + shelf


def deals_needed(grid: dict[str, Any]) -> Figure:
    past_budget = f"not finished after {grid['budget']:,} deals"
    unfinished = [
        (cards, players)
        for players, row in zip(grid["players"], grid["rounds"], strict=True)
        for cards, rounds in zip(grid["cards"], row, strict=True)
        if rounds is None
    ]
    hover = "%{y} players, %{x} cards<br>%{text}<extra></extra>"
    data = [
        {
            "type": "heatmap",
            "x": grid["cards"],
            "y": grid["players"],
            "z": [[rounds and round(math.log10(rounds), 2) for rounds in row] for row in grid["rounds"]],
            "text": [[counted(rounds, "deal") if rounds else past_budget for rounds in row] for row in grid["rounds"]],
            "hovertemplate": hover,
            **log_colour_scale("deals", grid["budget"], step=3),
        },
        {
            "type": "scatter",
            "mode": "markers",
            "name": past_budget,
            "x": [cards for cards, _ in unfinished],
            "y": [players for _, players in unfinished],
            "hoverinfo": "skip",
            "marker": {"symbol": "x-thin", "size": 5, "line": {"color": INK, "width": 1}},
        },
    ]
    summary = (
        f"Deals needed for {grid['players'][0]} to {grid['players'][-1]} players and up to "
        f"{grid['cards'][-1]} cards. They grow steeply with both; "
        f"{len(unfinished)} of the runs had {past_budget}."
    )
    return figure(
        data,
        summary,
        showlegend=True,
        xaxis=axis("cards", showgrid=False, range=[0.5, grid["cards"][-1] + 0.5]),
        yaxis=axis("players", showgrid=False, dtick=1, range=[1.5, grid["players"][-1] + 0.5]),
    )
