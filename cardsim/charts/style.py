"""The look that all figures share. Colours are the page's CSS variables, so they follow its theme."""

import math
from typing import Any

Figure = dict[str, Any]

PLAYER_COLOURS = ("var(--player-1)", "var(--player-2)")
SERIES_COLOURS = (*PLAYER_COLOURS, "var(--series-3)", "var(--series-4)")
SERIES_DASHES = ("solid", "dot", "dash", "dashdot")
ACCENT, INK, MUTED, LINE = "var(--accent)", "var(--ink)", "var(--muted)", "var(--line)"
SURFACE, WASH, EDGE = "var(--surface)", "var(--wash)", "var(--edge)"


def axis(title: str = "", **settings: Any) -> dict[str, Any]:
    return {
        "title": {"text": title, "standoff": 6},
        "gridcolor": LINE,
        "linecolor": LINE,
        "zeroline": False,
        "fixedrange": True,
        "separatethousands": True,
        **settings,
    }


def figure(data: list[dict[str, Any]], summary: str, **layout: Any) -> Figure:
    """`summary` says in words what the figure shows, for those who cannot see it."""
    return {
        "data": data,
        "layout": {
            "meta": {"summary": summary},
            "paper_bgcolor": SURFACE,
            "plot_bgcolor": SURFACE,
            "font": {"family": "system-ui, sans-serif", "color": MUTED, "size": 13},
            "hoverlabel": {"bgcolor": SURFACE, "bordercolor": MUTED, "font": {"color": INK}},
            "margin": {"l": 60, "r": 16, "t": 30, "b": 46},
            "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom"},
            **layout,
        },
    }


def timeline_layout(round_name: str, first: int, last: int, **y_axis: Any) -> dict[str, Any]:
    """Fixed margins and range, from which the page places the playback cursor without asking Plotly."""
    whole_ticks = {"dtick": 1} if last - first < 8 else {}
    return {
        "margin": {"l": 46, "r": 18, "t": 28, "b": 42, "autoexpand": False},
        "xaxis": axis(f"{round_name}s played", range=[first, last], showgrid=False, **whole_ticks),
        "yaxis": axis("cards", **y_axis),
    }


def escaped(text: str) -> str:
    """Text that Plotly shows as it is, not as markup."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def colour_scale(title: str, **bar: Any) -> dict[str, Any]:
    return {
        "colorscale": [[stop / 4, f"var(--scale-{stop})"] for stop in range(5)],
        "colorbar": {"title": {"text": title}, "thickness": 12, "outlinewidth": 0, **bar},
    }


def log_colour_scale(title: str, largest: int, step: int = 1) -> dict[str, Any]:
    """For a heat map whose values are logarithms to base 10."""
    powers = list(range(0, len(str(largest)), step))
    names = {6: "1 million", 9: "1 billion"}
    ticks = [names.get(power, f"{10**power:,}") for power in powers]
    return {
        "zmin": 0,
        "zmax": math.log10(max(2, largest)),
        **colour_scale(title, tickvals=powers, ticktext=ticks),
    }
