"""A board works in any element, with whichever parts stand there, on data from anywhere."""

import pytest
from flask import render_template_string
from playwright.sync_api import expect

from cardsim.web import create_app
from tests.browser.actions import click_point
from tests.reference import COLLINS, RECORD

# The page has nothing of a board's, and no answer can come from the server.
MOUNT = """async ([folder, markup, answers]) => {
    const scripts = document.querySelector("script[src$='site.js']").src;
    const { Board } = await import(new URL(`${folder}/board.js`, scripts));
    const root = document.querySelector("main").appendChild(document.createElement("div"));
    root.className = "mounted";
    root.innerHTML = markup;
    const source = Object.fromEntries(Object.entries(answers).map(([name, answer]) => [name, async () => answer]));
    (window.boards ??= []).push(new Board(root, source));
}"""
CARDS = '{% import "parts/card-board.html" as board %}{% from "parts/controls.html" import transport %}'
TAG = '{% import "parts/tag-board.html" as board %}'


@pytest.fixture
def mount(page):
    page.goto("/lessons")
    page.route("**/ui/**", lambda route: pytest.fail(f"asked the server for {route.request.url}"))

    def mounted(folder, template, **answers):
        with create_app().test_request_context():
            markup = render_template_string(template)
        page.evaluate(MOUNT, [folder, markup, answers])
        return page.locator(".mounted").nth(page.locator(".mounted").count() - 1)

    return mounted


def test_two_card_boards_play_side_by_side(page, mount, client):
    template = CARDS + (
        '{% include "parts/card-art.html" %}<div class="stage" style="height: 300px">{{ board.table() }}</div>'
        '{% call transport("") %}{% endcall %}{{ board.result() }}'
    )
    first, second = (
        mount("cards", template, trace=client.get(f"/ui/trace/beggar?deal={deal}").json) for deal in (COLLINS, RECORD)
    )
    page.add_style_tag(url=page.get_attribute("link[href$='base.css']", "href").replace("base", "board"))
    page.evaluate("async () => { for (const board of boards) board.load({ trace: await board.traceOf() }); }")
    second.locator("[data-action=end]").click()
    first.get_by_role("switch", name="Hide").check()
    expect(first.locator("h2")).to_have_text("Who will win, and when?")
    expect(first.locator(".seat:visible b")).to_have_text(["26", "26"])
    expect(second.locator("h2")).to_contain_text("1,164 tricks")
    expect(second.locator(".seat.winner b")).to_have_text("52")


def test_a_board_may_be_one_picture(page, mount, client):
    root = mount("cards", CARDS + "{{ board.weave() }}", trace=client.get("/ui/trace/beggar?seed=1").json)
    page.evaluate("async () => boards[0].load({ trace: await boards[0].traceOf() })")
    root.scroll_into_view_if_needed()
    expect(root.locator(".key")).to_have_text("JQKA")


def test_tag_deal_plays_from_stored_rows(page, mount, client):
    table = client.post("/ui/tag/table", json={"players": "2", "cards": "52"}).json
    question = {"start": "52,0@1", "position": "52,0@1", "round": 0, "skip": 0, "stride": 1, "count": 100}
    rows = client.post("/ui/tag/rows", json=question).json
    root = mount("tag", TAG + "{{ board.status() }}{{ board.table() }}", tagRows=rows)
    page.evaluate("table => boards[0].load(table, { round: 1, move: 2 })", table)
    expect(root.locator("h2")).to_contain_text("Gathers after 12 deals")
    expect(root.locator(".sentence")).to_have_text("Player 1 deals card 2 of 26 to player 1.")


def test_the_labs_figures_stand_alone(page, mount, client):
    question = {"setups": [{"game": "war", "deck": "4x2"}], "games": "5000"}
    answer = client.post("/ui/lab", json=question).json
    # A busy machine may answer in parts, and the board would ask its stored source for the rest for ever.
    while not answer["done"]:
        answer = client.post("/ui/lab", json={**question, "progress": answer["progress"]}).json
    root = mount("lab", '<table data-part="figures"></table>', lab=answer)
    page.evaluate("() => boards[0].play({ setups: [], games: 5000 })")
    expect(root.locator("td").first).to_have_text("2,520 (all, exact)")


def test_a_click_in_an_embedded_picture_brings_out_the_table(page):
    page.goto(f"/embed/beggar?deal={COLLINS}&round=0&show=swaps")
    expect(page.locator("#table")).to_be_hidden()
    click_point(page, "#swaps", 4, 1)
    expect(page.locator("#table")).to_be_in_viewport()
    expect(page.locator("#headline")).not_to_contain_text("960")

    page.goto("/embed/tag?players=2&cards=52&round=0&show=loops")
    page.locator("#loops .main-svg").first.wait_for()
    dot = page.locator("#loops .plot").evaluate("plot => [plot.data.at(-1).x[0], plot.data.at(-1).y[0]]")
    click_point(page, "#loops", *dot)
    expect(page.locator("#headline")).to_contain_text("never gathers")
    expect(page.locator("#raster")).to_be_in_viewport()
