"""Firefox over WebDriver BiDi, as Playwright drives only a build of its own."""

import asyncio
import json
import re
from contextlib import asynccontextmanager
from itertools import count

from websockets.asyncio.client import connect

DOUBLE_CLICK_SECONDS = 0.7
# The site has a numeric address, so Firefox's own services need not be reachable.
PREFERENCES = 'user_pref("network.dns.disabled", true);'
# The middle of the first control with that label that can be pressed now.
FIND = """(label) => {
    const pressable = "button:not([aria-disabled=true], [aria-busy], [aria-busy] *, .blocked)";
    const table = document.querySelector("dicehall-game").shadowRoot;
    const control = [...table.querySelectorAll(pressable)].find(
        (each) => each.offsetParent && new RegExp(label).test(each.ariaLabel ?? each.textContent),
    );
    if (!control || control.closest("[aria-disabled=true]")) return null;
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}"""


class Tab:
    def __init__(self, socket):
        self._socket, self._ids, self._context = socket, count(1), None
        self.errors = []

    async def start(self):
        await self._send("session.new", capabilities={})
        await self._send("session.subscribe", events=["log.entryAdded"])
        self._context = (await self._send("browsingContext.create", type="tab"))["context"]

    async def goto(self, url):
        await self._send(
            "browsingContext.navigate", context=self._context, url=url, wait="complete"
        )

    async def call(self, function, argument=None):
        reply = await self._send(
            "script.evaluate",
            expression=f"JSON.stringify(({function})({json.dumps(argument)}) ?? null)",
            target={"context": self._context},
            awaitPromise=False,
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    async def shows(self, text):
        table = "document.querySelector('dicehall-game')?.shadowRoot?.firstChild"
        return await self.call(f"(text) => {table}?.innerText.includes(text)", text)

    async def press(self, label):
        """With the mouse. False if there is no such button yet."""
        if spot := await self.call(FIND, label):
            click = [{"type": each, "button": 0} for each in ("pointerDown", "pointerUp")]
            steps = [{"type": "pointerMove", **spot}, *click]
            mouse = {"type": "pointer", "id": "mouse", "actions": steps}
            await self._send("input.performActions", context=self._context, actions=[mouse])
            # Or the driver counts the next click as a double one, wherever it lands.
            await asyncio.sleep(DOUBLE_CLICK_SECONDS)
        return bool(spot)

    async def _send(self, method, **params):
        number = next(self._ids)
        await self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(await self._socket.recv())).get("id") != number:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


@asynccontextmanager
async def firefox_tab(program, profile):
    (profile / "user.js").write_text(PREFERENCES)
    options = ("--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile)
    process = await asyncio.create_subprocess_exec(
        program, *options, stdout=asyncio.subprocess.DEVNULL, stderr=asyncio.subprocess.PIPE
    )
    try:
        while not (address := re.search(rb"ws://\S+", line := await process.stderr.readline())):
            assert line, "Firefox has exited"
        async with connect(f"{address[0].decode()}/session", proxy=None) as socket:
            await (tab := Tab(socket)).start()
            yield tab
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()
