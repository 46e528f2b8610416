"""`play --trace` and `play --against`, held to programs that share no code with ours."""

import json

import pytest

from tests.homework.programs import RANKS, beggar, war
from tests.reference import CASELLA, COLLINS, RECORD

# It ends with a player who is short of cards in a war.
DEAL = "7ATQ7389A58494972326JAK3TQ/8T54796JJ4652KAKT65JQ2Q38K"
SHORT_IN_A_WAR = "K5Q9342/25A"
NAMES = dict(zip(RANKS, [*map(str, range(2, 11)), "Jack", "Queen", "King", "Ace"], strict=True))


def numbers(hand, lowest=2):
    return [RANKS.index(card) + lowest for card in hand]


def spaced(hand):
    return " ".join(hand).replace("T", "10")


WAYS_TO_PRINT = {
    "slash": lambda n, a, b: f"{a}/{b}",
    "spaces": lambda n, a, b: f"{a} {b}",
    "titled": lambda n, a, b: f"Round {n}: {spaced(a)} / {spaced(b)}",
    "lines": lambda n, a, b: f"{spaced(a)}\n{spaced(b)}",
    "python": lambda n, a, b: f"--- Round {n} ---\nP1: {list(a)}\nP2: deque({list(b)})\n{'-' * 30}",
    "numbers": lambda n, a, b: f"{n} {numbers(a)} {numbers(b)}",
    "from one": lambda n, a, b: f"{n}: {' '.join(map(str, numbers(a, 1)))} | {' '.join(map(str, numbers(b, 1)))}",
    "counts": lambda n, a, b: f"{n},{len(a)},{len(b)},{a},{b}",
    "json": lambda n, a, b: json.dumps({"round": n, "p1": numbers(a), "p2": numbers(b)}),
    "indented": lambda n, a, b: json.dumps({"hands": [list(a), list(b)]}, indent=1),
    "top last": lambda n, a, b: f"{numbers(a[::-1])}\n{numbers(b[::-1])}",
    "second first": lambda n, a, b: f"Player 2: {b}\nPlayer 1: {a}",
    "suits": lambda n, a, b: f"hand1 = {'♠ '.join([*a, ''])}\r\nhand2 = {'h, '.join([*b, ''])[:-2]}".replace(",", ""),
    "pairs": lambda n, a, b: f"{[(NAMES[card], 'Hearts') for card in a]} {[(NAMES[card], 'Clubs') for card in b]}",
    "number pairs": lambda n, a, b: f"A: {[(each, 1) for each in numbers(a)]}\nB: {[(each, 3) for each in numbers(b)]}",
    "records": lambda n, a, b: "\n".join(
        f"Player {seat} has [{', '.join(f'Card(rank={card!r}, suit={chr(83)!r})' for card in hand)}]"
        for seat, hand in ((1, a), (2, b))
    ),
    "names": lambda n, a, b: "\n".join(
        f"{who}: {', '.join(f'{NAMES[card]} of Spades' for card in hand)}" for who, hand in (("Ann", a), ("Bob", b))
    ),
    "padded": lambda n, a, b: (
        f"turn {n:3}: "
        + " | ".join(
            f"P{seat}({len(hand):2}): {''.join(f'{each:3}' for each in numbers(hand))}"
            for seat, hand in ((1, a), (2, b))
        )
    ),
    "letters for suits": lambda n, a, b: f"A: {[(card, 'C') for card in a]}\nB: {[(each, 'S') for each in numbers(b)]}",
    "coloured": lambda n, a, b: "\n".join(" ".join(f"\x1b[31m{card}♥\x1b[0m" for card in hand) for hand in (a, b)),
    "linked": lambda n, a, b: f"P1: {' -> '.join([*a, 'NULL'])}\nP2: {' -> '.join([*b, 'NULL'])}",
    "remarks": lambda n, a, b: f"{spaced(a)}\n{spaced(b)}\n{n % 7} wars so far\nA good round!",
    "chatter": lambda n, a, b: (
        f"Turn {n}: Ann plays 7, Bob plays K. Bob wins a pile!\nPile: ['7', 'K']\n"
        f"Ann ({len(a)} cards): {spaced(a)}\nBob has {len(b)} cards: {spaced(b)}\nScore {len(a)} to {len(b)}\n"
    ),
}


