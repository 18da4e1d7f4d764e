"""What the tests have a worker run. It is apart from them, so that it is quick to import."""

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
