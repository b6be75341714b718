"""Carries out a reversal. What it replaces or removes is in the vault already."""

import os
import stat
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from agent_cli import disk
from agent_cli.store.reversal import Reversal
from agent_cli.store.vault import Vault
from agent_cli.store.version import Step, Version


def restore(reversal: Reversal, vault: Vault) -> bool:
    """False if something failed. That is then among what the reversal leaves."""
    moves, failed = reversal.moves, False

    def each(paths: Iterable[str], work: Callable[[Path, Step], None]) -> None:
        nonlocal failed
        errors: dict[str, list[str]] = {}
        for path in [path for path in paths if path not in reversal.left]:
            try:
                if os.path.realpath(parent := os.path.dirname(path)) != parent:
                    raise OSError("its folder has become a link")
                work(Path(path), moves[path])
            except OSError as error:
                errors.setdefault(error.strerror or str(error), []).append(path)
        for why, group in errors.items():
            reversal.leave(group, why)
            failed = True

    def put(path: Path, step: Step) -> None:
        _put(path, None if str(path) in in_the_way else step.old, step.new, vault)

    folders = {path: old.mode for path, (old, _) in moves.items() if old and old.is_folder}
    wanted = sorted(path for path, (_, new) in moves.items() if new)
    retyped = {p for p, (old, new) in moves.items() if old and new and old.is_folder != new.is_folder}
    below, spellings = tuple(f"{path}/" for path in retyped), {path.casefold() for path in wanted}
    unwanted = {path for path, (_, new) in moves.items() if not new}
    in_the_way = retyped | {p for p in unwanted if p.startswith(below) or p.casefold() in spellings}

    each(sorted(folders), lambda path, _: _chmod(path, folders[str(path)] | 0o700))
    each(sorted(in_the_way, reverse=True), _remove)
    # Restoring comes before removing, so that a move is never without both of its halves.
    each(wanted, put)
    each(sorted(unwanted - in_the_way, reverse=True), _remove)
    folders |= {path: new.mode for path, (_, new) in reversal.moves.items() if new and new.is_folder}
    for path in sorted(folders, reverse=True):
        _chmod(Path(path), folders[path])
    return not failed


def _chmod(folder: Path, mode: int) -> None:
    with suppress(OSError):  # it has gone, or is someone else's
        if folder.is_dir() and folder.resolve() == folder:
            folder.chmod(stat.S_IMODE(mode))


def _check(path: Path, kept: Version | None) -> None:
    """Nothing is touched but the very version that the vault has."""
    if os.path.lexists(path) and not _is(path, kept):
        raise OSError("it changed just now")


def _is(path: Path, version: Version | None) -> bool:
    if not version or not os.path.lexists(path):
        return False
    info = path.lstat()
    return (info.st_mode, info.st_size, info.st_mtime_ns) == (version.mode, version.size, version.mtime)


def _remove(path: Path, step: Step) -> None:
    if not (step.old and step.old.is_folder):
        _check(path, step.old)
        path.unlink(missing_ok=True)
    elif not os.listdir(path):
        path.rmdir()
    elif step.new:
        raise OSError("a folder with other files is in its place")


def _put(path: Path, current: Version | None, version: Version | None, vault: Vault) -> None:
    if not version or version.is_folder:
        path.mkdir(0o700, parents=True, exist_ok=True)
        return
    if not current and _is(path, version):  # it was only out of sight, in a closed folder
        return
    with disk.replacing(path) as draft:
        write_version(draft, version, vault)
        with suppress(OSError):  # it is new, or only root could give it away
            owner = path.lstat()
            if (owner.st_uid, owner.st_gid) != (draft.lstat().st_uid, draft.lstat().st_gid):
                os.lchown(draft, owner.st_uid, owner.st_gid)
        # A file that comes back keeps its date. One that changes gets a new one, for `make` to see.
        if not current and version.mtime:
            os.utime(draft, ns=(version.mtime, version.mtime), follow_symlinks=False)
        _check(path, current)


def write_version(target: Path, version: Version, vault: Vault) -> None:
    if stat.S_ISLNK(version.mode):
        target.symlink_to(os.fsdecode(vault.path(version.blob).read_bytes()))
    else:
        vault.copy_out(version.blob, target)
        target.chmod(stat.S_IMODE(version.mode))
