"""Reads attacks: "might Bo", "hit Bo with my brain", "Ada goes for Cy's Speed"."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gm.core.errors import Ambiguous, Illegal, Unreadable
from gm.core.talk.entries import default_seat, group_meant, who_is_me
from gm.core.talk.line import ME, Line, Rewrite, read_line
from gm.core.talk.names import MARK
from gm.core.text import fold, listing, word_set
from gm.games.receipt_wars.rules import STATS, WORN_DOWN_BY, Stat
from gm.games.receipt_wars.state import Attack, Ring

SYNONYMS: Sequence[Rewrite] = (
    (r"spd|spead|spe+d+s?|speedy", "speed"),
    (r"mgt|mite|migth|mihgt|migt|mi+ght+|mighty", "might"),
    (r"brian|brane|brayn|bra+i+n+s?|brainy", "brain"),
    (r"(?:at+ac?k|at+ac|attakc)(s|ing)?", r"attack\1"),
    (r"quickness|swiftness|agility|outruns?|outpaces?|(?:runs?|running) rings", "speed"),
    (r"strength|muscles?|brawn|brute force|overpowers?", "might"),
    (r"brain ?power|wits?|smarts|intellect|intelligence|riddles?|outwits?|outsmarts?", "brain"),
    (r"w /|w(?= (?:\S+ )?(?:speed|might|brain))", "with"),
    (r"speed (?:a)?round", "speed at"),
    (r"(?:wears?|wearing|grinds?) down", "drain"),
)

_VERBS = word_set("""
    attack attacks attacking hit hits hitting strike strikes striking target targets targeting targetting smash smashes
    bash bashes whack whacks smack smacks punch punches thump thumps clobber clobbers wallop wallops batter batters
    blast blasts zap zaps slam slams crush crushes pummel pummels charge charges rush rushes fight fights challenge
    challenges finish finishes knock knocks beat beats get gets take takes drain drains hurt damage destroy flatten
