import threading

from ubongo_desktop.controller.worker import Worker
from ubongo_desktop.model.errors import BadInput


def test_a_job_runs_off_the_windows_thread_and_a_new_one_cancels_it(qtbot):
    worker, got, started = Worker(), [], threading.Event()

    def endless(progress):
        yield "stale"
        while True:
            started.set()
            progress(0)

    worker.start(endless, got.append)
    assert started.wait(30)
    worker.start(
        lambda _: [threading.current_thread()],
        lambda thread: got.append((thread, threading.current_thread())),
    )
    qtbot.waitUntil(lambda: not worker.busy)
    worker.close()  # it would never return if the first job ran on
    [(ran_on, told_on)] = got
    assert ran_on is not told_on is threading.main_thread()


def test_a_refusal_is_handed_over_and_a_bug_is_raised(qtbot):
    worker, refusals = Worker(), []

    def refuse(_):
        raise BadInput("no")

    worker.start(refuse, print, refusals.append)
    qtbot.waitUntil(lambda: not worker.busy)
    with qtbot.captureExceptions() as raised:
        worker.start(lambda _: [1 / 0], print)
        qtbot.waitUntil(lambda: not worker.busy)
    assert ([str(each) for each in refusals], [kind for kind, *_ in raised]) == (["no"], [ZeroDivisionError])
