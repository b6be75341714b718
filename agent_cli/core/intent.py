"""What kind of request this is, going by its English or Dutch wording.

It only picks which help a model gets. A request that fits no kind goes to the model as it is.
"""

import re
from dataclasses import dataclass

FILE_NAME = re.compile(
    r"(?<![\w@/.-])(?:[\w./-]*\w\.[A-Za-z]\w{0,7}|\.[a-z][\w.]*\w|Makefile|Dockerfile)(?![\w@]|\.\w)"
)


def _any(words: str, start: str = r"\b") -> re.Pattern[str]:
    return re.compile(rf"(?i){start}(?:{'|'.join(words.split())})\b".replace("_", r"\s+"))


# Where an English order starts: a verb anywhere else may be a noun, or part of a question.
_ORDER = r"(?:^|[.,;:!?-]\s+|\b(?:please|pls|you|and|then|also|now|just|to|let's|should|must)\s+)"
_ADD = "add append insert put voeg\\w* toevoegen erbij"
_REMOVE = (
    "remove delete drop strip take_.{1,40}_(?:out|off) get_rid move verwijder\\w* schrap\\w* "
    "haal weg(?:halen)? verplaats\\w*"
)
_FIX = (
    "fix repair correct solve make_.{1,30}_pass get_.{1,30}_(?:pass\\w*|green) repareer "
    "herstel\\w* verbeter\\w* corrigeer los_.{1,40}_op oplossen"
)
_SWAP = "rename replace hernoem\\w* vervang\\w*"
_CREATE = "create write make save generate maak (?:aan)?maken schrijf schrijven opslaan sla_.{1,60}_op"
_ALTER = (
    "change set update edit bump raise lower increase decrease reduce turn enable disable "
    "switch mark sort comment_out uncomment implement"
)
_ALTER_NL = (
    "zet(?:ten)? wijzig(?:en)? verander(?:en)? pas_.{1,60}_aan aanpassen verho(?:og|gen) "
    "verla(?:ag|gen) werk_.{1,60}_bij bijwerken markeer vink"
)
_CHANGE = _any(" ".join((_ADD, _REMOVE, _FIX, _SWAP, _CREATE, _ALTER)), _ORDER)
_CHANGE_NL = _any(
    f"{_ALTER_NL} voeg toevoegen verwijder(?:en)? vervang(?:en)? hernoem(?:en)? schrap haal "
    f"repareer herstel verbeter corrigeer los_.{{1,40}}_op aanmaken"
)
_QUESTION = _any(
    "how what why wh?ere when which who is are does did should explain hoe\\w* wat waar\\w* "
    "wanneer welke? wie leg",
    r"^\W*",
)
_ASKING = _any(
    "how what why wh?ere when which who explain summari[sz]e list show tell describe find "
    "count compare review hoe\\w* wat waar\\w* wanneer welke? wie vat leg toon zoek"
)
_HANDS_OFF = _any(
    "(?:don'?t|do_not|without)_(?:chang|edit|touch|fix|modify)\\w*_(?:anything|it|any_files?) "
    "nie?ts_(?:aan|wijzig|verander)\\w* (?:verander|wijzig|pas)_ni(?:ets|ks) no_changes"
)
_PROSE = _any(
    "description summary message e-?mail poem haiku letter reply joke story "
    "(?:be|om)schrijving samenvatting bericht gedicht brief"
)
_EVERYWHERE = _any("everywhere wherever throughout across all every project codebase overal alle elke")
_RUN = _any("run execute draai voer_.{1,40}_uit", _ORDER)
_MANAGE = re.compile(
    r"(?i)\b(?:rename|move|delete|remove|copy|hernoem|verplaats|verwijder"
    r"|kopieer)\s+(?:(?:the|all|de|het|alle)\s+)?"
    r"(?:\S*\.[a-z]{1,4}\b(?!\S| from| uit| in )|(?:\S+ )?(?:files?|folders?|bestand(?:en)?|map)\b)"
)
_TESTS = re.compile(r"(?i)\b(?:unit ?|py)?test(?:s|en|suite|_\w+)?\b")
_FAILING = _any("fail\\w* pass\\w* broken red green faal\\w* falen\\w* slaag\\w* slagen kapot")
_GIT = _any(
    "pr pull_request merge_request commit_?(?:message|bericht) "
    "(?:my|the|mijn|de)_(?:git_)?diff uncommitted staged (?:this|deze|my|mijn)_branch "
    "(?:last|latest|laatste)_commit"
)
_OWN = _any(
    "(?<!how.)(?:do|am|have|did)_I (?<!hoe.)(?:moet|heb|krijg)_ik my our we us this these "
    "here project repo folder files? notes? mijn onze? ons wij deze "
    "dit hier map bestand\\w*"
)
_DUTCH = _any(
    "de het een van voor met dat deze dit wat welke waar hoe\\w* ik je mijn onze niet op "
    "naar en zijn er uit aan"
)
_ENGLISH = _any("the a an of for with that this what which where how i you my our not on to and are it")


@dataclass(frozen=True)
class Intent:
    text: str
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
    dutch: bool
    own: bool
    """It speaks of the user's own things, so the answer is probably in a file."""

    @classmethod
    def of(cls, request: str) -> "Intent":
        # Around pasted material, the request itself is the first or the last line.
        lines = request.strip().split("\n")
        text = request if len(request) < 400 and len(lines) < 4 else f"{lines[0][:300]}\n{lines[-1][-300:]}"

        def has(words: str) -> bool:
            return bool(_any(words).search(text))

        orders = [part for part in re.split(r"(?<=[.?!])\s+|\n", text) if not _QUESTION.search(part)]
        ordered = any(_CHANGE.search(part) or _CHANGE_NL.search(part) for part in orders)
        just_text = (
            has(_CREATE) and not FILE_NAME.search(text) and bool(_PROSE.search(text) or _GIT.search(text))
        )
        manages = any(map(_MANAGE.search, orders))
        change = ordered and not (just_text or manages or _HANDS_OFF.search(text))
        run = manages or any(map(_RUN.search, orders))
        return cls(
            text,
            change,
            unsure=not (
                ordered or run or _ASKING.search(text) or _HANDS_OFF.search(text) or _GIT.search(text)
            ),
            add=has(_ADD),
            remove=has(_REMOVE),
            fix=has(_FIX),
            create=has(_CREATE) or has(_ADD),
            everywhere=change
            and (
                has(_SWAP)
                or (bool(_EVERYWHERE.search(text)) and not has(f"{_ADD} {_FIX} {_CREATE} {_REMOVE}"))
            ),
            run=run,
            tests=bool(_TESTS.search(text) and (run or _FAILING.search(text) or has(_FIX))),
            git=bool(_GIT.search(text)),
            dutch=len(_DUTCH.findall(text)) > len(_ENGLISH.findall(text)),
            own=bool(_OWN.search(text)),
        )
