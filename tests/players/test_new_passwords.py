import pytest

from domain.players import accounts, passwords
from tests.support.client import PASSWORD, faulty_fields, ok, sign_in

pytestmark = pytest.mark.anyio

USERNAME = "ada.lovelace"
GUESSABLE = pytest.mark.parametrize(
    ("password", "cause"), [("password", "very common"), ("Ada.Lovelace", "the username")]
)


@pytest.mark.parametrize(
    "password",
    ["PASSWORD", "Password1!", "12345678", "87654321", "qwertyuiop", "00000000", "\uff50assword"],
)
def test_a_common_password_is_refused_in_any_case_or_width(password):
    with pytest.raises(ValueError, match="very common"):
        passwords.check_new(password)


@pytest.mark.parametrize("password", ["my password is long", "dragon kettle", "40917362"])
def test_a_password_may_hold_a_common_word_or_be_all_digits(password):
    assert passwords.check_new(password) == password


@GUESSABLE
async def test_signing_up_and_claiming_refuse_a_guessable_password(site, alice, password, cause):
    body = {"username": USERNAME, "password": password}
    for reply in (
        await site.http.post("/v1/auth/register", json=body),
        await alice.post("/v1/me/claim", body),
    ):
        assert faulty_fields(reply) == ["password"]
        assert cause in reply.text


@GUESSABLE
async def test_a_change_to_a_guessable_password_keeps_the_old_one(site, password, cause):
    ada = await site.register(USERNAME)
    change = {"current_password": PASSWORD, "new_password": password}
    reply = await ada.post("/v1/me/password", change)
    assert faulty_fields(reply) == ["new_password"]
    assert cause in reply.text
    ok(await sign_in(site.http, USERNAME))


@GUESSABLE
def test_the_commands_refuse_a_guessable_password(dicehall, password, cause):
    status, _, error = dicehall("users", "add", USERNAME, stdin=password.encode())
    assert status == 1
    assert cause in error
    assert dicehall("users", "add", USERNAME, stdin=PASSWORD.encode())[0] == 0
    status, _, error = dicehall("reset-password", f"@{USERNAME}", stdin=password.encode())
    assert status == 1
    assert cause in error


@pytest.mark.parametrize("password", ["password", USERNAME])
async def test_a_guessable_password_from_an_earlier_release_still_signs_in(site, password):
    await site.db.write(accounts.register, USERNAME, passwords.hash_password(password), None)
    ok(await sign_in(site.http, USERNAME, password))
