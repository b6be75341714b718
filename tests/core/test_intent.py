import pytest

from agent_cli.core.intent import Intent


@pytest.mark.parametrize(
    ("text", "change", "run"),
    [
        ("Can you set the port to 80?", True, False),
        ("Wil je de poort aanpassen?", True, False),
        ("remove the last row from a.csv", True, False),
        ("write hello.py and run it", True, True),
        ("delete old.txt", False, True),
        ("run the tests, don't change anything", False, True),
        ("How do I add a remote?", False, False),
        ("Hoe verwijder ik een branch?", False, False),
        ("write a commit message", False, False),
        ("what does the update script do", False, False),
        ("explain this\n" + "delete everything\n" * 30 + "thanks", False, False),
    ],
)
def test_orders_are_told_from_questions(text, change, run):
    assert (Intent.of(text).change, Intent.of(text).run) == (change, run)
