"""Reads the leader's line, one clause at a time."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from gm.core.errors import Ambiguous, Illegal, Refusal, Unreadable
from gm.core.talk.commands import as_an_order
from gm.core.talk.line import ME, Line
from gm.core.talk.names import MARK
from gm.core.talk.words import DOUBT
from gm.core.text import excerpt, fold
from gm.games.expedition.campaign import advice, chatter, newcomers, orders, people_talk, rules, team_talk, words
from gm.games.expedition.campaign.events import Campaign
from gm.games.expedition.campaign.moves import Command, Invest, Order, Proceed, TakeDice
from gm.games.expedition.campaign.state import Base
from gm.games.expedition.mission import talk as mission_talk
from gm.games.expedition.mission.state import PoolRoll

_COURTESY = r"please|ok|okay|now|right|alright|thanks|just|so|the|let's|lets|yes|yeah|yep|oh|sure|fine"
_HESITATION = r"wait|hang on|hold on"
_NO_MORE_ORDERS = (
    rf"(?:(?:we're|we are|were|{ME}|{ME} am|all) )?(?:done|ready|finished)|all set|that'?s (?:all|it|everything)"
    r"|no (?:more )?(?:changes?|orders)|nothing (?:to change|else)|change nothing"
)
_ONE_TURN = (
    r"(?:go+ )*go+(?: on| ahead| again| for it)?"
    r"|(?:start|begin|play|run|finish)(?: game| playing| (?:this |next )?turn)?"
    r"|skip(?: turn)?|again|(?:do )?same(?: orders| thing)?(?: again| as (?:before|last (?:time|turn)))?"
    r"|(?:do (?:it|that) )again|(?:(?:go )?on ?to |go to )?next(?: turn| day| round| go| 1)?"
    r"|end(?: of)?(?: \S)? (?:turn|day|round)"
    r"|continue|carry on|keep going|proceed|repeat(?: orders)?|as before|onwards?|off (?:we|you) go|pass"
    rf"|{_NO_MORE_ORDERS}"
)
_RUN = r"(?:run|play|go|do|skip|wait|advance|continue|carry on|keep going|repeat|same(?: again)?|fast (?:- )?forward)"
_TURN = r"(?:turns?|days?|rounds?)"
_SEVERAL_TURNS = (
    rf"{_RUN}(?: for| ahead)?(?: another| next)? (\d+|a)(?: more)?(?: {_TURN}| times)?|(\d+)(?: more)? {_TURN}"
)
_UNTIL_NEEDED = rf"{_RUN}(?: on)? (?:until|till) (?:something happens|you need {ME})"
_ADVICE = (
    r"(?:follow|take|accept|use|go with|try)(?: your| that| the)? (?:advice|advise|hint|plan|ideas?|suggestions?)"
    rf"|do (?:(?:all (?:of )?)?that|it|as you (?:say|advise|suggest))|you (?:decide|choose|pick)(?: for (?:{ME}|us))?"
    r"|do what(?:ever)? (?:you|it) (?:just )?(?:think(?: is)?(?: best)?|suggest(?:ed)?|like|said|says?)"
)
_ASSENT = r"(?:that )?(?:sounds|looks|is) (?:good|great|fine)|(?:good|great) (?:idea|plan)|agreed?"
"""It may answer the advice, or approve of the leader's own orders, and the table does not know which came last."""
_DO_SOMETHING = rf"go|get|find|look|pick|start|{words.ANY_TASK}|{words.INVEST}"
_CALLING_OFF = (
    rf"(?:off|out of|from|giv\w+ up(?: on)?|done(?: with)?) (?:the )?(?:{words.ANY_TASK}|{words.ANY_STAT})"
    rf"|(?:^|we |to )rest (?:\S+ )*(?:{words.INVEST}|{words.ANY_STAT})"
)
_REMARK = (
    r"got|was|were|had|did|came|went|took|made|loves?(?! (?:to|\w+ to)(?!\S))"
    r"|(?:is|are) (?:\w+ )?(?:good|great|nice|lovely|best|bad|poor|terrible|awful|rubbish|boring)"
)
"""Tells how things were or are, and so orders nothing: "the Otters got food", "the cooking is awful"."""


