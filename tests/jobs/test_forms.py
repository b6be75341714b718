import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent_cli.jobs.forms import attachments_first, flattened


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("To | From\nAlder | Birch", "To: Alder | From: Birch"),
        ("Net |  | Tax | Due\n10 | 20% | 2 | 12", "Net: 10 | 20% | Tax: 2 | Due: 12"),
        ("To | From\nAlder | Birch\nUlm | Hof", "Ulm | Hof"),
        ("No. | 12\nTo | Alder\nFrom | Birch", "From | Birch"),
        ("Bill |  | Copy\nAlder | No. | Dated\nUlm | 7 | 1 May", "Alder: Ulm | No.: 7 | Dated: 1 May"),
        ("To | From\n\nAlder | Birch", "Alder | Birch"),
        (" |  | Total |  | 12", "Total | 12"),
    ],
)
def test_a_value_gets_the_label_above_it(text, last):
    assert flattened(text).split("\n")[-1] == last


@given(st.text("ab1 |:\n"))
def test_no_cell_is_lost_or_leaves_its_line(text):
    for line, flat in zip(text.split("\n"), flattened(text).split("\n"), strict=True):
        assert all(cell.strip() in flat for cell in line.split("|"))


def test_an_attachment_comes_before_its_mail():
    mail, attached = "Sent: 3 May\n\n", "[attachment a.pdf]\n2 May"
    assert attachments_first(mail + attached) == f"{attached}\n\n[the mail]\nSent: 3 May"
    assert attachments_first(mail) == mail
