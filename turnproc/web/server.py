"""The desk's web server: for this machine only, and only for the browser that was given its address."""

import hmac
import json
import secrets
import threading
from pathlib import Path
from socketserver import TCPServer, ThreadingMixIn
from typing import Any, Self
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer

import bottle

from turnproc.campaign.game_list import GameList
from turnproc.core.problems import Refusal, refusal
from turnproc.files.in_use import system_refusal
from turnproc.files.source import GAME_LIMIT
from turnproc.files.transaction import Transaction
from turnproc.language.catalogue import LANGUAGES, Catalogue
from turnproc.web.desk import ACTIONS, Sitting
from turnproc.web.desk.game import catalogue_table
from turnproc.web.desk.sitting import SLOW
from turnproc.web.page_data import interface_words

MAX_UPLOAD = 2 * GAME_LIMIT
_STATIC = Path(__file__).parent / "static"
# Windows takes these from its registry, where they are often wrong.
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".json": "application/json"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def _words() -> dict[str, dict[str, str]]:
    return {name: words | catalogue_table(Catalogue(name), "page") for name, words in interface_words().items()}


class _Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True
    allow_reuse_address = False

    def server_bind(self) -> None:
        # The standard one looks the machine's name up, which can take seconds.
        TCPServer.server_bind(self)
        self.server_name, self.server_port = "127.0.0.1", self.server_address[1]
        self.setup_environ()


class _Handler(WSGIRequestHandler):
    timeout = 30

    def log_message(self, format: str, *args: Any) -> None:
        """Every address holds the token."""


class Desk:
    def __init__(self, root: Path | None, port: int = 0, language: str | None = None, fallback: str = "en") -> None:
        """With no `root` it opens on the list of games. `fallback` is the system's language."""
        self.root, self.language, self.fallback = root, language, fallback
        self.games = GameList([root] if root else [])
        self.token = secrets.token_urlsafe(24)
        self.pages = {
            path.name: path.read_bytes() for part in ("common", "desk") for path in (_STATIC / part).iterdir()
        }
        self.pages["words.json"] = json.dumps(_words()).encode()
        self.one_at_a_time = threading.Lock()
        app = bottle.Bottle()
        app.add_hook("before_request", self._guard)
        app.add_hook("after_request", lambda: bottle.response.headers.update(_HEADERS))
        app.get(["/<_token>/", "/<_token>/<name>"], callback=self._page)
        app.post("/<_token>/do/<name>", callback=self._do)
        app.default_error_handler = lambda error: error.status_line
        self.server = _Server(("127.0.0.1", port), _Handler)
        self.server.set_app(app)
        self.port = self.server.server_port
        self.address = f"http://127.0.0.1:{self.port}/{self.token}/"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.server.server_close()

    def serve(self) -> None:
        self.server.serve_forever(poll_interval=0.1)

    def _guard(self) -> None:
        """Another site can reach this port through the GM's own browser, by a form or by a name that it rebinds."""
        environ = bottle.request.environ
        host, origin = environ.get("HTTP_HOST"), environ.get("HTTP_ORIGIN")
        token = environ["PATH_INFO"].lstrip("/").partition("/")[0]
        if host not in (f"127.0.0.1:{self.port}", f"localhost:{self.port}") or origin not in (None, f"http://{host}"):
            bottle.abort(403)
        if not hmac.compare_digest(token.encode(errors="replace"), self.token.encode()):
            bottle.abort(403)

    def _page(self, _token: str, name: str = "index.html") -> bytes:
        if name not in self.pages:
            bottle.abort(404)
        bottle.response.content_type = f"{_TYPES[Path(name).suffix]}; charset=utf-8"
        return self.pages[name]

    def _sitting(self) -> Sitting:
        query = bottle.request.query
        chosen, browser, turn = query.get("language"), query.get("browser"), query.get("turn", "")
        return Sitting(
            self.root,
            chosen if chosen in LANGUAGES else self.language,
            # English is also what a system in any other language comes to, so there the browser knows better.
            browser if browser in LANGUAGES and self.fallback == "en" else self.fallback,
            int(turn[:9]) if turn.isdecimal() else None,
            query.get("game") or None,
            self.games,
        )

    def _do(self, _token: str, name: str) -> dict[str, Any]:
        request = bottle.request
        length = request.environ.get("CONTENT_LENGTH", "")
        if name not in ACTIONS:
            bottle.abort(404)
        if not request.content_type.startswith("application/json"):
            bottle.abort(415)
        if not length.isdecimal() or int(length) > MAX_UPLOAD:
            bottle.abort(413)
        sitting = self._sitting()
        is_changed = False
        try:
            arguments = json.loads(request.environ["wsgi.input"].read(int(length)))
            if name in SLOW:
                return (ACTIONS[name](sitting, **arguments) or {}) | {"changed": False}
            with self.one_at_a_time:
                sitting.root = self.root  # which the request before this one may have changed
                begun = Transaction.begun
                try:
                    answer = ACTIONS[name](sitting, **arguments) or {}
                finally:
                    is_changed = Transaction.begun > begun
                    self.root = None if sitting.has_left else sitting.moved_to or self.root
            return answer | {"changed": is_changed}
        except Refusal as error:
            refused = error
        except OSError as error:
            refused = system_refusal(error, self.root or "")
        except (ValueError, TypeError, RecursionError):
            refused = refusal(name, "bad_request")
        except Exception as error:
            refused = refusal(name, "internal_error", reason=repr(error))
        bottle.response.status = 422
        return {"refused": sitting.worded(refused), "changed": is_changed}
