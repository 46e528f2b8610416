"""Text in, deals out, and back.

The reader's one rule: every piece of a paste is a card, structure, an instruction, or left aside and quoted.
No step has to remember what it skipped. Each says what it used, and `account` quotes whatever nobody did.

`text` and `markup` decode the paste and keep every offset. `instructions` finds what it says in words.
`links`, `tables` and `literals` read structure; `tokens`, `layouts` and `prose` read the rest.
`hands` cuts lists of cards into hands, `candidates` weighs them, and `pairing` makes deals of them.
`spellings` knows the cards' names, and `ranks` gives each deal one way of spelling them.
`reader` runs the steps, and `writer` goes the other way.
"""
