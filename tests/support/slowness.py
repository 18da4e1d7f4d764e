"""Which tests `make test` leaves to `make test-slow`, besides those that are marked `slow`."""

from inspect import unwrap

SLOW_FOLDERS = {"browser", "cli", "hosting", "process"}
SLOW_FIXTURES = {"serve", "dicehall", "chromium"}

# The databases differ most in storage, in lists, and when requests race. Only for those does
# `make test` run a test on PostgreSQL as well as on SQLite.
STORAGE_AND_LISTS = ("storage/*", "test_listings.py", "test_leaderboards.py")
WAYS_TO_RACE = {"gather", "TaskGroup"}


def is_slow(test):
    if test.path.parent.name in SLOW_FOLDERS or SLOW_FIXTURES & set(test.fixturenames):
        return True
    return _uses_postgres(test) and not _depends_on_the_database(test)


def _uses_postgres(test):
    parameters = test.callspec.params.values() if hasattr(test, "callspec") else ()
    return "postgres" in [*test.fixturenames, *(p for p in parameters if isinstance(p, str))]


def _depends_on_the_database(test):
    races = WAYS_TO_RACE.intersection(unwrap(test.function).__code__.co_names)
    return bool(races) or any(map(test.path.match, STORAGE_AND_LISTS))
