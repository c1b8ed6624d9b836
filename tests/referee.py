"""Judges a simulated match. Written from docs/rules.md alone: it imports nothing of the game."""

POINTS = {"ruby": 4, "sapphire": 3, "emerald": 2, "amber": 1}


def judge(match, rounds=9, luck=True, gone=(), held_up=()):
    """`gone` are the seats that left at some time, or that the table went on without.

    Seats whose moves are `held_up` may have a time of the first glass in a second chance (D23).
    """
    glass, levels = match["hourglass"], match["levels"]
    seats = range(len(levels))
    bag = dict.fromkeys(POINTS, 10 if luck else 0)
    scores = [0] * len(levels)
    dealt, held = [], [[] for _ in seats]

    def deal(seat, round, place):
        card, level = round["cards"][place], f"{levels[seat]}-"
        if "steps" in round:
            level, wait, time = f"S{round['steps'][place]}-", round["waits"][place], round["seconds"][place]
            assert 0 <= wait <= glass / 3 and (time is None or time > wait), "D17: a head start"
        assert card.startswith(level), "R4: a card of the player's level"
        assert card not in dealt or len({c for c in dealt if c.startswith(level)}) == 36, "D7: no card twice"
        assert card not in held[seat], "D7: new to the player"
        dealt.append(card)
        held[seat].append(card)

    def ranking(playing, seconds, roller, second_chance, cut_short=False):
        times = {seat: time for seat, time in zip(playing, seconds, strict=True) if time is not None}
        start = glass if second_chance else 0
        for seat, time in times.items():
            assert (0 if seat in held_up else start) < time <= start + glass, "R7, D4: within the sand"
        assert times or second_chance or cut_short, "R8: a second chance if nobody solved"
        return sorted(times, key=lambda seat: (times[seat], (seat - roller) % len(levels)))

    assert len(match["rounds"]) == rounds
    for number, round in enumerate(match["rounds"]):
        assert round["roller"] == number % len(levels), "R6: the die passes to the left"
        assert round["roll"] in range(1, 7)
        for seat in seats:
            deal(seat, round, seat)
        order = ranking(seats, round["seconds"], round["roller"], round["second_chance"])
        for seat in seats:
            gems = round["gems"][seat]
            scores[seat] += sum(POINTS[gem] for gem in gems)
            if seat not in order:
                assert gems == [], "R9: nothing for those who did not solve"
            elif luck:
                assert gems[:-1] == [["sapphire"], ["amber"], [], []][order.index(seat)], "R9"
                bag[gems[-1]] -= 1
                assert bag[gems[-1]] >= 0, "R9: drawn from the bag"
            else:
                assert gems == [list(POINTS)[order.index(seat)]], "D13"
        for gem in ["sapphire", "amber"][len(order) :] * luck:
            bag[gem] += 1
        assert round["bag"] == bag, "R10"
        assert round["display"] == {"sapphire": rounds - number - 1, "amber": rounds - number - 1}, "R10"

    assert match["scores"] == scores, "R11"
    tied = [seat for seat in seats if scores[seat] == max(scores)]
    walkover = match.get("walkover", False)
    assert bool(match["play_offs"] or walkover) == (len(tied) > 1), "R12"
    winner = tied[0]
    for play_off in match["play_offs"]:
        assert set(tied) - set(gone) <= set(play_off["seats"]) <= set(tied), "R12, D8"
        tied, last = play_off["seats"], play_off is match["play_offs"][-1]
        assert len(play_off["cards"]) == len(tied) > 1, "R12"
        for place, seat in enumerate(tied):
            deal(seat, play_off, place)
        times = (play_off["seconds"], play_off["roller"], play_off["second_chance"])
        order = ranking(tied, *times, cut_short=last and walkover)
        assert bool(order) == (last and not walkover), "D8: repeated until somebody solves"
        winner = order[0] if order else None
    if walkover:
        assert match["winner"] in tied and set(tied) - {match["winner"]} <= set(gone), (
            "D8: the rest dropped out"
        )
    else:
        assert match["winner"] == winner
