import pytest

from cardsim.lessons import files
from tests.reference import LESSONS

OWN = """+++
title = "My <b>own</b>"
ages = "10 and up"
minutes = 5
aims = ["Count."]
+++
## First
### Predict
How long? <script>alert(1)</script>
### Run
http://localhost:8000/beggar?deal=J-/-
### Explain
It takes {{ play("J-/-").cards }} cards.
"""


@pytest.fixture
def own_lesson(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDSIM_LESSONS", str(tmp_path))
    return tmp_path / "6-own.md"


@pytest.mark.parametrize("name", LESSONS)
def test_the_key_has_the_answers_and_the_worksheet_has_not(client, name):
    lesson = files.lesson(files.lesson_files()[name])
    worksheet, key = (client.get(f"/lessons/{name}/{kind}").text for kind in ("worksheet", "key"))
    assert lesson.notes
    assert lesson.notes in key
    assert all(
        step.predict in worksheet and step.explain in key and step.explain not in worksheet for step in lesson.steps
    )


@pytest.mark.parametrize("saved", [OWN.encode(), OWN.replace("\n", "\r\n").encode("utf-8-sig"), OWN.encode("utf-16")])
def test_a_teacher_adds_a_lesson_with_one_file(client, own_lesson, saved):
    own_lesson.write_bytes(saved)
    assert "My &lt;b&gt;own" in client.get("/lessons").text
    page = client.get("/lessons/own").text
    assert all(text in page for text in ("It takes 2 cards.", "/embed/beggar?deal=J-/-", "&lt;script&gt;alert"))


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("minutes = 5", "", "minutes"),
        ("### Run", "### Go", "has no ### Run"),
        ("http://localhost:8000/beggar", "somewhere", "needs one link"),
        (".cards", ".colour", "colour"),
        ('play("J-/-")', 'play("J-B/--")', "not a card"),
    ],
)
def test_a_faulty_lesson_is_named_and_spoils_no_other(client, own_lesson, old, new, says):
    own_lesson.write_text(OWN.replace(old, new))
    response = client.get("/lessons/own")
    assert (response.status_code, "6-own.md" in response.text, says in response.text) == (400, True, True)
    assert "Must a game end?" in client.get("/lessons").text
