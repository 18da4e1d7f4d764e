"""What the tests have a worker run. It is apart from them, so that it is quick to import."""

import faulthandler
import os
import re
import time


def echo(kind, *values):
    print("Not a reply")
    return kind.name, values


def own_pid(kind):
    return os.getpid()


def wait_for(kind, path):
    while not path.exists():
        time.sleep(0.01)


def spin(kind):
    while True:
        pass


def hold_the_gil(kind):
    re.fullmatch("(a+)+", "a" * 99 + "!")


def die(kind, folder, times, signal_number):
    """End its own process, the first so many times that it is called."""
    calls = len(list(folder.iterdir()))
    (folder / str(calls)).touch()
    if calls < times:
        os.kill(os.getpid(), signal_number)
    return calls + 1


def use_up_threads(kind):
    def refuse(*_, **__):
        raise RuntimeError("unable to start watchdog thread")

    faulthandler.dump_traceback_later = refuse
    time.sleep(1)
