"""Figures from a tally, each with its 95% margin of error."""

import math
from itertools import accumulate
from typing import Any, NamedTuple

from cardsim.core.wording import counted, player
from cardsim.lab import timing
from cardsim.lab.setup import Setup
from cardsim.lab.tally import HOLDINGS, Tally

Z_95 = 1.959964


class Estimate(NamedTuple):
    value: float
    margin: float = 0.0

    def in_words(self, unit: str = "") -> str:
        """Rounded to where the margin says the digits stop meaning anything."""
        if not self.margin:
            return f"{self.value:,.4f}".rstrip("0").rstrip(".") + unit
        digits = max(0, 1 - math.floor(math.log10(self.margin)))
        return f"{self.value:,.{digits}f}{unit} ± {self.margin:,.{digits}f}"


def wilson_interval(count: int, games: int) -> tuple[float, float]:
    """The shares that the count leaves open, at 95%. It holds for rare events too."""
    share, pull = count / games, Z_95**2 / games
    centre = (share + pull / 2) / (1 + pull)
    reach = Z_95 * math.sqrt(share * (1 - share) / games + pull / games / 4) / (1 + pull)
    return centre - reach, centre + reach


def percent(count: int, games: int) -> Estimate:
    """The margin reaches the farther end of Wilson's interval."""
    share = count / games
    return Estimate(100 * share, 100 * max(abs(end - share) for end in wilson_interval(count, games)))


