"""Ranks the jobs for a request: the model's odds, weighed by the files involved."""

from collections.abc import Sequence
from itertools import zip_longest

from agent_cli.core.text import clip
from agent_cli.core.turn import Turn
from agent_cli.jobs import sources, tables
from agent_cli.jobs.job import Job
from agent_cli.jobs.scene import Scene

_FLOOR = 0.002  # lets the files speak for a job that the model did not think of
_SURE, _VERY_SURE = 0.8, 0.95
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
    odds = await turn.odds(f'"{clip(turn.request, 700)}" ->', "->", names(jobs))
    chosen = [sum(odds[name] for name in names([job])) + _FLOOR for job in jobs]
    if not any(job.source == "none" and share > _VERY_SURE for job, share in zip(jobs, chosen, strict=True)):
        await scene.look_around(turn)
    ranked = _shares([(job, share * job.fit(scene)) for job, share in zip(jobs, chosen, strict=True)])
    if ranked[0][0].changes and ("?" in turn.request or sum(s for job, s in ranked if not job.changes) > 0.2):
        ranked = await _question_or_change(turn, ranked)
    first, share = ranked[0]
    favoured = first.source == "none" or (first.source == "text" and tables.likely(scene))
    unsure = share < (_VERY_SURE if favoured else _SURE)
    if first.source and not first.changes and unsure and scene.files and not (scene.named or scene.piped):
        found = await sources.locate(turn, scene)
        found["none"] *= _AGAINST_GUESSING
        ranked = _shares(
            [(job, share**0.5 * found.get(job.source, 0)) for job, share in ranked if job.source]
        )
    return ranked


async def _question_or_change(turn: Turn, ranked: list[tuple[Job, float]]) -> list[tuple[Job, float]]:
    """One word can draw a question to a job that changes files. Asked by itself, a model tells them apart."""
    asked = f'"{clip(turn.request, 700)}"\n\nA) asks for information\nB) asks you to do or change something'
    odds = await turn.odds(f"{asked}\nWhich is it?", "The answer is option", "AB")
    return (
        _shares([(job, share) for job, share in ranked if not job.changes]) if odds["A"] > _SURE else ranked
    )


def _shares(weights: list[tuple[Job, float]]) -> list[tuple[Job, float]]:
    total = sum(weight for _, weight in weights)
    return sorted(((job, weight / total) for job, weight in weights if weight), key=lambda pair: -pair[1])
