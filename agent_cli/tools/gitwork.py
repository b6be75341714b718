"""What the git calls in a command need of the sandbox. Git does not stop at a file that it cannot write, so
what would only half succeed is refused before it starts. Misreading a command opens nothing unchecked."""

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from agent_cli.tools import repos
from agent_cli.tools.watch import PLAIN_SETTING

_READING = re.compile(
    r"status|log|show|diff.*|blame|grep|shortlog|describe|ls-.*|rev-.*|cat-file|for-each-ref|"
)
_REWRITING = re.compile(
    r"(?:checkout|switch) (?!-[bBcC] \S+$|-- |\.$).*|(?:merge|rebase|pull|cherry-pick|revert|am|bisect) .*"
    r"|stash (?!list|show|drop|clear).*|reset .*--(?:hard|merge|keep).*"
)
_SETTING = re.compile(
    r"(?:checkout|switch) (?!-[bBcC] \S+$|-- |\.$).*|(?:branch|remote) (?!-[avr]+$).+"
    r"|(?:init|worktree|submodule) .*|(?:push|pull|fetch) (?:.* )?(?:-u|--set-upstream)\b.*"
)
_TAKES_VALUE = ("-C", "-c", "-b", "-B", "-m", "--reason")


@dataclass(frozen=True)
class GitCall:
    folder: Path
    verb: str
    arguments: list[str]

    @property
    def text(self) -> str:
        return f"{self.verb} {' '.join(word for word in self.arguments if word not in ('-q', '--quiet'))}"

    @property
    def operands(self) -> list[str]:
        pairs = zip(["", *self.arguments], self.arguments, strict=False)
        return [word for before, word in pairs if not re.match("-.", word) and before not in _TAKES_VALUE]

    @property
    def writes(self) -> bool:
        return not _READING.fullmatch(self.verb)

    @property
    def changes_settings(self) -> bool:
        if self.verb == "config":
            return any(map(PLAIN_SETTING.fullmatch, self.operands))
        return bool(_SETTING.fullmatch(self.text))


def calls(command: str, folder: Path) -> list[GitCall]:
    found = []
    for words in _simple_commands(command):
        while words and re.fullmatch(r"\w+=.*|if|then|else|do|!|\{|time|env|command", words[0]):
            words = words[1:]
        if words[:1] == ["cd"] and words[1:]:
            folder = folder / os.path.expanduser(words[1])
        elif words and os.path.basename(words[0]) == "git":
            where, words = folder, words[1:]
            while words and words[0].startswith("-"):
                if words[0] == "-C" and words[1:]:
                    where = where / os.path.expanduser(words[1])
                words = words[2:] if words[0] in _TAKES_VALUE else words[1:]
            found.append(GitCall(Path(os.path.realpath(where)), "".join(words[:1]), words[1:]))
    return found


def _simple_commands(command: str) -> Iterator[list[str]]:
    lexer = shlex.shlex(command.replace("\\\n", ""), posix=True, punctuation_chars="();&|\n")
    lexer.whitespace, lexer.whitespace_split, lexer.commenters = " \t", True, ""
    words: list[str] = []
    with suppress(ValueError):  # an open quote, as in a here-document
        for word in lexer:
            if word and not word.strip("();&|\n"):
                yield words
                words = []
            elif not re.match(r"\d?[<>]", word):
                words.append(word)
    yield words


def obstacle(call: GitCall, writable: list[Path], frozen: list[Path]) -> str:
    """Why the sandbox would leave it half done. Empty if it would not."""

    def outside(path: Path) -> bool:
        return not any(Path(os.path.realpath(path)).is_relative_to(folder) for folder in writable)

    if call.verb == "worktree" and call.operands[:1] in (["add"], ["move"], ["remove"]):
        paths = call.operands[1 : 3 if call.operands[0] == "move" else 2]
        if any(outside(call.folder / os.path.expanduser(path)) or "$" in path for path in paths):
            return "That worktree lies outside the workspace. Choose a folder inside it"
    if call.verb == "sparse-checkout" and call.operands[:1] != ["list"]:
        return "`git sparse-checkout` changes protected settings. Run it yourself"
    if not (_REWRITING.fullmatch(call.text) or call.verb == "clean"):
        return ""
    for tree in map(Path, repos.git(call.folder, "rev-parse", "--show-toplevel")):
        if outside(tree) and call.verb != "clean" and not _names_only_files(call):
            return f"`git {call.verb}` changes files outside the workspace. Start with `--workspace {tree}`"
        protected = [str(p) for p in frozen if p.is_relative_to(tree) and ".git" not in p.parts]
        if protected and (touched := _touched(call, tree, protected)):
            return f"`git {call.verb}` would change {touched[0]}, which is protected. Run it yourself"
    return ""


def _names_only_files(call: GitCall) -> bool:
    named = [call.folder / word for word in call.operands]
    return call.verb == "checkout" and (
        "--" in call.arguments or (bool(named) and all(map(Path.is_file, named)))
    )


def _touched(call: GitCall, tree: Path, paths: list[str]) -> list[str]:
    if call.verb == "clean" or (call.verb == "stash" and re.search(r" (-[ua]|--include|--all)", call.text)):
        return repos.git(tree, "ls-files", "--others", "--exclude-standard", "--", *paths)
    if "--" in call.arguments:
        return []
    for word in call.operands[:5]:
        for name in ("@{-1}",) if word == "-" else (word, f"origin/{word}"):
            if commit := repos.git(tree, "rev-parse", "--verify", "-q", f"{name}^{{commit}}"):
                start = ["HEAD"]
                if call.verb == "merge":
                    start = repos.git(tree, "merge-base", "HEAD", *commit) or start
                elif call.verb in ("cherry-pick", "revert"):
                    start = []
                options = ("-r", "--name-only", "--no-commit-id")
                if changed := repos.git(tree, "diff-tree", *options, *start, *commit, "--", *paths):
                    return changed
                break
    return []
