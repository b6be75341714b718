"""Ranks the jobs for a request: the model's odds, weighed by the files involved."""

from collections.abc import Sequence
from itertools import zip_longest

from agent_cli.core.text import clip
from agent_cli.core.turn import Turn
from agent_cli.jobs import learned, sources, tables
from agent_cli.jobs.job import Job
from agent_cli.jobs.scene import Scene
from agent_cli.tools.query import is_table
from agent_cli.workspace.passages import is_prose

_FLOOR = 0.002  # lets the files speak for a job that the model did not think of
_DOUBT = 0.02
_OTHERWISE = 0.3  # with this much for a change, it is too soon to ask where the answer is
_LIKELY, _SURE, _VERY_SURE = 0.6, 0.8, 0.95
_ON_TOPIC = 0.67  # the likeness of a passage to a request. Small talk mostly stays below
_AGAINST_GUESSING = 0.1  # looking in vain costs seconds, while a guess about the user's affairs misleads


def menu(jobs: Sequence[Job]) -> str:
    """Part of the fixed prompt, so that choosing costs only the reading of the request."""
    rounds = zip_longest(*([f'"{text}" -> {job.name}' for text in job.examples] for job in jobs))
    return "\n".join(
        [
            "When a request ends in ->, name the function that does it:",
            *(f"{job.name}: {job.does}" for job in jobs),
            "",
            *(example for examples in reversed(list(rounds)) for example in examples if example),
        ]
    )


def names(jobs: Sequence[Job]) -> list[str]:
    return [name for job in jobs for name in (job.name, *job.aliases)]


async def rank(turn: Turn, scene: Scene, jobs: Sequence[Job]) -> list[tuple[Job, float]]:
    """The jobs that can do it, each with its share of the odds, likeliest first."""
    meant = await learned.odds(scene.meanings, "jobs", turn.request)
    if ranked := await _beyond_doubt(turn, scene, jobs, meant):
        return ranked
    odds = await turn.odds(f'"{clip(turn.request, 700)}" ->', "->", names(jobs))
    chosen = [sum(odds[name] for name in names([job])) + _FLOOR for job in jobs]
    if meant:
        # The two err in different ways. A user's own tools are known to the model alone.
        both = [
            (job, (share + _DOUBT) * (meant.get(job.name, share) + 2 * _DOUBT))
            for job, share in zip(jobs, chosen, strict=True)
        ]
        chosen = [weight / sum(weight for _, weight in both) for _, weight in both]
    if not any(job.source == "none" and share > _VERY_SURE for job, share in zip(jobs, chosen, strict=True)):
        await scene.look_around(turn)
    ranked = _shares([(job, share * job.fit(scene)) for job, share in zip(jobs, chosen, strict=True)])
    first, share = ranked[0]
    asking = "?" in turn.request or sum(s for job, s in ranked if not job.changes) > 0.2
    # The few words of a follow-up tell neither the model nor the classifier much.
    sure = meant and share > _SURE and not (scene.thread.before and "?" in turn.request)
    if first.changes and asking and not sure:
        ranked = await _question_or_change(turn, ranked)
    first = ranked[0][0]
    guessing = first.source and not first.changes and scene.files and not (scene.named or scene.piped)
    if guessing and meant and await _in_the_documents(turn, scene, *ranked[0], meant):
        scene.general = first.source == "none"
        return sorted(ranked, key=lambda pair: pair[0].source != "text")
    if (
        guessing
        and sum(s for job, s in ranked if not job.source) < _OTHERWISE
        and _unsure(scene, ranked, twice=bool(meant))
    ):
        found = await sources.locate(turn, scene)
        found["none"] *= min(_AGAINST_GUESSING, meant.get("reply", 1))
        ranked = _shares(
            [(job, share**0.5 * found.get(job.source, 0)) for job, share in ranked if job.source]
        )
    return ranked


async def _beyond_doubt(
    turn: Turn, scene: Scene, jobs: Sequence[Job], meant: dict[str, float]
) -> list[tuple[Job, float]]:
    """The ranking, if the classifier and the files agree so well that the model need not be asked."""
    if scene.piped or any(job.name not in meant for job in jobs):
        return []
    best = max(jobs, key=lambda job: meant[job.name])
    # Its sure mistakes take small talk or a sum for a question about documents.
    mistakable = best.source == "none" or (best.source == "text" and not scene.named)
    if meant[best.name] < _SURE or mistakable or (best.changes and "?" in turn.request):
        return []
    await scene.look_around(turn)
    ranked = _shares([(job, meant[job.name] * job.fit(scene)) for job in jobs])
    return ranked if ranked[0][0] is best and ranked[0][1] > _SURE else []


async def _in_the_documents(
    turn: Turn, scene: Scene, first: Job, share: float, meant: dict[str, float]
) -> bool:
    """ "Who do I tell when I am ill?" has a general answer, and another in the firm's handbook."""
    asks = "?" in turn.request or meant["search_documents"] > _OTHERWISE
    general = first.source == "none" and share < _VERY_SURE and asks
    if general and meant["search_documents"] > _LIKELY:
        await scene.understand(turn, scene.texts())
        return bool(scene.index.search(scene.query, scene.texts()))
    if not (general or (first.source == "text" and share < _LIKELY and not any(map(is_table, scene.files)))):
        return False
    await scene.understand(turn, scene.texts())
    return any(x > _ON_TOPIC and is_prose(part.file) for part, x in scene.likeness.items())


def _unsure(scene: Scene, ranked: list[tuple[Job, float]], *, twice: bool) -> bool:
    """Whether to ask where the answer is. A text is often chosen when a table was meant."""
    first, share = ranked[0]
    if first.source == "text" and any(tables.fit(scene, t) > 2 for t in tables.likely(scene)):
        return share < _VERY_SURE
    return share < (_LIKELY if twice else _VERY_SURE if first.source == "none" else _SURE)


async def _question_or_change(turn: Turn, ranked: list[tuple[Job, float]]) -> list[tuple[Job, float]]:
    """One word can draw a question to a job that changes files. Asked by itself, a model tells them apart."""
    asked = f'"{clip(turn.request, 700)}"\n\nA) asks for information\nB) asks you to do or change something'
    odds = await turn.odds(f"{asked}\nWhich is it?", "The answer is option", "AB")
    # "Print the last line" is an order too, so only the one answer tells anything.
    return (
        _shares([(job, share) for job, share in ranked if not job.changes]) if odds["A"] > _SURE else ranked
    )


def _shares(weights: list[tuple[Job, float]]) -> list[tuple[Job, float]]:
    total = sum(weight for _, weight in weights)
    return sorted(((job, weight / total) for job, weight in weights if weight), key=lambda pair: -pair[1])
