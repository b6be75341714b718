"""Fill the current directory with a community radio station's playout folder."""

import json
import random
from datetime import datetime, timedelta
from pathlib import Path

RANDOM = random.Random(7303)
SHOWS = {
    "Harbour Breakfast": "07:00",
    "Allotment Hour": "10:00",
    "Lunchtime Brass": "12:00",
    "Drivetime": "16:00",
    "Folk Cellar": "19:00",
    "Night Ferry": "22:00",
}
PLAYOUT = """# Estuary FM playout
station: Estuary FM
crossfade_seconds: 3

silence_detector:
  threshold_db: -45
  after_seconds: 20
  notify: engineer@example.com

streams:
  - mount: /live.mp3
    bitrate: 192
    max_listeners: 250
  - mount: /mobile.aac
    bitrate: 64
    max_listeners: 250  # agreed with the host in May
  - mount: /studio.ogg
    bitrate: 256
    max_listeners: 10
"""
REPORT = '''"""Print the music return for one day, as the licensing society wants it."""

import argparse
import re
from collections import Counter
from pathlib import Path

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--day", required=True, help="YYYY-MM-DD")
day = parser.parse_args().day
log = Path(__file__).parent.parent / "logs" / f"playout-{day}.log"
print("track,plays")
for track, plays in sorted(Counter(re.findall(r"playing (T\\d+)", log.read_text())).items()):
    print(f"{track},{plays}")
'''
RUNBOOK = """# When something breaks

## Dead air
Switch the desk to the backup player, then look at today's playout log.

## Stream down
Restart the encoder. If it drops again, write to hosting@example.com.

## Transmitter
The mast is at the water tower. The key hangs in studio 2. Never climb alone.
"""


def write(name: str, text: str) -> None:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def playout_log(start: datetime) -> None:
    lines: list[str] = []
    for second in sorted(RANDOM.sample(range(86400), 900)):
        event = RANDOM.choices(
            [
                f"INFO  [deck] playing T{RANDOM.randint(100, 260)}",
                f"INFO  [queue] {RANDOM.randint(3, 30)} items ready",
                f"WARN  [encoder] buffer low ({RANDOM.randint(2, 19)}%)",
                f"WARN  [silence] dead air for {RANDOM.randint(20, 95)}s",
                "ERROR [encoder] connection lost, reconnecting",
                f"ERROR [library] file not found: jingles/ident_{RANDOM.randint(1, 9)}.wav",
            ],
            [400, 500, 60, 8, 12, 10],
        )[0]
        if start.day == 9 and len(lines) == 611:
            event = "WARN  [silence] dead air for 412s"
        lines.append(f"{start + timedelta(seconds=second)} {event}\n")
    write(f"logs/playout-{start:%Y-%m-%d}.log", "".join(lines))


def access_log(start: datetime) -> None:
    pages = ["/live.mp3", "/mobile.aac", "/status.json", "/listen.pls", "/old/hi.mp3", "/rss.xml"]
    lines = []
    for second in sorted(RANDOM.sample(range(7 * 86400), 4200)):
        page = RANDOM.choices(pages, [50, 30, 12, 2, 4, 2])[0]
        status = 404 if page in pages[3:] else RANDOM.choices([200, 503], [96, 4])[0]
        agent = RANDOM.choice(["VLC/3.0.20", "Sonos/80.1", "Mozilla/5.0", "AppleCoreMedia/1.0"])
        lines.append(
            f"203.0.113.{RANDOM.randint(2, 240)} - - "
            f"[{start + timedelta(seconds=second):%d/%b/%Y:%H:%M:%S} +0000] "
            f'"GET {page} HTTP/1.1" {status} {RANDOM.randint(300, 900000)} "-" "{agent}"\n'
        )
    write("logs/stream-access.log", "".join(lines))


def main() -> None:
    start = datetime.fromisoformat("2025-10-06")
    for offset in range(7):
        playout_log(start + timedelta(offset))
    access_log(start)
    write("config/playout.yaml", PLAYOUT)
    schedule = [
        {"show": show, "start": time, "studio": RANDOM.randint(1, 2), "live": time < "20:00"}
        for show, time in SHOWS.items()
    ]
    write("config/schedule.json", json.dumps(schedule, indent=2) + "\n")
    write("scripts/music_return.py", REPORT)
    write("RUNBOOK.md", RUNBOOK)
    for show in SHOWS:
        folder = "shows/" + show.lower().replace(" ", "-")
        for week in range(38, 42):
            tracks = "".join(f"library/T{n}.flac\n" for n in RANDOM.sample(range(100, 261), 12))
            write(f"{folder}/week{week}.m3u", f"#EXTM3U\n{tracks}")
            if RANDOM.random() < 0.35:
                write(f"{folder}/week{week}.m3u.bak", "#EXTM3U\n")
    write("config/playout.yaml.bak", PLAYOUT.replace("250", "100"))


if __name__ == "__main__":
    main()
