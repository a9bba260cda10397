from tests.chat.apps import Chat
from tests.house_rules.test_wishes import LOST_THREAD, STATED


def test_a_wrong_bank_is_put_right_by_a_yes(api):
    chat = Chat(api)
    assert "6 years went missing" in chat.say(f"{LOST_THREAD}, bank 44")
    assert chat.games == 0
    chat.say("yes")
    assert chat.state == STATED


def test_a_game_is_carried_on_with_a_house_rule(api):
    chat = Chat(api)
    assert "carry on with" in chat.say(LOST_THREAD, "2", "house rule: doubles take an extra year")
    assert "House rule" in chat.say("carry on with doubles=1")
    assert (chat.state, chat.games) == (STATED, 2)
    assert chat.table.history.setup.house_rules == {"doubles": "1"}


def test_a_rematch_takes_a_new_receipt_and_a_bad_one_starts_nothing(api):
    chat = Chat(api, "receipt-wars")
    chat.say("Ada 1,1,1 with Cy 9,9,9 as an NPC")
    chat.finish("might", "roll")
    assert "No new game has started" in chat.say("play again, Ada 4,6,40")
    assert "Cy 1, Ada 0" in chat.say("play again, Ada 21:36:45, 12 items, 23.96")
    assert chat.state["fighters"]["Ada"] == {"speed": 3, "might": 3, "brain": 2}
