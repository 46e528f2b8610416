import re

from playwright.sync_api import expect

from tests.browser.actions import click_point, downloaded


def figure(page, name):
    return page.locator("#figures tr", has_text=name).locator("td")


def test_games_can_be_added_a_few_at_a_time_and_the_link_reproduces_them(page, json_of):
    page.goto("/lab?game=war&seed=4&games=0")
    expect(figure(page, re.compile("^Games"))).to_have_text("0")
    for games in (1, 10, 100, 1000):
        page.click(f"[data-add='{games}']")
    expect(page).to_have_url(re.compile("games=1111"))
    expect(figure(page, re.compile("^Games"))).to_have_text("1,111")
    shown = page.inner_text("#figures")
    page.reload()
    expect(page.locator("#figures")).to_have_text(shown, use_inner_text=True)
    (by_command,) = json_of("simulate", "war", "--games", 1111, "--seed", 4)
    rows = downloaded(page, "#save-csv").decode().splitlines()[1:]
    assert rows == [f"{rounds},{games},1" for rounds, games in by_command["histogram"].items()]
    figure(page, "Longest").locator("a").click()
    expect(page.locator("#headline")).to_contain_text(f"{by_command['longest']['rounds']:,} plays")
    expect(page.locator("#notes")).to_contain_text("random deals will last this long")


def test_a_long_run_can_be_stopped_and_a_bar_watched(page):
    page.goto("/lab?games=100000000")
    expect(figure(page, "Mode")).to_have_text(re.compile("^1[012]$"))
    page.get_by_role("button", name="Stop").click()
    expect(page).to_have_url(re.compile(f"games={page.inner_text('#figures td').replace(',', '')}$"))
    page.locator("#histogram .main-svg").first.wait_for()
    assert downloaded(page, "#histogram button:has-text('PNG')").startswith(b"\x89PNG")
    bar = page.locator("#histogram .plot").evaluate("plot => [plot.data[0].x[10], plot.data[0].y[10] / 2]")
    click_point(page, "#histogram", *bar)
    expect(page.locator("#headline")).to_contain_text(re.compile(f"after ({int(bar[0])}|{int(bar[0] + 0.5)}) tricks"))


def test_two_setups_side_by_side_and_an_exact_deck(page):
    page.goto("/lab?game=war&deck=4x2&games=5000")
    expect(figure(page, re.compile("^Games"))).to_have_text("2,520 (all, exact)")
    page.check("#compare")
    page.locator(".setup").nth(1).locator("[name=down]").select_option("2")
    expect(page).to_have_url(re.compile("b.down=2"))
    expect(figure(page, "Longest").first).to_have_text("16")
    expect(figure(page, "Longest")).to_have_count(2)


def test_the_lab_says_which_of_two_setups_is_shorter(page):
    page.goto("/lab?game=war&b.game=war&b.down=2&games=20000")
    expect(page.locator("#difference")).to_have_text(re.compile(r"B's games are shorter than A's, by [56]\d"))


def test_one_click_repeats_a_published_experiment(page):
    page.goto("/lab?games=0")
    page.click("[data-experiment=balanced] button")
    expect(page.locator("[data-experiment=balanced] .played")).to_contain_text("2,000,000")
    expect(page.locator("[data-experiment=balanced] tbody")).to_contain_text("agrees")
