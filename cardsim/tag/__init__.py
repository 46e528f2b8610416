"""Tag Deal, Barry Cipra's puzzle."""

TITLE = "Tag Deal"
HOW_TO_PLAY = (
    "One player holds all the cards. The dealer deals out their whole stack, one card at a time, round the "
    "table. Whoever gets the last card is tagged and deals next. It ends when one player holds everything."
)
