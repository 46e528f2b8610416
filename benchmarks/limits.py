"""What ten times the input costs below the limits, and that input past them is refused under a cap."""

import resource
import subprocess
from contextlib import suppress
from functools import partial

import cardsim
from benchmarks.baselines import best_times, timed
from cardsim.notation.reader import read
from tests.reference import RECORD, WAR_DEAL
from tests.servers import CARDSIM

REPEATED = {
    "deals": f"{RECORD}\n".ljust(105),
    "deals on one line": f"{RECORD} tricks: 1164 ".ljust(105),
    "links": f"/beggar?deal={RECORD}\n".ljust(105),
    "records": f'{{"deal": "{RECORD}", "rounds": 1164}},'.ljust(105),
    "spaced cards": f"{' '.join(WAR_DEAL)}\n",
    "prose": "a cat sat at a mat. ",
    "one long word": "-",
    "single cards": "K ",
    "a card a line": "K\n",
    "labels": "Player 1: ",
    "digits": "1,",
    "slashes": "J/",
    "brackets": "[",
    "quotes": '"',
    "spaces": " ",
}
PAST_A_LIMIT = {
    "an endless paste": ["play", "--file", "/dev/zero"],
    "1,042 cards": ["play", "J-" * 521],
    "10,001 deals": ["play", "J/-\n" * 10_001],
    "1,001 players": ["tag", "1001", "52"],
    "a trillion cards": ["tag", "3", str(10**12)],
    "every deal of a full deck": ["simulate", "war", "--games", "1", "--dealing", "every"],
}


def attempt(text):
    with suppress(cardsim.BadInput):
        read(text)


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (2**28, 2**28))
    resource.setrlimit(resource.RLIMIT_CPU, (5, 5))


def main():
    for name, piece in REPEATED.items():
        jobs = [partial(attempt, piece * (size // len(piece))) for size in (100_000, 1_000_000)]
        (small, _), (large, _) = best_times(jobs, 2)
        print(f"{name}: 1 MB takes {large:.2f} s, {large / small:.1f}× what 100 kB does", flush=True)
    for name, arguments in PAST_A_LIMIT.items():
        seconds, outcome = timed(partial(subprocess.run, [*CARDSIM, *arguments], capture_output=True, preexec_fn=cap))
        print(f"{name}: exit {outcome.returncode} after {seconds:.2f} s")


if __name__ == "__main__":
    main()
