"""`python -m cardsim` is the `cardsim` command."""

from cardsim.cli import main

main(prog_name="cardsim")