def read(campaign: Campaign, line: Line) -> Sequence[Command | Proceed | PoolRoll]:
    base = campaign.base
    if campaign.day:
        if words.teams_in(base, line) and not line.numbers:
            raise Illegal("Orders wait until this turn's dice are rolled (E17).")
        return mission_talk.read(campaign.day.trip.mission, line)
    line = as_an_order(line)
    if renaming := team_talk.renaming(base, line):
        return [renaming]
    line = _plainly(base, line)
    moves = list(_moves_of_line(base, line))
    if not moves:
        raise _no_order_in(base, line)
    if any(isinstance(move, Proceed) for move in moves[:-1]):
        raise Ambiguous('Please give the orders first, and put "go" last.')
    ordered = Counter(move.team for move in moves if isinstance(move, Order))
    if twice := [team for team, times in ordered.items() if times > 1]:
        raise Ambiguous(f"That gives the {twice[0]} two orders, and a team has only one (E16).")
    return moves


def _no_order_in(base: Base, line: Line) -> Refusal:
    if advice.changes(base):
        return Ambiguous(
            'To give the orders that I advise, type "follow advice". To play the turn as it is, type "go".'
        )
    if line.has(_ADVICE):
        return Illegal('Your orders are already the ones that I would give. Type "go".')
    return Unreadable('I did not catch an order. Type "go" to play the turn, or "help".')


def _plainly(base: Base, line: Line) -> Line:
    """The line with every team and place by its name, and without the old orders that it mentions."""
    line = chatter.without(base, team_talk.with_names(base, words.in_campaign_words(base, line)))
    team, job = words.any_team(base), f"{words.ZONE}|{words.ANY_TASK}"
    old = rf"(?:the )?(?:{words.ZONE}|{words.ANY_STAT}|(?:{words.ANY_TASK})(?: (?:in )?{words.ZONE})?)"
    return line.rewritten(
        [
            (rf"({team}|{MARK}|we) (?:should|must|needs? to|needs?(?= (?:a |some )?(?:rest|break)))", r"\1"),
            (rf"(?:we need (?:a |an |some )?)?(?:better|more) ({words.ANY_STAT})", r"invest \1"),
            (rf"we need (?:a|an|some) ({words.ANY_STAT})", r"invest \1"),
            (rf"({words.ANY_STAT}) (?:better|bigger)", r"\1"),
            (rf"(?:instead of|rather than) (?:in )?{old}|from {old}(?= to )", ""),
            (rf"(?:stop|quit|leave) {old}(?: (?:{words.SEPARATOR}))+(?= (?:{_DO_SOMETHING})\b)", ""),
            (rf"({team}) go and(?= (?:{_DO_SOMETHING})\b)", r"\1"),
            (rf"start ({words.ANY_TASK})", r"\1"),
            (rf"({job}) (?=(?:{team}) (?:\w+ ){{0,2}}(?:{job})\b)(\S+)", r"\1 , \2"),
            (rf"(swap|switch|trade) ({MARK}) and", r"\1 \2 with"),
        ]
    )


def _moves_of_line(base: Base, line: Line) -> Iterator[Command | Proceed]:
    """Each clause is read as things stand after those before it. The leader's own orders outrank the advice."""
    clauses = list(_clauses(base, line))
    for clause in clauses:
        moves: Sequence[Command | Proceed]
        if re.fullmatch(_ADVICE, clause.text):
            moves = [change for change in advice.changes(base) if not _is_overruled(base, change, line)]
        elif re.fullmatch(_ASSENT, clause.text):
            # Before "go" it would play a turn on orders that may not be the ones agreed to.
            if not line.has(_ADVICE) and advice.changes(base) and all(map(_gives_no_order, clauses)):
                raise _no_order_in(base, line)
            moves = []
        elif re.fullmatch(_NO_MORE_ORDERS, clause.text) and clause is not clauses[-1] and _turns(clauses[-1]):
            moves = []
        else:
            moves = _moves(base, clause)
        yield from moves
        for move in moves:
            if isinstance(move, Command):
                with suppress(Illegal):  # The engine refuses it, with its reason, when the line is played.
                    base = orders.obey(base, move)


