"""A student checks their program's output on the page."""

from playwright.sync_api import expect

from tests.browser.actions import downloaded, open_game, paste
from tests.homework.programs import war

DEAL = "7ATQ7389A58494972326JAK3TQ/8T54796JJ4652KAKT65JQ2Q38K"


def log_of(fault):
    return "\n".join(f"Round {n}\nP1: {list(one)}\nP2: {list(two)}" for n, (one, two) in enumerate(war(DEAL, fault), 1))


def test_the_first_wrong_round_is_shown_and_the_table_opens_there(page):
    open_game(page, f"/war?deal={DEAL}&round=0")
    page.click("#tab-homework")
    assert b"Play 1: laid 78, taken by player 2" in downloaded(page, "#rounds-txt")
    page.click("#check-log")
    paste(page, log_of("lost card"), into="#log-text")
    expect(page.locator("#log-verdict h3")).to_contain_text("first differs after play 5")
    expect(page.locator(".log-hands").first).to_contain_text(
        f"Yours{war(DEAL, 'lost card')[4][0]}Ours{war(DEAL)[4][0]}"
    )
    page.get_by_role("button", name="See it on the table").click()
    expect(page.locator("#round")).to_have_value("5")
    expect(page.locator("#xray")).to_be_checked()

    page.click("#check-log")
    # With nothing selected, it still takes the old log's place.
    page.evaluate("text => navigator.clipboard.writeText(text)", log_of("pick-up order"))
    page.click("#log-text")
    page.keyboard.press("Control+v")
    page.get_by_role("button", name="Play with pickup=winner-first").click()
    expect(page.locator("#rules [name=pickup]")).to_have_value("winner-first")
    expect(page.locator("#log-verdict")).not_to_contain_text("after play 1,")

    page.expected_failures.append("400")
    paste(page, "no cards here", into="#log-text")
    expect(page.locator("#log-error")).to_contain_text("no hands")
    expect(page.locator("#log-text")).to_have_value("no cards here")
