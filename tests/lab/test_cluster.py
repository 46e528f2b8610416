"""The same chunks on threads and on a real Dask cluster, started as the docs say."""

import re
import shlex
import subprocess
import sys
from contextlib import ExitStack

import pytest

from cardsim.lab import runner
from cardsim.lab.setup import setup_from
from tests.reference import ROOT
from tests.servers import free_port, running

(EXAMPLE,) = re.findall(r"```sh\n(dask.*?)```", (ROOT / "docs" / "command.md").read_text(), re.DOTALL)
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def documented(line, address):
    """A command of the manual's example, aimed at our own cluster."""
    words = shlex.split(EXAMPLE.splitlines()[line].replace("tcp://SCHEDULER:8786", address), comments=True)
    return [sys.executable, "-m", *words]


@pytest.fixture(scope="module")
def cluster():
    port = free_port()
    address = f"tcp://127.0.0.1:{port}"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    with ExitStack() as processes, pytest.MonkeyPatch.context() as patch:
        patch.setattr(runner, "_CONNECT_SECONDS", 90)
        processes.enter_context(running([*documented(0, address), *local, "--port", str(port)], **QUIET))
        worker = [*documented(1, address), *local, "--nthreads", "1", "--no-nanny"]
        yield address, [processes.enter_context(running(worker, **QUIET)) for _ in range(2)]


def test_the_result_does_not_depend_on_who_plays(cluster, json_of):
    simulate = ["simulate", "war", "--games", 300_000, "--seed", 3, "--rule", "pickup=shuffled"]
    (alone,) = json_of(*simulate, "--workers", 1)
    assert alone["longest"]["rounds"] == max(map(int, alone["histogram"]))
    assert json_of(*simulate, "--workers", 3) == json_of(*simulate, "--scheduler", cluster[0]) == [alone]


def test_the_manuals_command(cluster):
    assert "Games           1,000,000\n" in subprocess.check_output(documented(2, cluster[0]), text=True)


def test_a_worker_killed_part_way_changes_nothing(cluster):
    address, (victim, _) = cluster
    setup, games = setup_from({"game": "beggar"}), 6_000_000
    with runner.workers(scheduler=address) as team:
        for tally in runner.simulate(setup, games, team):
            if tally.games > games / 4:
                victim.kill()
    assert victim.wait() < 0
    assert tally == runner.tally_of(setup, games)


def test_a_scheduler_that_is_not_there_is_named(command, monkeypatch):
    monkeypatch.setattr(runner, "_CONNECT_SECONDS", 1)
    outcome = command("simulate", "war", "--games", 1, "--scheduler", f"tcp://127.0.0.1:{free_port()}")
    assert (outcome.exit_code, "No Dask scheduler answers" in outcome.stderr) == (2, True)


def test_a_hunt_finds_the_same_on_the_cluster(cluster, json_of):
    hunt = ["hunt", "beggar", "--games", 500_000, "--seed", 2]
    assert json_of(*hunt, "--scheduler", cluster[0]) == json_of(*hunt)
