import logging
from contextlib import closing
from http.client import HTTPConnection

import pytest
from pydantic import SecretStr

from gm.server import limits
from gm.server.errors import Refused
from gm.server.limits import RateLimit
from gm.server.logs import JsonFormatter
from tests.databases import on_sqlite
from tests.server.harness import AGE_SHIFT, HOSTED, KEY, LAN, bearer

JSON = {"Content-Type": "application/json"}


@on_sqlite
def test_a_foreign_host_is_refused(serve):
    api = serve(**LAN)
    for host in ("localhost:1", "LOCALHOST", "[::1]:8000", "127.0.0.1", "table.example:8000"):
        assert api.get("/healthz", headers={"Host": host}).status_code == 200
    for host in ("evil.example", "localhost.evil.example", "localhost:1@evil.example", "evil.example/localhost", ""):
        assert api.get("/healthz", headers={"Host": host}).status_code == 400


@on_sqlite
def test_a_server_without_a_key_refuses_to_be_exposed_by_a_proxy(api):
    assert "--public-url" in api.get("/api/games", headers={"X-Forwarded-For": "a-stranger"}).json()["message"]


@on_sqlite
def test_a_change_from_a_foreign_origin_gets_403(serve):
    api = serve(**HOSTED)
    host, own = api.create(), str(api.base_url).rstrip("/")
    for origin in ("https://evil.example", "null", "http://127.0.0.1:1", "http://games.example", f"{own}.evil.example"):
        assert api.post("/api/games", json=AGE_SHIFT, headers=bearer(KEY) | {"Origin": origin}).status_code == 403
        assert host.ask("DELETE", headers={"Origin": origin}).status_code == 403
    for origin in (own, HOSTED["address"]):
        assert host.ask("POST", "/lines", {"Origin": origin}, json={"line": "status"}).status_code == 200


@on_sqlite
def test_every_response_carries_a_strict_content_security_policy(api):
    responses = [api.get(path) for path in ("/", "/healthz", "/openapi.json", "/api/catalogue", "/nowhere")]
    for response in [*responses, api.get("/", headers={"Host": "evil.example"})]:
        policy = response.headers["content-security-policy"]
        assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
        assert response.headers["x-content-type-options"] == "nosniff"


@on_sqlite
def test_an_exposed_server_wants_its_key_for_new_games_but_only_a_code_to_join(serve):
    api = serve(**LAN)
    host = api.create()
    for headers in ({}, bearer("wrong"), bearer(host.token), {"Authorization": "Bearer é".encode()}):
        assert api.post("/api/games", json=AGE_SHIFT, headers=headers).status_code == 401
        assert api.get("/api/games", headers=headers).status_code == 401
        assert api.post(f"{host.path}/resume", headers=headers).status_code == 401
        assert api.post("/api/catalogue/receipt-wars/readings", content="1", headers=headers).status_code == 401
    assert len(api.get("/api/games", headers=bearer(KEY)).json()["games"]) == 1
    assert api.join(host.code, "Ada").play("2")["changed"]


@on_sqlite
def test_on_a_hosted_server_the_key_opens_nobodys_game(serve):
    api = serve(**HOSTED)
    assert api.post(f"{api.create().path}/resume", headers=bearer(KEY)).status_code == 403
    assert api.get("/api/games", headers=bearer(KEY)).status_code == 403


@on_sqlite
def test_a_body_past_the_limit_is_refused_whether_or_not_it_announces_its_size(api):
    body = b" " * (limits.MAX_BODY_BYTES + 1)
    for content in (body, iter([body[:100], body[100:]])):
        assert api.post("/api/games", content=content, headers=JSON).status_code == 413


def test_a_body_that_is_no_sensible_json_gets_a_message(api):
    host = api.create()
    assert "Content-Type" in api.post("/api/games", data={"game": "age-shift"}).json()["message"]
    for path in ("/api/games", "/api/join", f"{host.path}/lines"):
        for text in ("\\ud800", "\\u0000"):
            for body in (
                "{",
                "[" * 30_000,
                "9" * 9000,
                *(f'{{"{name}": "{text}"}}' for name in ("game", "code", "line", text)),
            ):
                response = api.post(path, content=body, headers=JSON | bearer(host.token))
                assert response.status_code in (200, 400, 404, 422, 429) and response.json()["message"]


@on_sqlite
def test_requests_past_the_rate_are_refused(serve):
    api = serve(rate=1)
    statuses = [api.get("/api/games").status_code for _ in range(limits.SECONDS_OF_BURST + 10)]
    assert set(statuses[: limits.SECONDS_OF_BURST]) == {200} and 429 in statuses
    assert api.get("/healthz").status_code == 200


@on_sqlite
@pytest.mark.parametrize("path", ["/v1/chat/completions", "/api/catalogue/receipt-wars/readings"])
def test_a_large_body_is_not_waited_for_without_the_key(serve, path):
    address = serve(**LAN).base_url
    with closing(HTTPConnection(address.host, address.port, timeout=10)) as connection:
        connection.request("POST", path, headers=JSON | {"Content-Length": str(limits.MAX_UPLOAD_BYTES)})
        assert connection.getresponse().status == 401


@on_sqlite
@pytest.mark.parametrize("path", ["/v1/chat/completions", "/api/games"])
def test_malformed_bodies_count_towards_the_rate(serve, path):
    api = serve(rate=1)
    assert 429 in [api.post(path, content="{", headers=JSON).status_code for _ in range(limits.SECONDS_OF_BURST + 10)]


def test_each_clients_allowance_refills_at_the_stated_rate():
    now = 0
    limit = RateLimit(per_second=0.5, burst=2, message="Slow down.", clock=lambda: now)
    for client in "aab":
        limit.spend(client)
    with pytest.raises(Refused) as refused:
        limit.spend("a")
    assert refused.value.headers == {"Retry-After": "2"}
    now = 2
    limit.spend("a")
    with pytest.raises(Refused):
        limit.spend("a")


@on_sqlite
def test_no_key_token_or_code_reaches_the_log_and_no_model_key_a_client(serve, caplog):
    caplog.set_level(logging.INFO, "gm")
    api = serve(changed={"api_key": SecretStr("sk-for-the-model")}, **LAN)
    host = api.create()
    guest = api.join(host.code, "Ada")
    seen = [guest.send("tokens").text, host.admission.text, host.ask("GET", "/transcript").text]
    seen += [api.get(path).text for path in ("/api/catalogue", "/openapi.json", f"/api/games/{host.token}?k={KEY}")]
    log = "\n".join(JsonFormatter().format(record) for record in caplog.records if record.name.startswith("gm"))
    assert f'"route": "/api/games/{{game_id}}/lines", "game": "{host.id}", "status": 200' in log
    assert not any(secret in log for secret in (KEY, host.token, guest.token, host.code, "sk-for"))
    assert not any("sk-for" in text for text in seen)


@on_sqlite
def test_an_unforeseen_error_shows_the_client_nothing_of_itself(api, monkeypatch):
    monkeypatch.setattr(api.service.store, "games", lambda limit: {}["private"])
    response = api.get("/api/games")
    assert response.status_code == 500 and "private" not in response.text and response.json()["message"]
    assert "content-security-policy" in response.headers