def printed(log, way="slash", first=1):
    return "\n".join(WAYS_TO_PRINT[way](number, *hands[:2]) for number, hands in enumerate(log, first))


@pytest.fixture
def against(json_of, tmp_path):
    def run(deal, log, *more, game="war"):
        (tmp_path / "log").write_bytes(log if isinstance(log, bytes) else log.encode())
        (result,) = json_of("play", deal, "--game", game, "--against", tmp_path / "log", *more)
        return {"departs_at": result["departs_at"], **result["against"]}

    return run


def first_difference(right, wrong):
    return next(n for n, (ours, theirs) in enumerate(zip(right, wrong, strict=False), 1) if ours[:2] != theirs[:2])


def test_the_trace_has_the_hands_that_another_program_gets(json_of):
    (result,) = json_of("play", DEAL, "--game", "war", "--trace")
    assert [tuple(each["hands"]) for each in result["trace"]] == war(DEAL)
    assert result["trace"][0] | {"hands": 0} == {"round": 1, "laid": "78", "taken_by": 2, "hands": 0}
    assert sum(len(each["laid"]) for each in result["trace"]) == result["cards"]


def test_a_draw_is_taken_by_nobody_and_a_won_pile_is_listed(json_of):
    (draw,) = json_of("play", "523/52", "--game", "war", "--rule", "short=draw", "--trace")
    assert draw["trace"] == [{"round": 1, "laid": "5522", "taken_by": None, "hands": ["3", ""]}]
    (kept,) = json_of("play", "K2/34", "--game", "war", "--rule", "pickup=won-pile", "--trace")
    assert kept["trace"][0] == {"round": 1, "laid": "K3", "taken_by": 1, "hands": ["2", "4"], "won_piles": ["K3", ""]}


@pytest.mark.parametrize("way", WAYS_TO_PRINT)
def test_a_log_reads_alike_however_it_is_printed(against, way):
    right = against(DEAL, printed(war(DEAL), way))
    assert (right["departs_at"], right["rounds_agreed"]) == (None, len(war(DEAL)))
    faulty = war(DEAL, "lost card")[:20]
    wrong = against(DEAL, printed([DEAL.split("/"), *faulty], way, first=0))
    assert wrong["departs_at"] == first_difference(war(DEAL), faulty)
    assert wrong["theirs"] == list(faulty[wrong["departs_at"] - 1])


@pytest.mark.parametrize(
    ("deal", "fault", "says"),
    [
        (DEAL, "pick-up order", "matches pickup=winner-first"),
        (DEAL, "ties", "not in the same hands"),
        (DEAL, "lost card", "has lost a 9"),
        (SHORT_IN_A_WAR, "running out", "the cards laid are 55QA"),
    ],
)
def test_each_usual_fault_in_war_is_named_at_its_first_wrong_round(against, deal, fault, says):
    found = against(deal, printed(war(deal, fault)))
    assert found["departs_at"] == first_difference(war(deal), war(deal, fault))
    assert says in found["message"]


def test_a_wrong_leader_is_named_at_its_first_wrong_trick(against):
    found = against(COLLINS, printed(beggar(COLLINS, "leader")), game="beggar")
    assert found["departs_at"] == first_difference(beggar(COLLINS), beggar(COLLINS, "leader")) > 1
    assert "player 2 leads" in found["message"]


