"""How much has to be read for a request."""

from typing import Literal

from agent_cli.core.text import one_line
from agent_cli.core.turn import Turn
from agent_cli.jobs import learned
from agent_cli.jobs.scene import Scene

Reach = Literal["detail", "gist", "listing", "each", "across", "copy", "folder", "uses"]
_MEANS: dict[Reach, str] = {
    "detail": "one fact or passage",
    "gist": "a summary or comparison of whole documents",
    "listing": "a list of all things of one kind in one document",
    "each": "the same facts from each of many documents",
    "across": "which or how many of many documents, or their total",
    "copy": "a whole document translated or converted",
}
_CLEAR, _SURE = 0.5, 0.93
_DOUBT = 0.05
_FOR_A_GUESS = 0.7  # to read all of a file that nobody named


async def of(turn: Turn, scene: Scene) -> Reach:
    """In doubt a detail, since all the others take minutes."""
    meant = await learned.odds(scene.meanings, "reaches", turn.request)
    if meant.get("detail", 0) > _CLEAR:
        return "detail"
    if meant.get("uses", 0) > _CLEAR:
        return "uses"
    if meant.get("folder", 0) > _CLEAR and not (scene.named or scene.folders):
        return "folder"
    odds = {reach: meant.get(reach, 1) for reach in _MEANS}
    if not meant or max(meant.values()) < _SURE:
        asked = f'"{one_line(turn.request, 500)}"\n\nWhat does that ask for?'
        said = await turn.choice(asked, [*_MEANS.values()], "It asks for option")
        odds = {reach: odds[reach] * (share + _DOUBT) for reach, share in zip(_MEANS, said, strict=True)}
    best = max(odds, key=odds.__getitem__)
    if best == "gist" and not scene.named and meant.get(best, 1) < _FOR_A_GUESS:
        return "detail"
    # "How much" and "which" start many a plain question too.
    return best if odds[best] > (6 if best == "across" else 2) * odds["detail"] else "detail"
