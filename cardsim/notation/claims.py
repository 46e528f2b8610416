"""The result that a paste claims for its deal."""

import re
from collections.abc import Mapping

from cardsim.core.cards import Deal
from cardsim.notation.remarks import CLAIM_FIELDS, Remark, without_decimals


def claim_in(said: Mapping[str, Remark], deal: Deal) -> dict[str, int]:
    numbers = {field: claimed_number(said[field]) for field in CLAIM_FIELDS if field in said}
    claim = {field: number for field, number in numbers.items() if number is not None}
    # "52 cards" or "26 cards" on its own describes the deal, not the game.
    if claim.get("cards") in (len(deal.cards), *map(len, deal)) and "rounds" not in claim:
        del claim["cards"]
    return claim


def claimed_number(claim: Remark) -> int | None:
    """The number in a claim such as "8,344" or "P2"."""
    value = without_decimals(claim.value.strip())
    if claim.field == "winner":
        seat = re.fullmatch(r"(?:p|player ?)?([1-6ab])", value.lower())
        return int(seat[1].replace("a", "1").replace("b", "2")) if seat else None
    digits = re.sub(r"[,.' ]", "", value)
    return int(digits) if re.fullmatch("[0-9]{1,15}", digits) else None
