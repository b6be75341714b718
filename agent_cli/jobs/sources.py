"""Where the facts for a request are. A model picks far better among real files than among kinds of work."""

from agent_cli.core.text import one_line
from agent_cli.core.turn import Turn
from agent_cli.jobs import material, tables
from agent_cli.jobs.job import Source
from agent_cli.jobs.scene import Scene

_LINE = 80
_FLOOR = 0.001


async def locate(turn: Turn, scene: Scene) -> dict[Source, float]:
    """The odds of each kind of source. The likeliest table becomes the scene's."""
    await scene.compare_tables()
    await scene.understand(turn, scene.texts())
    fits = {name: tables.fit(scene, name) for name in tables.likely(scene)[:2]}
    names = [name for place, name in enumerate(fits) if not place or fits[name] > 0.7 * max(fits.values())]
    options: list[tuple[Source, str]] = [
        ("table", f"{name}, a table of {one_line(', '.join(await tables.columns(scene, name)), _LINE)}")
        for name in names
    ]
    for hit in scene.search(scene.texts())[:1]:
        line = one_line(material.best_line(hit.passage, scene.query), _LINE)
        options.append(("text", f'{hit.passage.file}, a text: "{line}"'))
    history = ", or their git history" if scene.in_git else ""
    options += [
        ("files", f"the names, sizes and dates of the files{history}"),
        ("none", "nowhere: it is general knowledge or small talk"),
    ]
    asked = f'"{one_line(turn.request, 500)}"\n\nWhere is the answer to that?'
    odds = await turn.choice(asked, [text for _, text in options], "The answer is in option")
    if names:
        scene.table = max(names, key=lambda name: odds[names.index(name)])
    found: dict[Source, float] = {}
    for (source, _), share in zip(options, odds, strict=True):
        found[source] = found.get(source, 0) + share + _FLOOR
    return found
