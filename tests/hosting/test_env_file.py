import re
import socket
from pathlib import Path

import pytest

from api.settings import Settings, configured_port, load_settings
from dicehall.engine.errors import SetupError

pytestmark = pytest.mark.usefixtures("nothing_set")


def from_file(text, encoding="utf-8"):
    Path(".env").write_bytes(text.encode(encoding))
    return load_settings()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("DICEHALL_SIGNUPS", "SIGN_UPS"),
        ("DICEHALL_SING_UPS", "SIGN_UPS"),
        ("DICE_HALL_SIGN_UPS", "SIGN_UPS"),
        ("dicehall-sign-ups", "SIGN_UPS"),
        ("SIGN_UPS", "SIGN_UPS"),
        ("signups", "SIGN_UPS"),
        ("DICEHAL_LOG_LEVEL", "LOG_LEVEL"),
        ("DICEHALL_DATABSE_URL", "DATABASE_URL"),
        ("DICEHALL_DB_URL", "DATABASE_URL"),
        ("DICEHALL_SECRET", "SECRET_KEY"),
        ("DICEHALL_TRUSTED_PROXY", "TRUSTED_PROXIES"),
        ("DICEHALL_GAME", "GAMES"),
    ],
)
def test_a_near_miss_of_a_setting_is_told_the_name(typed, meant):
    with pytest.raises(SetupError, match=f"line 1: {typed.upper()} .* to DICEHALL_{meant},"):
        from_file(f"{typed}=closed")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("DICEHALL_POSTGRES_URL=postgres://me:s3cret@db/db", "1: DICEHALL_POSTGRES_URL is not a"),
        ("A=1\nDICEHALL_ALLOW_SIGN_UPS=s3cret", "2: DICEHALL_ALLOW_SIGN_UPS is not a setting"),
        ("DICEHALL_DATABASE_HOST=s3cret", "1: DICEHALL_DATABASE_HOST is not a setting"),
        ("$env:DICEHALL_SIGN_UPS='s3cret'", "1 is not NAME=value"),
        ("set DICEHALL_SIGN_UPS=s3cret", "1 is not NAME=value"),
        ("# Ours\n\nDICEHALL_GAMES: s3cret", "3 is not NAME=value"),
        ("A=1\r\rDICEHALL_SIGN_UPS:s3cret", "3 is not NAME=value"),
        ("DICEHALL_SECRET_KEY=\ns3cret", "2 is not NAME=value"),
        ("DICEHALL_SIGN_UPS=closed\n\nDICEHALL_SIGN_UPS=", "3: .* already set on line 1"),
        ("DICEHALL_SIGN_UPS=closed\ndicehall_sign_ups=open", "2: .* already set on line 1"),
        ("POSTGRES_PASSWORD=s3cretDICEHALL_SIGN_UPS=closed", "1 hides a setting"),
        ("POSTGRES_PASSWORD=s3cret DICEHALL_SIGN_UPS=closed", "1 hides a setting"),
        ("A=1\n# Our s3cretsDICEHALL_SIGN_UPS=closed", "2 hides a setting"),
        ("A='s3cret'DICEHALL_SIGN_UPS=closed", "1 is not NAME=value"),
        ('A="s3cret\nDICEHALL_SIGN_UPS=closed\nB="2"', "1 .* quotes closed"),
        ("A='s3cret\nDICEHALL_SIGN_UPS=closed\n# the pupils'", "1 hides a setting"),
        ("DICEHALL_DATABASE_URL=sqlite:///${s3cret}.db", "1: .* not expanded"),
        ("DICEHALL_DATABASE_URL=sqlite:///$s3cret.db", "1: .* not expanded"),
        ("DICEHALL_DATABASE_URL=sqlite:///%s3cret%.db", "1: .* not expanded"),
        ("DICEHALL_DATABASE_URL=sqlite:///s3cret.db?timeout=5", "1: .* no options"),
        ("DICEHALL_DATABASE_URL=sqlite:///s3cret.db?nolock", "1: .* no options"),
        ("DICEHALL_DATABASE_URL=sqlite:///s3cret.dbPORT=9000", "1: .* the file's name"),
    ],
)
def test_a_line_that_would_not_do_what_it_says_is_refused_by_number(text, cause):
    with pytest.raises(SetupError, match=f"^.env line {cause}") as refused:
        from_file(text)
    assert "s3cret" not in str(refused.value).lower()


