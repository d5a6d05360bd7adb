import pytest

from tests.support import stacked


def test_only_the_right_host_and_origin_are_answered(room):
    phone = room.phone("Ana")
    port, join = phone.place.split(":")[1], {"code": phone.code, "name": "Ana"}
    for path in ("/", "/api/state"):
        assert phone.request("GET", path, Host=f"localhost:{port}")[0] == 403
    for origin, status in (
        ("null", 403),
        ("http://127.0.0.1", 403),
        (f"http://{phone.place}", 200),
    ):
        assert phone.request("POST", "/api/join", join, Origin=origin)[0] == status


def test_the_page_has_a_strict_policy_and_no_other_file_is_served(room):
    phone = room.phone()
    status, _page, headers = phone.request("GET", "/")
    policy = headers["Content-Security-Policy"]
    assert status == 200
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert not [name for name in headers if name.startswith(("Access-Control", "Set-Cookie"))]
    for path in ("/../site.py", "/%2e%2e/site.py", "/index.html", "/api/join", "/settings.json"):
        assert phone.request("GET", path)[0] == 404
    assert phone.request("OPTIONS", "/api/act")[0] == 404


def test_a_token_counts_only_as_a_bearer(room):
    token, stranger = room.phone("Ana").token, room.phone()
    for headers in ({}, {"Cookie": f"token={token}"}, {"Authorization": "Bearer é"}):
        assert stranger.request("GET", "/api/state", **headers)[0] == 401
    assert stranger.request("GET", f"/api/state?token={token}")[0] == 401
    assert stranger.post("act", rev=1, id=1, action="draw")[0] == 401
    assert len(bytes.fromhex(token)) == 16


@pytest.mark.parametrize(
    "body",
    [
        *(b"", b"{", b"[]", b"null", b"\xff\xfe\0", b"[" * 1000, b"9" * 1000, {}),
        {"rev": "1", "id": 1, "action": "draw", "code": 1, "name": "Bo", "character": 1},
        {"rev": True, "id": 1, "action": "draw", "press": "next", "code": "A", "name": None},
        {"rev": 1, "id": [], "action": "draw", "press": "next"},
    ],
    ids=lambda body: repr(body)[:20],
)
def test_a_malformed_body_gets_400(room, body):
    phone, routes = room.phone("Ana"), ("join", "act", "table", "character")
    assert {phone.request("POST", f"/api/{route}", body)[0] for route in routes} == {400}
    assert phone.request("GET", "/api/state?after=x")[0] == 400


def test_bodies_and_headers_have_limits(room):
    phone = room.phone()
    sent = [phone.request("POST", "/api/join", b" " * size)[0] for size in (1024, 1025)]
    assert sent == [400, 413]
    assert [phone.request("GET", "/", X="x" * size)[0] for size in (7900, 8200)] == [200, 431]


def test_five_wrong_codes_shut_an_address_out_for_a_minute(room):
    phone = room.phone()
    assert [phone.post("join", code="é" * n, name="Ana")[0] for n in range(6)] == [403] * 5 + [429]
    room.clock.advance(59)
    assert phone.join("Ana")[0] == 429
    room.clock.advance(2)
    assert phone.post("join", code=phone.code.lower(), name="Ana")[0] == 200


def test_the_same_wrong_code_counts_once_and_prolongs_nothing(room):
    phone = room.phone()
    assert {phone.post("seats", code="OLD")[0] for _reload in range(9)} == {403}
    assert phone.door
    room.clock.advance(30)
    assert [phone.post("seats", code=code)[0] for code in ("OLD", *"ABCD", "OLD")] == [403] * 5 + [
        429
    ]
    room.clock.advance(31)
    assert phone.door


def test_a_sixth_action_in_a_second_is_refused(room):
    room.open(stacked("5D"))
    ana = room.phone("Ana")
    assert [ana.act(action)[0] for action in ["up"] * 5 + ["draw"]] == [409] * 5 + [429]
    room.clock.advance(1)
    assert ana.act("draw")[0] == 200
