import datetime

import pytest
from rich.console import Console

from agent_cli.core.rows import Rows
from agent_cli.ui.rows import render


def screen(columns, *rows, sql="SELECT 1", total=0, notes=(), width=80):
    console = Console(width=width, color_system=None)
    with console.capture() as capture:
        console.print(render(Rows(sql, columns, rows, total or len(rows), ("t.csv",), notes)))
    return capture.get()


def test_a_ranking_has_bars_in_proportion():
    lines = screen(("region", "n"), ("North", 130), ("South", 65), notes=("row 4 was left out",)).splitlines()
    assert lines[0] == "SELECT 1"
    assert [line.count("█") for line in lines[3:5]] == [20, 10]
    assert lines[5:] == ["2 rows from t.csv", "! row 4 was left out"]


def test_a_series_has_bars():
    assert "█" in screen(("day", "n"), *((datetime.date(2024, 1, d), n) for d, n in ((1, 5), (2, 9), (3, 2))))


@pytest.mark.parametrize(
    ("columns", "rows"),
    [
        (("who", "n"), [("a", 5)]),
        (("who", "n"), [("a", 5), ("b", 9), ("c", 2)]),
        (("who", "born"), [("a", 1990), ("b", 2001)]),
        (("who", "n"), [("a", 5), ("b", -9)]),
        (("who", "n"), [("a", 5.0), ("b", float("nan"))]),
        (("currency", "n"), [("EUR", 5), ("JPY", 900)]),
    ],
)
def test_no_bars_where_they_would_mislead(columns, rows):
    assert "█" not in screen(columns, *rows)


def test_text_is_never_markup_or_control_codes():
    odd = "[bold]x[/red] :smile:\x1b[2J\x07"
    text = screen((odd,), (odd,), sql=odd, notes=(odd,))
    assert text.count("[bold]x[/red] :smile:") == 4
    assert "\x1b" not in text and "\x07" not in text


def test_a_large_result_says_what_is_not_shown():
    text = screen(tuple("abcdefghij"), *[tuple("x" * 10)] * 50, total=5000)
    assert "The first 20 of 5,000 rows from t.csv. Not shown: i, j" in text


def test_a_narrow_screen_keeps_the_numbers_before_the_bars():
    text = screen(("who", "n"), ("Northern Foods", 1234567), ("South", 5), width=30)
    assert "1234567" in text and "Northern" in text
