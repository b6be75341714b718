"""Puts a copy of everything within a scope into the vault. The caller holds the vault's lock."""

import os
import stat
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

from agent_cli import disk
from agent_cli.core.threads import checkpoint
from agent_cli.store.index import Index, index_name, settled
from agent_cli.store.scan import Scope, scan
from agent_cli.store.vault import Vault, digest, on_disk
from agent_cli.store.version import NO_COPY, State, Version

_MANY = 200
_AMPLE = 2_000_000_000
Files = dict[str, os.stat_result]


class Snapshots:
    def __init__(self, vault: Vault, make_room: Callable[[set[str]], None]) -> None:
        """`make_room` removes the copies that no journal needs, except the given ones."""
        self._vault, self._make_room = vault, make_room
        self._index, self._index_name = Index(), ""
        self._failed: set[str] = set()  # tried again each time, but no longer promised

    def survey(self, scope: Scope) -> tuple[State, int]:
        """Enough of what `take` would give to tell what gets no copy, and the bytes that it would read."""
        self._load_index(scope)
        vault, known = self._vault, set()
        # With ample room, a file that had a copy will get one again. If not, the action is not started.
        if scope.whole and vault.room(_AMPLE, vault.free(), urgent=False) > _AMPLE:
            known = {path for path, row in self._index.known.items() if row[2].blob in vault.sizes}
        state, wanted = self._plan(scope, checksums=False, known=known)
        promised = wanted.keys() - self._failed
        if known and any(not version.is_folder for path, version in state.items() if path not in promised):
            state, wanted = self._plan(scope, checksums=False)
        state |= {path: Version(info.st_mode) for path, info in wanted.items() if path not in self._failed}
        return state, sum(on_disk(info.st_size) for info in wanted.values())

    def take(self, scope: Scope) -> State:
        self._load_index(scope)
        state, wanted = self._plan(scope, checksums=True)
        added = set()
        try:
            for path, info in wanted.items():
                checkpoint()
                trusted, used = settled(info), self._vault.used
                try:
                    state[path] = version = self._copy(path, info)
                except OSError:
                    if os.path.lexists(path):
                        self._failed.add(path)
                    else:
                        del state[path]
                    continue
                self._failed.discard(path)
                if trusted:
                    self._index.put(path, info, version)
                if self._vault.used != used:
                    added.add(version.blob)
        finally:
            self._index.save()
        # A copy must be on the disk before its original is touched.
        if len(added) > _MANY:
            os.sync()
        else:
            for blob in added:
                disk.flush(self._vault.path(blob))
        return state

    def _copy(self, path: str, info: os.stat_result) -> Version:
        if stat.S_ISLNK(info.st_mode):
            blob = self._vault.add_bytes(os.fsencode(os.readlink(path)))
        else:
            blob = self._vault.add(Path(path), info.st_size)
        return Version(info.st_mode, blob, self._vault.sizes[blob], info.st_mtime_ns)

    def _load_index(self, scope: Scope) -> None:
        if scope.whole and self._index_name != (name := index_name(scope.trees)):
            self._index, self._index_name = Index(self._vault.folder / "index" / name), name

    def _plan(self, scope: Scope, *, checksums: bool, known: Collection[str] = ()) -> tuple[State, Files]:
        """The state as far as copies exist, and the files that need one and can have it."""
        index, sizes = self._index, self._vault.sizes

        def has_copy(path: str, info: os.stat_result) -> Version | None:
            version = index.get(path, info)
            return version if version and sizes.get(version.blob) == version.size else None

        found = scan(scope, has_copy, checksums=checksums, known=known)
        state, wanted = found.folders | found.unchanged, {}
        for path, info in found.files.items():
            index.known.pop(path, None)
            state[path] = Version(info.st_mode, NO_COPY, info.st_size, info.st_mtime_ns)
            if stat.S_ISLNK(info.st_mode) or (stat.S_ISREG(info.st_mode) and os.access(path, os.R_OK)):
                wanted[path] = info
        if scope.whole and not known and len(index.known) != len(found.unchanged):
            for path in index.known.keys() - found.unchanged.keys():
                del index.known[path]
        fitting, short = self._fit(wanted, urgent=not scope.whole)
        if short:
            own = {version.blob for _, _, version in index.known.values()}
            if short <= self._vault.used - sum(on_disk(sizes.get(blob, 0)) for blob in own):
                self._make_room(own)
                fitting, _ = self._fit(wanted, urgent=not scope.whole)
        return state, fitting

    def _fit(self, wanted: Files, *, urgent: bool) -> tuple[Files, float]:
        """The files that there is room for, smallest first, and the bytes that the next one lacks."""
        fitting, taken, short, free = {}, 0, 0.0, self._vault.free()
        held: set[int] | None = None
        for path, info in sorted(wanted.items(), key=lambda item: item[1].st_size):
            lacking = taken + on_disk(info.st_size) - self._vault.room(info.st_size, free, urgent=urgent)
            if lacking <= 0:
                fitting[path], taken = info, taken + on_disk(info.st_size)
                continue
            # A file that was only moved or touched needs no room.
            held = held or set(self._vault.sizes.values())
            with suppress(OSError):
                if stat.S_ISREG(info.st_mode) and info.st_size in held and self._has(path):
                    fitting[path] = info
                    continue
            short = short or lacking
        return fitting, short

    def _has(self, path: str) -> bool:
        return digest(Path(path)) in self._vault.sizes
