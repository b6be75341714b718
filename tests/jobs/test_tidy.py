import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent_cli.jobs.analogy import like

pytestmark = pytest.mark.confined
LOOP = "for f in *; do mv $f x; done"


def tree(ws):
    return sorted(str(path.relative_to(ws)) for path in ws.rglob("*") if path.is_file())


def test_pictures_are_moved_whole_from_a_plan_that_lists_each(agent, model, files, ws):
    files({"a.jpg": b"\xff\xd8a", "b c.jpg": b"\xff\xd8b", "notes.txt": "n"})
    model.play("move_files", "mv *.jpg pics/")
    agent.turn("move the pictures into a folder")
    assert tree(ws) == ["notes.txt", "pics/a.jpg", "pics/b c.jpg"]
    assert (ws / "pics/b c.jpg").read_bytes() == b"\xff\xd8b"
    assert [q.preview for q in agent.questions] == ["move a.jpg → pics/a.jpg\nmove b c.jpg → pics/b c.jpg"]
    agent.undo()
    assert tree(ws) == ["a.jpg", "b c.jpg", "notes.txt"]


def test_one_example_is_carried_over_to_every_file(agent, model, files, ws):
    files({f"scans/{year}-0{n}-11_bill.pdf": "x" for year in (2022, 2023) for n in (1, 2)} | {"a.txt": ""})
    model.play("move_files", LOOP, picks=["B", "move"], lines=["scans/2022/bills/2022-01-11_bill.pdf"])
    agent.turn("sort the scans by year (2022, ...)")
    assert tree(ws)[1:] == [f"scans/{y}/{y}-0{n}-11_bill.pdf" for y in (2022, 2023) for n in (1, 2)]


def test_files_are_chosen_by_a_word_of_the_request(agent, model, files, ws):
    files({f"old/{kind}-{year}.log": "x" for year in (2024, 2025) for kind in "ab"})
    model.play("move_files", "find old -mtime -9 -delete", picks=["A", "delete"])
    agent.turn("the old logs of 2024 can go")
    assert tree(ws) == ["old/a-2025.log", "old/b-2025.log"]


def test_files_are_chosen_by_age_with_a_command(agent, model, files, ws):
    files({"a.log": "a", "b.log": "b"})
    os.utime(ws / "a.log", (0, 0))
    model.play("move_files", "find . -type f -mtime +30 -delete", picks=["B"])
    agent.turn("remove what is stale")
    assert tree(ws) == ["b.log"]


@pytest.mark.parametrize(
    ("command", "fault"),
    [
        ("mv a.txt b.txt", "overwrite b.txt"),
        ("mv a.txt x; mv b.txt x", "would lose a.txt"),
        ("mv a.txt /tmp/", "would lose a.txt"),
        ("echo x > a.txt", "changes the content"),
        ("rm -f *.pdf", "matches no file"),
        ("mv c.txt d.txt; true", "c.txt"),
        ("rm -rf .git", "leaves alone"),
    ],
)
def test_a_plan_that_would_lose_or_do_nothing_never_reaches_the_question(agent, files, ws, command, fault):
    files({"a.txt": "a", "b.txt": "b", ".git/HEAD": "x"})
    assert fault in agent.call("tidy_files", command=command).text
    assert not agent.questions and tree(ws) == [".git/HEAD", "a.txt", "b.txt"]


def test_planning_touches_no_real_file_and_sees_no_secret(agent, files, ws):
    files({"a.txt": "a", ".env": "KEY=plumjam"})
    agent.answers = ["no"]
    agent.call("tidy_files", command=f"rm {ws}/a.txt")
    assert "plumjam" not in agent.call("tidy_files", command="cat .env; false").text
    assert tree(ws) == [".env", "a.txt"]


def test_a_file_that_changes_while_the_user_decides_stops_the_plan(agent, files, ws):
    files({"a.txt": "a"})
    agent.answers = [lambda: (ws / "b.txt").write_text("new") and "yes"]
    assert agent.call("tidy_files", command="mv a.txt b.txt").failed and (ws / "b.txt").read_text() == "new"


@pytest.mark.parametrize(
    ("old", "new", "other", "expected"),
    [
        ("p/IMG_41.JPG", "p/fest_41.jpg", "p/IMG_7.JPG", "p/fest_7.jpg"),
        ("My Cat.png", "my_cat.png", "A Big Dog.png", "a_big_dog.png"),
        ("a.pdf", "pdf/a.pdf", "b c.pdf", "pdf/b c.pdf"),
        ("x_20240301.csv", "2024/03/x_20240301.csv", "y_20231130.csv", "2023/11/y_20231130.csv"),
        ("draft-plan.md", "plan.md", "draft-to do.md", "to do.md"),
        ("a-2024.txt", "2024/a-2024.txt", "b.txt", ""),
    ],
)
def test_a_name_follows_the_example(old, new, other, expected):
    assert like(old, new, other) == expected


