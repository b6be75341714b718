"""What kind of request this is, going by its English or Dutch wording.

It only picks which help a model gets. A request that fits no kind goes to the model as it is.
Each list holds regular expressions for whole words, with `_` for a space.
"""

import re
from dataclasses import dataclass

FILE_NAME = re.compile(
    r"(?<![\w@/.-])(?:[\w./-]*\w\.[A-Za-z]\w{0,7}|\.[a-z][\w.]*\w|Makefile|Dockerfile)(?![\w@]|\.\w)"
)

# Where an English order starts: a verb anywhere else may be a noun, or part of a question.
_ORDER = r"(?:^|[.,;:!?-]\s+|\b(?:please|pls|you|and|then|also|now|just|to|let's|should|must)\s+)"
_ADD = "add append insert put voeg toevoegen erbij "
_REMOVE = """remove delete drop strip take_.{1,40}_(?:out|off) get_rid move
    verwijder(?:en)? schrap(?:pen)? haal weghalen verplaats(?:en)? """
_FIX = r"""fix repair correct solve make_.{1,30}_pass get_.{1,30}_(?:pass\w*|green)
    repareer repareren herstel(?:len)? verbeter(?:en)? corrigeer los_.{1,40}_op oplossen """
_SWAP = "rename replace hernoem(?:en)? vervang(?:en)? "
_CREATE = "create write make save generate maak maken aanmaken schrijf schrijven opslaan sla_.{1,60}_op "
_ALTER = """change set update edit bump raise lower increase decrease reduce turn enable disable switch mark
    sort comment_out uncomment implement markeer vink """
# Dutch puts its verb second or last as easily as first.
_ANYWHERE = """zet zetten wijzig(?:en)? verander(?:en)? pas_.{1,60}_aan aanpassen
    verho(?:og|gen) verla(?:ag|gen) werk_.{1,60}_bij bijwerken voeg toevoegen verwijder(?:en)?
    vervang(?:en)? hernoem(?:en)? schrap haal repareer repareren herstel(?:len)? verbeter(?:en)?
    corrigeer los_.{1,40}_op oplossen aanmaken"""
_WH = r"how what why when where which who explain hoe\w* wat waar\w* wanneer welke? wie leg "
_ASKING = _WH + "summari[sz]e list show tell describe find count compare review vat toon zoek"
_HANDS_OFF = r"""(?:don'?t|do_not|without)_(?:chang|edit|touch|fix|modify)\w*_(?:anything|it|any_files?)
    no_changes niets_(?:aan|wijzig|verander)\w* niks_(?:aan|wijzig|verander)\w*
    (?:verander|wijzig|pas)_ni(?:ets|ks)"""
_PROSE = """description summary message e-?mail poem haiku letter reply joke story
    beschrijving omschrijving samenvatting bericht gedicht brief """
_EVERYWHERE = "everywhere wherever throughout across all every project codebase overal alle elke"
_RUN = "run execute draai voer_.{1,40}_uit"
_MANAGE = "rename move delete remove copy hernoem verplaats verwijder kopieer"
_A_FILE = (
    r"\s+(?:(?:the|all|de|het|alle)\s+)?(?:\S*\.[a-z]{1,4}\b(?!\S| from| uit| in )"
    r"|(?:\S+ )?(?:files?|folders?|bestand(?:en)?|map)\b)"
)
_TESTS = r"test(?:s|en|suite|\w*\.\w+)? pytest unittests?"
_FAILING = r"fail\w* pass\w* broken red green faal\w* falen\w* slaag\w* slagen kapot "
_GIT = """pr pull_request merge_request commit.?(?:message|bericht) uncommitted staged
    (?:my|the|mijn|de)_(?:git_)?diff (?:this|deze|my|mijn)_branch (?:last|latest|laatste)_commit"""
_OWN = r"""my our we us this these here project repo folder files? notes? (?<!how.)(?:do|am|have|did)_i
    mijn onze ons wij deze dit hier map bestand\w* (?<!hoe.)(?:moet|heb|krijg)_ik"""
_DUTCH = (
    "de het een van voor met dat deze dit wat welke waar hoe hoeveel ik je mijn onze niet op naar en zijn er"
)
_ENGLISH = "the a an of for with that this what which where how i you my our not on to and are it"
_LITERAL_START = re.compile(r"[a-z]*(?![?*])")


def _count(words: str, text: str, before: str = r"\b", after: str = r"\b") -> int:
    # Compiling every pattern would delay the first request, and few can match.
    likely = (word for word in words.split() if (start := _LITERAL_START.match(word)) and start[0] in text)
    return sum(bool(re.search(before + word.replace("_", r"\s+") + after, text)) for word in likely)


@dataclass(frozen=True)
class Intent:
    text: str
    pasted: bool
    """The material came with the request, so no file needs guessing."""
    change: bool
    unsure: bool
    """Neither an order nor a question that the word lists know."""
    add: bool
    remove: bool
    fix: bool
    create: bool
    everywhere: bool
    run: bool
    tests: bool
    git: bool
    small_talk: bool
    dutch: bool
    own: bool
    """It speaks of the user's own things, so the answer is probably in a file."""

    @classmethod
    def of(cls, request: str, *, piped: bool = False) -> "Intent":
        # Around pasted material, the request itself is the first or the last line.
        lines = request.strip().split("\n")
        text = request if len(request) < 400 and len(lines) < 4 else f"{lines[0][:300]}\n{lines[-1][-300:]}"
        lower = text.lower()
        sentences = re.split(r"(?<=[.?!])\s+|\n", lower)
        orders = [part for part in sentences if not _count(_WH + "is are does did should", part, r"^\W*")]

        def has(words: str) -> bool:
            return bool(_count(words, lower))

        def ordered(words: str, before: str = _ORDER, after: str = r"\b") -> bool:
            return any(_count(words, part, before, after) for part in orders)

        changes = ordered(_ADD + _REMOVE + _FIX + _SWAP + _CREATE + _ALTER) or ordered(_ANYWHERE, r"\b")
        just_text = has(_CREATE) and not FILE_NAME.search(text) and has(_PROSE + _GIT)
        manages = ordered(_MANAGE, r"\b", _A_FILE)
        change = changes and not (just_text or manages or has(_HANDS_OFF))
        run = manages or ordered(_RUN)
        return cls(
            text,
            piped or text != request,
            change,
            unsure=not (changes or run or has(f"{_ASKING} {_HANDS_OFF} {_GIT}")),
            add=has(_ADD),
            remove=has(_REMOVE),
            fix=has(_FIX),
            create=has(_CREATE + _ADD),
            everywhere=change
            and (has(_SWAP) or (has(_EVERYWHERE) and not has(_ADD + _FIX + _CREATE + _REMOVE))),
            run=run,
            tests=has(_TESTS) and (run or has(_FAILING + _FIX)),
            git=has(_GIT),
            small_talk=len(lower.split()) < 4 and has("hi hey hello thanks thank hoi hallo bedankt dank"),
            dutch=_count(_DUTCH, lower) > _count(_ENGLISH, lower),
            own=has(_OWN),
        )