""")
_TOWARDS = word_set("at on onto against vs versus v to after into upon toward towards")
WORDS = (
    _VERBS
    | _TOWARDS
    | frozenset(STATS)
    | word_set("""
        stat stats own highest best strongest top power force move turn unleash unleashes launch launches send sends
        lead leads bring brings pose poses swing swings eat pure raw sheer superior almighty trusty hard head face
        receipt fighter foe opponent enemy rival revenge payback goes blow
    """)
)
_STAT = "|".join(STATS)
_BEST = "highest|best|strongest|top"
_AIMING = "|".join(sorted(_VERBS | _TOWARDS))
_MIGHT_AS_A_VERB = (
    r"\b(?:i|we|it|that|you|he|she|they) (?:just )?might \w|\bmight (?:as well|just|be|try|go|use|have)\b"
)
_SOMEBODY_MIGHT = rf"{MARK} might (?:{'|'.join(sorted(_VERBS))}|want|pick|choose|do|play)"
_HOW_MUCH = r"(?:an?|the|more|\d+|big|huge|little|small|tiny|low|high|good|great|bad|rubbish)"
_A_REMARK = (
    rf"(?:{_STAT}) (?:is|was|are)(?! (?:{ME}|the) (?:choice|pick|attack|move)| \w+ing)"
    rf"|(?:has|had|got|(?<!{ME} )have) (?:{_HOW_MUCH} )*(?:{_STAT})"
    rf"|(?:nice|good|lovely|poor|more) (?:{_STAT})|speed (?:it )?up"
)


def read_attacks(ring: Ring, line: Line) -> list[Attack]:
    line = _with_possessives(line)
    if line.has(r"heads|tails|[ht]{6}|tossed|flipped") or (line.numbers and not line.has(_STAT)):
        raise Illegal("Everyone names an attack before any coins are tossed (R7).")
    if re.search(_MIGHT_AS_A_VERB, fold(line.typed)) or line.has(_SOMEBODY_MIGHT):
        raise Ambiguous('With "might" used like that, I cannot be sure what you mean.')
    if line.has(_A_REMARK):
        raise Ambiguous("Is that an attack? Type just the stat, and the target.")
    line = line.certain(lambda token: token in STATS)
    parts = _shared_out(line) or _one_for_each_attack(line)
    attacks = [_attack(ring, replace(line, tokens=tuple(part.split()))) for part in parts]
    if len({attack.who for attack in attacks}) < len(attacks):
        raise Ambiguous("I see more than one attack for one fighter, and each has one a round (R3).")
    return attacks


def _with_possessives(line: Line) -> Line:
    """A line's tokens drop the 's of a name, and "Bo's brain" is not "Bo, brain". So it becomes "Bo own brain"."""

    def with_apostrophe(word: re.Match[str]) -> str:
        mark = line.roster.marked(word[1])
        return f"{mark}'s" if line.roster.name(mark) else word[0]

    # With the names marked first, the 's in a name such as "Bo's Mum" is left alone.
    marked = re.sub(r"\b(\w+)s\b", with_apostrophe, line.roster.marked(fold(line.typed)))
    marked = re.sub(rf"({MARK}'s?) (?=\w)", r"\1 own ", marked)
    typed = re.sub(MARK, lambda mark: line.roster.name(mark[0]) or "", marked)
    line = read_line(typed, line.dialect, line.roster.names, line.humans, line.waiting, line.speaker)
    return line.rewritten([(rf"own(?! (?:\w+ )?(?:{_STAT}))", "")])


def _shared_out(line: Line) -> list[str]:
    """ "Ada and Bo both attack Cy with might" is an attack for each of them, and so is "we all pick speed"."""
    if named := line.has(rf"^((?:{MARK} (?:, )?)+and {MARK}) (?:both |all |each |(?=attack |use ))(.+)"):
        return [f"{mark} {named[2]}" for mark in re.findall(MARK, named[1])]
    if together := line.has(r"^we(?:'re|'ll)? (?:both|all|each) (.+)"):
        return [f"{line.roster.mark(name)} {together[1]}" for name in group_meant(line)]
    return []


def _one_for_each_attack(line: Line) -> list[str]:
    """ "Ada might Bo, Bo speed Ada" is two attacks, even without its comma, and "Bo, with might" is one."""
    plainest = rf"{MARK} (?:{_STAT}) {MARK}"
    if re.fullmatch(rf"{plainest}(?: {plainest})+", line.text):
        return re.findall(plainest, line.text)
    parts = [part for part in re.split(r" (?:[,;.!]|and|while|then)(?= |$)", line.text) if part.strip()]
    with_stat = [part for part in parts if re.search(rf"\b(?:{_STAT})\b", part)]
    if len(with_stat) < 2 or len(line.waiting) < 2 or not all(re.search(MARK, part) for part in with_stat[1:]):
        return [line.text]
    if any(re.search(MARK, part) and part not in with_stat for part in parts):
        raise Ambiguous("I cannot tell who attacks whom. Please give one attack at a time.")
    return with_stat


def _attack(ring: Ring, line: Line) -> Attack:
    who, named = _attacker(ring, line)
    if who not in line.humans:
        raise Illegal(f"{who} is an NPC, and chooses their own attack (R7).")
    if who not in line.waiting:
        raise Illegal(f"{who} {'has already named an attack' if who in ring.standing else 'is out'}.")
    stat = _stat(ring, line, who)
    if any(number != ring.stats[who].of(stat) for number in line.numbers):
        raise Illegal(f"{who}'s {stat.label} counts at its current value, {ring.stats[who].of(stat)} (R5).")
    if len(targets := list(dict.fromkeys(named))) > 1:
        raise Ambiguous(f"An attack has one target, and I see {listing(targets)} (R7).")
    foes = ring.foes(who)
    if line.has("everyone|everybody|them all|both") or (not targets and len(foes) > 1):
        raise Ambiguous(f'Name one target with the stat, like "{stat} {foes[0]}": {listing(foes, "or")} (R7).')
    return Attack(who, stat, targets[0] if targets else foes[0])


def _attacker(ring: Ring, line: Line) -> tuple[str, list[str]]:
    """Who attacks, and the other names in the line."""
    names, default = line.names, default_seat(line)
    if line.has(rf"(?:{_AIMING}) {ME}(?: (?:with|using|[,.!])(?: .*)?)?$"):
        return (names[0], [*names[1:], who_is_me(line, {names[0]}, addressed=False)]) if names else (default, [default])
    if behalf := line.has(rf"(?<!go )(?<!goes )(?<!going )(?<!coming )(?:for|from|by) ({MARK})"):
        name = line.roster.name(behalf[1])
        if name in line.waiting:
            return name, [other for other in names if other != name]
    if names and _first_name_attacks(ring, line):
        return names[0], names[1:]
    return default, names


def _first_name_attacks(ring: Ring, line: Line) -> bool:
    """It does in "Bo hits Cy with might", and not in "hit Bo with might" or "Bo, with my might"."""
    (first, *others), default = line.names, default_seat(line)
    at = line.tokens.index(line.roster.mark(first))
    before, after = set(line.tokens[:at]), line.tokens[at + 1 :]
    following = after[0] if after else "."
    if before & {*_VERBS, *_TOWARDS, *STATS, ME, "for"}:
        return False
    acts = following not in (*STATS, "with", "own", *",.!-—") and ME not in after
    if first == default or others or acts:
        return True
    if first not in line.waiting or ME in after or following == "with":
        return False
    if len(ring.standing) == 2 and following != "own":
        return True
    raise Ambiguous(f'Is {first} attacking, or the target? Say it like "{default} attacks {first} with might".')


def _stat(ring: Ring, line: Line, who: str) -> Stat:
    """The attacking stat, whether the line names it or the stat that it is to wear down."""
    readings = set()
    others = "".join(line.roster.mark(name) for name in line.roster.names if name != who)
    under_attack = rf"(?:[{others}] own|drain|in the|(?<!with )(?<!uses )(?<!using )(?:his|her|their|its|your))"
    for match in re.finditer(rf"(?:(?<!\S)({under_attack}) (?:\w+ )??)?\b({_STAT})\b", line.text):
        stat = Stat(match[2])
        readings.add(WORN_DOWN_BY[stat] if match[1] and "with" not in match[0] else stat)
    if line.has(_BEST) and not readings and line.has(rf"(?:{ME}|with|use) (?:the )?(?:{_BEST})|stat"):
        readings = {stat for stat in STATS if ring.stats[who].of(stat) == max(ring.stats[who])}
    if not readings:
        raise Unreadable(f"I did not catch a stat. Attack with {listing(STATS, 'or')}.")
    if len(readings) > 1:
        raise Ambiguous(f"That could be an attack with {listing(sorted(stat.label for stat in readings), 'or')} (R3).")
    return readings.pop()
