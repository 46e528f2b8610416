"""What a viewer does on a page."""

from playwright.sync_api import expect


def paste(page, text, into="#paste-text"):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.focus(into)
    page.keyboard.press("Control+a")
    page.keyboard.press("Control+v")


def press(page, action):
    page.click(f"[data-action={action}]")


def go_to(page, round_):
    page.fill("#round", str(round_))
    page.keyboard.press("Enter")
    expect(page.locator("#round")).to_have_value(f"{round_:,}")


def open_game(page, link):
    page.goto(link)
    expect(page.locator("#headline")).not_to_be_empty()


def downloaded(page, selector):
    with page.expect_download() as download:
        page.click(selector)
    return download.value.path().read_bytes()


def click_point(page, chart, x, y):
    """Clicks a Plotly chart at the values x and y."""
    page.locator(chart).scroll_into_view_if_needed()
    page.locator(f"{chart} .main-svg").first.wait_for()
    place = """(plot, [x, y]) => {
        const {xaxis, yaxis} = plot._fullLayout, box = plot.getBoundingClientRect();
        return [box.x + xaxis._offset + xaxis.d2p(x), box.y + yaxis._offset + yaxis.d2p(y)];
    }"""
    left, top = page.locator(f"{chart} .plot").evaluate(place, [x, y])
    page.mouse.move(left, top)
    page.locator(f"{chart} .hovertext").first.wait_for()
    page.mouse.click(left, top)
