import json
import shutil
import subprocess

import pytest

from cardsim.beggar.backwards_kernel import lengthen_promising
from cardsim.core import arrays
from cardsim.core.cards import Deal
from cardsim.lab import checkpoint
from cardsim.lab.hunt import Hunt, hunt_chunk
from cardsim.lab.setup import setup_from
from tests import reference
from tests.servers import CARDSIM, running, wait_until

HUNT = ("hunt", "beggar", "--seed", "5", "--games")


def test_the_compiled_walk_finds_what_the_plain_one_does():
    known = reference.BEGGAR["collins"][:28]
    deals, game = arrays.Deals.of([Deal.of(each["deal"]) for each in known]), setup_from({}).game
    outcomes = arrays.play_all(game, game.kernel, deals, game.rules())
    lengthen_promising(deals, game.rules(), outcomes)
    replayed = arrays.play_all(game, game.batch, deals, game.rules())
    assert outcomes[:, arrays.ROUNDS].tolist() == [each["lengthened_rounds"] for each in known]
    assert replayed[:, arrays.ROUNDS].tolist() == outcomes[:, arrays.ROUNDS].tolist()


def test_a_hunt_is_the_same_however_it_is_cut():
    setup = setup_from({"game": "beggar", "ending": "turn"})
    pieces = (hunt_chunk(setup, games) for games in (range(3), range(3, 9000), range(9000, 50_000)))
    assert sum(pieces, Hunt()) == Hunt() + hunt_chunk(setup, range(50_000))


def test_a_loop_is_reported_as_a_loop_and_never_as_the_best(json_of):
    (found,) = json_of("hunt", "war", "--games", 100, "--seed", 1, "--rule", "pickup=seat-order")
    assert found["loops"] > 50
    assert ({each["outcome"] for each in found["looping"]}, found["best"]["outcome"]) == ({"loop"}, "win")


def test_a_hunt_killed_again_and_again_loses_nothing_and_counts_nothing_twice(json_of, tmp_path):
    path, games = tmp_path / "hunt.json", 0
    for _ in range(3):
        with running([*CARDSIM, *HUNT, "1000000000", "--checkpoint", path], stdout=subprocess.DEVNULL) as process:
            wait_until(lambda before=games: path.exists() and checkpoint.load(path)[1].games > before)
            process.kill()
        games = checkpoint.load(path)[1].games
    assert json_of(*HUNT, games + 1000, "--checkpoint", path) == json_of(*HUNT, games + 1000)


def test_a_checkpoint_of_format_1_opens_whole(json_of, tmp_path):
    path = shutil.copy(reference.DATA / "checkpoint-1.json", tmp_path)
    assert json_of("hunt", "beggar", "--games", 200_000, "--checkpoint", path) == json_of(*HUNT, 200_000)


@pytest.mark.parametrize(
    ("spoil", "arguments", "says"),
    [
        (lambda text: text, ["war"], "another hunt"),
        (lambda text: text, ["beggar", "--seed", 6], "another hunt"),
        (lambda text: text, ["beggar", "--rule", "ending=turn"], "another hunt"),
        (lambda text: text[:500], ["beggar"], "damaged"),
        (lambda text: "", ["beggar"], "damaged"),
        (lambda text: text.replace('"games": 100000', '"games": 100001'), ["beggar"], "damaged"),
        (lambda text: json.dumps(json.loads(text) | {"version": 2}), ["beggar"], "later Cardsim"),
    ],
)
def test_a_wrong_checkpoint_is_refused_and_left_alone(command, tmp_path, spoil, arguments, says):
    path, content = tmp_path / "hunt.json", spoil((reference.DATA / "checkpoint-1.json").read_text())
    path.write_text(content)
    outcome = command("hunt", *arguments, "--games", 200_000, "--checkpoint", path)
    assert (outcome.exit_code, says in outcome.stderr, path.read_text()) == (2, True, content)
