"""Cuts text into lines of words and labels."""

import re
from collections.abc import Iterable
from functools import lru_cache

from cardsim.core.errors import OverLimit
from cardsim.core.limits import MAX_CARDS, MAX_DEALS, TOO_MANY_CARDS, TOO_MANY_DEALS
from cardsim.notation.asides import ASIDE, ASIDE_IN_A_GAP
from cardsim.notation.labels import DEAL_WORD, SEAT_LABEL, Label, label_named
from cardsim.notation.phrases import may_join, with_phrases_joined
from cardsim.notation.spellings import BLANK, LONG_RUN, Kind, Spelled, spelled, suit_named
from cardsim.notation.text import INVISIBLE, Span
from cardsim.notation.tokens import Break, Line, Taken, Token, Word

_GAP = rf"""[ \t,;|&()\[\]{{}}/:="'`<>{INVISIBLE}]|\\(?![nrt])|\\t|(?<![^\n])#+(?= )"""
_WORD = r"""[^\s,;|&()\[\]{}/:="'`<>\\]++(?:'[^\W\d]++)?"""
_TYPE = r": ?[\w.:&]{0,30}[\[<][^=\n]{1,40}[\]>] ?="
_SIZE = r"(?:\[\d{0,4}\]){1,2}(?= ?[=:])"
_SIGN = r" {0,20}(?::=|=>|:(?!:)|=(?!=)|<- |-> |→)"
# A dash can end a name only where it cannot be a plain card: before low ranks, or before one run.
_DASH_BEFORE_RANKS = r"(?<!\b(?-i:[a-z])) [-–—] (?=[^-–—\n]{0,200}[2-9][^-–—\n]{0,200}$)"
_LONE_DASH = _DASH_BEFORE_RANKS + r"|(?<=[a-z]{2}) [-–—] (?=[-.\w]{3,} *$)"
_COLON = rf"""(?:{_SIZE})?["']?(?:{_TYPE}|{_SIGN}|{_LONE_DASH})"""
_HOLDS = r" (?:has|holds|gets|had|got|is|starts with)\b| ?(?:-{1,2}>|<-|→)| [-–—](?= [^-\s]| -\S)"
_TOKEN = re.compile(
    rf"(?P<gap>(?:(?!{ASIDE_IN_A_GAP})(?:{_GAP}))*+)"
    rf"(?:(?P<newline>\n|\\[nr])"
    rf"|(?P<aside>{ASIDE})"
    rf"|(?P<label>(?P<name>{SEAT_LABEL})(?![\w/])(?:{_SIZE}|{_TYPE}|{_HOLDS})?)"
    r"|(?P<joiner>on top(?=,? (?:and )?(?:then|followed))|followed by)"
    rf"|(?P<word>{_WORD})(?P<colon>{_COLON})?"
    r"|.|\Z)",
    re.IGNORECASE | re.MULTILINE,
)
_CARD = "(?:1[0-4]|[2-9TJQKA])[SHDCshdc♠♥♦♣]?"
_SIMPLE_CARD = re.compile(_CARD)
_SIMPLE_CARDS = re.compile(
    rf"""(?P<gap> |["']?, ?["']?)(?:{_CARD}(?P=gap)){{1,{MAX_CARDS}}}{_CARD}(?=(?P=gap){_CARD})"""
)
_LIST_MARK = re.compile(
    r"[ \t]{0,20}(?:card ?#?\d{1,4} ?[:.)]|([ab]|\d{1,5})[.)](?= +[^.\s]| \.\S| \Z))", re.IGNORECASE
)
_DEAL_TITLE = re.compile(rf"{DEAL_WORD} #?\d{{1,5}}(?= *$)", re.IGNORECASE | re.MULTILINE)
_BREAKS = {",": Break.COMMA} | dict.fromkeys(";|\t&", Break.CELL) | dict.fromkeys("()[]{}:=", Break.BRACKET)
_BREAKS |= dict.fromkeys("/\\", Break.SLASH)
_JOINERS = dict.fromkeys(("vs", "vs.", "v", "v.", "versus", "against", "contre", "gegen"), Break.BRACKET)
_JOINERS |= dict.fromkeys(("and", "et", "und", "e", "y", "и", "also", "finally"), Break.AND) | {"then": Break.SPACE}
_DECLARING = re.compile(
    r"(?:const|let|var|val|final|static|auto|int|char|string|list|my|your|his|her|\w+'s)", re.IGNORECASE
)
_PENALTIES_OF_TWO_HANDS = re.compile(r"[0-4]{3,}-[0-4]{3,}")
_EMPTY_CELL = Spelled(Kind.CHANCE, BLANK)
_LONGEST_LABEL = 3
_SECOND_SEATS = ("2", "B", "b")


def lines_in(text: str, within: Span, taken: Iterable[Taken] = ()) -> list[Line]:
    """`taken` is in the order of the text."""
    scanner = _Scanner(text)
    reached = within.start
    for piece in taken:
        if piece.span.start >= reached:
            scanner.scan(reached, piece.span.start)
            scanner.insert(piece)
            reached = piece.span.end
    scanner.scan(reached, within.end)
    scanner.end_line(within.end)
    return scanner.lines


