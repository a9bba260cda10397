"""Bare `fairtale`: resume the last game, or pick a new one."""

import re
from contextlib import suppress
from dataclasses import replace

from gm.cli.host import Host
from gm.core.errors import SetupError
from gm.core.rulebook import load_rulebook
from gm.core.settings import load_settings
from gm.core.wishes import Wishes
from gm.games import BUILT_IN, game_to_start, load_game, playable_names, troubles
from gm.table.orders import order_in_words, split_start, wants_to_carry_on


def welcome(plain: bool) -> None:
    host = Host(load_settings(), plain=plain)
    screen = host.screen
    screen.say("Fairtale, a game master that cannot cheat", "bold yellow")
    screen.gap()
    # A built-in game's rulebook is much quicker to load than the game.
    books = {name: load_rulebook(name) if name in BUILT_IN else load_game(name).rulebook for name in playable_names()}
    unfinished = next((saved for saved in host.store.games(limit=20) if not saved.over and saved.game in books), None)
    if unfinished:
        screen.say(f"r  Resume {books[unfinished.game].title}: {unfinished.glance}", indent="  ")
    numbered = {str(number): name for number, name in enumerate(books, start=1)}
    for number, name in numbered.items():
        screen.say(f"{number}  {books[name].title}. {books[name].premise}", indent="  ")
    for trouble in troubles():
        screen.say(trouble, "yellow", "  ")
    screen.gap()
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            answer = host.keyboard.ask("What shall we play?", "r" if unfinished else "1")
            if unfinished and (answer.lower() == "r" or wants_to_carry_on(answer)):
                return host.resume(unfinished.id)
            if chosen := numbered.get(answer) or game_to_start(answer) or _game_mentioned(answer):
                return host.interview(load_game(chosen), Wishes())
            try:
                return _begin_in_words(host, answer)
            except SetupError as error:
                host.keyboard.tell(str(error))
    return None


def _begin_in_words(host: Host, answer: str) -> None:
    if not (name := split_start(answer)[0]):
        raise SetupError("No game is running yet. Type a number from the list, a game's name and rules, or quit.")
    order = order_in_words(game := load_game(name), answer)
    host.begin(game, replace(order, wishes=order.wishes.asking(host.keyboard)))


def _game_mentioned(answer: str) -> str | None:
    """ "Receipt Wars", or "the receipt one". A longer line, such as "calculate age bank", is about something else."""
    words = set(re.findall(r"\w+", answer.lower())) - {"the", "one", "game", "please", "play"}
    return next((name for name in playable_names() if words and words <= set(name.split("-"))), None)
