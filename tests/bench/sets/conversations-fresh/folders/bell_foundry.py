"""Model-written: builds the small Python package of an invented bell foundry."""

import random
from pathlib import Path

README = """# bellwright

Workshop calculations of Harrowgill Bell Foundry, from the alloy to the crate.

Run `python -m bellwright.cli 900` to price a bell 900 mm wide. It needs Python 3.11 or later.

## Conventions

Lengths are in millimetres, masses in kilograms and prices in euros.
Each setting is a constant at the top of the module that uses it.

## Licence

EUPL-1.2
"""

MODULES = {
    "__init__": '''"""Workshop calculations for casting and tuning bells."""

__version__ = "2.7.3"
''',
    "alloy": '''"""The make-up of bell bronze."""

TIN_SHARE = 0.22
MELT_LOSS = 0.04


def charge(mass_kg):
    """Return the copper and tin to weigh out for one casting."""
    total = mass_kg * (1 + MELT_LOSS)
    return total * (1 - TIN_SHARE), total * TIN_SHARE
''',
    "furnace": '''"""Limits of the melting furnace."""

MIN_POUR_TEMP_C = 1080
MAX_MELT_TEMP_C = 1190
CRUCIBLE_CAPACITY_KG = 2400


def ready_to_pour(temp_c):
    return MIN_POUR_TEMP_C <= temp_c <= MAX_MELT_TEMP_C


def fits_crucible(mass_kg):
    return mass_kg <= CRUCIBLE_CAPACITY_KG
''',
    "geometry": '''"""The shape and mass of a bell."""

HEIGHT_RATIO = 0.81


def height(diameter_mm):
    return diameter_mm * HEIGHT_RATIO


def bell_mass(diameter_mm):
    return 590 * (diameter_mm / 1000) ** 3
''',
    "loam": '''"""Building the core and the cope."""

from .geometry import height

LAYER_MM = 14


def sweep_board_length(diameter_mm):
    return height(diameter_mm) + 260


def layers_needed(thickness_mm):
    return -(-thickness_mm // LAYER_MM)
''',
    "pit": '''"""Cooling in the casting pit."""

from .loam import sweep_board_length


def pit_depth(diameter_mm):
    return sweep_board_length(diameter_mm) + 500


def wait_until_cool(read_temp, target_c=65, max_attempts=48):
    """Poll the pit thermometer until the casting can be dug out."""
    return any(read_temp() <= target_c for _ in range(max_attempts))
''',
    "tuning": '''"""Tuning on the vertical lathe."""

import math


def cents_off(measured_hz, target_hz):
    return 1200 * math.log2(measured_hz / target_hz)


def shave_to_pitch(measure, cut, target_hz, tolerance=3, max_attempts=17):
    """Take thin cuts until the bell is close enough to its pitch."""
    for _ in range(max_attempts):
        if abs(cents_off(measure(), target_hz)) <= tolerance:
            return True
        cut()
    return False
''',
    "clapper": '''"""Sizing the clapper."""

CLAPPER_SHARE = 0.035


def clapper_mass(bell_kg):
    if bell_kg <= 0:
        raise ValueError("the bell must have a mass")
    return bell_kg * CLAPPER_SHARE
''',
    "lettering": '''"""Wax letters for the inscription band."""

LETTER_WIDTH_MM = 28


def tidy(text):
    return " ".join(text.upper().split())


def band_length(text):
    return len(tidy(text)) * LETTER_WIDTH_MM
''',
    "quotes": '''"""Prices offered to customers."""

from .geometry import bell_mass

PRICE_PER_KG = 41.5
QUOTE_VALID_DAYS = 75
DEPOSIT_PERCENT = 35


def price(diameter_mm):
    return round(bell_mass(diameter_mm) * PRICE_PER_KG, 2)


def quote_expired(age_days):
    return age_days > QUOTE_VALID_DAYS
''',
    "shipping": '''"""Packing and carriage."""

from .geometry import height

CRATE_PADDING_MM = 120
INSURANCE_VALID_DAYS = 21


def crate_size(diameter_mm):
    side = diameter_mm + 2 * CRATE_PADDING_MM
    return side, side, height(diameter_mm) + 2 * CRATE_PADDING_MM
''',
    "cli": '''"""Print the price of one bell."""

import sys

from .quotes import price

if __name__ == "__main__":
    print(price(float(sys.argv[1])))
''',
}


def main():
    rng = random.Random(4111)
    package = Path("bellwright")
    package.mkdir()
    Path("README.md").write_text(README, encoding="utf-8")
    for name, text in MODULES.items():
        (package / f"{name}.py").write_text(text, encoding="utf-8")
    rows = "".join(f'    "P{n:02}": {rng.randrange(300, 1500, 10)},\n' for n in range(1, 9))
    stock = f'"""Diameters of the patterns in store."""\n\nPATTERNS = {{\n{rows}}}\n'
    (package / "patterns.py").write_text(stock, encoding="utf-8")


if __name__ == "__main__":
    main()