@pytest.mark.parametrize("deal", [COLLINS, RECORD, CASELLA])
def test_a_correct_log_of_beggar_passes_whoever_leads(against, deal):
    log = beggar(deal, most=1500)
    leader_first = [(two, one) if leader else (one, two) for one, two, leader in log]
    in_words = "\n".join(f"Ann has {one}\nBob has {two}" for one, two, _ in log)
    for text in (in_words, printed(log), printed(log, "second first"), printed(leader_first), printed(log, "python")):
        found = against(deal, text, game="beggar")
        assert (found["departs_at"], found["rounds_agreed"]) == (None, len(log))
    other = printed(beggar(deal, leader=1))
    assert against(deal, other, "--rule", "leader=2", game="beggar")["departs_at"] is None
    assert against(deal, other, game="beggar")["matches"] == [{"leader": 2}]


@pytest.mark.parametrize(
    ("deal", "game", "rules"),
    [
        (DEAL, "war", []),
        (COLLINS, "beggar", []),
        (RECORD, "beggar", []),
        ("J--/---", "beggar", []),
        ("14,1,40/7,9,25/3,3,50", "war", []),
        (DEAL, "war", ["preset=family"]),
    ],
)
def test_our_own_trace_reads_back(command, client, against, deal, game, rules):
    options = [f"--rule={rule}" for rule in rules]
    text = command("play", deal, "--game", game, "--trace", *options).stdout
    table = client.get(f"/ui/rounds/{game}.csv?deal={deal}&{'&'.join(rules)}").data
    for log in (text, table, table.decode("utf-8-sig").encode("utf-16")):
        message = against(deal, log, *options, game=game)["message"]
        assert ("agrees with ours to the end" in message, "differs" in message) == (True, False)


def test_a_log_may_skip_rounds_stop_early_or_show_a_war_half_way(against):
    log = war(DEAL)
    for title in ("Round {}: ", "After {} rounds:\n", "Iteration {}\n", "Rounds played: {}\n"):
        tenths = "\n".join(title.format(n) + "/".join(log[n - 1]) for n in range(10, 100, 10))
        assert against(DEAL, tenths)["rounds_agreed"] == 90
    assert "as far as it goes, to play 7" in against(DEAL, printed(log[:7]))["message"]
    half_way = [*log[:4], (log[3][0][1:], log[3][1][1:]), *log[4:]]
    assert against(DEAL, printed(half_way))["rounds_agreed"] == len(log)


def test_a_log_that_goes_on_after_the_end_departs_there(against):
    assert against("K3/24", "32K/4\n2K/34\nK/4\n")["departs_at"] == 3


@pytest.mark.parametrize(
    ("deal", "log", "departs_at", "says"),
    [
        ("AK/23", "P1: K 2 A\nP2: 3\nP1:\nP2: 2 A 3 K", 2, "not in the same hands"),
        ("AK/23", "K2A/3\n2A3K/\nPlayer 2 wins", None, "Your result differs"),
        ("K35/246", "352K/46\n" * 9, 2, "stopped changing"),
        ("K3579/24689", "The deal\nK3597/24689", 0, "starts from another deal"),
    ],
)
def test_the_wrong_winner_a_stuck_program_and_a_mistyped_deal_do_not_pass(against, deal, log, departs_at, says):
    found = against(deal, log)
    assert (found["departs_at"], says in found["message"]) == (departs_at, True)


def test_a_claimed_result_is_explained_by_other_options(against, command):
    log = war(DEAL, "pick-up order")
    claim = f"Player {1 if log[-1][0] else 2} wins after {len(log)} rounds"
    assert against(DEAL, claim)["matches"] == [{"pickup": "winner-first"}]
    assert "The claim matches pickup=winner-first" in command("play", f"{DEAL} {claim}", "--game", "war").stdout


@pytest.mark.parametrize(
    ("log", "says"),
    [("hello", "no hands"), ("", "no hands"), ("A K 3 4 5 6 7 8 9 B 2 / Q J 2 3 4 5 6 7 8 9", '"B" at card 10')],
)
def test_a_log_that_cannot_be_read_is_refused(command, tmp_path, log, says):
    (tmp_path / "log").write_text(log)
    outcome = command("play", DEAL, "--game", "war", "--against", tmp_path / "log")
    assert (outcome.exit_code, says in outcome.stderr) == (2, True)
