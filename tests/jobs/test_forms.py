import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent_cli.jobs.forms import attachments_first, flattened
from agent_cli.jobs.issuer import may_replace, stands_as_issuer


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("To | From\nAlder | Birch", "To: Alder | From: Birch"),
        ("Net |  | Tax | Due\n10 | 20% | 2 | 12", "Net: 10 | 20% | Tax: 2 | Due: 12"),
        ("To | From\nAlder | Birch\nUlm | Hof", "Ulm | Hof"),
        ("No. | 12\nTo | Alder\nFrom | Birch", "From | Birch"),
        ("Bill |  | Copy\nAlder | No. | Dated\nUlm | 7 | 1 May", "Alder: Ulm | No.: 7 | Dated: 1 May"),
        ("3 Mill Lane | Date | No.\nUlm | 1 May | 7", "Ulm | Date: 1 May | No.: 7"),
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


@pytest.mark.parametrize(
    ("top", "footer"),
    [
        ("Alder Ltd · Mill Lane 4 · 89073 Ulm\nBirch AG\n95028 Hof", ""),
        ("Birch AG | Alder Ltd\n95028 Hof | Tel. 0731 555 0142", ""),
        ("Birch AG      Alder Ltd\n95028 Hof     post@alder.example", ""),
        ("Birch AG | Date | 01.03.2026\n95028 Hof | No. | 20260117", "Alder Ltd"),
    ],
)
def test_the_issuer_is_told_from_the_addressee_by_the_layout(top, footer):
    text = f"{top}\n\n" + "Paper | 4.50\n" * 8 + footer
    assert stands_as_issuer("Alder Ltd", text) and not stands_as_issuer("Birch AG", text)


@pytest.mark.parametrize(
    ("parties", "end", "replaced"),
    [
        ("Between Alder Ltd and Birch AG.", "", False),
        ("Client: Alder Ltd\nSupplier: Birch AG", "", False),
        ("Alder Ltd\nand\nBirch AG", "For Alder Ltd | For Birch AG", False),
        ("Alder Ltd\n\nBirch AG", "", True),
    ],
)
def test_a_party_to_a_contract_is_not_replaced_by_the_other(parties, end, replaced):
    text = f"Terms\n{parties}\n\n" + "It is agreed.\n" * 8 + end
    assert may_replace("Alder Ltd", "Birch AG", "supplier", text) is replaced