@given(*[st.text("aB é1 2._-/", min_size=1, max_size=14)] * 2)
def test_an_example_follows_itself(old, new):
    assert like(old, new, old) == new


def test_an_exception_spares_its_file(agent, model, files, ws):
    files({"keep/a.bak": "a", "x/b.bak": "b"})
    model.play("move_files", 'find . -name "*.bak" -not -path "keep/a.bak" -delete')
    agent.turn("delete the backups but the one in keep")
    assert tree(ws) == ["keep/a.bak"]


def test_no_wider_set_is_offered_than_the_type_that_was_named(agent, model, files, ws):
    files({"inbox/a.zip": "a", "inbox/b.pdf": "b"})
    model.play("move_files", LOOP, picks=["A", "delete"])
    agent.turn("clear the zip files out of inbox")
    assert tree(ws) == ["inbox/b.pdf"] and not any("2 files" in prompt for prompt in model.prompts)


def test_an_exception_is_never_taken_for_the_files_to_delete(agent, model, files, ws):
    files({"old/a.txt": "a", "old/b.csv": "b"})
    spare = 'find {} -type f -not -name "*.txt" -delete'
    model.play("move_files", spare.format("nowhere"), spare.format("old"), picks=["A", "delete"])
    agent.turn("remove all in old/ but the txt files")
    assert [path.name for path in (ws / "old").iterdir()] == ["a.txt"]


def test_only_the_type_meant_goes_and_into_the_folder_that_exists(agent, model, files, ws):
    files({"inbox/1.jpg": "a", "inbox/2.jpg": "b", "inbox/3.pdf": "c", "clients/lund-farm/a.txt": "d"})
    lines = ["clients/lund-farm/inbox/1.jpg"]
    model.play("move_files", "mv inbox/*.jpg Lund/x", picks=["C", "move"], lines=lines)
    agent.turn("the photos in inbox/ belong with Lund")
    assert sorted(path.name for path in (ws / "clients/lund-farm").iterdir()) == ["1.jpg", "2.jpg", "a.txt"]
    assert (ws / "inbox/3.pdf").exists()


def test_a_file_that_the_request_singles_out_is_not_deleted_with_the_rest(agent, model, files, ws):
    files({f"drafts/offer_v{n}.md": "x" for n in (1, 2, 3)})
    model.play("move_files", "ls drafts/offer_v[12].md | xargs rm", picks=["B", "delete"])
    agent.turn("clear out the drafts, I only need v3")
    assert tree(ws) == ["drafts/offer_v3.md"]


def test_a_misspelt_example_is_not_carried_over(agent, model, files, ws):
    files({"notes/Printer List.txt": "x", "notes/wifi-guests.txt": "y"})
    model.play("move_files", "true | false", picks=["A", "rename"], lines=["notes/printr-list.txt"])
    assert agent.turn("lower case in notes, please").error
    assert tree(ws) == ["notes/Printer List.txt", "notes/wifi-guests.txt"]


@pytest.mark.parametrize(
    "draft", ["mv post/*.txt old/", 'find post -name "*.txt" -not -name "*.final" -delete']
)
def test_a_pattern_that_passes_over_a_word_of_the_names_is_not_run(agent, model, files, ws, draft):
    files({f"post/{name}{mark}.txt": "x" for name in "ab" for mark in ("", "_copy")})
    model.play("move_files", draft, picks=["A", "move"], lines=["old/a_copy.txt"])
    agent.turn("put the _copy files of post/ in old")
    assert [path.name for path in sorted((ws / "post").iterdir())] == ["a.txt", "b.txt"]


def test_nor_is_it_when_the_model_insists(agent, model, files):
    files({f"post/{name}{mark}.txt": "x" for name in "ab" for mark in ("", "_copy")})
    model.play("move_files", "mv post/*.txt old/", picks=["A", "move"])
    assert "with copy in their name" in agent.turn("put the _copy files of post/ in old").error


def test_an_example_does_not_take_along_what_the_request_sets_apart(agent, model, files, ws):
    files({f"work/{kind}_{n}.txt": "x" for kind in ("final", "draft") for n in (1, 2)})
    examples = ["out/draft_1.txt", "out/final_1.txt"]
    model.play("move_files", "mv work/*.txt out/", "mv work/final* out/", picks=["B", "move"], lines=examples)
    agent.turn("put what is finished in work into out, but no draft")
    assert tree(ws) == ["out/final_1.txt", "out/final_2.txt", "work/draft_1.txt", "work/draft_2.txt"]
