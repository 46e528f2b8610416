"""A page, and those that it leads to, as one HTML file that needs no server.

`pages` renders them from the usual templates, `stored` works out the answers that their boards will ask for, and
`packing` puts it all in one file, which `static/js/saved/loader.js` opens.
"""

from cardsim.web.answers import OneFile
from cardsim.web.one_file.packing import packed_file
from cardsim.web.one_file.pages import pages_from
from cardsim.web.one_file.stored import Wishes

__all__ = ["Wishes", "one_file"]


def one_file(link: str, wishes: Wishes | None = None) -> OneFile:
    return packed_file(pages_from(link, wishes or Wishes()))
