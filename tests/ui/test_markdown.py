import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console

from agent_cli.ui.markdown import MarkdownStream


def render(chunks, width=40, colour=False):
    console = Console(
        file=io.StringIO(),
        width=width,
        force_terminal=colour,
        no_color=False,
        color_system="standard" if colour else None,
    )
    stream = MarkdownStream(console, lambda item: console.print(item, soft_wrap=hasattr(item, "plain")))
    for chunk in chunks:
        stream.feed(chunk)
    stream.close()
    return console.file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "List<T> and a[i]",
        "__init__.py",
        "<note>x</note>",
        "[/srv/x] :smile:",
        "2*3*4 2**8**2",
        "*.py or *.md",
        "f(*a, **k)",
        r"C:\new\*",
        "**/x/** &amp;",
        "[a](b)",
    ],
)
def test_code_like_text_comes_out_as_written(text):
    assert render(text) == text + "\n"


def test_markup_is_rendered():
    text = (
        "# Title\n- one **two** `three` *four* five six seven eight nine\n\n| a | b "
        "|\n|---|---|\n| 1 | `x|y` |\n"
    )
    assert [line.rstrip() for line in render(text).splitlines()] == [
        "Title",
        "• one two three four five six seven",
        "  eight nine",
        "",
        "a   b",
        "───────",
        "1   x|y",
    ]


def test_code_is_highlighted_and_left_alone():
    text = '```python\ndef f():\n    """a\n    if **b**\n    """\n    return 1\n```\n'
    assert render(text) == text.replace("```python", "╭─ python").replace("```", "╰─")
    coloured = render(text, colour=True)
    assert "\x1b[35mdef" in coloured and "\x1b[32m    if **b**" in coloured and "\x1b[35mreturn" in coloured


@given(
    st.lists(
        st.sampled_from(["word", "梅🙂", "**two words**", "`a b`", "a_b", "\n", "\n- ", "x" * 50, "\n```\n"]),
        max_size=40,
    ),
    st.integers(1, 9),
)
def test_any_chunking_shows_the_same_text_once(parts, step):
    text = " ".join(parts)
    pieces = render([text[i : i + step] for i in range(0, len(text), step)])
    assert re.sub(r"\s", "", pieces) == re.sub(r"\s", "", render([text]))
    assert pieces.count("梅") == text.count("梅")
