"""The table's own facts, around the game's: the sealed seed, its reveal, and the use of undo."""

from gm.core.luck import Seed
from gm.core.scene import Fact
from gm.core.text import count, excerpt
from gm.table.history import History
from gm.table.log import Source


def facts_of_turn(history: History, turn: int, seed: Seed | None) -> tuple[Fact, ...]:
    record, position = history.records[turn], history.positions[turn]
    if record.undo:
        undone = history.positions[turn - 1]
        what = excerpt(history.records[undone.turn].said) if undone.previous == position.turn else "the last line"
        return (Fact(f"Undone: {what}."),)
    facts = list(history.game.report.facts(position.scene))
    if turn == 0:
        facts.insert(0, Fact(f"My dice are sealed under this hash: {history.header.seed_hash}", look="quiet"))
    if position.request is None:
        undos = sum(_goes_back(history, earlier) for earlier in range(1, turn + 1))
        facts.append(Fact(f"Undo was used {count(undos, 'time')}." if undos else "Undo was never used.", look="quiet"))
        if seed:
            facts.append(Fact(f'The seed behind my dice was "{seed.secret}".', look="quiet"))
    return tuple(facts)


def _goes_back(history: History, turn: int) -> bool:
    """An undo, or a line played from an earlier position, which is an undo by another door."""
    return history.records[turn].parent != history.positions[turn - 1].turn


def why_unproven(history: History, seed: Seed | None) -> str | None:
    """None if the game master's dice were fixed from the start by a seed that nobody knew."""
    if seed is None:
        return "the game is unfinished, so its seed is still secret"
    if seed.chosen:
        return "the seed was chosen with --seed"
    if any(not record.undo for record in history.records[(history.first_ending or 0) + 1 :]):
        return "play went on after the seed was revealed"
    if any(move["by"] == Source.EARLIER_GAME for move in history.records[0].moves):
        return "the first rounds come from an earlier game"
    return None
