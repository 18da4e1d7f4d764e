"""Asking any route, a stream's too, for its answer."""

from tests.support.client import Stream


async def ask(player, method, path, params, body):
    """The status and the text; of a stream, as far as its first games."""
    options = {"headers": player.headers, "params": params, "json": body}
    async with player.http.stream(method, path, **options) as response:
        if "event-stream" not in response.headers.get("content-type", ""):
            return response.status_code, (await response.aread()).decode()
        stream, messages = Stream(response), []
        while path == "/v1/me/stream" and (message := await stream.next())["event"] != "ready":
            messages.append(message)
        return response.status_code, str(messages)
