"""The sets of files that a request may mean, going by the words that it shares with their paths."""

import os
from collections import Counter

from agent_cli.jobs.scene import Scene
from agent_cli.workspace.words import words

_MOST = 7


def selections(scene: Scene) -> dict[str, list[str]]:
    """Each under a description, the narrow ones first."""
    kinds = {os.path.splitext(name)[1][1:].lower() for name in scene.files}
    said = [word for word in words(scene.query) if len(word) > 3 or not word.isalpha() or word in kinds]
    said = [word for word in said if word not in words(" ".join(map(os.path.basename, scene.named)))]
    found = {f"only {', '.join(scene.named)}": scene.named}
    for folder in _folders(scene, said):
        inside = [name for name in scene.files if not folder or name.startswith(f"{folder}/")]
        where = f" in {folder}" if folder else ""
        held = {name: words(os.path.relpath(name, folder or ".")) for name in inside}
        known = {word for own in held.values() for word in own}
        for word in dict.fromkeys(filter(None, (_same(word, known) for word in said))):
            found[f'the files{where} with "{word}" in their name'] = [n for n in inside if word in held[n]]
        if spoken := [name for name in inside if os.path.splitext(name)[1][1:].lower() in said]:
            inside, where = spoken, f" of that type{where}"  # offered a wider set, a model may take it
        for kind, _ in Counter(filter(None, (os.path.splitext(name)[1] for name in inside))).most_common(2):
            found[f"all {kind} files{where.removeprefix(' of that type')}"] = [
                name for name in inside if os.path.splitext(name)[1] == kind
            ]
        found[f"all files{where}"] = inside
    # Of two descriptions of the same files, the later is the plainer.
    distinct = {tuple(names): text for text, names in found.items() if names}
    return {text: [*names] for names, text in [*distinct.items()][:_MOST]}


def _same(word: str, known: set[str]) -> str:
    """The known word that this one is a form of."""
    forms = (
        k
        for k in sorted(known)
        if k.isalpha() and len(k) > 3 and word.startswith(k) and len(word) - len(k) < 3
    )
    return word if word in known else next(forms, "")


def _folders(scene: Scene, said: list[str]) -> list[str]:
    parents = (name.split("/")[:-1] for name in scene.files)
    folders = {"/".join(parts[: depth + 1]) for parts in parents for depth in range(len(parts))}

    def fit(folder: str) -> int:
        own = sum(bool(_same(word, {*words(os.path.basename(folder))})) for word in {*said})
        return own and own + fit(os.path.dirname(folder)) if folder else 0

    named = [*scene.folders, *map(os.path.dirname, scene.named)]
    return list(
        dict.fromkeys(named or sorted(filter(fit, sorted(folders)), key=lambda f: -fit(f))[:1] or [""])
    )[:2]
