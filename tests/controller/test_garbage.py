import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

from PySide6.QtWidgets import QWidget


def test_a_widget_in_a_cycle_is_freed_and_only_on_the_windows_thread(game):
    freed_on = []

    def allocate():
        return [[] for _ in range(200_000)]

    game.app.collector.timer.setInterval(1)
    widget = QWidget()
    widget.itself = widget
    weakref.finalize(widget, lambda: freed_on.append(threading.current_thread()))
    del widget
    with ThreadPoolExecutor() as thread:
        kept = thread.submit(allocate).result()
    assert kept and freed_on == []
    game.until(lambda: freed_on)
    assert freed_on == [threading.main_thread()]