def _gives_no_order(clause: Line) -> bool:
    return bool(re.fullmatch(_ASSENT, clause.text) or _turns(clause))


def _is_overruled(base: Base, change: Order | Invest, line: Line) -> bool:
    return change.team in words.teams_in(base, line) if isinstance(change, Order) else bool(words.stats_in(line))


def _clauses(base: Base, line: Line) -> Iterator[Line]:
    """One order each. In "Otters and Foxes, rest", the names wait for the words that follow."""
    held: tuple[str, ...] = ()
    for separated in re.split(rf"(?<!\S)(?:{words.SEPARATOR})(?!\S)", line.text):
        clause = replace(line, tokens=(*held, *separated.split())).rewritten([(_COURTESY, "")])
        names = {*map(fold, words.teams_in(base, clause)), "everyone", "send", "have", "tell", "move", "bench"}
        only_names = all(token in names or line.roster.name(token) for token in clause.tokens)
        held = clause.tokens if only_names and not clause.has(rf"bench {MARK}") else ()
        if clause.tokens and not held and not re.fullmatch(_HESITATION, clause.text):
            yield clause
    if held:
        raise Unreadable('What should they do? Say it like "Otters forage in C3" or "Foxes explore B2".')


def _moves(base: Base, clause: Line) -> Sequence[Command | Proceed]:
    if (turns := _turns(clause)) is not None:
        return [Proceed(base.leader, turns)]
    if clause.names:
        return people_talk.read(base, clause)
    if alike := team_talk.standing_orders(base, clause):
        return alike
    _check_understood(base, clause)
    teams, stats = words.teams_in(base, clause), words.stats_in(clause)
    if len(teams) == 1 and clause.has("roll|dice") and not words.zones_in(clause):
        return [TakeDice(base.leader, teams[0])]
    if len(stats) > 1:
        raise Ambiguous("The base invests in one stat at a time (E26).")
    if stats and teams:
        raise Ambiguous(f'The base invests, and a team does not. Say "invest in {stats[0]}" as an order of its own.')
    if stats:
        return [Invest(base.leader, stats[0])]
    if teams:
        return [team_talk.order(base, team, clause) for team in teams]
    if clause.has(words.INVEST):
        raise Unreadable(newcomers.way_to_say(base, clause))
    if words.zones_in(clause) or clause.has(words.ANY_TASK):
        raise Ambiguous(newcomers.which_team(base, clause))
    return []


def _turns(clause: Line) -> int | None:
    """How many turns the clause asks to play, if that is what it asks."""
    if re.fullmatch(_ONE_TURN, clause.text):
        return 1
    if run := re.fullmatch(_SEVERAL_TURNS, clause.text):
        return 1 if run[1] == "a" else int((run[1] or run[2])[:9])
    return rules.TURNS if re.fullmatch(_UNTIL_NEEDED, clause.text) else None


def _is_doubtful(token: str) -> bool:
    return token == "?" or (token in DOUBT and token not in words.WORDS)


def _check_understood(base: Base, clause: Line) -> None:
    if clause.numbers and clause.has(newcomers.FOR_A_WHILE):
        raise Ambiguous(newcomers.about_a_number(base, clause))
    for token in sorted(clause.tokens, key=lambda token: not _is_doubtful(token)):
        doubtful = _is_doubtful(token)
        if (doubtful or not clause.knows(token)) and (hint := newcomers.instead(base, clause)):
            raise Unreadable(hint)
        if doubtful:
            raise Ambiguous(f"With {excerpt(token)} in it, I cannot be sure what you mean.")
        if not clause.knows(token):
            raise Unreadable(f"I do not know {excerpt(token)}. {newcomers.way_to_say(base, clause)}")
    if clause.numbers:
        raise Ambiguous(newcomers.about_a_number(base, clause))
    if clause.has(_CALLING_OFF) and not clause.has(r"(?:go|goes|sets?|heads?|sends?) (?:\S+ ){0,2}off"):
        raise Ambiguous('An order stands until another replaces it (E16). Say what to do instead, as under "help".')
    if clause.has(_REMARK) and (words.teams_in(base, clause) or words.stats_in(clause)):
        raise Ambiguous('That sounds like a remark. If it is an order, say it like those under "help".')
