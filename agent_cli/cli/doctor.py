"""`agent doctor`: what is wrong, and the fix. It changes nothing."""

import sys

from agent_cli import config
from agent_cli.backend.connect import backend_for
from agent_cli.cli import checkup
from agent_cli.cli.options import Options
from agent_cli.ui.screen import Screen

_STYLES = {"ok": "", "warn": "yellow", "FAIL": "red"}


async def doctor(options: Options) -> int:
    screen = Screen(sys.stdout)
    settings, untrusted = config.load(options.settings, options.config)
    backend = backend_for(settings)
    try:
        findings = [finding async for finding in checkup.server(backend, settings)]
        usable = not any(level == "FAIL" for level, _, _ in findings)
        findings += [finding async for finding in checkup.confinement(settings)] + [*checkup.account()]
        if untrusted:
            advice = f"{untrusted.file} is not trusted yet. `agent chat` shows it and asks."
            findings.append(("warn", "settings", advice))
        for finding in findings:
            _show(screen, *finding)
        if usable and "model" in options.settings:
            from agent_cli.cli.trial import trial

            async for worked, text in trial(settings, backend, await backend.open(settings.model), screen):
                _show(screen, "ok" if worked else "warn", "trial", text)
    finally:
        await backend.close()
    return int(any(level == "FAIL" for level, _, _ in findings))


def _show(screen: Screen, level: str, topic: str, text: str) -> None:
    text, _, commands = text.partition("\n")
    screen.settle()
    screen.say(f"{level:5}{topic:10}{text}", _STYLES[level], 15)
    if commands:  # not wrapped, so that they can be copied
        print(commands, flush=True)
