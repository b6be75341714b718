import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent_cli.core.events import Progress, Sources
from agent_cli.core.evidence import unsupported
from agent_cli.jobs import whole
from agent_cli.workspace import quoting
from agent_cli.workspace.passages import Passage
from tests.support.documents import at, pdf
from tests.support.server import call, odds

FILLER = "The members talked about the weather and the price of tea, and nobody proposed anything. " * 3
TEXTS = st.text("ab Z.!\n#|é。", max_size=400)


def sources(agent):
    return [event for event in agent.events if isinstance(event, Sources)][-1]


def test_the_sentence_behind_the_answer_is_quoted(agent, model, files):
    wrapped = "Rent is 900 a month for the flat. The deposit is 1,800, held by\nthe agent. Pets: no.\n"
    files({"lease.md": f"# Lease\n\n{wrapped}"})
    model.play("search_documents", says="The deposit is 1,800.")
    agent.turn("how much is the deposit?")
    assert agent.cited == [["lease.md, line 3: The deposit is 1,800, held by the agent."]]


def test_a_pdf_is_cited_by_page_as_a_link(chat, model, ws):
    pdf(ws / "a b.pdf", at(20, 200, "The deposit is 1800."))
    model.play("search_documents", says="It is 1800.")
    terminal = chat()
    terminal.say("how much is the deposit?")
    terminal.see("“The deposit is 1800.”")
    assert (
        b"a b.pdf, page 1" in terminal.raw and f";{ws.as_uri()}/a%20b.pdf#page=1\x1b".encode() in terminal.raw
    )


def test_the_plain_loop_cites_only_what_it_read(start, server, files):
    files({"a.txt": "Rent is 900.\nThe deposit is 1800.\n", "b.txt": "The deposit is 1800 here too.\n"})
    server.play(call("read_file", path="a.txt"), "The deposit is 1800.")
    (agent := start()).turn("the deposit?")
    assert agent.cited == [["a.txt, line 2: The deposit is 1800."]]


def test_no_answer_has_no_source_and_says_what_was_searched(agent, model, files):
    files({"a.txt": "Our bank is in Leeds.\n"})
    model.play("search_documents", says="It does not tell.")
    model.gives_up = "not tell"
    assert agent.turn("what is our bank account number?").answer == "It does not tell."
    assert not sources(agent).quotes and "I searched 1 file" in sources(agent).coverage


def test_sentences_are_read_first_and_passages_if_they_fail(encoder, agent, model, files):
    files({"a.txt": f"{FILLER * 3}Dogs are welcome. They pay 4 pounds.\n"})
    encoder.means("do dogs", "search_documents", "detail")
    encoder.means("Dogs are", "search_documents")
    encoder.means("not tell", "missing")
    model.play("search_documents", says=["They do not tell.", "4 pounds."])
    assert agent.turn("what do dogs pay?").answer == "4 pounds." and "Looking further" in agent.notices
    first, _, second = model.prompts[-3:]
    assert "Dogs are welcome." in first and len(first) < 950 and "They pay 4" in second


def test_a_general_question_tries_the_files_first(encoder, agent, model, files):
    files({"a.txt": "When ill, tell the office.\n"})
    for piece in ("when I am ill", "When ill"):
        encoder.means(piece, "detail", "search_documents")
    encoder.means("not tell", "missing")
    model.play("reply", says="The office.")
    agent.turn("who do I tell when I am ill?")
    assert agent.cited == [["a.txt, line 1: When ill, tell the office."]]
    model.play("reply", says=["They do not tell.", "Tea."])
    assert agent.turn("and what is the best thing to drink when I am ill?").answer == "Tea."
    assert "the model's own knowledge" in agent.notices


@pytest.mark.parametrize(
    ("text", "missing"), [("nine days", []), ("neun Tage", []), ("neuf jours", []), ("nineteen days", ["9"])]
)
def test_a_number_in_words_is_evidence(text, missing):
    assert unsupported("9 days", text) == missing


