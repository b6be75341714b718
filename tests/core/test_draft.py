import pytest

from agent_cli.core.draft import code_block, merge
from agent_cli.core.intent import Intent


@pytest.mark.parametrize(
    ("request_", "old", "draft", "merged"),
    [
        ("set b to 2", "a=1\n\nb=1\nc=1\n", "b=2\n", "a=1\n\nb=2\nc=1\n"),
        ("set b to 2", "a=1  \n\nb=1", "a=1\nb=2\n", "a=1  \n\nb=2"),
        ("set b to 2", "a=1\nb=1\nc=1\n", "a=1\nb=2\n# ...\n", "a=1\nb=2\nc=1\n"),
        ("add lime", "fig\nplum\n", "lime\n", "fig\nplum\nlime\n"),
        ("add lime", "x = [fig]\n", "x = [fig, lime]\n", "x = [fig, lime]\n"),
        ("make it 3", "work 2 days\n", "work 2 days\nwork 3 days\n", "work 3 days\n"),
        ("remove plum", "fig\nplum\n", "fig\n", "fig\n"),
        ("sort it", "c\na\nb\n", "a\nb\nc\n", "a\nb\nc\n"),
        (
            "fix f",
            "def f():\n    return 1\n\ndef g():\n    pass\n",
            "def f():\n    return 2\n",
            "def f():\n    return 2\n\ndef g():\n    pass\n",
        ),
        (
            "set the cache size to 9",
            "[web]\nsize=1\n\n[cache]\nsize=1\n",
            "[web]\nsize=9\n\n[cache]\nsize=9\n",
            "[web]\nsize=1\n\n[cache]\nsize=9\n",
        ),
        (
            "set the sizes to 9",
            "[web]\nsize=1\n\n[cache]\nsize=1\n",
            "[web]\nsize=9\n\n[cache]\nsize=9\n",
            "[web]\nsize=9\n\n[cache]\nsize=9\n",
        ),
    ],
)
def test_merge(request_, old, draft, merged):
    assert merge(old, draft, Intent.of(request_), old) == merged


@pytest.mark.parametrize("inner", ["```sh\nmake\n```\n", "```\nmake\n```\n"])
def test_a_block_may_hold_the_files_own_fences(inner):
    assert code_block(f"Here:\n```md\n# A\n{inner}end\n```\nDone", inner)[0] == f"# A\n{inner}end\n"
