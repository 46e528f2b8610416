"""What the groups in brackets mean: a card, a list of cards, a record with a deal, or nothing of the kind."""

import re
from collections.abc import Sequence

from cardsim.notation.brackets import Field, Group, groups_in
from cardsim.notation.labels import Label, label_named, seat_named
from cardsim.notation.lists import card_of, listings_of
from cardsim.notation.remarks import Remark, remark_under
from cardsim.notation.scanner import lines_in
from cardsim.notation.spellings import Kind, spelled
from cardsim.notation.text import INVISIBLE, Fault, Span
from cardsim.notation.tokens import Break, Entry, Listing, Taken, Token, Word, size_of, tokens_of

# As in deque(…), new int[]{…}, Arrays.asList(…) and vec![…].
_CALLEE = re.compile(r"(?:new )?(?:\[\d*\])?[^\W\d][\w.:]*(?:<[^<>\n]*>)?(?:\[\d*\] ?)?!?\Z")
_AFTER_A_WORD = re.compile(r"(?<=[\w♠♥♦♣>!])|(?<=[\d\[]\])|(?<=\] )")
_LONGEST_CALLEE = 60
_LIST_SIGN = re.compile("[,'\"\n]")
_PAIR = re.compile(r"""(["']?)(\w{1,9})\1, ?(["']?)(\w{1,9})\3""")
_LAST_WORD = re.compile(r"[^\s,;|/(\[{]{1,20}\Z")
_LAST_NAME = re.compile(r"([\w ]+?|\w+\[\d\])\W*\Z")
_DECLARED = re.compile(r"(?:\[\d{0,4}\]){1,2} ?[=:]|\[[^][\n]{1,30}\] ?=")
_COUNT_OR_YEAR = re.compile(r"(?<=\w )(?<!vs )\((?:[1-9]\d{0,2}|(?:19|20)\d\d)\)")
_COMPUTING = re.compile(r"(?:range|seq|rep|linspace|rand[a-z]*)\Z", re.IGNORECASE)
_REORDERING = re.compile(r"(?:\brev|reversed?|flip|sort(?:ed)?|shuffled?|sample|permutation)\Z", re.IGNORECASE)
_SLICE = re.compile(r"\[[-\d]{0,4}(?::[-\d]{0,4}){1,2}\]")
_REVERSING = re.compile(r"\]\[::-1\]")
_NEVER_RUN = "This would change the cards' order, but code is only read here, never run. Paste what it prints."
_PADDING = f" \t\n,;{INVISIBLE}"
_RANK_KEYS = ("rank", "value", "face", "val", "number", "num", "r", "v", "valeur", "wert", "name", "code", "card")
_SUIT_KEYS = ("suit", "suite", "color", "colour", "s", "couleur", "farbe")
_NAME_KEYS = ("name", "player", "id", "seat")
_LONGEST_ASIDE = 60


