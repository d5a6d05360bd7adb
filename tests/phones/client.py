"""A phone's side of the protocol, on loopback."""

import json
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import count
from urllib.parse import urlsplit


class Client:
    def __init__(self, link, keep_going, languages=""):
        """`keep_going` runs the game's thread for a moment, while a request is under way."""
        parts = urlsplit(link)
        self.place, self.code, self.token = parts.netloc, parts.fragment, None
        self._keep_going, self._ids = keep_going, count()
        self._languages = languages

    def exchange(self, method, path, body=None, **headers):
        """The status, the body and the headers. It blocks, so call it from a thread."""
        headers.setdefault("Accept-Language", self._languages)
        if self.token:
            headers.setdefault("Authorization", f"Bearer {self.token}")
        connection = HTTPConnection(self.place, timeout=30)
        try:
            sent = body if body is None or isinstance(body, bytes) else json.dumps(body)
            connection.request(method, path, sent, headers)
            response = connection.getresponse()
            data, is_json = response.read(), response.headers["Content-Type"] == "application/json"
            return response.status, json.loads(data) if is_json else data, response.headers
        finally:
            connection.close()

    def request(self, *arguments, **headers):
        with ThreadPoolExecutor(1) as pool:
            answer = pool.submit(self.exchange, *arguments, **headers)
            while not answer.done():
                self._keep_going()
        return answer.result()

    def post(self, path, **body):
        return self.request("POST", f"/api/{path}", body)[:2]

    def join(self, name):
        status, body = self.post("join", code=self.code, name=name)
        self.token = body.get("token", self.token)
        return status, body

    @property
    def door(self):
        status, body = self.post("seats", code=self.code)
        assert status == 200, body
        return body

    @property
    def why_it_has_no_seat(self):
        status, body, _headers = self.exchange("GET", "/api/state")
        assert status == 401
        return body["state"]

    @property
    def state(self):
        status, body, _headers = self.exchange("GET", "/api/state")
        assert status == 200, body
        return body

    def act(self, action, **fields):
        return self.post("act", **{**self._stamp(), "action": action, **fields})

    @property
    def presses(self):
        """The label of each button that is not an action, by its key."""
        return {b["press"]: b["label"] for b in self.state["buttons"] if "press" in b}

    def press(self, key):
        return self.post("table", **self._stamp(), press=key)

    def _stamp(self):
        return {"rev": self.state["rev"], "id": next(self._ids)}
