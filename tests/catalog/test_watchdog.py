"""Looking at other threads' stacks does them no harm."""

import subprocess
import sys

# Collections are made frequent, and each hands over to a thread whose stack keeps changing.
RACE = """
import gc, threading, time
from tabletop.catalog import watchdog

class Garbage:
    def __init__(self):
        self.cycle = self
    def __del__(self):
        time.sleep(0)

def narrow(depth):
    return narrow(depth - 1) if depth else time.sleep(0)

def wide(depth):
    a, b, c, d, e, f = {}, {}, {}, {}, {}, {}
    return wide(depth - 1) if depth else time.sleep(0)

def churn():
    while True:
        narrow(30)
        wide(30)

threading.Thread(target=churn, daemon=True).start()
gc.set_threshold(7)
for _ in range(2000):
    Garbage()
    watchdog._look({})
assert gc.isenabled()
"""


def test_a_garbage_collection_during_a_look_does_not_crash_python():
    assert subprocess.run([sys.executable, "-c", RACE], timeout=120).returncode == 0
