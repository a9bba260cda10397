"""The table's own facts, around the game's: the sealed seed, the house rules, the score and the use of undo."""

from itertools import takewhile

from gm.core.luck import Seed
from gm.core.request import DiceMode
from gm.core.scene import Fact
from gm.core.text import count, excerpt, listing
from gm.table.history import History, Position
from gm.table.log import Source

WHO_ROLLS = {
    DiceMode.MANUAL: "You roll all the dice.",
    DiceMode.MINE: "You roll your own dice, and I roll the rest.",
    DiceMode.AUTO: "I roll all the dice.",
}


def facts_of_turn(history: History, turn: int, seed: Seed | None) -> tuple[Fact, ...]:
    record, position = history.records[turn], history.positions[turn]
    if record.aside:
        return ()
    if record.undo:
        return (Fact(f"Undone: {_lines_undone(history, turn)}."),)
    facts = list(history.game.report.facts(position.scene))
    if record.dice:
        facts.insert(0, Fact(WHO_ROLLS[record.dice]))
    if turn == 0:
        house_rules = history.game.house_rules_at(position.state)
        facts[:0] = [
            Fact(f"My dice are sealed under this hash: {history.header.seed_hash}", look="quiet"),
            *(_score(history, position) if position.request else ()),
            *(Fact(f"House rule: {rule.text}", rule.id) for rule in house_rules),
        ]
    if position.request is None:
        facts += _score(history, position)
        facts.append(Fact(second_thoughts(history, turn), look="quiet"))
        if seed:
            facts.append(Fact(f'The seed behind my dice was "{seed.secret}".', look="quiet"))
    return tuple(facts)


def _score(history: History, position: Position) -> list[Fact]:
    """From the second game on, for those who are at this one."""
    wins, names = history.wins(position), [character.name for character in history.cast(position)]
    if history.header.wins.keys().isdisjoint(names) or not history.game.analysis.contenders(position.state):
        return []
    ranked = sorted(names, key=lambda name: -wins[name])
    return [Fact(f"The evening's score: {', '.join(f'{name} {wins[name]}' for name in ranked)}.")]


def _lines_undone(history: History, turn: int) -> str:
    """From a chat's edit, an undo may have begun anywhere."""
    reached = history.positions[turn].turn
    undone = list(takewhile(lambda each: each.turn > reached, history.path(history.positions[turn - 1])))
    if not undone or undone[-1].previous != reached:
        return "the last line"
    return listing(excerpt(history.records[each.turn].said) for each in reversed(undone))


def second_thoughts(history: History, last_turn: int) -> str:
    """A chat's edit plays on from an earlier position, which is an undo by another door."""
    steps = zip(history.records[1 : last_turn + 1], history.positions, strict=False)
    gone_back = [record for record, position_before in steps if record.parent != position_before.turn]
    undos = sum(record.undo for record in gone_back)
    told = f"Undo was used {count(undos, 'time')}." if undos else "Undo was never used."
    edits = len(gone_back) - undos
    return f"{told} Play went back to an earlier message {count(edits, 'time')}." if edits else told


def proof(history: History, seed: Seed | None) -> str:
    if doubt := why_unproven(history, seed):
        return f"The game master's dice are unproven: {doubt}."
    return "Every roll by the game master follows from the sealed seed."


def why_unproven(history: History, seed: Seed | None) -> str | None:
    """None if the game master's dice were fixed from the start by a seed that nobody knew."""
    if seed is None:
        return "the game is unfinished, so its seed is still secret"
    if seed.chosen:
        return "the seed was chosen with --seed"
    if any(record.moves for record in history.records[(history.first_ending or 0) + 1 :]):
        return "play went on after the seed was revealed"
    if any(move["by"] == Source.EARLIER_GAME for move in history.records[0].moves):
        return "the first rounds come from an earlier game"
    return None
