"""Whether a file's text still parses as what it is."""

import ast
import csv
import io
import json
import tomllib
import warnings
from collections.abc import Callable
from fnmatch import fnmatchcase
from os.path import basename
from xml.parsers import expat

from agent_cli.core.sheet import separator_of


def _python(text: str) -> None:
    with warnings.catch_warnings(action="ignore"):
        ast.parse(text)


def _json_lines(text: str) -> None:
    for line in filter(str.strip, text.split("\n")):
        json.loads(line)


def _xml(text: str) -> None:
    expat.ParserCreate().Parse(text, True)


def _yaml(text: str) -> None:
    import yaml

    try:
        list(yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
    except yaml.YAMLError as error:
        raise ValueError(" ".join(str(error).split())) from error


def _table(text: str) -> None:
    separator = separator_of(text)
    rows = [row for row in csv.reader(io.StringIO(text), delimiter=separator) if row]
    if wide := next((row for row in rows if len(row) > len(rows[0]) > 1), None):
        raise ValueError(f"the row {separator.join(wide)[:80]} has more cells than the header")


_PARSERS: dict[str, Callable[[str], object]] = {
    "*.py *.pyi *.pyw": _python,
    "*.json *.geojson *.ipynb *.webmanifest *.har pipfile.lock composer.lock": json.loads,
    "*.jsonl *.ndjson": _json_lines,
    "*.toml pipfile cargo.lock poetry.lock uv.lock": tomllib.loads,
    "*.yaml *.yml *.cff": _yaml,
    "*.xml *.svg *.xsd *.xsl *.plist *.csproj *.gpx *.kml *.rss": _xml,
    "*.csv *.tsv": _table,
}


def syntax_error(name: str, text: str, old: str = "") -> str:
    """What is wrong with `text`, unless `old` did not parse either. Empty if nothing is."""
    file = basename(name).lower()
    fitting = (p for names, p in _PARSERS.items() if any(fnmatchcase(file, n) for n in names.split()))
    # A settings file of any name that was JSON must stay JSON.
    parse = next(fitting, json.loads if old.lstrip().startswith("{") else None)
    if not parse or (old.strip() and _fault(parse, old)):
        return ""
    return _fault(parse, text)


def _fault(parse: Callable[[str], object], text: str) -> str:
    try:
        parse(text)
    except (ValueError, SyntaxError, RecursionError, csv.Error, expat.ExpatError) as error:
        return f"{error}.".replace("<unknown>, ", "")
    return ""
