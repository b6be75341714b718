"""Model-written: builds the log of an invented plant that freezes clear blocks for ice sculptors."""

import random
from datetime import datetime, timedelta
from pathlib import Path

# Weight, level, component, message.
EVENTS = [
    (380, "INFO", "chiller", "temperature read tank={tank} temp_c={temp}"),
    (130, "DEBUG", "pump", "flow checked tank={tank} flow_lpm={flow}"),
    (110, "INFO", "hoist", "block lifted block={block} load_kg={load}"),
    (110, "INFO", "saw", "cut finished block={block} duration_ms={ms}"),
    (90, "INFO", "dock", "block shipped block={block} customer={customer}"),
    (55, "WARN", "chiller", "freezing slowly tank={tank} temp_c={warm}"),
    (35, "WARN", "pump", "flow low tank={tank} flow_lpm={trickle}"),
    (20, "WARN", "dock", "door left open door={door}"),
    (25, "ERROR", "chiller", "compressor tripped tank={tank} code=E41"),
    (15, "ERROR", "pump", "pump stalled tank={tank} code=E17"),
    (18, "ERROR", "hoist", "grip slipped block={block} code=E63"),
    (12, "ERROR", "saw", "blade jammed block={block} code=E88"),
]
TANKS = ["T1", "T2", "T3", "T4", "T5", "T6"]


def main():
    rng = random.Random(7309)
    when = datetime(2025, 2, 10)
    weights = [event[0] for event in EVENTS]
    lines = []
    for n, (_, level, component, message) in enumerate(rng.choices(EVENTS, weights, k=5037)):
        when += timedelta(seconds=rng.randint(10, 160))
        text = message.format(
            tank=rng.choices(TANKS, [2, 2, 2, 2, 5 if level == "ERROR" else 2, 2])[0],
            temp=rng.randint(-140, -80) / 10,
            warm=rng.randint(-50, -10) / 10,
            flow=rng.randint(30, 45),
            trickle=rng.randint(4, 15),
            block=f"B{20000 + n}",
            load=rng.randint(118, 152),
            ms=int(rng.lognormvariate(10, 0.35)),
            customer=rng.choice(["Rimefold", "Glacewick", "Thawless", "Hoarlight"]),
            door=rng.choice(["north", "south"]),
        )
        lines.append(f"{when:%Y-%m-%d %H:%M:%S} {level} {component}: {text}\n")
    Path("plant.log").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