@pytest.mark.parametrize("name", ["DICEHALL_SECRET_KEY", "DICEHALL_METRICS_TOKEN"])
@pytest.mark.parametrize(
    "value",
    [
        "$(openssl rand -hex 32)",
        '"$(head -c 32 /dev/urandom | base64)"',
        "`head -c 32 /dev/urandom | base64`",
        "${THE_SIGNING_KEY_OF_OUR_DICE_SITE}",
        "${SIGNING_KEY:-a-default-that-is-long}",
        "production-${SIGNING_KEY_OF_THE_SITE}",
        "$THE_SIGNING_KEY_OF_OUR_OWN_DICE_SITE",
        "%THE_SIGNING_KEY_OF_OUR_DICE_SITE%",
        "# at least 32 characters, the same on all nodes",
    ],
)
def test_text_that_stands_for_a_secret_is_not_taken_for_it(name, value):
    with pytest.raises(SetupError, match=f"line 1: {name}: must be the secret itself"):
        from_file(f"{name}={value}")


def test_a_comment_after_an_empty_value_leaves_the_default():
    line = "DICEHALL_SECRET_KEY= # at least 32 characters, the same on all nodes"
    assert from_file(line) == Settings()


def test_a_refused_line_stops_the_server_before_it_makes_a_database(dicehall, tmp_path):
    Path(".env").write_text("DICEHALL_DATABASE_URL=sqlite:///${NAME}.db")
    status, _, error = dicehall("serve", "--port", 0)
    assert status == 1
    assert re.fullmatch(r"dicehall: \.env line 1: .*\n", error)
    assert list(tmp_path.iterdir()) == [tmp_path / ".env"]


def test_other_programs_may_share_the_file():
    text = """
        POSTGRES_PASSWORD=theirs
        LOG_LEVEL=debug
        DICEHALL_LOG_LEVEL=
        # DICEHALL_SIGN_UPS=open
        #DICEHALL_SIGN_UPS=no_guests
        DICEHALL_SIGN_UPS=
        DICEHALL_SIGN_UPS=closed
        DICEHALL_SIGN_UPS=closed
    """
    assert from_file(text) == Settings(sign_ups="closed")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_it_is_read_as_any_editor_saves_it(encoding):
    text = "DICEHALL_RATE_LIMITS=OFF # Zoë's\r\nDICEHALL_SECRET_KEY=\r\nOTHER='é\r\n2'\r\n"
    assert from_file(text, encoding) == Settings(rate_limits="off")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-16-be"])
def test_a_setting_that_cannot_be_decoded_asks_for_utf_8(encoding):
    with pytest.raises(SetupError, match=r"line 1.*UTF-8"):
        from_file("DICEHALL_DATABASE_URL=sqlite:///é.db", encoding)


@pytest.mark.parametrize("quote", ["", "'", '"'])
def test_values_are_literal(quote):
    key = r"pa$ss$HOME#\\host\new" * 2
    settings = from_file(f"export DICEHALL_SECRET_KEY = {quote}{key}{quote} # 'ours'")
    assert settings.secret_key.get_secret_value() == key


def test_the_file_is_read_once_and_the_environment_overrides_it(monkeypatch):
    from_file("DICEHALL_SIGN_UPS=closed\nDICEHALL_LOG_LEVEL=error")
    monkeypatch.setenv("DICEHALL_SIGN_UPS", "")
    monkeypatch.setenv("DICEHALL_LOG_LEVEL", "warning")
    assert from_file("") == Settings(sign_ups="closed", log_level="warning")


def test_a_virtual_environment_named_dot_env_is_passed_over():
    Path(".env").mkdir()
    assert load_settings() == Settings()


def test_its_port_is_used_unless_the_command_gives_one(dicehall):
    with (
        socket.create_server(("127.0.0.1", 0)) as one,
        socket.create_server(("127.0.0.1", 0)) as two,
    ):
        in_file, given = one.getsockname()[1], two.getsockname()[1]
        Path(".env").write_text(f"PORT={in_file}")
        assert f"127.0.0.1 port {in_file}" in dicehall("serve")[2]
        assert f"127.0.0.1 port {given}" in dicehall("serve", "--port", given)[2]


@pytest.mark.parametrize("port", ["65536", "-1", "http", "127.0.0.1:9000"])
def test_a_port_that_is_none_is_refused(port):
    Path(".env").write_text(f"PORT={port}")
    with pytest.raises(SetupError, match="line 1: PORT: must be a number"):
        configured_port()
