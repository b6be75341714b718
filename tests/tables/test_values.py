import datetime
from decimal import Decimal

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from agent_cli.workspace.tables import values

amounts = st.decimals(min_value=-(10**11), max_value=10**11, places=2)
marks = st.sampled_from([",.", ".,", " ,", "'.", "\xa0,", "_.", "_,"])
frames = st.sampled_from(["{}", "€{}", "€ {}", "{} €", "EUR {}", "{} EUR"])
minuses = st.sampled_from(["-{}", "−{}", "({})"])
days = st.dates(datetime.date(1970, 1, 1), datetime.date(2060, 1, 1))
forms = st.sampled_from(
    ["%Y-%m-%d", "%Y/%m/%d", "%d/%m/%Y", "%d.%m.%y", "%-d %B %Y", "%b %-d, %Y", "%d-%b-%y", "%a, %d %b %Y"]
)
in_one_folder = settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])


def typed(amount, mark, frame, minus):
    text = frame.format(f"{abs(amount):,}".translate(str.maketrans(",.", mark)).replace("_", ""))
    return minus.format(text) if amount < 0 else text


@given(amounts, marks, frames, minuses)
def test_an_amount_reads_back_however_it_was_typed(amount, mark, frame, minus):
    assert values.number(typed(amount, mark, frame, minus)).value == amount


@given(days, forms)
def test_a_day_reads_back_however_it_was_typed(day, form):
    assert values.day(day.strftime(form), day_first=True) == day


@given(st.text("0123456789.,-+()e€%/: Mar１²", max_size=14))
def test_any_cell_has_a_kind_and_a_number_keeps_its_digits(text):
    assert values.kind(text) in ("", "text", "number", "date")
    if (number := values.number(text)) and not number.scientific and text.isascii():
        assert number.value.as_tuple().digits == Decimal("".join(filter(str.isdigit, text))).as_tuple().digits


@in_one_folder
@given(st.lists(st.tuples(amounts, frames, minuses, days), min_size=1, max_size=8), marks, forms)
def test_a_column_holds_exactly_what_was_typed(data, rows, mark, form):
    rows = [*rows, (Decimal("0.01"), "{}", "", datetime.date(2024, 1, 31))]
    lines = (
        f"{day.strftime(form)};{typed(amount, mark, frame, minus)}\n" for amount, frame, minus, day in rows
    )
    data.write("t.csv", "day;amount\n" + "".join(lines))
    assert data.run("SELECT amount, day FROM t").rows == tuple((row[0], row[3]) for row in rows)
