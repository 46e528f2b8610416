"""For those who write their own program: every round's cards, and where their log departs from them."""
