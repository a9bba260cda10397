"""Gathering before a game, and going on to the next."""

import pytest

from tests.server.harness import AGE_SHIFT, KEY, LAN, Screen, bearer

RECEIPT = b"CORNER SHOP\n12/03/2026 21:36:45\nBread 3.96\nCheese 20.00\nTOTAL 23.96\n"


class Gathering:
    def __init__(self, api, game="age-shift"):
        self.api, self.lobby = api, api.post("/api/lobbies", json={"game": game}, headers=bearer(KEY)).json()
        self.path = f"/api/lobbies/{self.lobby['lobby']}"

    def join(self):
        return self.api.post("/api/join", json={"code": self.lobby["code"]}).json()["token"]

    def introduce(self, token, name, brings=""):
        return self.api.put(f"{self.path}/me", json={"name": name, "brings": brings}, headers=bearer(token))

    def begin(self, token=None):
        lobby = {"id": self.lobby["lobby"], "token": token or self.lobby["token"]}
        return self.api.post("/api/games", json=AGE_SHIFT | {"lobby": lobby}, headers=bearer(KEY))


def held_by(api, game, token):
    seats = api.get(game.path, headers=bearer(token)).raise_for_status().json()["seats"]
    return [seat["name"] for seat in seats if seat["holder"] == "you"]


def rematch(game, **changes):
    return Screen(game.api, game.ask("POST", "/rematch", json=changes or None))


def test_a_guests_token_and_the_code_pass_to_the_game_with_the_seat_of_their_name(serve):
    gathering = Gathering(api := serve(**LAN))
    bo, shy = gathering.join(), gathering.join()
    assert gathering.introduce(bo, "bo", "12").status_code == 204
    seen = {token: api.get(gathering.path, headers=bearer(token)).json() for token in (gathering.lobby["token"], shy)}
    assert [[g["brings"] for g in view["guests"] if g["name"]] for view in seen.values()] == [
        [{"age-shift": "12"}],
        [{}],
    ]
    assert gathering.begin(bo).status_code == 403

    game = Screen(api, gathering.begin())
    assert api.get(gathering.path, headers=bearer(bo)).json()["game_id"] == game.id
    assert (held_by(api, game, bo), held_by(api, game, shy), game.code) == (["Bo"], [], gathering.lobby["code"])
    assert gathering.begin().status_code == 409
    assert len(api.service.store.games()) == 1


@pytest.mark.parametrize(
    ("game", "name", "brings", "reason"),
    [
        ("age-shift", "Bo", "3", "Bo's age must be from"),
        ("age-shift", "bank", "9", "already means something"),
        ("age-shift", "Bo\u3164", "9", "invisible character, U+3164"),
        ("age-shift", "Bo:9", "9", "A name may hold"),
        ("receipt-wars", "Bo", "12:31; twelve-ish; 2.50", "Bo's receipt: The number of items"),
        ("receipt-wars", "Bo", "/etc/passwd", "cannot make a fighter"),
    ],
)
def test_a_guest_is_told_at_once_what_is_wrong(api, game, name, brings, reason):
    gathering = Gathering(api, game)
    assert reason in gathering.introduce(gathering.join(), name, brings).json()["message"]


def test_a_guest_without_the_key_may_have_a_receipt_read_and_a_stranger_may_not(serve):
    gathering = Gathering(api := serve(**LAN), "receipt-wars")
    guest = gathering.join()
    assert api.post(f"{gathering.path}/readings", content=RECEIPT, headers=bearer("guess")).status_code == 401
    assert api.put(f"{gathering.path}/game", json={"game": "age-shift"}, headers=bearer(guest)).status_code == 403
    reading = api.post(f"{gathering.path}/readings", content=RECEIPT, headers=bearer(guest)).json()
    assert reading["seat"] == "21:36:45, 2, 23.96 @ CORNER SHOP"


def test_a_rematch_keeps_the_table_its_code_and_its_tokens_and_takes_changes(api):
    first = api.create(game="receipt-wars", players=["Ada:random", "Bo:3,5,2"], npcs=["Cy"], dice="mine")
    bo = api.join(first.code, "Bo")
    assert bo.ask("POST", "/rematch").status_code == 403
    with bo.watching() as events:
        events.next("seats")
        second = rematch(first)
        assert events.next("seats")["next_lobby"]
    assert (second.game["asked_for"], second.game["dice"], second.code) == (first.game["asked_for"], "mine", first.code)
    assert second.game["seed_hash"] != first.game["seed_hash"]
    assert rematch(first).id == second.id

    third = rematch(second, players=["bo:9,9,9"], dice="auto")
    assert third.game["position"]["state"]["fighters"]["bo"]["speed"] == 9
    assert held_by(api, third, bo.token) == ["bo"]
    third.ask("DELETE", "/guests")
    assert api.get(rematch(third).path, headers=bearer(bo.token)).status_code == 401


def test_a_campaigns_rematch_draws_a_new_world_of_the_same_kind(api):
    first = api.create(game="expedition", players=["Ada"], options={"setting": "fantasy"}, scene="A cold island")
    second = rematch(first).game
    assert second["asked_for"] == {"players": ["Ada"], "npcs": [], "options": {"setting": "fantasy", "people": "100"}}
    assert second["position"]["state"]["people"] != first.game["position"]["state"]["people"]
    assert second["scene"] == "A cold island"


def test_the_leaders_phone_rolls_for_the_castaways_and_nobody_else_does(api):
    host = api.create(game="expedition", players=["Ada"], dice="mine", seed=1)
    ada, watcher = api.join(host.code, "Ada"), api.join(host.code)
    ada.play("run 3 turns")
    assert [each.send("1").status_code for each in (host, watcher, ada)] == [403, 403, 200]
    assert watcher.send("real dice off").status_code == 403
    assert ada.play("stop the run", "keep rolling")["state"]["turn"] == 2
    moments = host.get("/moments")["moments"]
    assert [moment["state"]["turn"] for moment in moments] == [1, 2]


@pytest.mark.parametrize("name", ["host.docker.internal", "host.containers.internal"])
def test_a_container_reaches_the_server_by_its_name_for_the_machine(api, name):
    assert api.get("/v1/models", headers={"Host": f"{name}:8000"}).status_code == 200
