import tomllib
from pathlib import Path

import pytest

from agent_cli.backend.ollama import ENCODER
from agent_cli.core.events import Working
from agent_cli.jobs.helper import JOBS
from tests.support.encoder import ROWS


def events(agent, kind):
    return [event for event in agent.events if isinstance(event, kind)]


def test_every_job_has_examples_and_weights():
    examples = tomllib.loads((Path(__file__).parents[1] / "training/jobs.toml").read_text())
    assert {job.name for job in JOBS} == examples.keys() <= ROWS.keys()


def test_the_meaning_outweighs_an_unsure_model(encoder, agent, model, files, ws):
    files({"a.ini": "wait = 1\n"})
    encoder.means("give it", "edit_text", "rewrite")
    model.play({"bash": 0.7, "edit_text": 0.3}, "wait = 90")
    agent.turn("give it 90 seconds in a.ini")
    assert [event.job for event in events(agent, Working)] == ["edit_text"]
    assert (ws / "a.ini").read_text() == "wait = 90\n"


def test_a_passage_that_shares_no_word_is_found_untranslated(encoder, agent, model, files):
    files({f"{n}.txt": f"Clause {n}.\n" for n in range(40)} | {"z.txt": "Dogs are welcome.\n"})
    encoder.means("chiens", "search_documents")
    encoder.means("Dogs", "search_documents")
    model.play("search_documents")
    agent.turn("Les chiens sont-ils admis ?")
    assert agent.cited == [["z.txt, line 1: Dogs are welcome."]] and "Translate" not in str(model.prompts)


def test_a_table_in_another_language_is_found(encoder, agent, model, files):
    files({"a.csv": "ort,zahl\nUlm,1\n", "b.csv": "lieferant,betrag\nHof,7\n"})
    encoder.means("suppliers", "query_table")
    encoder.means("lieferant", "query_table")
    model.play("query_table", "SELECT SUM(betrag) FROM b")
    assert agent.turn("what did we pay the suppliers?").answer == "7" and "lieferant" in model.drafted[0]


def test_a_text_is_encoded_once_and_a_secret_never(encoder, agent, model, files):
    files({"a.txt": "Dogs are welcome.\n", ".env": "PLUM=jam\n"})
    model.play("search_documents")
    agent.turn("may dogs come?")
    agent.turn("and are all of my dogs really welcome in this house?")
    assert encoder.seen.count("a.txt\nDogs are welcome.\n") == 1 and "jam" not in str(encoder.seen)


@pytest.mark.parametrize("answer", [({"error": "out of memory"}, 500), ({"embeddings": []}, 200)])
def test_words_still_work_when_the_encoder_fails(encoder, agent, model, server, files, answer):
    server.routes["/api/embed"] = lambda handler, _: handler.answer(*answer)
    files({"a.txt": "Dogs are welcome.\n"})
    model.play("search_documents", says="Yes.")
    assert agent.turn("are dogs welcome?").answer == "Yes."


def test_an_encoder_in_the_cloud_gets_nothing(encoder, start, model, server, files):
    server.models[ENCODER]["remote_host"] = "https://cloud.example"
    files({"a.txt": "Dogs are welcome.\n"})
    model.play("search_documents")
    assert start(allow_cloud=True).turn("are dogs welcome?").answer and not encoder.seen


def test_a_clear_undo_costs_no_model_time(encoder, agent, model, files, ws):
    files({"a.ini": "wait = 1\n"})
    encoder.means("never mind", "undo")
    model.play("edit_text", "wait = 2")
    agent.turn("change a.ini")
    model.play()
    agent.turn("never mind")
    assert (ws / "a.ini").read_text() == "wait = 1\n" and not model.prompts


@pytest.mark.parametrize(
    ("asked", "job", "asks"),
    [
        ("the total of a.csv", "query_table", False),
        ("drop the last row of a.csv?", "edit_text", True),
        ("the notice period", "search_documents", True),
        ("hello", "reply", True),
    ],
)
def test_the_model_chooses_the_job_only_where_the_meaning_can_mislead(
    encoder, agent, model, files, asked, job, asks
):
    files({"a.csv": "n\n1\n2\n", "b.txt": "The notice period is a month.\n"})
    encoder.means(asked, job)
    model.play(job, "SELECT SUM(n) FROM a")
    agent.turn(asked)
    assert (f'"{asked}" ->' in model.prompts) == asks
