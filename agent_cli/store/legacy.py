"""Reads the copies of a format 1 journal, which lie in a git object store, without git."""

import struct
import zlib
from contextlib import suppress
from pathlib import Path

from agent_cli import disk
from agent_cli.store.vault import Vault
from agent_cli.store.version import NO_COPY, Version

_NAMES_START = 8 + 256 * 4


class OldSnapshots:
    def __init__(self, folder: Path, vault: Vault) -> None:
        self._objects, self._vault = folder / "objects", vault
        self._packed: dict[str, tuple[Path, int]] = {}
        for index in self._objects.glob("pack/*.idx"):
            data, pack = index.read_bytes(), index.with_suffix(".pack")
            with suppress(struct.error):
                (count,) = struct.unpack_from(">I", data, _NAMES_START - 4)
                names = struct.unpack_from("20s" * count, data, _NAMES_START)
                offsets = struct.unpack_from(f">{count}I", data, _NAMES_START + 24 * count)
                self._packed |= {name.hex(): (pack, at) for name, at in zip(names, offsets, strict=True)}

    def version(self, mode: int, blob: str) -> Version:
        """The same version, with its content in the vault."""
        if not blob:
            return Version(mode)
        if blob.startswith("?"):
            return Version(mode, NO_COPY, *(int(part) for part in blob[1:].split(":") if part))
        try:
            data = self._read(blob)
        except (FileNotFoundError, IndexError, zlib.error):
            return Version(mode, NO_COPY, 1)
        disk.flush(self._vault.path(blob := self._vault.add_bytes(data)))
        return Version(mode, blob, len(data))

    def _read(self, blob: str) -> bytes:
        if blob not in self._packed:
            return zlib.decompress((self._objects / blob[:2] / blob[2:]).read_bytes()).partition(b"\0")[2]
        pack, offset = self._packed[blob]
        # Each file was packed whole, never as a delta: a header of varying length, then a zlib stream.
        with pack.open("rb") as stream:
            stream.seek(offset)
            while stream.read(1)[0] & 0x80:
                pass
            inflater, parts = zlib.decompressobj(), []
            while not inflater.eof:
                if not (chunk := stream.read(1 << 16)):
                    raise zlib.error("the pack is cut short")
                parts.append(inflater.decompress(chunk))
        return b"".join(parts)
