"""The moves that a page makes, whether on its socket or over HTTP."""

import asyncio
import json
from weakref import WeakKeyDictionary

#: A script for a test that must intercept a move as a request.
NO_SOCKET = "delete window.WebSocket;"

# For each page, the actions that it sent and the answers that it got, by their keys.
_actions, _answers = WeakKeyDictionary(), WeakKeyDictionary()


def watch_moves(page):
    actions, answers = _actions.setdefault(page, {}), _answers.setdefault(page, {})

    def note_sent(frame):
        move = json.loads(frame)
        actions[move["key"]] = move["action"]

    def note_received(frame):
        message = json.loads(frame)
        answers[message.get("key")] = message

    def watch_socket(socket):
        socket.on("framesent", note_sent)
        socket.on("framereceived", note_received)

    def note_response(response):
        if (request := response.request).method == "POST" and request.url.endswith("/moves"):
            key = request.headers["idempotency-key"]
            actions[key], answers[key] = request.post_data_json["action"], response

    page.on("websocket", watch_socket)
    page.on("response", note_response)


async def move_made_by(page, doing):
    """The action that `doing` makes the page send, and its answer, which has `events` if made."""
    actions, answers = _actions[page], _answers[page]
    earlier = set(actions)
    await doing
    async with asyncio.timeout(60):
        while not (actions.keys() - earlier) & answers.keys():
            await asyncio.sleep(0.02)
    key = next(key for key in actions if key not in earlier and key in answers)
    answer = answers[key]
    return actions[key], answer if isinstance(answer, dict) else await answer.json()
