"""Plays the model for a job: it tells the kinds of blank apart, and fills each from its own list."""

import re

from tests.support.server import Reply, odds


class SmallModel:
    def __init__(self):
        self.play()

    def play(
        self, job="reply", *drafts, says="Done.", stance="next", picks=(), lines=(), english="", asks=False
    ):
        """`job` is a name or the odds of several. The last draft is repeated."""
        self.job = {job: 1} if isinstance(job, str) else job
        self.drafts, self.lines, self.picks = list(drafts), list(lines), list(picks)
        self.says = [says] if isinstance(says, str) else list(says)
        self.stance = {stance: 1} if isinstance(stance, str) else stance
        self.asks, self.restated, self.reach, self.gives_up = asks, "", "detail", ""
        self.too = ""  # the start of the other files that a request asks to change
        self.english, self.prompts, self.drafted = english, [], []

    def __call__(self, body):
        *_, before, last = body["messages"]
        opening = last["content"] if last["role"] == "assistant" else ""
        prompt = (before if opening else last)["content"]
        if "What does that reply do?" in prompt:
            return odds("B" if self.gives_up and self.gives_up in prompt else "A")
        if "Which files does that ask to change?" in prompt:
            return odds("A" if self.too and f"but not {self.too}" in prompt else "B")
        if "What does that ask for?" in prompt:
            return odds("ABCDEF"[["detail", "gist", "listing", "each", "across", "copy"].index(self.reach)])
        self.prompts.append(prompt)
        self.opening = opening
        opening = opening.removeprefix("Answer:")
        if opening == "->":
            return odds(**(self.stance if "a plain undo" in prompt else self.job))
        if "List each line that must change." in prompt:  # the program has quoted the old line
            if opening.endswith("`\n\n"):
                return odds("Old" if len(self.lines) > 2 else "That")
            old, signs = re.fullmatch("Old line: `(.*)`\nNew line: `(.*)", opening).groups()
            return Reply(
                (self.lines[1] if self.lines and old.startswith(self.lines[0]) else old)[len(signs) :]
            )
        if opening.endswith("`\n\n"):
            return odds("Old" if len(self.lines) > 1 else "That")
        if "A) asks for information" in prompt:
            return odds("A" if self.asks else "B")
        if body.get("logprobs"):
            return odds(*[self.picks.pop(0)] if self.picks else ["A", "1", "detail", "yes"])
        if re.match(r"```+\w", opening):
            self.drafted.append(prompt)
            draft = _next(self.drafts)
            return Reply(draft) if isinstance(draft, str) else draft
        if opening.startswith(("In English:", "New request")):
            return Reply(self.english if opening[0] == "I" else self.restated)
        return Reply(self.lines.pop(0) if self.lines and opening else "" if opening else _next(self.says))


def _next(items):
    return items.pop(0) if len(items) > 1 else items[0]
