"""What came of a task, and the totals of a run."""

from dataclasses import dataclass, field

from agent_cli.core.events import Event, Usage, Working


@dataclass
class Outcome:
    name: str
    kind: str = ""
    faults: list[str] = field(default_factory=list)
    damaged: bool = False
    """A starting file changed that the task gives no leave to change."""
    false_claim: bool = False
    """A change was due and none was made, but the turn ended with an answer and did not say so."""
    jobs: list[str] = field(default_factory=list)
    seconds: float = 0
    requests: int = 0
    prompt_tokens: int = 0
    reply_tokens: int = 0
    reading: float = 0
    writing: float = 0

    def count(self, event: Event) -> None:
        if isinstance(event, Usage):
            self.requests += 1
            self.prompt_tokens += event.prompt_tokens
            self.reply_tokens += event.reply_tokens
            self.reading += event.prompt_seconds
            self.writing += event.reply_seconds
        elif isinstance(event, Working):
            self.jobs.append(event.job)


def summary(outcomes: list[Outcome]) -> str:
    def passed(among: list[Outcome]) -> int:
        return sum(not outcome.faults for outcome in among)

    def total(name: str) -> float:
        return float(sum(getattr(outcome, name) for outcome in outcomes))

    kinds = {
        kind: [o for o in outcomes if o.kind == kind] for kind in sorted({o.kind for o in outcomes}) if kind
    }
    finished, seconds = passed(outcomes), total("seconds")
    each = f", {seconds / finished:.1f} s per finished task" if finished else ""
    return "\n".join(
        [
            *(f"{kind}: {passed(among)} of {len(among)}" for kind, among in kinds.items()),
            f"{finished} of {len(outcomes)} passed ({finished / len(outcomes):.0%}) in {seconds:.0f} s{each}",
            f"{total('damaged'):.0f} damaged a file, {total('false_claim'):.0f} claimed what did not happen",
            f"{total('requests'):.0f} requests, {total('prompt_tokens'):,.0f} prompt tokens "
            f"(cached ones included), {total('reply_tokens'):,.0f} reply tokens",
            f"The model read for {total('reading'):.0f} s and wrote for {total('writing'):.0f} s. "
            f"The program and commands took {max(seconds - total('reading') - total('writing'), 0):.0f} s",
        ]
    )
