"""Takes out what programs put between the cards of one list. The length stays, so every offset does."""

import re

# As in <Rank.TWO: 2>.
_ENUM = re.compile(r"<(\w{1,20}\.\w{1,20}): [^<>\n]{1,12}>")
_JOINED_LISTS = re.compile(r"\] ?\+ ?\[")
_PHP_INDEX = re.compile(r"^ {0,20}\[\d{1,4}\] =>(?! Array)", re.MULTILINE)
# R numbers the first item of each line that it prints.
_R_VECTOR = re.compile(r'^ {0,3}\[1\] +"?\w+"? +"?\w.*(?:\n {0,3}\[(?:[5-9]|\d{2,4})\] .*)*', re.MULTILINE)
_R_INDEX = re.compile(r"(?:^|\n) *\[\d+\]")
_QUOTED_COLUMN = re.compile(r'"(?:[^\s"]{1,3} ?\n){2,}+[^\s"]{1,3}"')
_CHAIN = re.compile(r"(?:->|→)(?: ?[\w♠♥♦♣]{1,8} ?(?:->|→))++")


def without_printers_marks(text: str) -> str:
    text = _ENUM.sub(lambda enum: f" {enum[1]}".ljust(len(enum[0])), text)
    text = _JOINED_LISTS.sub(lambda joint: ",".ljust(len(joint[0])), text)
    text = _R_VECTOR.sub(lambda vector: _R_INDEX.sub(_spaces, vector[0]), _PHP_INDEX.sub(_spaces, text))
    text = _CHAIN.sub(lambda chain: chain[0].replace("->", ", ").replace("→", ","), text)
    text = _QUOTED_COLUMN.sub(lambda column: column[0].replace("\n", " "), text)
    return text.replace("<- top", " (top)")


def _spaces(found: re.Match[str]) -> str:
    return " " * len(found[0])