class Lengths:
    """The lengths of the games that ended. There must be at least one."""

    def __init__(self, tally: Tally) -> None:
        self.counts = dict(sorted(tally.lengths.items()))
        self.games = tally.ended
        self.shortest, self.longest = min(self.counts), max(self.counts)
        self.mode = max(self.counts, key=self.counts.__getitem__)
        mean = sum(length * count for length, count in self.counts.items()) / self.games
        second, fourth = (
            sum((length - mean) ** power * count for length, count in self.counts.items()) / self.games
            for power in (2, 4)
        )
        self.population_sd = math.sqrt(second)
        sd = math.sqrt(second * self.games / max(1, self.games - 1))
        self.mean = Estimate(mean, _student_95(self.games - 1) * sd / math.sqrt(self.games))
        self.sd = Estimate(sd, Z_95 * math.sqrt(max(0, fourth - second**2) / self.games) / (2 * sd) if sd else 0)

    def nth_shortest(self, number: int) -> int:
        return next(
            length for length, upto in zip(self.counts, accumulate(self.counts.values()), strict=True) if upto >= number
        )

    @property
    def median(self) -> float:
        return (self.nth_shortest((self.games + 1) // 2) + self.nth_shortest(self.games // 2 + 1)) / 2

    def at_least(self) -> dict[int, int]:
        """For each length, how many games were that long or longer."""
        shorter = accumulate(self.counts.values(), initial=0)
        return {length: self.games - count for length, count in zip(self.counts, shorter, strict=False)}


def _student_95(freedom: int) -> float:
    """Student's t, since a class adds games one at a time. From 5 on, a series that is within 1%."""
    if freedom < 5:
        return (0.0, 12.706, 4.303, 3.182, 2.776)[freedom]
    return Z_95 + 2.372 / freedom + 2.823 / freedom**2


def gain_in_length(tallies: list[Tally]) -> Estimate:
    """The second tally's mean length less the first's. Both have games that ended."""
    before, after = (Lengths(tally).mean for tally in tallies)
    return Estimate(after.value - before.value, math.hypot(before.margin, after.margin))


def which_is_longer(runs: list[tuple[Setup, Tally]]) -> str:
    """The answer that two set-ups side by side are asked for; nothing until there is one."""
    tallies = [tally for _, tally in runs]
    is_partial = any(setup.is_exact and tally.games < setup.distinct_deals for setup, tally in runs)
    if len(runs) < 2 or is_partial or min(tally.ended for tally in tallies) < 2:
        return ""
    gain, margin = gain_in_length(tallies)
    margin = 0 if all(setup.is_exact for setup, _ in runs) else margin
    if abs(gain) <= margin:
        return "No clear difference in mean length."
    name = runs[0][0].game.round_name if runs[0][0].game is runs[1][0].game else "round"
    by = Estimate(abs(gain), margin).in_words()
    return f"B's games are {'longer' if gain > 0 else 'shorter'} than A's, by {by} {name}s on average."


def record_breakers(tally: Tally) -> list[tuple[int, int]]:
    """The number and the length of each game that was longer than all before it."""
    breakers = [(-1, 0)]
    for number, length in sorted((number, length) for length, number in tally.first_of_length.items()):
        if length > breakers[-1][1]:
            breakers.append((number, length))
    return breakers[1:]


def held(tally: Tally, first: int, second: int | None = None) -> tuple[int, int]:
    """The games in which player 1 was dealt that many of the key cards, and how many of them they won."""
    seconds = range(HOLDINGS) if second is None else [second]
    cells = [tally.held.get(first * HOLDINGS + each, (0, 0)) for each in seconds]
    return sum(games for games, _ in cells), sum(wins for _, wins in cells)


def summary(setup: Setup, tally: Tally) -> dict[str, Any]:
    """The JSON of `cardsim simulate`, but for the games that have to be replayed."""
    lengths = Lengths(tally) if tally.ended else None
    is_exact = setup.is_exact and tally.games == setup.distinct_deals
    fields = {
        "game": setup.game_name,
        "rules": {name: value for name, value in setup.rules.items() if name != "seed"},
        **setup.pack._asdict(),
        "dealing": setup.dealing,
        "seed": setup.seed,
        "games": tally.games,
        "exact": is_exact,
        "distinct_deals": setup.distinct_deals,
        "mean_rounds": lengths and lengths.mean.value,
        "margin_rounds": lengths and (0.0 if setup.is_exact else lengths.mean.margin),
        "sd_rounds": lengths and (lengths.population_sd if is_exact else lengths.sd.value),
        "median_rounds": lengths and lengths.median,
        "mode_rounds": lengths and lengths.mode,
        "mean_cards": lengths and tally.cards / tally.ended,
        "mean_shuffles": lengths and tally.shuffles / tally.ended,
        "minutes": timing.in_minutes(setup, tally),
        "wins": [*tally.wins, *[0] * setup.pack.players][: setup.pack.players],
        "draws": tally.draws,
        "loops": tally.loops,
        "unfinished": tally.unfinished,
        "histogram": lengths.counts if lengths else {},
    }
    for count in setup.game.counts:
        total = tally.counts.get(count.field, 0)
        fields[count.total] = total if count.kind is bool else lengths and total / tally.ended
    return fields


def table(setup: Setup, tally: Tally) -> dict[str, str]:
    """The summary in words, for the page and the command."""
    figures, name = summary(setup, tally), setup.game.round_name

    def share(count: int, games: int = tally.games) -> str:
        if not count or not games:
            return "none"
        estimate = percent(count, games)
        is_plain = setup.is_exact or count < 1000
        return f"{count:,} ({estimate.value:.3g}%)" if is_plain else estimate.in_words("%")

    how = " (all, exact)" if figures["exact"] else " (the first in order: no fair sample)" * setup.is_exact
    rows = {"Games": f"{tally.games:,}{how}"}
    if tally.ended:
        rows |= {
            "Mean length": f"{Estimate(figures['mean_rounds'], figures['margin_rounds']).in_words()} {name}s",
            "Spread (SD)": f"{figures['sd_rounds']:,.1f} {name}s",
            "Median": counted(figures["median_rounds"], name),
            "Mode": counted(figures["mode_rounds"], name),
            "Shortest": counted(min(tally.lengths), name),
            "Longest": counted(max(tally.lengths), name),
        }
    rows |= {f"{player(seat)} wins": share(wins) for seat, wins in enumerate(figures["wins"])}
    rows |= {"Draws": share(tally.draws), "Loops": share(tally.loops)}
    if tally.unfinished:
        rows["Not finished"] = share(tally.unfinished)
    for count in setup.game.counts if tally.ended else ():
        total = figures[count.total]
        rows[count.label] = share(min(total, tally.games)) if count.kind is bool else f"{total:,.2f}"
    if tally.shuffles and tally.ended:
        rows["Shuffles a game"] = f"{figures['mean_shuffles']:,.1f}"
    return rows


def time_table(setup: Setup, tally: Tally) -> dict[str, str]:
    """How long people would take, in words."""
    if not tally.games:
        return {}
    figures = timing.in_minutes(setup, tally)
    names = {"Half end within": "median", "9 in 10 within": "nine_in_ten", "First out (median)": "median_first_out"}
    rows = {}
    for name, field in list(names.items())[: 2 + (setup.pack.players > 2)]:
        minutes = figures[field]
        rows[name] = timing.duration(minutes) if minutes else "too many do not end"
    in_time = percent(timing.to_the_end(tally).games_within(setup.pace.minutes), tally.games)
    exact_or_not = f"{in_time.value:.3g}%" if setup.is_exact else in_time.in_words("%")
    return rows | {f"Done in {setup.pace.minutes:,} min": exact_or_not}
