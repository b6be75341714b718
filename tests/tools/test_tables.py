import pytest

from agent_cli.tools.tables import figures

TABLE = "city,amount\nDelft,0.10\nGouda,5\nDelft,0.20\n"


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        f"Sales,\n \n{TABLE}",
        f"sep=,\n# exported\n{TABLE}",
        TABLE.replace("Delft,0.1", " delft., 0.1"),
        TABLE.replace(",", ";").replace(".", ","),
        TABLE.replace(",", "\t") + "\n\n",
    ],
)
def test_sums_are_exact_and_follow_the_named_value(text):
    assert "total 5.30" in figures(text, "what is the total?")
    assert figures(text, "total for Delft?").startswith("Rows with city delft: 2\namount: total 0.30")


@pytest.mark.parametrize(
    "text", [TABLE + "Total,5.30\n", TABLE + "Breda,1.234\n", TABLE + "Breda,1,2\n", "prose"]
)
def test_nothing_is_guessed(text):
    assert "amount:" not in figures(text, "what is the total?")
