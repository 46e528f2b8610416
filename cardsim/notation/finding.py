"""Finds the deals in a paste as they are written: in its structure first, and then in whatever text is left."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardsim.core.errors import OverLimit, quoted
from cardsim.core.limits import MAX_DEALS, TOO_MANY_DEALS
from cardsim.core.wording import counted, player
from cardsim.notation.asides import asides_in
from cardsim.notation.candidates import Weight
from cardsim.notation.canonical import canonical_deal, whole_paste_as_a_deal
from cardsim.notation.hands import Candidate, Hand, candidates_in
from cardsim.notation.layouts import laid_out
from cardsim.notation.links import links_in
from cardsim.notation.literals import Literals
from cardsim.notation.options import OPTIONS
from cardsim.notation.pairing import deals_of, nearest_to_a_deal
from cardsim.notation.prose import stretches_in
from cardsim.notation.remarks import Remark, remarks_in
from cardsim.notation.scanner import lines_in
from cardsim.notation.seats import with_jack_as_a_name
from cardsim.notation.tables import table_in
from cardsim.notation.text import Fault, Span, gaps_between
from cardsim.notation.tokens import Entry, Listing, Taken, Word, tokens_of
from cardsim.notation.wrapping import unwrapped
from cardsim.notation.written import Written


class Found(NamedTuple):
    # With the escapes of its links undone.
    text: str
    deals: list[Written]
    # What the text says outside any link, row or record.
    remarks: list[Remark]
    # Structure that belongs to no one deal.
    frame: list[Span]
    notes: list[str]
    nearest: Span | None


def found_in(text: str, layout: str | None, players: str | None = None) -> Found:
    if deal := whole_paste_as_a_deal(text):
        return Found(text, [deal], [], [], [], None)
    text, links = links_in(text)
    table = table_in(text, layout)
    rows = _Spans([piece.span for piece in table.taken])
    links = [link for link in links if not rows.hold(link.span)]
    taken = sorted([*table.taken, *(Taken(link.span) for link in links)], key=_start)
    loose = list(gaps_between([piece.span for piece in taken], Span(0, len(text))))
    literals = Literals(text, loose, layout)
    remarks, spoken = _remarks(text, loose, literals.records)
    entries = sorted([*table.entries, *links, *literals.entries], key=_start)
    if len(entries) > MAX_DEALS:
        raise OverLimit(TOO_MANY_DEALS)
    layout = layout or next((remark.value for remark in remarks if remark.field == "hands"), None)
    taken = sorted([*taken, *literals.taken, *spoken], key=_start)
    players = players or next((remark.value for remark in remarks if remark.field == "players"), "")
    seats = int(players) if players in OPTIONS["players"].choices else 2
    at_least = Weight.SURE if entries else Weight.FAINT
    has_one_deck = any(remark.field == "dealt" for remark in remarks)
    candidates, labels = _candidates(text, Span(0, len(text)), taken, layout)
    if seats > 2 and not layout and any(each.stretch.layout for each in candidates):
        # A few short lines look like columns, unless there is one for each player.
        in_rows = _candidates(text, Span(0, len(text)), taken, "rows")
        candidates, labels = in_rows if len(in_rows[0]) == seats != len(candidates) else (candidates, labels)
    deals = deals_of(candidates, at_least=at_least, has_one_deck=has_one_deck, seats=seats)
    listed, notes = _deals_in_entries(text, entries, layout)
    if len(deals) + len(listed) > MAX_DEALS:
        raise OverLimit(TOO_MANY_DEALS)
    return Found(
        text,
        sorted(deals + listed, key=_start) if deals and listed else deals + listed,
        sorted(remarks + literals.remarks, key=_start),
        [*table.frame, *labels],
        notes,
        None if deals or listed else nearest_to_a_deal(candidates),
    )


def _start(piece: Taken | Entry | Remark | Written) -> int:
    return piece.span.start


class _Spans:
    """Spans that do not overlap, unless one holds the other."""

    def __init__(self, spans: Sequence[Span]) -> None:
        self.spans: list[Span] = []
        for span in sorted(spans):
            if not self.spans or span.end > self.spans[-1].end:
                self.spans.append(span)

    def hold(self, span: Span) -> bool:
        index = bisect_right(self.spans, span.start, key=lambda each: each.start)
        return index > 0 and span.start < self.spans[index - 1].end


def _remarks(text: str, loose: list[Span], records: list[Span]) -> tuple[list[Remark], list[Taken]]:
    """The remarks, and those of them that the scanner has to pass over. It skips comments by itself."""
    found = [remark for span in _outside(loose, records) for remark in remarks_in(text, span)]
    comments, unread = map(_Spans, asides_in(text) if found else ([], []))
    found = [remark for remark in found if not unread.hold(remark.span)]
    return found, [Taken(_with_its_full_stop(text, remark.span)) for remark in found if not comments.hold(remark.span)]


def _with_its_full_stop(text: str, words: Span) -> Span:
    """Left by itself, the dot would be a plain card."""
    is_closed = text[words.end : words.end + 2].rstrip() == "."
    return Span(words.start, words.end + is_closed)


def _outside(loose: list[Span], records: list[Span]) -> Iterator[Span]:
    if not records:
        return iter(loose)
    whole = Span(loose[0].start, loose[-1].end)
    return gaps_between(sorted([*gaps_between(loose, whole), *records]), whole)


def _candidates(text: str, within: Span, taken: list[Taken], layout: str | None) -> tuple[list[Candidate], list[Span]]:
    lines = lines_in(text, within, taken)
    lines = with_jack_as_a_name(lines) if "Jack" in within.of(text) else lines
    stretches, labels = stretches_in(laid_out(lines, layout))
    return [candidate for stretch in unwrapped(stretches) for candidate in candidates_in(stretch)], labels


def _deals_in_entries(text: str, entries: list[Entry], layout: str | None) -> tuple[list[Written], list[str]]:
    deals: list[Written] = []
    empty: list[Span] = []
    for entry in entries:
        if any(remark.field == "game" and remark.value == "tag" for remark in entry.remarks):
            continue
        found = _deals_in_entry(text, entry, layout)
        deals += [deal._replace(frame=deal.frame + entry.frame, remarks=entry.remarks) for deal in found]
        empty += [entry.cells[0]] * (not found)
    if not empty:
        return deals, []
    first = f"{quoted(empty[0].of(text))} on line {text.count(chr(10), 0, empty[0].start) + 1}"
    return deals, [f"Left out: {counted(len(empty), 'row')} with no deal, beginning with {first}."]


def _deals_in_entry(text: str, entry: Entry, layout: str | None) -> list[Written]:
    if len(entry.cells) == 1 and (deal := canonical_deal(text, entry.cells[0])):
        return [deal]
    if len(entry.cells) == 1:
        candidates, _ = _candidates(text, entry.cells[0], Literals(text, entry.cells, layout).taken, layout)
        return deals_of(candidates, at_least=Weight.CHANCE, has_one_deck=True)
    hands = [_hand_in(text, cell) for cell in entry.cells]
    if all(word.is_prose for hand in hands for word in hand):
        return []
    for seat, hand in enumerate(hands):
        if not hand:
            raise Fault(f"{player(seat)} has no cards. Add their hand.", entry.span)
    return [Written(tuple(hands))]


def _hand_in(text: str, cell: Span) -> Hand:
    """Whatever stands in a hand's cell is in the hand."""
    lines = lines_in(text, cell, Literals(text, [cell], "rows").taken)
    parts = (token.words if isinstance(token, Listing) else [token] for token in tokens_of(lines))
    return tuple(word for part in parts for word in part if isinstance(word, Word))
