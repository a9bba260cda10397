"""The everyday English that every game's table talk shares."""

from gm.core.numerals import NUMBER_WORDS
from gm.core.text import word_set

COMMANDS = word_set("help status rules why undo quit exit roll odds hint review retell tokens")

ME = word_set("i me my mine myself i'll i'm i've i'd im ive")

EVERYONE = word_set("everyone everybody")

DOUBT = word_set("""
    not no nope never neither nor don't dont didn't didnt won't wont can't cant cannot isn't isnt wasn't wasnt doesn't
    doesnt haven't havent hasn't shouldn't wouldn't couldn't aren't ain't nah without except instead but
    or either maybe perhaps possibly probably might could should would if unless whether suppose supposing imagine
    pretend hypothetically unsure dunno wish hope hoping hopefully tempted thinking considering wondering
    almost nearly roughly approximately about around between least less fewer under over above below than half minus
    negative times twice ish yesterday earlier previous previously later tomorrow next last before usually always ago
    need needs needed same reroll rerolls cheat ignore bonus extra cocked skip pass refuse kidding joking jk forgot
    forget remember
""")
"""A line with one of these might mean the opposite of its numbers, or nothing at all."""

HARMLESS = word_set("""
    a an the this that it its it's that's thats is are was were be been am has have had does do did will shall can
    let let's lets us we we'll we're we've our he she they him her them his hers their he's she's he'll she'll they'll
    hes shes they're they've theyre aswell reckons thinks
    you your you're here there here's there's now then so and also too as well plus with for to of on in at by from up
    down out off into just only simply all both each apiece again another still already finally first second third
    other respectively exactly total totals totalling totaling sum altogether together combined makes make making made
    equals equal gives giving which comes come came coming
    get gets got gotten getting take takes taking took go goes going gonna went want wants wanted wanna like likes
    love try tries trying pick picks picked picking choose chooses chose choosing choice say says said saying give
    gimme put puts play plays playing stick sticks sticking stay staying keep keeping keeps use uses using opt opts
    settle settles ask asks asking call calls calling shoot shooting aim aims aiming risk risks risking gamble gambling
    grab grabs grabbing claim claims claiming bet bets bid bids lock locking locked mark write count enter decided
    attempt attempts attempting fancy fancies prefer reckon guess think feel feels feeling push pushing having doing
    roll rolls rolled rolling throw throws threw thrown throwing toss tosses tossed land lands landed landing show shows
    showed showing score scores scored manage manages managed hit hits read reads turned die dice result results number
    time round turn today tonight
    please pls plz thanks thank thx ty cheers kindly sorry ok okay k alright right fine sure yes yeah yep yup yay yess
    oh ah ahh aw aww ooh oof ugh argh aargh bah boo meh hm hmm hmmm um umm uh er erm eh ha hah haha hehe lol lmao omg
    wow whoa woo woohoo hooray hurray yikes oops ouch phew alas damn darn dang drat rats gosh boom bam hey hi yo yolo
    sadly unfortunately luckily obviously definitely course actually really honestly absolutely totally anyway
    good great nice lovely cool sweet big huge little small tiny low high safe safely easy bold brave careful cautious
    greedy lucky unlucky measly lousy rotten miserable pathetic terrible awful bad poor sad solid whopping perfect
    glorious beautiful mere modest humble whole full straight natural nat plain simple boring stupid rubbish decent
    old final answer way broke baby mate sir gm master dear very quite pretty bit more
""")
"""Words that may stand beside a move without changing it."""

RESERVED = COMMANDS | ME | EVERYONE | set(NUMBER_WORDS) | word_set("and or not no yes all both each for you")
"""No seat may be called by one of these, in any game."""
