import pytest

from gm.games import BUILT_IN
from gm.narration.storyteller import Storyteller
from gm.table.database import Database
from gm.table.opening import resume_game
from gm.table.store import Store
from gm.table.transcript import replay
from tests.databases import on_sqlite
from tests.server.harness import AGE_SHIFT, Screen
from tests.support import age_shift, fairtale, json_lines

SHORT_GAMES = [
    {"game": "age-shift", "players": ["Ada:9"], "npcs": ["Mira:8:steady", "Bram:9:steady"], "seed": 1},
    {"game": "receipt-wars", "players": ["Ada:3,5,2"], "npcs": ["Cy:2,2,2:steady"], "seed": 1},
    {"game": "expedition", "options": {"mission": "sample"}, "dice": "manual", "seed": 1},
]


@on_sqlite
def test_the_catalogue_describes_every_game(api):
    catalogue = api.get("/api/catalogue").json()
    assert [game["name"] for game in catalogue["games"]] == list(BUILT_IN)
    assert [game["default_dice"] for game in catalogue["games"]] == ["manual", "manual", "auto"]
    assert all(game["title"] and game["premise"] and game["rules"] for game in catalogue["games"])
    assert not catalogue["needs_key"]


@pytest.mark.parametrize("asked", SHORT_GAMES, ids=lambda asked: asked["game"])
def test_a_whole_game_is_played_from_the_options_on_offer_and_its_transcript_replays(api, asked):
    host = api.create(**asked)
    end = host.finish()
    replayed = replay(host.ask("GET", "/transcript").text)
    assert replayed.seed
    assert replayed.history.game.report.view(replayed.history.head.state) == end["state"]
    assert host.get("/turns")["turns"][0]["narration"][:12] in host.ask("GET", "/tale").text


def test_the_turns_hold_every_position_and_the_path_leaves_out_what_was_undone(api):
    host = api.create()
    host.play("Ada 2", "undo", "Ada 3")
    log = host.get("/turns")
    assert [(turn["said"], turn["undo"], turn["state"]["declared"]) for turn in log["turns"]] == [
        ("", False, {}),
        ("Ada 2", False, {"Ada": 2}),
        ("undo", True, {}),
        ("Ada 3", False, {"Ada": 3}),
    ]
    assert (log["latest"], log["path"]) == (3, [0, 3])
    assert [turn["turn"] for turn in host.get("/turns?after=0&limit=2")["turns"]] == [1, 2]


@on_sqlite
def test_the_terminal_and_the_api_list_saved_games_alike(api):
    api.create()
    [saved] = api.get("/api/games").json()["games"]
    assert saved["changed"].endswith("Z") and [saved] == json_lines(fairtale("games", "--json").stdout)


def test_a_game_moves_from_the_terminal_to_the_browser_and_back(api, settings):
    store = Store(Database.open(settings))
    table = age_shift("2", store=store)
    assert [saved["id"] for saved in api.get("/api/games").json()["games"]] == [table.id]
    host = Screen(api, api.post(f"/api/games/{table.id}/resume"))
    assert host.game["position"]["awaiting"]["kind"] == "retrieval_rolls"
    answer = host.play("roll")
    assert resume_game(table.id, store, Storyteller()).look().state == answer["state"]


def test_a_deleted_game_is_gone_with_its_code_and_tokens(api):
    host = api.create()
    assert host.ask("DELETE").status_code == 204
    assert host.send("2").status_code == 404
    assert api.post("/api/join", json={"code": host.code}).status_code == 404
    assert api.post(f"{host.path}/resume").status_code == 404


@on_sqlite
def test_a_table_that_cannot_be_laid_is_refused_with_the_reason(api):
    for change, reason in [
        ({"game": "chess"}, "no game called"),
        ({"players": ["Ada:30", "ada:31"]}, "ada"),
        ({"players": ["<img src=x onerror=alert(1)>:30"]}, "name"),
        ({"dice": "loaded"}, "dice"),
        ({"base_url": "http://models.example"}, "base_url"),
        ({"options": {"base-url": "http://models.example"}}, 'has no option "base-url". it takes difficulty, ages'),
    ]:
        refused = api.post("/api/games", json=AGE_SHIFT | change)
        assert refused.status_code == 422
        assert reason in refused.json()["message"].lower()
    assert api.get("/api/games").json() == {"games": []}


@on_sqlite
def test_no_client_can_name_a_file_on_the_server_or_learn_whether_it_exists(api, tmp_path):
    path = tmp_path / "file.txt"
    requests = [
        {"game": "receipt-wars", "players": [f"Ada:{path}", "Bo:3,3,3"]},
        {"game": "expedition", "options": {"mission": str(path)}},
    ]
    before = [api.post("/api/games", json=asked) for asked in requests]
    path.write_text("21:36:45\nItems 12\nTOTAL 23.96\n")
    after = [api.post("/api/games", json=asked) for asked in requests]
    assert [got.status_code for got in after] == [422, 422]
    assert [got.text for got in after] == [got.text for got in before]


@on_sqlite
def test_the_seed_reaches_nobody_until_the_game_ends(api):
    host = api.create(**SHORT_GAMES[1] | {"seed": None})
    secret = api.service.store.load(host.id)[1].secret
    seen = [host.admission.text, api.get("/api/games").text, host.send("might").text, host.send("status").text]
    seen += [host.ask("GET", path).text for path in ("", "/turns", "/transcript", "/tale", "/review")]
    assert not any(secret in text for text in seen)
    assert secret in host.finish()["facts"][-1]["text"]


def test_a_damaged_game_is_refused_without_harming_the_others(serve):
    api = serve()
    broken, sound = api.create(), api.create()
    with api.service.store.database.transaction() as connection:
        connection.exec_driver_sql(f"UPDATE records SET record = '[' WHERE game_id = '{broken.id}'")
    restarted = serve()
    assert broken.through(restarted).send("2").status_code == 409
    assert sound.through(restarted).play("2")["changed"]
    assert broken.through(restarted).ask("DELETE").status_code == 204


@on_sqlite
def test_a_game_is_set_up_from_a_sentence_and_from_options_that_are_numbers(api):
    asked = {"game": "age-shift", "setup": "Ada 30, with Mira 25 as an NPC. You roll", "npcs": ["Bram:41"]}
    game = api.post("/api/games", json=asked).json()
    assert (game["dice"], game["position"]["state"]["bank"]) == ("auto", 78)
    assert api.post("/api/games", json={"game": "expedition", "options": {"people": 400}}).status_code == 201


@on_sqlite
def test_a_set_up_may_name_its_game_and_hold_a_receipt_and_a_seat_may_be_in_any_case(api):
    receipt = "```\nCORNER SHOP\nMilk 1.20\nBread 2.30\nTOTAL 3.50\n12/03/2024 14:05\n```"
    setup = f"start the receipt-wars game: Ada against Bo 1,1,1\n{receipt}"
    host = Screen(api, api.post("/api/games", json={"game": "receipt-wars", "setup": setup}))
    assert host.game["position"]["state"]["fighters"]["Ada"] == {"speed": 1, "might": 2, "brain": 8}
    assert host.send("might", seat="bo").json()["awaiting"]["who"] == ["Ada"]
    assert "asks for receipt-wars" in api.post("/api/games", json={"game": "age-shift", "setup": setup}).text
