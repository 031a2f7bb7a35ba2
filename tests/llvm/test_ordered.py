"""Work on many cores."""

import os
import signal
from multiprocessing import Event

from irfuzz.process import Death
from irfuzz.process.ordered import ordered_map


def test_a_result_comes_while_later_items_are_still_at_work():
    seen = Event()
    results = ordered_map(lambda item: item == 0 or seen.wait(60), range(2), 2)
    assert next(results) == (0, True)
    seen.set()
    assert list(results) == [(1, True)]


def test_a_child_that_dies_costs_only_its_item():
    def square(item):
        if item == 7:
            os.kill(os.getpid(), signal.SIGKILL)
        return item * item

    results = [None if isinstance(result, Death) else result for _, result in ordered_map(square, range(20), 2)]
    assert results == [None if item == 7 else item * item for item in range(20)]