@lru_cache(maxsize=1024)
def _break_in(gap: str) -> tuple[Break, int]:
    """The strongest break in the gap, and how many cells it ends."""
    gap = gap.replace("\\t", "\t")
    return max((_BREAKS.get(char, Break.SPACE) for char in set(gap)), default=Break.SPACE), max(map(gap.count, ",;|\t"))


class _Scanner:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lines: list[Line] = []
        self.paragraph = self.single_cards = self.divided_lines = 0
        self._start_line()

    def _start_line(self) -> None:
        self.tokens: list[Token] = []
        self.before = Break.SPACE
        self.frame: tuple[Span, ...] = ()
        self.cells_ended = self.slashes = 0
        self.slash: int | None = None
        self.has_label = self.has_phrases = self.has_blanks = self.has_text = self.is_numbered = False

    def scan(self, start: int, end: int) -> None:
        start = self._past_list_mark(start, end) if self.text[start - 1 : start] in ("", "\n") else start
        while start < end:
            token = _TOKEN.match(self.text, start, end)
            assert token, "the pattern takes any character"
            start = token.end()
            if gap := token["gap"]:
                self._pass(gap, token.start())
            if token["word"]:
                start = self._past_simple_cards(self._add_word(token), end)
            elif token["newline"]:
                self.end_line(token.end("gap"))
                start = self._past_list_mark(start, end)
            elif token["label"]:
                self._add_label(label_named(token["name"], Span(*token.span("label"))))
            elif token["joiner"]:
                self.frame += (Span(*token.span("joiner")),)
            elif token["aside"]:
                self.insert(Taken(Span(*token.span()), stops=not token["aside"].endswith("*/")))

    def insert(self, piece: Taken) -> None:
        self.has_text = True
        for token in piece.tokens:
            self._append(token._replace(before=self.before) if isinstance(token, Word) else token, piece.span.start)
        if piece.stops:
            self.before, self.slash = Break.STOP, None

    def end_line(self, at: int) -> None:
        self._add_blanks(self.cells_ended + (self.cells_ended > 0 and not self.tokens), at)
        tokens = with_phrases_joined(self.tokens, self.text) if self.has_phrases else self.tokens
        tokens = _with_blanks_only_between_cells(tokens) if self.has_blanks else tokens
        if tokens or self.slash is not None:
            self.lines.append(Line(tuple(tokens), self.paragraph, self.slash))
        if not tokens:
            self.paragraph += 1
        if len(tokens) != 1:
            self.single_cards = 0
        self.divided_lines += self.slashes == 1 and len(tokens) == 2
        if self.divided_lines > MAX_DEALS:
            raise OverLimit(TOO_MANY_DEALS)
        self._start_line()

    def _past_list_mark(self, start: int, end: int) -> int:
        if title := _DEAL_TITLE.match(self.text, start, end):
            self._add_label(label_named(title[0], Span(*title.span())))
            return title.end()
        mark = _LIST_MARK.match(self.text, start, end)
        if not mark:
            return start
        self._add_label(label_named(mark[1] or "", Span(*mark.span()))._replace(name=""))
        self.is_numbered = mark[1] == "1"
        return mark.end()

    def _pass(self, gap: str, start: int) -> None:
        if gap == " ":
            return
        strongest, cells = _break_in(gap[:200])
        self.before = max(self.before, strongest)
        self.cells_ended += cells
        if strongest is Break.SLASH:
            self.slash = start + max(gap.rfind("/"), gap.rfind("\\"))
            self.slashes += 1

    def _append(self, token: Token, start: int) -> None:
        if self.cells_ended:
            self._add_blanks(self.cells_ended - bool(self.tokens or self.has_text), start)
        self.tokens.append(token)
        self.before, self.frame, self.slash, self.cells_ended = Break.SPACE, (), None, 0

    def _add_blanks(self, count: int, at: int) -> None:
        if count > 0:
            self.has_blanks = True
            before = self.before if self.before in (Break.COMMA, Break.CELL) else Break.COMMA
            self.tokens += [Word("", at - 1, at, before, _EMPTY_CELL)] * min(count, MAX_CARDS)

    def _add_label(self, label: Label) -> None:
        self._append(label, label.span.start)
        self.has_label = True
        self.single_cards = 0

    def _add_word(self, token: re.Match[str]) -> int:
        """Where the next token starts."""
        word, start = token["word"], token.start("word")
        if token["colon"] and self._is_label(word):
            self._add_label(self._label_ending_in(word, Span(start, token.end())))
            return token.end()
        if word == "2." and self.is_numbered and self.text[start + 2 : start + 3] == " ":
            self._add_label(Label(Span(start, start + 2), "", 2))
        elif len(word) <= 7 and word.lower() in _JOINERS and self._may_join(word):
            self.before = max(self.before, _JOINERS[word.lower()])
            self.frame += (Span(start, start + len(word)),)
        elif len(word) > LONG_RUN and _PENALTIES_OF_TWO_HANDS.fullmatch(word):
            first, second = word.split("-")
            self._add_cards(first, start)
            self.before, self.frame = Break.SLASH, (Span(start + len(first), start + len(first) + 1),)
            self._add_cards(second, start + len(first) + 1)
        else:
            whole = _without_closing_mark(word) if word[-1] in ".!?" else word
            self._add_cards(whole, start)
            if whole != word:
                self.before = Break.STOP
        return start + len(word)

    def _past_simple_cards(self, start: int, end: int) -> int:
        """Most of a long paste is lists such as "K, 7, 10", whose inner cards need none of the checks."""
        run = _SIMPLE_CARDS.match(self.text, start, end)
        if not run or self.before or self.frame or not (self.tokens and isinstance(self.tokens[-1], Word)):
            return start
        before = Break.COMMA if "," in run["gap"] else Break.SPACE
        cards = _SIMPLE_CARD.finditer(self.text, *run.span())
        words = [Word(card[0], card.start(), card.end(), before, spelled(card[0])) for card in cards]
        self.tokens += words
        self._count_single_cards(len(words))
        return run.end()

    def _count_single_cards(self, more: int) -> None:
        """So that a list far past the limit is not read to its end."""
        self.single_cards = self.single_cards + more if more and self.slashes != 1 else 0
        if self.single_cards > 4 * MAX_CARDS:
            raise OverLimit(TOO_MANY_CARDS)

    def _add_cards(self, word: str, start: int) -> None:
        cards = spelled(word)
        self.has_phrases = self.has_phrases or may_join(word)
        self._count_single_cards(len(cards.symbols) == 1 and cards.kind > Kind.SLIP)
        self._append(Word(word, start, start + len(word), self.before, cards, self.frame), start)

    def _follows_cards(self) -> bool:
        last = self.tokens[-1] if self.tokens else None
        is_prose = isinstance(last, Word) and last.is_prose and not suit_named(last.text)
        is_cards = last is not None and not isinstance(last, Label) and not is_prose
        return is_cards and self.before is not Break.STOP

    def _may_join(self, word: str) -> bool:
        # Among French cards in small letters, a "v" is the valet.
        is_valet = word == "V" or (
            word == "v" and any(getattr(each, "text", "") in ("r", "d") for each in self.tokens[-30:])
        )
        return not is_valet and word not in ("E", "Y") and (self._follows_cards() or len(word) > 1 > len(self.tokens))

    def _is_label(self, word: str) -> bool:
        """Before a colon, a word that spells cards is a name only where a hand could begin."""
        cards = spelled(word)
        if self.before is Break.SLASH:
            return cards.kind is Kind.PROSE or (self.has_label and word in _SECOND_SEATS)
        if cards.kind is Kind.PROSE or (cards.kind is Kind.SLIP and word.isidentifier() and len(word) < LONG_RUN):
            return True
        if not word.isalnum() or len(cards.symbols) > (3 if cards.kind is Kind.CARDS else 5):
            return False
        if not self._follows_cards():
            return True
        return self.has_label and (word in _SECOND_SEATS or len(word) > 2 or self.before >= Break.CELL)

    def _label_ending_in(self, word: str, span: Span) -> Label:
        """A name of several words may say something that we do not understand, so it does not count as read."""
        words: list[Word] = []
        for token in reversed(self.tokens[-_LONGEST_LABEL:]):
            if not isinstance(token, Word) or not token.is_prose or self.before is Break.STOP:
                break
            words.insert(0, token)
        label = label_named(word.replace(INVISIBLE, ""), span)
        if len(words) == _LONGEST_LABEL:
            return Label(Span(span.end, span.end), "")
        del self.tokens[len(self.tokens) - len(words) :]
        if not words:
            return label
        whole = label_named(self.text[words[0].start : span.start] + word, Span(words[0].start, span.end))
        if whole.names_a_deal or all(_DECLARING.fullmatch(each.text) for each in words):
            return whole._replace(seat=label.seat if not whole.names_a_deal else None)
        return whole._replace(span=Span(span.end, span.end))


def _without_closing_mark(word: str) -> str:
    """A last dot closes a sentence, unless the word could be court cards with dots for the others."""
    word = word.rstrip("!?") or word
    rest = word.removesuffix(".")
    return rest if "." not in rest.replace(".0", "") and rest.upper().strip("JQKA") else word


def _with_blanks_only_between_cells(tokens: list[Token]) -> list[Token]:
    """An empty cell can stand for a card only where each card has a cell of its own."""
    words = [token for token in tokens if isinstance(token, Word)]
    cells = all(word.before in (Break.COMMA, Break.CELL) for word in words[1:])
    if cells and all(word.is_prose or word.size <= 3 for word in words):
        return tokens
    return [token for token in tokens if not (isinstance(token, Word) and token.is_blank)]
