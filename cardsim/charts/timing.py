"""Figures on how long people would take."""

import math
from typing import Any

from cardsim.charts.lab import SETUP_COLOURS, Runs, about
from cardsim.charts.style import ACCENT, BAND_COLOURS, INK, MUTED, SERIES_DASHES, Figure, Heading, axis, figure
from cardsim.core.wording import counted
from cardsim.lab import timing
from cardsim.lab.savings import AS_IT_IS, Savings, Timed

_NO_GAIN = BAND_COLOURS[5]
_MOST_POINTS = 400
_LONG_BAR = 0.7
_SHARE_SHOWN = 0.98


def finishing(runs: Runs) -> Figure:
    """The chance that the game is over, and that someone is out, by each minute."""
    first = runs[0][0]
    available = first.pace.minutes
    ended = [timing.Times(tally.times, tally.ended).minutes_for(_SHARE_SHOWN) or 0 for _, tally in runs]
    reach = max(1.15 * available, *ended)
    data = []
    for index, (setup, tally) in enumerate(runs):
        letter, colour = f"{'AB'[index]}: " * (len(runs) > 1), SETUP_COLOURS[index]
        over = {"color": colour, "width": 3, "dash": SERIES_DASHES[index]}
        data.append(_curve(f"{letter}the game is over", timing.to_the_end(tally), reach, over))
        if setup.pack.players > 2:
            out = {"color": colour, "width": 1.5, "dash": "dash"}
            data.append(_curve(f"{letter}someone is out", timing.to_the_first_out(setup, tally), reach, out))
    pace = first.pace.in_words(with_shuffles=any(tally.shuffles for _, tally in runs))
    mark = {"x0": available, "x1": available, "yref": "paper", "y0": 0, "y1": 1}
    label = {"text": f" {counted(available, 'minute')} ", "x": available, "y": 0, "yanchor": "bottom"}
    return figure(
        data,
        timing.in_a_sentence(*runs[0]) or "No games yet.",
        Heading("How long will it take?", f"At {pace}. {about(runs)}"),
        showlegend=len(data) > 1,
        shapes=[{"type": "line", "line": {"color": INK, "width": 1, "dash": "dot"}, **mark}],
        annotations=[
            label
            | {"xanchor": "left" if available < reach / 2 else "right", "showarrow": False, "font": {"color": INK}}
        ],
        xaxis=axis("minutes", range=[0, reach]),
        yaxis=axis("share of games", range=[0, 101], ticksuffix="%"),
    )


def _curve(name: str, times: timing.Times, reach: float, line: dict[str, Any]) -> dict[str, Any]:
    points = [(minutes, games) for minutes, games in times.so_far().items() if minutes <= reach]
    last = points[-1][1] if points else 0
    points = [(0, 0), *points[:: max(1, len(points) // _MOST_POINTS)], (reach, last)]
    return {
        "type": "scatter",
        "mode": "lines",
        "name": name,
        "x": [round(minutes, 2) for minutes, _ in points],
        "y": [round(100 * games / max(1, times.games), 2) for _, games in points],
        "line": line | {"shape": "hv"},
        "hovertemplate": f"By minute %{{x:,.1f}}, {name}: %{{y:.1f}}%<extra></extra>",
    }


def time_saved(ranked: Savings) -> Figure:
    """Each bar is a median, with the minutes gained or lost beside it."""
    rows = sorted([ranked.now, *ranked.changes], key=lambda row: row.median or math.inf)
    now = ranked.now.median
    # Far slower games would leave no room to tell the others apart, so their bars run off the chart.
    reach = 2 * (now or max(row.median or 1 for row in rows))
    is_long = [(row.median or math.inf) > _LONG_BAR * reach for row in rows]
    bars = {
        "type": "bar",
        "orientation": "h",
        "y": [f"<b>{row.change}</b>" if row is ranked.now else row.change for row in rows],
        "x": [min(row.median or reach, reach) for row in rows],
        "customdata": [[ranked.now, *ranked.changes].index(row) for row in rows],
        "text": [_beside_the_bar(row, now) for row in rows],
        "hovertext": [_in_words(row) for row in rows],
        "hoverinfo": "text",
        "textposition": ["inside" if long else "outside" for long in is_long],
        "cliponaxis": False,
        "constraintext": "none",
        "textangle": 0,
        "textfont": {"color": INK},
        "marker": {"color": [_colour(row, ranked.now) for row in rows]},
    }
    setup = ranked.now.setup
    available = setup.pace.minutes
    line = {"type": "line", "x0": available, "x1": available, "yref": "paper", "y0": 0, "y1": 1, "layer": "below"}
    label = {"text": f"your {available:,} min", "x": available, "y": 1, "yref": "paper", "yanchor": "bottom"}
    pace = setup.pace.in_words(with_shuffles=True)
    return figure(
        [bars],
        _best_change(ranked),
        Heading("What would save time", f"At {pace}, and for each change at least: {setup.in_full(ranked.games)}"),
        shapes=[line | {"line": {"color": MUTED, "width": 1, "dash": "dot"}}] * (available < reach),
        annotations=[label | {"showarrow": False, "font": {"color": INK}}] * (available < reach),
        margin={"l": 48, "r": 16, "t": 22, "b": 44},
        bargap=0.25,
        xaxis=axis("median minutes", range=[0, reach], showgrid=False),
        yaxis=axis(autorange="reversed", ticksuffix=" ", dtick=1, type="category", showgrid=False),
    )


def _is_clear(row: Timed, now: Timed) -> bool:
    if row.median is None or now.median is None:
        return row.median != now.median
    return abs(row.median - now.median) > math.hypot(row.margin, now.margin)


def _colour(row: Timed, now: Timed) -> str:
    if row is now:
        return INK
    return ACCENT if _is_clear(row, now) and (row.median or math.inf) < (now.median or math.inf) else _NO_GAIN


def _beside_the_bar(row: Timed, now: float | None) -> str:
    endless = f"{row.share_not_ending:.0%} run on"
    if row.median is None:
        return endless
    gain = f"{row.median - now:+,.1f}".replace("-", "−") if now and row.median != now else f"{row.median:,.1f} min"
    gain = "same" if row.median == now and row.change != AS_IT_IS else gain
    return gain + f", {endless}" * (row.share_not_ending >= 0.005)


def _in_words(row: Timed) -> str:
    median = f"half end within {row.median:,.1f} ± {row.margin:,.1f} minutes" if row.median else "most do not end"
    return f"{row.change}: {median}"


def _best_change(ranked: Savings) -> str:
    now = ranked.now
    best = next((row for row in ranked.changes if _colour(row, now) == ACCENT), None)
    if best is None or best.median is None:
        return "No single change clearly saves time."
    before = f", not {timing.duration(now.median)}" if now.median else ""
    after = timing.duration(best.median)
    return f"Best change: {best.change}. Half of the games then end within {after}{before}."
