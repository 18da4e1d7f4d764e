from domain.moderation import powers
from domain.moderation.powers import Amendment, Authority
from domain.players import logins
from tests.support.client import ok

MARKUP = '<img src=x onerror="alert(1)"> [bold]&amp;'


def set_role(site, player, *, admin):
    return powers.amend(Authority(site.db), player.id, Amendment(admin=admin), None)


async def new_admin(site):
    player = await site.guest("Root")
    await set_role(site, player, admin=True)
    return player


def amend(admin, player, **changes):
    body = {"reason": "Spam", **changes}
    return admin.request("PATCH", f"/v1/admin/users/{player.id}", json=body)


async def say(player, game, text):
    return ok(await player.act(game, "chat", text=text), 201)


def report(player, other, key=None, **more):
    return player.post("/v1/reports", {"user_id": other.id, "reason": "Rude", **more}, key)


def block(player, other, method="PUT"):
    return player.request(method, f"/v1/me/blocks/{other.id}")


async def chat_seen_by(player, game):
    return [event["text"] for event in await player.events(game) if event["type"] == "chat"]


async def signed_in_again(site, player):
    grant = await site.db.write(logins.begin, player.id)
    token = site.app.state.services.signer.access_token(player.id, grant.login_id)
    player.headers["Authorization"] = f"Bearer {token}"
