from concurrent.futures import ThreadPoolExecutor

from gm.server import limits
from gm.server.visitors import CODE_LENGTH, digest
from gm.table import schema
from gm.table.opening import ID_LETTERS
from tests.databases import on_sqlite
from tests.server.harness import LAN, bearer


def holders(screen):
    return {seat["name"]: seat["holder"] for seat in screen.get()["seats"]}


def test_a_seats_token_moves_that_seat_alone(api):
    host = api.create()
    bo = api.join(host.code, "Bo")
    for line in ("Ada 2", "Ada 2, Bo 2"):
        refused = bo.send(line)
        assert (refused.status_code, refused.json()["refused_as"]) == (403, "forbidden")
    assert bo.send("2", seat="Ada").status_code == 403
    assert bo.play("3")["state"]["declared"] == {"Bo": 3}
    assert not bo.send("2").json()["accepted"]
    host.play("2")
    assert [bo.send(line).status_code for line in ("Mira 7", "roll for Mira", "undo")] == [403] * 3
    assert bo.play("roll")["awaiting"]["who"] == ["Ada", "Mira"]
    assert bo.send("roll").status_code == bo.ask("DELETE").status_code == bo.ask("DELETE", "/guests").status_code == 403


def test_the_host_plays_the_unclaimed_seats_and_the_npcs_and_may_undo(api):
    host = api.create()
    ada = api.join(host.code, "Ada")
    assert host.send("Ada 2").status_code == 403
    assert host.play("4")["state"]["declared"] == {"Bo": 4}
    ada.play("1")
    assert host.play("roll")["awaiting"]["who"] == ["Ada"]
    assert host.play("undo")["awaiting"]["who"] == ["Ada", "Bo", "Mira"]


@on_sqlite
def test_one_screen_can_hold_every_seat(api):
    screen = api.join(api.create().code, "Ada", "Bo")
    assert screen.send("3", seat="Bo").json()["state"]["declared"] == {"Bo": 3}
    assert screen.play("1")["awaiting"]["kind"] == "retrieval_rolls"


@on_sqlite
def test_a_spectator_may_ask_but_neither_move_nor_spend_the_narrators_words(api):
    spectator = api.join(api.create().code)
    assert "bank" in spectator.play("status")["message"]
    assert [spectator.send(line).status_code for line in ("2", "retell", "Mira, you will lose")] == [403] * 3
    assert spectator.ask("GET", "/transcript").status_code == 403


def test_a_seat_has_one_holder_until_it_is_given_up_or_the_host_frees_it(api):
    host = api.create()
    guests = [api.join(host.code) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        statuses = list(pool.map(lambda guest: guest.ask("PUT", "/seats/ada").status_code, guests))
    assert sorted(statuses) == [200, 409, 409, 409]
    winner, loser = guests[statuses.index(200)], guests[statuses.index(409)]
    assert (holders(winner)["Ada"], holders(loser)["Ada"]) == ("you", "guest")
    assert loser.ask("DELETE", "/seats/Ada").status_code == 403
    assert [loser.ask("PUT", f"/seats/{name}").status_code for name in ("Mira", "Zed")] == [409, 404]
    host.ask("DELETE", "/seats/Ada").raise_for_status()
    assert winner.send("2").status_code == 403
    loser.ask("PUT", "/seats/Ada").raise_for_status()
    loser.ask("DELETE", "/seats/Ada").raise_for_status()
    assert holders(host) == {"Ada": None, "Bo": None, "Mira": None}


def test_dismissing_the_guests_ends_their_tokens_their_streams_and_the_code(api):
    host = api.create()
    guest = api.join(host.code, "Ada")
    with guest.watching() as events:
        events.next("turn")
        host.ask("DELETE", "/guests").raise_for_status()
        assert "no place" in events.next("closed")["message"]
    assert guest.send("2").status_code == 401
    assert api.post("/api/join", json={"code": host.code}).status_code == 404
    assert holders(api.join(host.get()["code"]))["Ada"] is None


@on_sqlite
def test_a_token_opens_its_own_game_alone(api):
    first, second = api.create(), api.create()
    api.cookies.clear()
    assert api.get(second.path, headers=bearer(first.token)).status_code == 401
    assert api.get(second.path).status_code == 401


@on_sqlite
def test_the_cookie_reads_but_cannot_move_and_nothing_stored_opens_a_game(api):
    host = api.create()
    assert "httponly" in (cookie := host.admission.headers["set-cookie"]).lower() and host.token not in cookie
    assert api.get(f"{host.path}/qr.svg").headers["content-type"] == "image/svg+xml"
    for headers in ({}, bearer(digest(host.token))):
        assert api.post(f"{host.path}/lines", json={"line": "2"}, headers=headers).status_code == 401
    api.cookies.clear()
    with api.service.store.database.reading() as connection:
        stored = connection.execute(schema.visitors.select()).one().token_hash
    for headers in (bearer(stored), {"Cookie": f"fairtale-watch={stored}"}):
        assert api.get(host.path, headers=headers).status_code == 401
    assert host.get() and api.get(host.path).status_code == 200


@on_sqlite
def test_a_code_is_read_however_it_is_typed_and_the_link_names_the_address_that_phones_reach(serve):
    api = serve(**LAN)
    host = api.create()
    assert host.game["join_url"] == f"{LAN['address']}/#join={host.code}"
    assert api.join(f" {host.code.lower().replace('-', ' ')} ").id == host.id


@on_sqlite
def test_codes_cannot_be_guessed_at_the_allowed_rate(api):
    host = api.create()
    for _ in range(limits.WRONG_CODES_PER_MINUTE + 1):
        api.join(host.code)
    with ThreadPoolExecutor(8) as pool:
        tries = list(pool.map(lambda _: api.post("/api/join", json={"code": "AAAA-AAAA"}), range(16)))
    assert sum(got.status_code == 404 for got in tries) == limits.WRONG_CODES_PER_MINUTE
    assert int(api.post("/api/join", json={"code": host.code}).headers["retry-after"]) > 0
    guesses_in_a_year = limits.WRONG_CODES_PER_MINUTE * 60 * 24 * 365
    assert guesses_in_a_year / len(ID_LETTERS) ** CODE_LENGTH < 1 / 50_000


@on_sqlite
def test_a_game_admits_only_so_many_guests(api, monkeypatch):
    monkeypatch.setattr(limits, "MAX_GUESTS_PER_GAME", 2)
    code = api.create().code
    assert [api.post("/api/join", json={"code": code}).status_code for _ in range(3)] == [200, 200, 409]
