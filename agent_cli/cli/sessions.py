"""`agent sessions`."""

import os
import time
from contextlib import closing
from pathlib import Path

from agent_cli import disk
from agent_cli.core.errors import AgentError
from agent_cli.core.messages import Json, Message
from agent_cli.core.text import label, one_line, plain
from agent_cli.store import export as formats
from agent_cli.store import kept
from agent_cli.store.folder import SessionFolder
from agent_cli.store.recorder import Recorder
from agent_cli.store.sessions import Saved, Store


def _store() -> "closing[Store]":
    return closing(Store(disk.data_dir()))


def describe(saved: Saved) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.updated))
    return plain(f"{saved.id}  {when}  {one_line(os.path.basename(saved.workspace), 20)}  {saved.title}")


def _exported(entries: list[Message], shown: dict[int, list[Json]], suffix: str) -> str:
    if suffix == ".json":
        return formats.as_json(entries)
    return formats.as_page(entries, shown, html=suffix in (".html", ".htm"))


def export_to(
    file: Path, entries: list[Message], shown: dict[int, list[Json]], *, as_json: bool = False
) -> None:
    if os.path.lexists(file):
        raise AgentError(f"{file} exists. Give another name.")
    text = _exported(entries, shown, ".json" if as_json else file.suffix.lower())
    disk.write_atomically(file, text.encode(), 0o600)


def list_sessions() -> None:
    with _store() as store:
        print("\n".join(map(describe, store.recent())) or "No saved sessions.")


def show(session: str) -> None:
    with _store() as store:
        saved = store.get(session)
        text = formats.as_text(store.entries(saved.id))
    print(plain(f"{describe(saved)}\n{saved.workspace} · {saved.model}\n\n{text}"))


def search(words: str, limit: int) -> None:
    with _store() as store:
        found = [
            f"{describe(saved)}\n    {plain(one_line(text, 200))}"
            for saved, text in store.search(words, limit + 1)
        ]
    print("\n".join(found[:limit]) or "No session has those words.")
    if len(found) > limit:
        print("There are more: raise --limit.")


def export(session: str, file: Path | None, *, as_json: bool) -> None:
    with _store() as store:
        saved = store.get(session)
        entries, shown = store.entries(saved.id), store.shown(saved.id)
    if file:
        export_to(file, entries, shown, as_json=as_json)
    else:
        print(_exported(entries, shown, ".json" if as_json else ".md"), end="")


def versions(session: str, version: str, file: Path | None) -> None:
    from agent_cli import config

    with _store() as store:
        folder = SessionFolder(disk.data_dir(), store.get(session).id)
    recorder = Recorder(folder, config.load({})[0].undo_limit_gb * 1e9)
    # In a session that is open elsewhere, an unfinished action is still running.
    lines = kept.show_or_save(recorder, version, file, recover=folder.lock())
    folder.release()
    print("\n".join(map(label, lines)))


def delete(sessions: list[str]) -> None:
    with _store() as store:
        for saved in [store.get(session) for session in sessions]:
            folder = SessionFolder(disk.data_dir(), saved.id)
            if not folder.lock():
                raise AgentError(f"Session {saved.id} is open in another terminal. Leave it there first.")
            folder.delete()  # first, because on a full disk the rest needs the space
            store.delete(saved.id)
            folder.release()
            print(f"Deleted {describe(saved)}")
