"""A run of Tag Deal, as a result."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from cardsim.core.errors import OverLimit
from cardsim.core.result import Result
from cardsim.notebook.fields import WithJson

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from plotly.graph_objects import Figure

    from cardsim.tag.run import Run

_MOST_DEALS_KEPT = 1_000_000
_MOST_STACKS_KEPT = 20_000_000
_DEALS_AT_A_TIME = 10_000
_MOST_COLUMNS = 2_000
_MOST_CELLS = 200_000


@dataclass(frozen=True, kw_only=True, repr=False)
class TagDeal(WithJson[tuple["Run", "Run"]], Result):
    """Its arrays and its figure begin where the call began."""

    players: int
    position: str

    def __repr__(self) -> str:
        return f"<Tag Deal from {self.deal}: {self._source[1].headline()}>"

    @property
    def stacks(self) -> "NDArray[np.int64]":
        """A row for the start and for each deal, and a column for each player."""
        return self._table[:, 1:]

    @property
    def dealers(self) -> "NDArray[np.int64]":
        """Who deals next in each row of `stacks`, from 1."""
        return self._table[:, 0]

    def figure(self) -> "Figure":
        """The stacks as colour. In a long run, a column has each player's largest stack in many deals."""
        from cardsim.charts.standalone import as_plotly
        from cardsim.charts.tag import stacks_as_colour

        first, last = self._source
        deals = last.rounds - first.rounds
        stride = max(1, -(-deals // min(_MOST_COLUMNS, _MOST_CELLS // self.players)))
        rows, _ = first.rows(stride, -(-deals // stride))
        columns = [list(row.peaks or row.position.stacks) for row in rows]
        return as_plotly(stacks_as_colour(first.start, columns, first.rounds, stride))

    @cached_property
    def _table(self) -> "NDArray[np.int64]":
        """Dealt again only when asked for, since a run may have billions of deals."""
        import numpy as np

        run, last = self._source
        most = min(_MOST_DEALS_KEPT, _MOST_STACKS_KEPT // self.players)
        if last.rounds - run.rounds > most:
            raise OverLimit(
                f"The stacks of up to {most:,} deals can be listed. Take a part with max_rounds and resume."
            )
        parts = []
        while run.rounds < last.rounds:
            rows, run = run.rows(1, min(_DEALS_AT_A_TIME, last.rounds - run.rounds))
            positions = (row.position for row in rows if row.round < last.rounds)
            parts.append(np.array([(each.dealer + 1, *each.stacks) for each in positions]))
        return np.vstack([*parts, (last.position.dealer + 1, *last.position.stacks)]).astype(np.int64)


def tag_deal_of(first: "Run", last: "Run") -> TagDeal:
    result = last.result()
    return TagDeal.from_json(result.as_dict(), (first, last), **vars(result))
