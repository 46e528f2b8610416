"""The Tag Deal kernel against the same method in C, its memory, and the wait for a window of the raster."""

import random
from functools import partial
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.baselines import best_times, compiled, peak_megabytes
from cardsim.tag.rules import Position
from cardsim.tag.run import Run
from tests.chromium import launch
from tests.servers import CARDSIM, serving

DEALS = 200_000_000
TIME_TO_WINDOW = """(round) => new Promise((resolve) => {
    const start = performance.now(), raster = document.querySelector("#raster");
    document.querySelector("#round").value = round;
    document.querySelector("#go-to").requestSubmit();
    const look = () => raster.ariaBusy === "false" ? resolve(performance.now() - start) : requestAnimationFrame(look);
    requestAnimationFrame(look);
})"""


def speed():
    seconds = {}
    with compiled("tag") as baseline:
        for players, cards in ((5, 2000), (20, 500), (500, 2000)):
            run = Run.beginning(Position.proper_start(players, cards))
            jobs = [partial(run.advanced, DEALS), partial(baseline, players, cards, DEALS)]
            (ours, ended), (theirs, printed) = best_times(jobs)
            assert printed == [str(DEALS), str(ended.position.dealer + 1)]
            seconds[players] = ours
            print(f"{players} players, {cards} cards: {DEALS / ours / 1e6:.0f} million deals/s, {theirs / ours:.2f}× C")
    print(f"time per deal, 500 players over 5: {seconds[500] / seconds[5]:.2f}")


def memory():
    short, long = (peak_megabytes([*CARDSIM, "tag", 20, 500, "--max-rounds", deals]) for deals in (10**8, 10**10))
    print(f"peak memory: {short:.0f} MB for 100 million deals, {long / short:.2f}× that for 10 billion")


def windows():
    with serving() as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1366, "height": 768})
        for name, zoom in (("labelled rows", "&zoom=2"), ("the wall", "")):
            page.goto(f"{server.url}/tag?players=7&cards=52&round=0{zoom}")
            page.wait_for_selector("#headline:has-text('Gathers')")
            page.wait_for_function("() => window.Plotly")
            rounds = random.Random(1).sample(range(1_670_867), 40)
            waits = [page.evaluate(TIME_TO_WINDOW, round_) for round_ in rounds]
            print(f"a window of (7, 52), {name}: median {median(waits):.0f} ms, worst {max(waits):.0f} ms of 40")


if __name__ == "__main__":
    speed()
    memory()
    windows()
