from urllib.parse import parse_qsl, urlsplit

import pytest

from dicehall.engine.errors import SetupError
from domain.storage.postgres.url import parse

SOCKET = "/cloudsql/Proj:reg:inst"


@pytest.mark.parametrize(
    ("rest", "hosts"),
    [
        (f"u:p@/db?host={SOCKET}", [(SOCKET, None)]),
        (f"u:p@localhost:6432/db?host={SOCKET}", [(SOCKET, 6432)]),
        ("u:p@%2Fcloudsql%2FProj%3Areg%3Ainst/db", [(SOCKET, None)]),
        ("a:1/db?port=2", [("a", 2)]),
        ("a:1,[::1]:2,c/db", [("a", 1), ("::1", 2), ("c", None)]),
        ("/db?host=a,::1&port=1,2", [("a", 1), ("::1", 2)]),
        ("/db?host=a:1,b:2", [("a", 1), ("b", 2)]),
        ("/db", [(None, None)]),
    ],
)
def test_hosts_are_read_as_libpq_reads_them(rest, hosts):
    assert parse(f"postgresql://{rest}", "the URL").hosts == hosts


@pytest.mark.parametrize(
    ("url", "option", "value"),
    [
        ("postgresql://u:x@h/db?password=a+b", "password", "a+b"),
        ("postgresql://u:a+[b]#@ä%2F@h/db", "password", "a+[b]#@ä/"),
        ("postgresql://h/db?dbname=other", "dbname", "other"),
        ("postgresql://h/db?options=-c+work_mem%3D8MB", "options", "-c work_mem=8MB"),
        ("postgresql://h/db?ssl=true", "sslmode", "require"),
        ("jdbc:postgresql://h/db?password=a+b%2B", "password", "a b+"),
        ("jdbc:postgresql://h/db?currentSchema=dice", "search_path", "dice"),
        ("jdbc:postgresql://h/db?ssl=true", "sslmode", "verify-full"),
        ("jdbc:postgresql://h/db?ssl", "sslmode", "verify-full"),
        ("jdbc:postgresql://h/db?ssl=true&sslmode=require", "sslmode", "require"),
    ],
)
def test_options_mean_what_they_do_where_the_url_came_from(url, option, value):
    assert dict(parse_qsl(urlsplit(parse(url, "the URL").dsn).query))[option] == value


def test_hostaddr_is_refused_by_name():
    with pytest.raises(SetupError, match="hostaddr"):
        parse("postgresql://h/db?hostaddr=127.0.0.1", "the URL")
