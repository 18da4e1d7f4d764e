"""Runs JavaScript in Node, beside /client.js as it is served."""

import asyncio
import json
import shutil
import subprocess

import pytest

# A site that a test scripts, and a clock that it moves. A route's handler gives a reply's JSON, a
# Response, or a promise that may never settle.
FAKE_SITE = """
const { mock } = await import("node:test");
mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"], now: 1e12 });
async function pass(ms) {
  for (let left = ms; left >= 0; left -= 250) {
    for (let turn = 0; turn < 3; turn += 1) await new Promise(setImmediate);
    if (left) mock.timers.tick(Math.min(left, 250));
  }
}
const [routes, requests, streams] = [{}, [], []];
const never = () => new Promise(() => {});
const refusal = (status, code) => Response.json({ code, detail: "Refused." }, { status });
const sent = (words) => requests.filter(({ line }) => line.includes(words));
globalThis.fetch = (address, { method, headers, signal }) => new Promise((resolve, reject) => {
  const path = address.pathname.split("/v1/")[1];
  requests.push({ line: `${method} ${path}`, key: headers["Idempotency-Key"] });
  signal.addEventListener("abort", () => reject(signal.reason));
  Promise.resolve((routes[path] ?? never)(address.searchParams, signal)).then((reply) =>
    resolve(reply instanceof Response ? reply : Response.json(reply)));
});
routes["me/stream"] = (_, signal) => new Response(new ReadableStream({
  start(stream) {
    signal.addEventListener("abort", () => stream.error(signal.reason));
    streams.push(stream);
  },
}));
routes.games = () => ({ items: [] });
const tell = (name, data = {}) =>
  streams.at(-1).enqueue(Buffer.from(`event: ${name}\\ndata: ${JSON.stringify(data)}\\n\\n`));
const gameOf = (id, last_event, more) => ({
  ...{ id, last_event, move: 0, status: "active", commitment: "c", created_at: "2001-01-01" },
  ...{ seats: [{ user_id: "me" }], ...more },
});
const logOf = (length) => (query) => ({
  items: Array.from({ length }, (_, index) => ({ seq: index + 1 })).slice(query.get("after")),
});
const hall = new Dicehall(url, { store: { login: { access: "token", userId: "me" } } });
"""


def login_of(player):
    return {"access": player.tokens["access_token"], "userId": player.id}


@pytest.fixture
async def node(http, line, tmp_path):
    """Runs the body of an async function beside the module as it is served; gives its result."""
    program = shutil.which("node") or pytest.skip("Node is not on PATH")
    (tmp_path / "client.mjs").write_bytes((await http.get("/client.js")).content)

    async def run(body, *, socket=False, **values):
        """Without `socket`, it is a runtime that has no WebSocket."""
        (tmp_path / "main.mjs").write_text(f"""
            import {{ Dicehall }} from "./client.mjs";
            {"" if socket else "delete globalThis.WebSocket;"}
            const {{ url, {", ".join(values)} }} = {json.dumps({"url": line.url, **values})};
            console.log(JSON.stringify(await (async () => {{ {body} }})()));""")
        command = [program, "--no-warnings", "--experimental-websocket", tmp_path / "main.mjs"]
        options = {"stdout": subprocess.PIPE, "check": True, "timeout": 100}
        return json.loads((await asyncio.to_thread(subprocess.run, command, **options)).stdout)

    return run
