"""The index at 1,000 and 10,000 documents, each size in a new process.

A document has six paragraphs of words drawn by Zipf's law. The vectors are random, so the encoder's own
time, which goes with the length of the text, is left out.
"""

import asyncio
import random
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import accumulate
from pathlib import Path
from statistics import median

import numpy

from agent_cli.workspace import indexing, ranking
from agent_cli.workspace.index import Index
from agent_cli.workspace.meanings import Meanings
from agent_cli.workspace.paths import Workspace

DRAW = random.Random(1)
WORDS = ["".join(DRAW.choices("etaoinshrdlu", k=min(2 + rank // 9, 7))) for rank in range(30_000)]
ODDS = [*accumulate(1 / rank for rank in range(1, len(WORDS) + 1))]


def words(number):
    return " ".join(DRAW.choices(WORDS, cum_weights=ODDS, k=number))


async def embed(texts):
    vectors = numpy.random.normal(size=(len(texts), 384))
    return (vectors / numpy.linalg.norm(vectors, axis=1, keepdims=True)).tolist()


async def measure(root, cache):
    async def timed(work):
        began = time.perf_counter()
        await work
        return time.perf_counter() - began

    async def build(meanings):
        async for _ in indexing.build(workspace, index, meanings):
            pass

    async def take_change():
        index.update(workspace.plain_files())
        assert (await ranking.found(meanings, index, "quagga", files))[0].passage.text

    workspace, meanings = Workspace([root]), Meanings(embed)
    index, files = Index(workspace, lambda: cache), workspace.plain_files()
    by_words, by_meaning = await timed(build(None)), await timed(build(meanings))
    index.close()
    index = Index(workspace, lambda: cache)
    searches = [await timed(ranking.found(meanings, index, words(10), files)) for _ in range(21)]
    (root / files[7]).write_text(f"quagga {words(400)}\n")
    change = await timed(take_change())
    assert index.search("quagga", files)[0].passage.file == files[7]
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3
    stored = sum(file.stat().st_size for file in cache.iterdir()) / 1e6
    figures = [by_words, by_meaning, searches[0], median(searches), max(searches[1:]), change]
    return " | ".join([*(f"{seconds:.2f}" for seconds in figures), f"{memory:.0f}", f"{stored:.0f}"])


def row(documents):
    with tempfile.TemporaryDirectory() as root, tempfile.TemporaryDirectory() as cache:
        for n in range(documents):
            (file := Path(root, f"client-{n // 50}", f"{n}.md")).parent.mkdir(exist_ok=True)
            file.write_text("\n\n".join(f"{words(70)}." for _ in range(6)) + "\n")
        return f"| {documents:,} | {asyncio.run(measure(Path(root).resolve(), Path(cache)))} |"


if __name__ == "__main__":
    print("| Documents | Words, s | Vectors, s | First search | Median | Slowest | Change | MB | Disk, MB |")
    for size in (1000, 10_000):
        with ProcessPoolExecutor(1) as pool:
            print(pool.submit(row, size).result(), flush=True)
