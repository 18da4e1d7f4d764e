"""Which browser the tests drive."""

import shutil

# The full browser builds a window for each context, and so takes twice as long over the tests.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def find_chromium():
    return next(filter(None, map(shutil.which, PROGRAMS)), None)
