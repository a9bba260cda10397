"""Answers a player's questions from the position and the rulebook. None changes anything or calls a model."""

from collections.abc import Callable
from itertools import islice

from gm.analysis import hints
from gm.core.data import reading
from gm.core.effort import think
from gm.core.errors import Illegal
from gm.core.game import AnyGame
from gm.core.house_rules import menu
from gm.core.talk import Phrase
from gm.core.text import listing
from gm.games import game_to_explain, game_to_start, load_game
from gm.narration.own_words import introductions
from gm.narration.recap import recap
from gm.reader.meaning import Question
from gm.table.history import History, Position

UNKNOWN = "I don't know. I can answer from the rules and the score: try status, rules, why or help."

_COMMANDS = {
    "status": "the standings",
    "rules": "the rulebook, or one rule by its number",
    "why": "the rule behind the last result",
    "odds": "the chances, as things stand",
    "hint": "the best choice, and why",
    "review": "once it is over: the turning point, the mistakes and the luck",
    "roll": "I roll whatever is being asked for; for good: real dice off",
    "undo": 'take back the last line, or mend it: "sorry, that was a 4"',
    "recap": "the story so far",
    "retell": "the same facts in new words",
    "tokens": "what the model has used",
    "quit": "leave; the game is always saved",
}
_TURNS_SEARCHED = 50
_MOMENTS_IN_SHORT = 3
_FACTS_EXPLAINED = 14

_Weigher = Callable[[AnyGame, object, str | None], str]


def about_other_games(history: History, position: Position, typed: str) -> str | None:
    if other := game_to_explain(typed):
        is_this_one = other == history.game.name
        return str(history.game.rules_at(position.state)) if is_this_one else load_game(other).rulebook.in_full()
    if game_to_start(typed):
        stage = "This game is over" if position.request is None else "A game is already running, and is kept"
        return f"{stage}. Leave it with quit to start another.\n{history.game.report.status(position.state)}"
    return None


def story_so_far(history: History, position: Position, short: bool = False) -> str:
    """A short one is empty until there is something to tell."""
    if short and position.previous is None:
        return ""
    opening = (str(beat.slots["words"]) for beat in introductions(history.colour) if not (short and beat.who))
    told = recap(history.game, position.chronicle, history.latest_news(position), _MOMENTS_IN_SHORT if short else None)
    return "\n".join(filter(None, ("The story so far:", " ".join(opening), told)))


def _by_name(weigh: _Weigher, game_name: str, state: object, who: str | None) -> str:
    return weigh(load_game(game_name), state, who)


