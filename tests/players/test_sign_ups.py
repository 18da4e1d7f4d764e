import pytest
from sqlmodel import select

from domain.storage.tables import LoginRow, UserRow
from tests.support.client import PASSWORD, ok, refusal, sign_in
from tests.support.clubs import App
from tests.support.site import open_site

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("policy", "allowed"),
    [("open", {"guest", "register"}), ("no_guests", {"register"}), ("closed", set())],
)
async def test_a_site_takes_the_sign_ups_that_it_says_it_does(tmp_path, policy, allowed):
    url = f"sqlite:///{tmp_path}/site.db"
    async with open_site(url) as before:
        earlier_guest = await before.guest()
    async with open_site(url, sign_ups=policy) as site:
        assert ok(await site.http.get("/v1/site")) == {"sign_ups": policy}
        for way, body in {
            "guest": {},
            "register": {"username": "ada", "password": PASSWORD},
        }.items():
            reply = await site.http.post(f"/v1/auth/{way}", json=body)
            assert (
                reply.is_success if way in allowed else refusal(reply) == (403, "sign_ups_closed")
            )
        claim = {"username": "bob", "password": PASSWORD}
        ok(await earlier_guest.through(site.http).post("/v1/me/claim", claim))
        ok(await sign_in(site.http, "bob"))


async def test_an_account_is_found_by_its_whole_username_in_any_case(site, bob):
    ada = await site.register("Ada")
    shown = ok(await bob.get(f"/v1/users/{ada.id}"))
    assert await bob.every("/v1/users", username=" aDA ") == [shown]
    for other in ("ad", "adam", "", "%", "\0"):
        assert await bob.every("/v1/users", username=other) == []


async def test_a_stored_name_that_would_now_be_refused_stays(site, alice):
    def store_name(tx):
        tx.session.get_one(UserRow, alice.id).display_name = "\u3164"

    await site.db.write(store_name)
    changed = ok(await alice.request("PATCH", "/v1/me", json={"dice_skin": "classic"}))
    assert changed["display_name"] == "\u3164"


async def test_a_key_has_one_login_for_an_account_which_cannot_be_claimed(site):
    app = await App.of(await site.guest())
    *_, member = [await app.member("ann", scope=None) for _ in range(3)]
    own = select(LoginRow.id).filter_by(user_id=member.id)
    assert len(await site.db.read(lambda tx: tx.session.exec(own).all())) == 1
    claim = await member.post("/v1/me/claim", {"username": "ada", "password": PASSWORD})
    assert refusal(claim) == (403, "external_account")
