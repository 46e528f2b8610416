"""A first visit on a class's shared Wi-Fi: the wait for the cards, for the chart, and for Plotly."""

from playwright.sync_api import sync_playwright

from tests.chromium import launch
from tests.reference import RECORD, WAR_DEAL
from tests.servers import serving

BYTES_A_SECOND = 333_000 / 8
LATENCY_MILLISECONDS = 40
NOTE_THE_TIMES = """window.times = {};
    const signs = {
        cards: () => document.querySelector("#cards")?.toDataURL().length > 20_000,
        chart: () => document.querySelector("#chart :is(.stand-in polygon, .main-svg)"),
        Plotly: () => document.querySelector("#chart .main-svg"),
    };
    setInterval(() => {
        for (const [name, isThere] of Object.entries(signs)) if (!(name in times) && isThere()) times[name] = performance.now() / 1000;
    }, 50);"""


def main():
    with serving() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for link in ("/", f"/beggar?deal={RECORD}", f"/war?deal={WAR_DEAL}"):
            # A new context has an empty cache.
            page = browser.new_context(viewport={"width": 1366, "height": 768}).new_page()
            network = page.context.new_cdp_session(page)
            network.send("Network.enable")
            speeds = {"downloadThroughput": BYTES_A_SECOND, "uploadThroughput": BYTES_A_SECOND}
            network.send(
                "Network.emulateNetworkConditions", {"offline": False, "latency": LATENCY_MILLISECONDS, **speeds}
            )
            page.add_init_script(NOTE_THE_TIMES)
            page.goto(server.url + link, wait_until="commit")
            page.wait_for_function("() => Object.keys(window.times ?? {}).length === 3", timeout=120_000)
            times = page.evaluate("() => times")
            waits = ", ".join(f"{name} {times[name]:.1f} s" for name in ("cards", "chart", "Plotly"))
            print(f"{link.partition('?')[0]}: {waits}; chart over cards: {times['chart'] / times['cards']:.2f}")
            page.close()


if __name__ == "__main__":
    main()
