"""Who issued a document. Asked for that party by its role, a small model often gives the addressee."""

import re

from agent_cli.core.turn import Turn

_BEYOND_DOUBT = 0.95
_ADDRESS = re.compile(r",[^,\d]*\d.*| \S*\d.*| [·|] .*")


async def name(turn: Turn, given: str) -> str:
    opening = 'The letterhead or the footer names the issuer: "'
    return _ADDRESS.sub("", await turn.line(f"{given}Who issued this document?", opening, '"', 20))


async def kind(turn: Turn, given: str) -> str:
    return await turn.line(f"{given}What kind of document is this?", 'In English, it is called "', '"', 6)


async def is_meant_by(turn: Turn, field: str, kind: str) -> bool:
    """An invoice's supplier issues it, and an order's does not. The document itself would only distract."""
    case = f"Birch Ltd receives this {kind.lower()}, issued by Alder Ltd."
    asked = f"{case}\nWhat is the {field}? Answer Birch Ltd, Alder Ltd, or Unknown."
    return (await turn.odds(asked, f"The {field}:", ["Alder", "Birch", "Unknown"]))["Alder"] > _BEYOND_DOUBT
