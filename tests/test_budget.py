from hexsolve.support.budget import Budget


def test_steps_run_out_without_a_time_out():
    budget = Budget(steps=10)
    assert [budget.spend(4), budget.spend(4), budget.spend(4)] == [True, True, False]
    assert not budget.timed_out


def test_a_part_spends_from_the_whole_and_ends_with_it():
    whole = Budget(steps=10)
    assert not whole.part(steps=3).spend(3)
    assert not whole.exhausted
    assert not whole.part().spend(7)
    assert whole.exhausted


def test_a_part_that_the_clock_stops_tells_the_whole():
    whole = Budget(seconds=1000)
    part = whole.part(share=0)
    assert (part.exhausted, part.timed_out) == (True, True)
    assert (whole.exhausted, whole.timed_out) == (False, True)


def test_progress_hears_of_every_step():
    heard = []
    Budget(progress=heard.append).part().spend(5)
    assert heard == [5]
