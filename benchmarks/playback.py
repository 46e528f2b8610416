"""From a paste to the first card, and frames a second during playback, in Chromium against gunicorn."""

from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.actions import open_game, paste
from tests.chromium import launch
from tests.reference import BEGGAR
from tests.servers import serving

TIME_TO_FIRST_CARD = """() => {
    window.firstCard = new Promise((resolve) => addEventListener("paste", () => {
        const start = performance.now();
        const look = () => document.querySelector("#headline").textContent.includes("1,164") &&
            document.querySelector("#sentence").textContent.includes("lays") ? resolve(performance.now() - start) : requestAnimationFrame(look);
        look();
    }, { once: true }));
}"""
FRAME_TIMES = """(seconds) => new Promise((resolve) => {
    const times = [];
    const tick = (now) => times.push(now) && now - times[0] < 1000 * seconds ? requestAnimationFrame(tick) : resolve(times);
    requestAnimationFrame(tick);
})"""


def frames_a_second(page):
    times = page.evaluate(FRAME_TIMES, 5)
    return 1000 * (len(times) - 1) / (times[-1] - times[0])


def main():
    record = BEGGAR["world_records"][-1]["deal"]
    with sync_playwright() as playwright:
        options = {"viewport": {"width": 1366, "height": 768}, "permissions": ["clipboard-write"]}
        page = launch(playwright).new_page(**options)
        waits = []
        for _ in range(5):
            # A new server each time, so that no answer comes from a cache.
            with serving() as server:
                open_game(page, f"{server.url}/beggar?seed=1&round=0")
                page.wait_for_selector("#chart .main-svg")
                page.evaluate(TIME_TO_FIRST_CARD)
                paste(page, record)
                waits.append(page.evaluate("() => window.firstCard"))
                page.goto("about:blank")
        print(f"paste to first card: median {median(waits):.0f} ms, worst {max(waits):.0f} ms")

        with serving() as server:
            for speed, xray in ((2, 0), (20, 0), (1000, 0), (1000, 1)):
                open_game(page, f"{server.url}/beggar?deal={record}&round=0&xray={xray}")
                page.wait_for_selector("#chart .main-svg")
                idle = frames_a_second(page)
                page.select_option("#speed", str(speed))
                page.click("[data-action=play]")
                playing = frames_a_second(page)
                print(f"{speed} cards/s, x-ray {xray}: {playing:.1f} frames/s, {playing / idle:.2f} of idle")
            page.goto("about:blank")


if __name__ == "__main__":
    main()
