"""Results that have their command's JSON behind them."""

from dataclasses import fields
from typing import TYPE_CHECKING, Any, Self


class WithJson:
    """For a dataclass. What it keeps for itself is no field, or pandas would make a column of it."""

    _json: dict[str, Any]

    @classmethod
    def _made(cls, json: dict[str, Any], **known: Any) -> Self:
        """`known` overrules the JSON, and its names that begin with an underscore are kept aside."""
        names = {field.name for field in fields(cls)}  # type: ignore[arg-type]
        made = cls(**{name: value for name, value in (json | known).items() if name in names})
        vars(made).update({name: value for name, value in known.items() if name.startswith("_")}, _json=json)
        return made

    def as_dict(self) -> dict[str, Any]:
        """The result as its JSON object."""
        return dict(self._json)

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            """A game's own fields."""
            try:
                return vars(self)["_json"][name]
            except KeyError:
                raise AttributeError(f"This result has no field {name!r}") from None
