import gm
from gm import kit


def test_it_conforms():
    kit.check("pig")
    kit.check("pig", players=["Ada", "Bo"], npcs=["Mira"], options={"goal": 12})


def test_a_one_takes_the_pot():
    with gm.start("pig", players=["Ada", "Bo"], save=False) as table:
        for line in ("5", "push"):
            table.say(line)
        reply = table.say("1")
    assert reply.facts == ("Ada rolls 1.", "Ada goes bust, and loses a pot of 5.")
    assert reply.awaiting.who == ("Bo",)
