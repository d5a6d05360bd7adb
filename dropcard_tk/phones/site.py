"""The web application: a fixed list of files, its words, the requests, and their guards."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextvars import copy_context
from functools import partial
from hmac import compare_digest
from http import HTTPStatus
from pathlib import Path
from threading import Lock
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from dropcard_tk.phones.api import Api
from dropcard_tk.phones.limits import WrongCodes
from dropcard_tk.phones.mailbox import Answer, Mailbox, refusal
from dropcard_tk.phones.page_words import page_words, with_old_browser_notice
from dropcard_tk.phones.roster import Phone
from dropcard_tk.text import _, in_language
from dropcard_tk.text.languages import Language, first_supported
from dropcard_tk.text.phone_states import explain_state

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".otf": "font/otf",
}
_HEADERS = (
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "same-origin"),
)
_REQUEST = {"rev": int, "id": str | int}
# The keys that each body needs, and their types.
_BODIES: dict[str, dict[str, Any]] = {
    "/api/join": {"code": str, "name": str},
    "/api/seats": {"code": str},
    "/api/rename": {"name": str},
    "/api/leave": {},
    "/api/mark": {"card": str},
    "/api/react": {"reaction": str},
    "/api/character": {"character": str},
    "/api/act": {**_REQUEST, "action": str},
    "/api/table": {**_REQUEST, "press": str},
}


class Site:
    def __init__(
        self, host: str, code: str, files: Mapping[str, Path], api: Api, mailbox: Mailbox
    ) -> None:
        """`host` is the one `ADDRESS:PORT` that a request's Host header may name."""
        self.has_been_reached = False
        self._host_header = host
        self._code = code
        self._files = files
        self._api = api
        self._mailbox = mailbox
        self._wrong_codes: dict[str, WrongCodes] = defaultdict(WrongCodes)
        self._counting = Lock()

    def __call__(self, request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        with in_language(_language_of(request)):
            return self._serve(request, start)

    def _serve(self, request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        answer = self._check_origin(request)
        file = self._files.get(request["PATH_INFO"])
        caching = "no-store"
        if answer is None and file and request["REQUEST_METHOD"] == "GET":
            self.has_been_reached = True
            status = HTTPStatus.OK
            kind = _TYPES[file.suffix]
            body = file.read_bytes()
            if file.suffix == ".html":
                body = with_old_browser_notice(body)
            if file.suffix in (".png", ".otf"):
                caching = "max-age=3600"
        else:
            answer = answer or self._answer(request)
            status = HTTPStatus(answer.status)
            kind = "application/json"
            body = json.dumps(answer.body).encode()
        headers = [
            ("Content-Type", kind),
            ("Content-Length", str(len(body))),
            ("Cache-Control", caching),
            *_HEADERS,
        ]
        start(f"{status.value} {status.phrase}", headers)
        return [] if request["REQUEST_METHOD"] == "HEAD" else [body]

    def _check_origin(self, request: WSGIEnvironment) -> Answer | None:
        """Refuse other hosts and origins, so that no web site can reach the game by a browser."""
        own = f"http://{self._host_header}"
        is_foreign = request["REQUEST_METHOD"] == "POST" and request.get("HTTP_ORIGIN", own) != own
        if request.get("HTTP_HOST") != self._host_header or is_foreign:
            return refusal(403, _("Use the link on the big screen."))
        return None

    def _answer(self, request: WSGIEnvironment) -> Answer:
        method = request["REQUEST_METHOD"]
        path = request["PATH_INFO"]
        if (method, path) == ("GET", "/words.json"):
            return Answer(200, page_words())
        scheme, _space, token = request.get("HTTP_AUTHORIZATION", "").partition(" ")
        phone = self._api.roster.find(token) if scheme.lower() == "bearer" else None
        is_reading = method == "GET" and path == "/api/state"
        is_posting = method == "POST" and path in _BODIES
        if not is_reading and not is_posting:
            return refusal(404, _("There is no such page."))
        if path in ("/api/join", "/api/seats"):
            return self._with_code(request, phone)
        if phone is None:
            return self._no_seat(token)
        if path == "/api/state":
            return self._state(phone, request)
        with self._counting:
            is_too_fast = phone.actions.is_reached
            phone.actions.count()
        if is_too_fast:
            return refusal(429, _("Slow down a little."))
        body = _read_body(request)
        if body is None:
            return _malformed()
        return self._ask(partial(self._api.request, path.removeprefix("/api/"), phone, body))

    def _with_code(self, request: WSGIEnvironment, earlier: Phone | None) -> Answer:
        body = _read_body(request)
        with self._counting:
            wrong_codes = self._wrong_codes[request["REMOTE_ADDR"]]
            if wrong_codes.are_too_many:
                return refusal(429, explain_state("locked_out"))
            if body is None:
                return _malformed()
            typed = body["code"].upper().encode("ascii", "replace")
            if not compare_digest(typed, self._code.encode()):
                wrong_codes.count(typed)
                return refusal(403, explain_state("wrong_code"))
        self.has_been_reached = True
        if request["PATH_INFO"] == "/api/seats":
            return self._ask(self._api.seats)
        return self._ask(partial(self._api.join, body, earlier, _language_of(request)))

    def _state(self, phone: Phone, request: WSGIEnvironment) -> Answer:
        query = request.get("QUERY_STRING", "")
        if query and not re.fullmatch(r"after=-?[0-9]{1,15}", query):
            return _malformed()
        after = int(query.removeprefix("after=")) if query else None
        wanted = _language_of(request)
        if phone.language is not wanted:
            phone.language = wanted
            self._ask(partial(self._api.request, "language", phone, {}))
        if snapshot := self._api.roster.read(phone, after):
            return Answer(200, snapshot)
        return _closed() if self._api.roster.is_closed else self._no_seat(phone.token)

    def _no_seat(self, token: str) -> Answer:
        state = self._api.roster.state_of_removed(token)
        words = explain_state("no_seat" if state == "welcome" else state)
        return Answer(401, {"error": words, "state": state})

    def _ask(self, job: Callable[[], Answer]) -> Answer:
        in_this_language = partial(copy_context().run, job)
        return self._mailbox.ask(in_this_language) or _closed()


def _language_of(request: WSGIEnvironment) -> Language | None:
    return first_supported(request.get("HTTP_ACCEPT_LANGUAGE", "").split(","))


def _read_body(request: WSGIEnvironment) -> dict[str, Any] | None:
    try:
        body = json.loads(request["wsgi.input"].read())
    except (ValueError, RecursionError):
        return None
    if not isinstance(body, dict):
        return None
    for key, kind in _BODIES[request["PATH_INFO"]].items():
        value = body.get(key)
        if not isinstance(value, kind) or isinstance(value, bool):  # To Python, `true` is an int.
            return None
    return body


def _malformed() -> Answer:
    return refusal(400, _("The request makes no sense."))


def _closed() -> Answer:
    return refusal(503, explain_state("stopped"))
