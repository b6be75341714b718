"""The user's own words for the model: AGENTS.md, and Markdown files as slash commands."""

from pathlib import Path

from agent_cli import disk
from agent_cli.config import WORKSPACE_FOLDER
from agent_cli.core.decoding import decode
from agent_cli.core.events import Emit, Notice
from agent_cli.workspace.secrets import is_secret

_MAX_FILE = 200_000


def _text(file: Path, within: Path | None) -> str:
    # A link in a workspace must not pull in a file that no tool could read.
    if not file.is_file() or (
        within and (not file.resolve().is_relative_to(within) or is_secret(file.resolve()))
    ):
        return ""
    with file.open("rb") as stream:
        return decode(stream.read(_MAX_FILE)).text.replace("\r\n", "\n").strip()


def instructions(root: Path, budget: int, emit: Emit) -> str:
    joined = ""
    for file, within in ((disk.config_dir() / "AGENTS.md", None), (root / "AGENTS.md", root)):
        text, room = _text(file, within), max(budget - len(joined), 0)
        if len(text) > room:
            emit(Notice(f"{file} is too long: only its first {room:,} characters are used. Shorten it."))
        joined += f"\n\n{text[:room]}".rstrip()
    return joined


def templates(root: Path) -> dict[str, str]:
    """Slash command names, and the prompts that they stand for."""
    folders = ((root / WORKSPACE_FOLDER / "commands", root), (disk.config_dir() / "commands", None))
    files = ((file, within) for folder, within in folders for file in sorted(folder.glob("*.md")))
    return {file.stem.lower(): text for file, within in files if (text := _text(file, within))}
