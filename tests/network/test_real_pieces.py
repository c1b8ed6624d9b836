"""A phone as the buzzer of a player with real pieces (D20)."""


def test_d20_a_guest_calls_takes_it_back_and_calls_again(hosted):
    ema, dad = hosted.join("Ema"), hosted.join("Dad")
    assert [seat["real"] for seat in ema.act("real_pieces", wanted=True)["seats"]] == [True, False]
    hosted.start()
    ema.act("ready")
    hosted.wait(11.3)
    assert ema.look()["task"]["pieces"] and ema.attempt("place", **ema.solution()[0])[0] == 409
    assert [dad.attempt("call", round=1)[0], ema.attempt("real_pieces", wanted=False)[0]] == [409, 409]
    own = ema.act("call", round=1, seconds=10)["seats"][0]
    assert (own["called_at"], own["may_take_back"], dad.look()["finishers"]) == (10, True, [0])
    assert ema.attempt("call", round=1)[0] == 409
    ema.act("take_back", round=1)
    assert dad.look()["finishers"] == []
    dad.solve()
    hosted.wait(5)
    ema.act("call", round=1)
    assert dad.attempt("take_back", round=1, seat=0)[0] == 409
    hosted.wait(3)
    view = ema.look()
    assert (view["phase"], view["waits_for"], view["seats"][0]["score"]) == ("check", "check", 0)
    assert dad.act("take_back", round=1, seat=0)["finishers"] == [1]
    assert dad.act("call", round=1, seat=0)["finishers"] == [1, 0]
    dad.act("checked", round=1)
    view = ema.look()
    assert (view["phase"], view["finishers"]) == ("round_end", [1, 0])
    assert not view["seats"][0]["may_take_back"] and view["solution"] and not dad.look()["solution"]
