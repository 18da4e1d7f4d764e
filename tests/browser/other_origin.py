"""Someone else's app. All its pages have hostile styles and a strict Content-Security-Policy."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

POLICY = (
    "default-src 'none'; script-src {site}/; connect-src 'self' {site}/ {socket}/; "
    "img-src {site}/; style-src 'self'; require-trusted-types-for 'script'"
)
HOSTILE_CSS = """
html { font-size: 5px; --text: lime; --card: lime; --rem: 1px; --die: 1px; }
body { margin: 0; direction: rtl; }
* { color: lime !important; font: italic 40px/3 cursive !important; letter-spacing: 1em !important;
    text-transform: uppercase !important; white-space: pre !important; }
html { font-size: 5px !important; }
section, ol, span, button, h1, h2, .card, .die { display: none !important; }
.branded { --dicehall-felt: rgb(60, 20, 90); --dicehall-highlight: rgb(255, 150, 200); }
"""
PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Mine</title>
<meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/app.css">
<script type="module" src="{site}/elements.js"></script>{body}"""


def tag(token_url, **attributes):
    given = {"token_url": token_url, **attributes}
    text = " ".join(f'{name.replace("_", "-")}="{value}"' for name, value in given.items())
    return f"<dicehall-game {text}></dicehall-game>"


class App:
    def __init__(self):
        replies = self._replies = {("GET", "/app.css"): ({"Content-Type": "text/css"}, HOSTILE_CSS)}

        class Handler(BaseHTTPRequestHandler):
            def answer(self):
                headers, body = replies.get((self.command, self.path), ({}, None))
                self.send_response(404 if body is None else 200)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write((body or "").encode())

            do_GET = do_POST = answer

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def page(self, body, site, allows_socket=True):
        """The path of a new page that has the element's script and this HTML."""
        socket = site.url.replace("http", "ws", 1) if allows_socket else site.url
        headers = {
            "Content-Type": "text/html",
            "Content-Security-Policy": POLICY.format(site=site.url, socket=socket),
        }
        return self._add("GET", "page", headers, PAGE.format(site=site.url, body=body))

    def token_url(self, player):
        return self.answering(player.tokens["access_token"])

    def answering(self, value):
        """The path of a new route that answers a POST with this, as JSON."""
        return self._add("POST", "token", {"Content-Type": "application/json"}, json.dumps(value))

    def _add(self, method, folder, headers, body):
        path = f"/{folder}/{len(self._replies)}"
        self._replies[method, path] = (headers, body)
        return path

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
