import re

import pytest
import segno
from playwright.sync_api import expect

from tests.reference import LESSONS


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_can_be_walked_to_its_end_with_a_clicker(page, name):
    page.goto(f"/lessons/{name}")
    steps = page.locator(".step").all()
    assert len(steps) >= 4
    for step in steps:
        expect(step.locator(".predict")).to_be_visible()
        expect(step.locator(".explain")).to_be_hidden()
        page.keyboard.press("PageDown")
        run = page.frame_locator("iframe")
        expect(run.locator(".main-svg:visible").first).to_be_visible()
        expect(run.locator(".error:visible")).to_have_count(0)
        page.keyboard.press("PageDown")
        expect(step.locator(".explain")).to_be_visible()
        page.keyboard.press("PageDown")
    expect(page.locator("#finished")).to_be_visible()


def test_a_class_of_30_from_the_qr_code_to_the_teachers_chart(page, open_page):
    page.goto("/class?game=beggar&students=30")
    expect(page.locator("#unreachable")).to_contain_text("--host 0.0.0.0")
    join = page.get_attribute("#join", "href")
    assert page.get_attribute(".qr-code", "src") == segno.make(join, micro=False).svg_data_uri(scale=8, light="#fff")

    lengths = {}
    with open_page(viewport={"width": 390, "height": 500}, has_touch=True) as phone:
        for number in range(1, 31):
            phone.goto(join)
            phone.get_by_label("Your number").fill(str(number))
            phone.keyboard.press("Enter")
            expect(phone.locator("#round-total")).to_have_text("of ?")
            phone.keyboard.press("End")
            lengths[number] = int(phone.input_value("#round"))

    page.uncheck("#hide")
    expect(page.locator("#chart .scatterlayer .point")).to_have_count(30)
    dots = page.locator("#chart .plot").evaluate("plot => plot.data[1]")
    assert dict(zip(dots["text"], dots["x"], strict=True)) == lengths
    page.locator("#students a").nth(6).click()
    expect(page.locator("#headline")).to_contain_text(re.compile(f"after {lengths[7]} trick"))
