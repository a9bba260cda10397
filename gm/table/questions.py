"""Answers a player's questions from the position and the rulebook. None changes anything or calls a model."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from gm.analysis import hints
from gm.core.data import reading
from gm.core.errors import Illegal, Refusal
from gm.core.talk.commands import SAVED, as_an_order, bare, sounds_like_leaving
from gm.core.talk.line import ASKING_TO_SEE, ME, Line
from gm.core.talk.names import MARK
from gm.core.text import listing
from gm.games import game_to_explain, game_to_start, load_game
from gm.table.history import History, Position

_COMMANDS = {
    "status": "the standings",
    "rules": "the rulebook, or one rule by its number",
    "why": "the rule behind the last result",
    "odds": "the chances, as things stand",
    "hint": "the best choice, and why",
    "review": "once it is over: the turning point, the mistakes and the luck",
    "roll": "I roll whatever is being asked for",
    "undo": "take back the last line",
    "retell": "the same facts in new words",
    "tokens": "what the model has used",
    "quit": "leave; the game is always saved",
}

_HINT = r"hints?|advice|tips?|best (?:move|choice|play|option)"
_TURNS_SEARCHED = 50
_FACTS_EXPLAINED = 14


def answer(history: History, position: Position, line: Line, tokens: Callable[[], int]) -> str | None:
    """None if the line is not a question."""
    game, command = history.game, bare(line)
    if other := game_to_explain(line.typed):
        return str(load_game(other).rulebook)
    if game_to_start(line.typed):
        stage = "This game is over" if position.request is None else "A game is already running, and is kept"
        return f"{stage}. Leave it with quit to start another.\n{game.report.status(position.state)}"
    if _is_polite_move(history, position, line):
        return None
    if (own := game.talk.answer(position.state, line)) is not None:
        return own
    if (rule := re.fullmatch(r"(?:rules? |why )?([a-z]\d+)", command)) and rule[1].upper() in game.rulebook.rules:
        return str(game.rulebook.rules[rule[1].upper()])
    topic = _topic(command, line)
    answers: dict[str, Callable[[], str]] = {
        "help": lambda: _help(history, position, line),
        "rules": lambda: str(game.rulebook),
        "why": lambda: _why(history, position, line),
        "status": lambda: game.report.status(position.state),
        "winner": lambda: _winners(history, position),
        "saving": lambda: SAVED,
        "tokens": lambda: f"The model has used {tokens():,} tokens in this game.",
        "undo": lambda: "Type undo to take back the last line. The game master's dice will fall the same way again.",
        "odds": lambda: hints.odds(game, position.state, _chooser(position, line)),
        "hint": lambda: hints.hint(game, position.state, _chooser(position, line)),
        "review": lambda: _review(history, position, line.columns),
        "rule": lambda: _rules_about(history, line),
    }
    return answers[topic]() if topic else None


def _is_polite_move(history: History, position: Position, line: Line) -> bool:
    """A line that opens with "could you" only sounds like a question, if the game can read it as a move."""
    try:
        return bool(position.request and as_an_order(line) != line and history.game.talk.read(position.state, line))
    except Refusal:
        return False


def _topic(command: str, line: Line) -> str | None:
    show = rf"(?:(?:show|check|see|view|read|give|current|remind|tell)(?: {ME}| us)?(?: of| about)? )?"
    for_somebody = rf"(?: (?:for )?(?:{MARK}|{ME}))?"
    commands = {
        "help": rf"help(?: {ME})?|commands|{ME} (?:am )?(?:lost|confused|stuck)|",
        "rules": rf"{show}(?:rules|rulebook)|explain rules",
        "status": rf"{show}(?:status|scores?|standings|scoreboard|stats|state)(?: check| update)?",
        "tokens": r"tokens|usage|cost",
        "saving": r"(?:save|pause)(?: it| game)?",
        "odds": rf"{show}(?:{ME} )?(?:odds|chances)(?: of winning| to win)?{for_somebody}",
        "hint": rf"{show}(?:{ME} (?:need|want|like) )?(?:any |some )?(?:{_HINT}){for_somebody}",
        "review": rf"{show}(?:game )?(?:review|analysis|analy[sz]e)(?: (?:this |that |{ME} )?game)?",
    }
    for topic, pattern in commands.items():
        if re.fullmatch(pattern, command) and (command or "?" in line.tokens):
            return topic
    if not line.is_question:
        return None
    if sounds_like_leaving(line):
        return "saving"
    questions = {
        "winner": rf"who (?:has )?won(?: the game| it)? ?\??$|winner|did (?:we|{MARK}) win(?: the game)? ?\??$",
        "review": rf"review|turning point|(?:{ME}|we) (?:go|do) wrong|(?:was|much) (?:\S+ )*(?:luck|lucky|unlucky)",
        "why": r"why|how come|what (?:just )?happened|explain$",
        "undo": r"undo",
        "odds": r"odds|chances?|likely|probability",
        "hint": rf"{_HINT}|(?:is|be) best|suggest|recommend|should (?:{ME}|{MARK}) (?!type|say|enter|roll|toss)\w+",
        "help": rf"help|what now|(?:do|should|can) (?:{ME}|we) (?:type|do|say|enter)",
        "rules": r"the rules|how (?:do|does|to) (?:\S+ )*(?:play|work)",
        "rule": r"(?:go|goes|starts?) first|what (?:happens|if)",
        "status": r"winning|ahead|lead|leading|score|standings|left|turn|round|who|who's|whose|how (?:many|much)"
        rf"|{ASKING_TO_SEE}|repeat",
    }
    return next((topic for topic, pattern in questions.items() if line.has(pattern)), "rule")


def _chooser(position: Position, line: Line) -> str | None:
    """Of those who are awaited: the one named, or the one who asks, or the first."""
    meant = [line.speaker] if line.has(ME) else [*line.names, line.speaker]
    return next((name for name in (*meant, *position.waiting) if name in position.waiting), None)


def _help(history: History, position: Position, line: Line) -> str:
    """Offers only what this table can do."""
    game = history.game
    has_solver = game.analysis.solver is not None
    own_hint = game.talk.answer(position.state, replace(line, typed="hint", tokens=("hint",)))
    offered = {"review": has_solver, "hint": has_solver or own_hint is not None}
    lines = [f"  {command:9} {what}" for command, what in _COMMANDS.items() if offered.get(command, True)]
    if npc := next((character.name for character in history.cast(position) if not character.human), None):
        lines.append(f'To talk to an NPC, start with the name and a comma: "{npc}, good luck".')
    return "\n".join([game.talk.help(position.state), "At any time:", *lines])


def _winners(history: History, position: Position) -> str:
    winners = history.game.engine.winners(position.state)
    verdict = "The game is not over yet." if position.request else f"{listing(winners)} won." if winners else ""
    return f"{verdict}\n{history.game.report.status(position.state)}".strip()


def _review(history: History, position: Position, columns: int) -> str:
    from gm.analysis.review_text import review_text
    from gm.table.review import review_of

    try:
        return review_text(review_of(history, position), columns)
    except Illegal as why_not:
        return str(why_not)


def _why(history: History, position: Position, line: Line) -> str:
    """Explains the latest result or, if the question names somebody, the latest that concerns them."""
    turns = [history.game.report.facts(each.scene) for each in islice(history.path(position), _TURNS_SEARCHED)]
    stems = [token[:4] for token in line.tokens if token.isalpha() and len(token) > 3]
    asker = ([line.speaker] if line.speaker else line.humans if len(line.humans) == 1 else []) if line.has(ME) else []
    names = [*line.names, *asker]
    candidates = [[fact for fact in facts if fact.rule and all(name in fact.text for name in names)] for facts in turns]
    on_topic = [[fact for fact in facts if any(stem in fact.text for stem in stems)] for facts in candidates]
    if not (facts := next(filter(None, [*on_topic, *candidates]), [])[-_FACTS_EXPLAINED:]):
        return "Nothing has happened yet that needs a reason. Type rules for the rulebook."
    results = [f"{fact.text} {fact.because}".strip() + f" ({fact.rule})" for fact in facts]
    with reading(f"rules/{history.game.name}.toml"):
        rules = [str(history.game.rulebook.rules[rule]) for rule in dict.fromkeys(fact.rule for fact in facts)]
    return "\n".join([*results, "", *rules])


def _rules_about(history: History, line: Line) -> str:
    if found := history.game.rulebook.search(token for token in line.tokens if token.isalnum()):
        return "\n".join(["The rulebook says:", *map(str, found)])
    return "I can only answer from the rules and the score. Try status, rules, why or help."
