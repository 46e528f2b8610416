"""Text in, deals out, and back.

A paste is read in steps, one module each:
`text` decodes it; `passages` cuts out links, table rows and JSON objects; `remarks` lifts claims and labels;
`words` tells cards from prose; `hands` groups words into hands and `pairing` hands into deals;
`spelling` turns symbols into cards, and `checking` reports the ones that are none.
`reader` runs the steps, and `writer` goes the other way.
"""