class Literals:
    """Reads every literal in some spans of the text."""

    def __init__(self, text: str, within: Sequence[Span], layout: str | None) -> None:
        self.text, self.layout = text, layout
        self.entries: list[Entry] = []
        self.remarks: list[Remark] = []
        # What is written in these is read by its keys, and not as prose.
        self.records: list[Span] = []
        groups = [group for span in within for group in groups_in(text, span)]
        self.taken = [piece for group in groups for piece in self._taken(group, is_nested=False)]

    def _taken(self, group: Group, *, is_nested: bool) -> list[Taken]:
        start, end = group.span
        if end - start == 2 or _DECLARED.match(self.text, start):
            return []
        follows_a_word = _AFTER_A_WORD.match(self.text, start)
        if follows_a_word and self._marks_a_card(group):
            return [Taken(group.span, stops=False)]
        callee = _CALLEE.search(self.text, max(0, start - _LONGEST_CALLEE), start) if follows_a_word else None
        whole = Span(callee.start() if callee else start, end)
        if _REVERSING.match(self.text, start - 1):
            raise Fault(_NEVER_RUN, group.span)
        if callee and (_COMPUTING.search(callee[0]) or _SLICE.fullmatch(group.span.of(self.text))):
            return [Taken(whole)]
        if group.fields:
            return self._record(group, whole)
        return self._items(group, whole, is_nested=is_nested)

    def _items(self, group: Group, whole: Span, *, is_nested: bool) -> list[Taken]:
        start = group.span.start
        callee = Span(whole.start, start).of(self.text)
        inner = [piece for child in group.children for piece in self._taken(child, is_nested=True)]
        tokens = self._pair(group) or tokens_of(lines_in(self.text, group.inside, inner))
        is_round = self.text[start] == "("
        stands_alone = not (is_nested or callee)
        # Round brackets with nothing but words in them belong to prose, or stand between hands.
        is_plain = is_round and stands_alone and not inner and not _LIST_SIGN.search(self.text, *group.inside)
        # By itself, [J, c] is a hand with a plain card.
        has_plain_c = stands_alone and any(isinstance(each, Word) and each.text in ("c", "C") for each in tokens)
        card = None if is_plain or has_plain_c else card_of(tokens, whole, is_call=is_round or bool(callee))
        read: Sequence[Token] = [card] if card else []
        if not (card or is_plain):
            read = listings_of(tokens, Span(whole.start, start), self.layout, is_nested=is_nested, is_tuple=is_round)
        if read and _REORDERING.search(callee):
            raise Fault(_NEVER_RUN, Span(whole.start, start))
        if read:
            return [Taken(whole, read, stops=False)]
        return [Taken(group.span, stops=False)] if is_round and self._is_aside(group, tokens) else inner

    def _pair(self, group: Group) -> list[Token]:
        """A long paste may hold thousands, which need no scanner."""
        pair = _PAIR.fullmatch(self.text, *group.inside)
        sides = ((2, Break.SPACE), (4, Break.COMMA))
        return (
            [Word(pair[side], *pair.span(side), before, spelled(pair[side])) for side, before in sides] if pair else []
        )

    def _marks_a_card(self, group: Group) -> bool:
        """As in 9♥(D) or K(13)."""
        start = group.span.start
        before = _LAST_WORD.search(self.text, max(0, start - 20), start)
        if not before or not re.fullmatch(r"[\w♠♥♦♣ ]{1,12}", group.inside.of(self.text)):
            return False
        card = spelled(before[0])
        return len(card.symbols) == 1 and card.kind >= Kind.CHANCE and before[0] != "c"

    def _is_aside(self, group: Group, tokens: Sequence[Token]) -> bool:
        """As in "K 7 J (my hand)" or "K 7 J (3)": a few words beside the cards, which hold none."""
        start, end = group.span
        words = [token for token in tokens if isinstance(token, Word)]
        cards = [word for word in words if not word.is_prose]
        is_count = _COUNT_OR_YEAR.match(self.text, start)
        is_prose = len(cards) < len(words) and size_of(cards) <= 2
        return end - start <= _LONGEST_ASIDE and len(words) == len(tokens) and bool(is_count or is_prose)

    def _record(self, group: Group, whole: Span) -> list[Taken]:
        fields = {self._name(field.key): field for field in group.fields if field.key}
        entries_before = len(self.entries)
        tokens: Sequence[Token] = []
        if entry := self._entry(fields, whole):
            self.entries.append(entry)
        elif card := self._card(fields, Span(whole.start, group.span.start)):
            tokens = [card]
        else:
            tokens = self._named_lists(group.fields, Span(whole.start, group.span.start))
        if not tokens and len(self.entries) == entries_before:
            return []
        self.records.append(whole)
        return [Taken(whole, tokens, stops=not tokens)]

    def _name(self, key: Span) -> str:
        name = _LAST_NAME.search(key.of(self.text)[-_LONGEST_CALLEE:].replace(INVISIBLE, ""))
        return name[1].strip().lower() if name else ""

    def _bare(self, value: Span) -> Span:
        """The value without the space and the quotes around it."""
        written = value.of(self.text)
        start, end = value.end - len(written.lstrip(_PADDING)), value.start + len(written.rstrip(_PADDING))
        is_string = end - start > 1 and self.text[start] == self.text[end - 1] and self.text[start] in "\"'"
        return Span(start + is_string, max(start, end) - is_string)

    def _facts(self, fields: dict[str, Field]) -> list[Remark]:
        facts = []
        for name, field in fields.items():
            if name in ("rules", "options", "reading") and field.groups:
                facts += self._facts({self._name(each.key): each for each in field.groups[0].fields if each.key})
                facts += [Remark(field.key, "", "")] if field.key else []
            elif field.key and not field.groups:
                value = self._bare(field.value).of(self.text)
                facts += filter(None, [remark_under(name, value, Span(field.key.start, field.value.end))])
        return facts

    def _entry(self, fields: dict[str, Field], whole: Span) -> Entry | None:
        seats = sorted((seat, name) for name in fields if (seat := seat_named(name)) is not None)
        deal = fields.get("deal")
        if deal and not deal.value.of(self.text).strip(_PADDING).isdigit():
            cells = [deal]
        else:
            cells = [fields[name] for _, name in seats] if len(seats) > 1 else []
        is_nested = any(group.fields for cell in cells for group in cell.groups)
        # Seats may be given other things too: {"player1": "Ann", "hand1": […], …}.
        if not cells or is_nested or len(dict(seats)) < len(seats):
            return None
        frame = tuple(cell.key for cell in cells if cell.key)
        return Entry(whole, tuple(self._bare(cell.value) for cell in cells), tuple(self._facts(fields)), frame)

    def _card(self, fields: dict[str, Field], callee: Span) -> Word | None:
        rank = next((fields[key] for key in _RANK_KEYS if key in fields), None)
        suit = next((fields[key] for key in _SUIT_KEYS if key in fields), None)
        if rank is None or any(field.groups for field in (rank, suit) if field):
            return None
        parts = [field for field in (rank, suit) if field]
        words = [word for field in parts for word in self._first_word(field.value)]
        is_card = bool(suit) or "rank" in fields or (len(fields) == 1 and "name" not in fields)
        if not (is_card and words):
            return None
        known = (field for name, field in fields.items() if name in _RANK_KEYS + _SUIT_KEYS)
        frame = (callee, *(Span(field.key.start, field.value.end) for field in known if field.key))
        card = card_of(words, words[0].span, is_call=True) or words[0]
        return card._replace(frame=frame)

    def _first_word(self, value: Span) -> list[Word]:
        return [token for token in tokens_of(lines_in(self.text, value)) if isinstance(token, Word)][:1]

    def _named_lists(self, fields: Sequence[Field], callee: Span) -> list[Token]:
        named = {self._name(field.key): field for field in fields if field.key}
        owner = next((named[key] for key in _NAME_KEYS if key in named and not named[key].groups), None)
        tokens: list[Token] = []
        for field in fields:
            lists = [] if field is owner else self._lists_in(field)
            if lists and field.key:
                tokens.append(label_named(self._name(field.key), field.key))
            if lists and owner and owner.key:
                name = self._bare(owner.value).of(self.text)
                tokens.append(label_named(name, Span(owner.key.start, owner.value.end)))
            tokens += lists
        self.remarks += self._facts(named)
        return [Label(callee, ""), *tokens] if tokens else []

    def _lists_in(self, field: Field) -> list[Token]:
        inner = [piece for group in field.groups for piece in self._taken(group, is_nested=True)]
        if inner and not all(isinstance(token, Word) for piece in inner for token in piece.tokens):
            return [token for piece in inner for token in piece.tokens]
        tokens = tokens_of(lines_in(self.text, field.value, inner))
        words = tuple(token for token in tokens if isinstance(token, Word) and not token.is_blank)
        cards = [word for word in words if not word.is_prose]
        is_hand = size_of(cards) > 1 and (len(cards) > 1 or cards[0].spelled.kind is not Kind.CHANCE)
        return [Listing(words)] if is_hand and 2 * len(cards) > len(words) else []
