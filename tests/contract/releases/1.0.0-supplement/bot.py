"""A bot that joins an online race and plays it to the end.

Usage: python examples/bot.py http://127.0.0.1:8000 INVITE_CODE
"""

import secrets
import sys
import time
from typing import Any

import httpx


class Bot:
    def __init__(self, url: str) -> None:
        self.http = httpx.Client(base_url=f"{url}/v1", timeout=40)
        self.tokens: dict[str, Any] = {"access_token": "none yet"}
        self.tokens = self.call("POST", "/auth/guest", json={"display_name": "Example bot"})

    def call(self, method: str, path: str, **options: Any) -> Any:
        """Every attempt carries the same key, so a retry never rolls twice."""
        key = secrets.token_hex(16)
        for _ in range(60):
            token = self.tokens["access_token"]
            headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": key}
            try:
                reply = self.http.request(method, path, headers=headers, **options)
            except httpx.TransportError:
                time.sleep(1)
                continue
            if reply.is_success:
                return reply.json()
            problem = reply.json()
            if problem["code"] == "stale_move":
                return None
            if problem["code"] == "unauthenticated":
                form = {
                    "grant_type": "refresh_token",
                    "refresh_token": self.tokens["refresh_token"],
                }
                self.tokens = self.call("POST", "/auth/token", data=form)
            elif "Retry-After" in reply.headers:
                time.sleep(int(reply.headers["Retry-After"]))
            else:
                sys.exit(problem["detail"])
        sys.exit("The server is not answering.")

    def play(self, invite_code: str) -> None:
        path = "/games/" + self.call("POST", f"/invites/{invite_code}/join")["id"]
        seen = 0
        while True:
            # A long poll: it returns as soon as there is something new.
            events = self.call("GET", f"{path}/events", params={"after": seen, "wait": 30})
            for event in events["items"]:
                print(event["message"], flush=True)
                seen = event["seq"]
                if event["type"] in ("game_over", "cancelled"):
                    return
            game = self.call("GET", path)
            seat = game["current_seat"]
            if seat and game["seats"][seat - 1]["user_id"] == self.tokens["user"]["id"]:
                move = {"expected_move": game["move"], "client_seed": secrets.token_hex(16)}
                self.call("POST", f"{path}/turn", json=move)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    Bot(sys.argv[1].rstrip("/")).play("".join(sys.argv[2:]))