def test_a_list_comes_from_every_part_of_a_long_document(agent, server, model, files):
    files(
        {"minutes.md": "".join(f"{FILLER}\n\n" * 4 + f"{FILLER}We buy {n} chairs.\n\n" for n in range(2, 32))}
    )

    def reader(body):
        prompt, opening = (message["content"] for message in body["messages"][-2:])
        if opening == "There is":
            return odds(an=0.2, no=0.8) if "buy 31" in prompt else odds("an" if "We buy" in prompt else "no")
        model.lines = [prompt[prompt.index("We buy") :].partition("\n")[0] if opening == "-" else "decision"]
        return model(body)

    model.play("search_documents")
    model.reach, server.default = "listing", reader
    answer = agent.turn("list all the decisions in minutes.md").answer
    assert answer.split("\n") == [
        *(f"- We buy {n} chairs." for n in range(2, 31)),
        "",
        "Perhaps also:",
        "- We buy 31 chairs.",
    ]
    assert agent.cited[0][-1] == "minutes.md, line 299: We buy 31 chairs."
    assert sources(agent).coverage.startswith("Read all of minutes.md: 40,")
    steps = [event for event in agent.events if isinstance(event, Progress)]
    assert steps[-1].done == steps[-1].total > 100 and steps[1].seconds_left is not None


def test_a_summary_and_a_comparison_see_every_part(agent, server, model, files, ws):
    files({name: "".join(f"Clause {name}{n}. {FILLER}\n\n" for n in range(100)) for name in ("a.md", "b.md")})
    model.play(
        "search_documents", says="Both are about tea.", lines=[f"point {n}" for n in "abcdefghijklmnop"]
    )
    model.reach = "gist"
    assert agent.turn("compare a.md and b.md").answer == "Both are about tea."
    assert all(f"Clause {name}{n}." in str(model.prompts) for name in ("a.md", "b.md") for n in range(100))
    assert "Notes on all of b.md" in model.prompts[-1] and "point n" in model.prompts[-1]
    assert server.overflows == 0 and "Read all of a.md, b.md" in sources(agent).coverage
    model.play("create_file", "# Tea", lines=["point"] * 8)
    model.reach = "gist"
    assert "Read all of a.md" in agent.turn("summarise a.md as short.docx").answer
    assert agent.call("read_file", path="short.docx").text == "# Tea\n"


@given(TEXTS, st.integers(4, 90))
def test_the_parts_hold_all_the_text_at_its_lines(text, size):
    for pieces in (whole.parts(Passage("a.md", 1, text), size), quoting.sentences(Passage("a.md", 1, text))):
        pieces = [*pieces]
        assert "".join("".join(part.text for part in pieces).split()) == "".join(text.split())
        assert all(
            part.text in "\n".join(text.split("\n")[part.first - 1 :][: part.lines + 1]) for part in pieces
        )


@pytest.mark.parametrize(("asked", "whole"), [("who has the ideas?", False), ("the ideas in a.md?", True)])
def test_in_doubt_only_a_named_file_is_read_whole(encoder, agent, model, files, asked, whole):
    files({"a.md": "The builders have the ideas.\n"})
    encoder.means("ideas", "search_documents", "gist", "each", "across", "copy")
    model.play("search_documents", says="The builders.")
    model.reach = "gist"
    agent.turn(asked)
    assert ("Read all of a.md" in sources(agent).coverage) == whole


def test_a_second_search_uses_the_formal_term(encoder, agent, model, files):
    files({f"{n}.txt": f"The red van {n} is ours. {FILLER}\n" for n in range(12)})
    files({"z.txt": "The overdraft limit is 500.\n"})
    encoder.means("verdraft", "edit_text")
    encoder.means("red", "search_documents", "detail")
    encoder.means("not tell", "missing")
    model.play("search_documents", says=["They do not tell.", "500."], lines=["overdraft"])
    agent.turn("how far into the red may we go?")
    assert "overdraft" not in model.prompts[-3]
    assert agent.cited == [["z.txt, line 1: The overdraft limit is 500."]]
