"""A whole game as a roleplayer would type it into a chat app."""

SET_UP = (
    "I'm Kael, 18, a gruff ranger, he/him, with Morwenna, 19, a vain sarcastic witch, she/her, and Pip, 12, "
    "a timid goblin, he/him, in a lich's crypt. You roll the dice, seed 1"
)
LINES = """\
I look around the crypt for another way out.
"Stay close to me, Pip. Are you all right?"
*pushes back a hood that is suddenly enormous* "Three years. And be quick about it."
I stamp my tiny boot and demand two years from the vault.
I point a muddy finger at Pip. "Your age. Hand it over."
yes
Morwenna, your hat is the only frightening thing about you.
"Fine. Two years, then," I growl, keeping one eye on the witch.
*offers Morwenna a dried apple* Leave my age alone and I will owe you a favour.
*rolls up his sleeves for the tenth time* I will risk three this time.
My grandfather's ring lets me roll again whenever I fail.
Kael folds his arms. "Two years, lich, and no tricks."
"Sorry about this," I tell Morwenna, and swap ages with them.
Give me a recap, would you?
With the candles guttering, I ask for just one year.
"Why did you take my age, witch?"
Pip, how did a goblin like you end up down here?
"I have tracked wolves through worse than this." I go for two years.
*squints at the glowing glass* Two more years should do it.
yes
"Well played, Morwenna. Shall we find the stairs?"
""".splitlines()


def test_a_game_in_a_crypt_is_played_to_its_end_in_character(chat):
    assert "Morwenna is a vain sarcastic witch" in chat.say(SET_UP)
    replies = [chat.say(line) for line in LINES]
    assert [reply for reply in replies if "Nothing has changed" in reply or "no move in that" in reply] == []
    assert "you were the oldest" in replies[LINES.index('"Why did you take my age, witch?"')]
    assert "Pip took Kael's age" in replies[-2].replace("\\", "")
    assert "The game is over" in replies[-1]
    assert "yes" not in [record.said for record in chat.table.history.records]