class Answers:
    def __init__(self, history: History, position: Position, speaker: str | None, tokens: Callable[[], int]) -> None:
        self._history = history
        self._game = history.game
        self._position = position
        self._rulebook = history.game.rules_at(position.state)
        self._speaker = speaker
        self._tokens = tokens

    def to(self, question: Question) -> str | None:
        return next(filter(None, map(self._about, question.topics)), None)

    def _about(self, asked: Phrase) -> str | None:
        """A topic is the game's own, the table's, a list of rules, or the answer itself."""
        game, state = self._game, self._position.state
        topics: dict[str, Callable[[], str | None]] = {
            "help": self._help,
            "rules": lambda: str(self._rulebook),
            "house_rules": self._house_rules,
            "rule": lambda: self._rules(*map(str.upper, asked["CODE"][:1])),
            "why": lambda: self._why(asked),
            "status": lambda: game.report.status(state),
            "recap": lambda: f"{story_so_far(self._history, self._position)}\n{game.report.glance(state)}",
            "next_roll": lambda: self._position.request and game.talk.prompt(state, self._position.waiting),
            "winner": self._winners,
            "tokens": lambda: f"The model has used {self._tokens():,} tokens in this game.",
            "odds": lambda: self._weighed(hints.odds, self._chooser(asked)),
            "hint": lambda: self._hint(asked),
            "review": lambda: self._review(asked.columns),
        }
        if (own := game.talk.answer(state, asked)) or asked.topic in topics:
            return own or topics[asked.topic]()
        if rules := self._rules(*asked.topic.split()):
            return f"The rulebook says:\n{rules}"
        return asked.topic.format_map(game.rulebook.numbers) if " " in asked.topic else None

    def _rules(self, *ids: str) -> str | None:
        return "\n".join(map(str, self._rulebook.quoted(ids))) if set(ids) <= self._rulebook.rules.keys() else None

    def _house_rules(self) -> str:
        book = self._game.rulebook
        in_force = self._game.house_rules_at(self._position.state)
        return "\n".join(
            ["\n".join(map(str, in_force)) or "This game has no house rule.", menu(book.title, book.house_rules)]
        )

    def _chooser(self, asked: Phrase) -> str | None:
        """Of those who are awaited: the one named, or the one who asks, or the first."""
        waiting = self._position.waiting
        meant = [self._speaker] if asked.asker else [*asked.names, self._speaker]
        return next((name for name in (*meant, *waiting) if name in waiting), None)

    def _hint(self, asked: Phrase) -> str:
        """Somebody with a seat of their own is not told a rival's best move unasked."""
        who, state = self._speaker, self._position.state
        if who and self._position.request and not asked["NAME"] and who not in self._position.waiting:
            if self._game.report.is_out(state, who):
                return f"You are out, {who}, so there is nothing left for you to choose."
            return f"There is nothing for you to choose just now, {who}."
        return self._weighed(hints.hint, self._chooser(asked))

    def _weighed(self, weigh: _Weigher, who: str | None) -> str:
        game, state = self._game, self._position.state
        return (
            think("advice", _by_name, weigh, game.name, state, who)
            if game.solver_at(state)
            else weigh(game, state, who)
        )

    def _help(self) -> str:
        """Offers only what this table can do."""
        game, state = self._game, self._position.state
        has_solver = game.solver_at(state) is not None
        offered = {"review": has_solver, "hint": has_solver or bool(game.talk.answer(state, Phrase("hint", {})))}
        lines = [f"  {command:9} {what}" for command, what in _COMMANDS.items() if offered.get(command, True)]
        npc = next((f'"{each.name}, hello", ' for each in self._history.cast(self._position) if not each.human), "")
        lines.append(f'Or roleplay: {npc}"scene: a crypt", "describe me as a ranger".')
        return "\n".join([game.talk.help(state), "At any time:", *lines])

    def _winners(self) -> str:
        position = self._position
        winners = self._game.engine.winners(position.state)
        verdict = "The game is not over yet." if position.request else f"{listing(winners)} won." if winners else ""
        return f"{verdict}\n{self._game.report.status(position.state)}".strip()

    def _review(self, columns: int) -> str:
        from gm.analysis.review_text import review_text
        from gm.table.review import review_of

        try:
            return review_text(review_of(self._history, self._position), columns)
        except Illegal as why_not:
            return str(why_not)

    def _why(self, asked: Phrase) -> str:
        """Explains the latest result or, if the question names somebody, the latest that concerns them."""
        path = islice(self._history.path(self._position), _TURNS_SEARCHED)
        turns = [self._game.report.facts(each.scene) for each in path]
        stems = [word[:4] for word in asked["TOKEN"] if len(word) > 3]
        names = [*asked["NAME"], *(asked.asker if len(asked.asker) == 1 else ())]
        candidates = [[f for f in facts if f.rule and all(name in f.text for name in names)] for facts in turns]
        on_topic = [[fact for fact in facts if any(stem in fact.text for stem in stems)] for facts in candidates]
        if not (facts := next(filter(None, [*on_topic, *candidates]), [])[-_FACTS_EXPLAINED:]):
            return "Nothing has happened yet that needs a reason. Type rules for the rulebook."
        results = [f"{fact.text} {fact.because}".strip() + f" ({fact.rule})" for fact in facts]
        with reading(f"rules/{self._game.name}.toml"):
            rules = [str(rule) for rule in self._rulebook.quoted([fact.rule for fact in facts])]
        return "\n".join([*results, "", *rules])
