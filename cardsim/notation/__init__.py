"""Text in, deals out, and back.

The reader's one rule: every piece of a paste is a card, structure, an instruction, or left aside and quoted.
No step has to remember what it skipped. Each says what it used, and `account` quotes whatever nobody did.

`reader` runs the steps:

1. `text`, `markup` and `printouts` decode the paste, and keep every offset.
2. `finding` finds the deals as they are written.
   - `canonical`, `links`, `tables` and `literals` read structure, and `remarks` finds the `instructions`.
   - `scanner` cuts the rest into `tokens`, which `spellings` and `languages` know as cards or not.
   - `layouts`, `prose`, `sentences`, `counts` and `wrapping` find the lists of cards among them.
   - `hands` cuts those into hands, `candidates` weighs them, and `pairing` makes deals of them.
3. `statements` decides which deal each remark is about.
4. `reading` reads each deal under what the user chose.
   - `ranks` gives its symbols their `meanings`, or reads them as `numbered`; or `strays` refuses one.
   - `arranging` deals the cards, `said_rules` settles the rules, and `oddities` warns of an odd deck.
5. `account` quotes what is left.

`writer` goes the other way. `stacks` reads a position of Tag Deal, and `logs` a program's output.
"""
