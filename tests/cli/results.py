from typing import NamedTuple


class Result(NamedTuple):
    status: int
    output: str
    error: str


def one_line(result):
    """Return the only line of a command that has refused."""
    status, output, error = result
    assert status == 1, error
    assert output == ""
    assert error.count("\n") == 1, error
    return error
