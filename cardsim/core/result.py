"""How a game came out."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from cardsim.core.rules import Rules

Outcome = Literal["win", "draw", "loop", "unfinished"]


@dataclass(frozen=True)
class Loop:
    """`start` rounds are played before the repeated position first stands; it recurs every `length`."""

    start: int
    length: int


@dataclass(frozen=True)
class Result:
    """The result of one game. What is in `details` reads as attributes and as JSON fields too."""

    game: str
    deal: str
    rules: Rules
    outcome: Outcome
    winner: int | None
    rounds: int
    cards: int
    loop: Loop | None
    details: Mapping[str, Any] = field(default_factory=dict)

    def __getattr__(self, name: str) -> Any:
        details = vars(self).get("details", {})
        if name not in details:
            raise AttributeError(f"This result has no field {name!r}")
        return details[name]

    def with_details(self, **details: Any) -> "Result":
        return replace(self, details={**self.details, **details})

    def as_dict(self) -> dict[str, Any]:
        """The result as its JSON object."""
        fields = {name: value for name, value in vars(self).items() if name != "details"}
        return {**fields, "rules": dict(self.rules), "loop": self.loop and asdict(self.loop), **self.details}
