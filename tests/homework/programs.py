"""Small programs as students write them, each with its usual faults. They share no code with Cardsim."""

RANKS = "23456789TJQKA"


def war(deal, fault=None, most=3000):
    """The hands after each round."""
    one, two = map(list, deal.split("/"))
    log = []
    while one and two and len(log) < most:
        first, second = [one.pop(0)], [two.pop(0)]
        while first[-1] == second[-1] and fault != "ties":
            if fault == "running out" and min(len(one), len(two)) == 1:
                first.append(one.pop(0))
                second.append(two.pop(0))
                continue
            for _ in range(2):
                if not (one and two):
                    (one or two).extend(second + first if one else first + second)
                    return [*log, ("".join(one), "".join(two))]
                first.append(one.pop(0))
                second.append(two.pop(0))
        has_first_won = RANKS.index(first[-1]) >= RANKS.index(second[-1])
        winner, won, lost = (one, first, second) if has_first_won else (two, second, first)
        if fault == "lost card" and len(won) > 1:
            del lost[1]
        winner += won + lost if fault == "pick-up order" else lost + won
        log.append(("".join(one), "".join(two)))
    return log


def beggar(deal, fault=None, leader=0, most=3000):
    """The hands after each trick, and who leads next."""
    hands = [list(hand) for hand in deal.split("/")]
    log = []
    while all(hands) and len(log) < most:
        pile, owed, seat = [], 0, 0 if fault == "leader" else leader
        while hands[seat]:
            pile.append(hands[seat].pop(0))
            if pile[-1] != "-":
                owed, seat = "JQKA".index(pile[-1]) + 1, 1 - seat
            elif not owed:
                seat = 1 - seat
            elif not (owed := owed - 1):
                leader = 1 - seat
                hands[leader] += pile
                break
        log.append(("".join(hands[0]), "".join(hands[1]), leader))
    return log
