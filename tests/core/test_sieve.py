import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent_cli.core.sieve import Sieve

NAMES = ["read_file", "run_command"]
ARGS = '{"path":"jam.txt"}'
Q = f'{{"name":"read_file","arguments":{ARGS}}}'
L = Q.replace("arguments", "parameters")
X = "<function=read_file>\n<parameter=path>\njam.txt\n</parameter>\n</function>\n</tool_call>"
P = 'read_file(path="jam.txt")'
DEEPSEEK = "<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>{}<｜tool▁call▁end｜><｜tool▁calls▁end｜>"
DSML = (
    '<|tool_calls><|invoke name="read_file"><|parameter name="path" '
    'string="true">jam.txt</|parameter></|invoke></|tool_calls>'
)
SHAPES = [
    Q,
    L,
    f"[{Q}]",
    f"```json\n{json.dumps(json.loads(Q), indent=2)}\n```",
    f"<tools>{Q}</tools>",
    f"<function>{Q}</function>",
    f"<function-call> {Q}",
    f"<tools> {Q} </tool",
    f"<tool_call>\n{Q}\n</tool_call>",
    "<tool_call>\n{'name': 'read_file', 'arguments': {'path': 'jam.txt',}}\n</tool_call>",
    f"<tool_call>\n{X}",
    X,
    "<function=read_file><parameter=path>jam.txt</parameter>",
    f"<|python_start|>{L}<|python_end|>",
    f"<|python_tag|>{L}",
    f"<function=read_file>{ARGS}</function>",
    f'{{"type":"function","function":{Q}}}',
    f"[TOOL_CALLS] [{Q}]",
    f"[TOOL_CALLS]read_file[ARGS]{ARGS}",
    '<|tool_call>call:read_file{path:<|"|>jam.txt<|"|>}<tool_call|>',
    "call:read_file{path:jam.txt}",
    f"<|tool_call>call:{P}",
    f"```tool_code\n{P}\n```",
    f"tool_code = {P}",
    f"<|tool_call|>[{Q}]",
    f"<function_call>{Q}</function_call>\nThe file lists 9 jars.",
    f"<|start|>assistant<|channel|>commentary to=functions.read_file <|constrain|>json<|message|>{ARGS}",
    f"commentary to=functions.read_file json{ARGS}",
    DEEPSEEK.format(f"function<｜tool▁sep｜>read_file\n```json\n{ARGS}\n```"),
    DEEPSEEK.format(f"read_file<｜tool▁sep｜>{ARGS}"),
    DSML.replace("|", "｜DSML｜"),
    DSML.replace("|", "‖DSML‖"),
    f"functools[{Q}]",
    f"<|tool_calls|>[{Q}]<|/tool_calls|>",
    f"[{P}]",
    f"<|tool_call_start|>[{P}]<|tool_call_end|>",
    "<tool_call>read_file\n<arg_key>path</arg_key>\n<arg_value>jam.txt</arg_value>\n</tool_call>",
    f"Action: {Q}\nObservation: nine jars",
    f"Action: read_file\nAction Input: {ARGS}",
]
PROSE = [
    f"This is the shape.\n```json\n{Q}\n```\nIt names a tool.",
    f"For example:\n```json\n{Q}\n```",
    f"Write `<tool_call>{Q}</tool_call>` to call it.",
    f"```text\n<tool_call>{Q}</tool_call>\n```",
    f"> {Q}",
    '{"name":"plum jam","jars":3}',
    '{"name":"read_file","description":"Reads","parameters":{"type":"object"}}',
    "[1, 2]",
    "a < b, List<T> and rows[i]",
    "read_file(__import__('os').remove('x'))",
    "read_file(path=open('x').read())",
]


def sift(chunks, complete=True, quoted=""):
    sieve = Sieve(NAMES)
    shown = "".join(map(sieve.feed, chunks))
    rest = sieve.finish(complete=complete, quoted=lambda text: text in quoted)
    return shown + rest.text, [(call.name.removeprefix("functions."), call.arguments) for call in rest.calls]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("lead", ["", "Checking.\n"])
def test_a_call_is_recovered_and_hidden(shape, lead):
    for chunks in ([lead + shape], lead + shape):
        assert sift(chunks) == (lead, [("read_file", {"path": "jam.txt"})])


@pytest.mark.parametrize("text", PROSE)
def test_examples_and_data_stay_text(text):
    assert sift([text]) == sift(text) == (text, [])


@pytest.mark.parametrize("form", ["{0}\n{0}", "<tools>[{0},{0}]</tools>", "<tool_call>{0}</tool_call>\n" * 2])
def test_two_calls_with_brackets_in_strings(form):
    arguments = {"path": ["a]", "b}", "</tool_call>"]}
    assert (
        sift(form.format(json.dumps({"name": "read_file", "arguments": arguments})))[1]
        == [("read_file", arguments)] * 2
    )


def test_a_call_that_was_cut_off_is_never_run():
    text = '<tool_call>{"name":"run_command","arguments":{"command":"rm -rf build/tmp"}}'
    for end in range(len(text) - 1):
        assert sift([text[:end]])[1] == []
    assert sift([text], complete=False)[1] == []
    assert sift(["<function=run_command><parameter=command>rm -rf build/tm"])[1] == []


def test_a_call_repeated_from_a_file_is_a_quote():
    assert sift([Q], quoted=f"The note says {Q}") == (Q, [])


def test_prose_is_not_held_back():
    assert Sieve(NAMES).feed("Hello there") == "Hello there"


@given(
    st.lists(st.sampled_from([*SHAPES, *PROSE, "\n", " ", "`", "```", "<", "{", "[", "read"]), max_size=5),
    st.data(),
)
def test_any_chunking_gives_the_same_calls_and_text(parts, data):
    text = "".join(parts)
    cuts = sorted(data.draw(st.lists(st.integers(0, len(text)), max_size=12)))
    chunks = [text[a:b] for a, b in zip([0, *cuts], [*cuts, len(text)], strict=True)]
    assert sift(chunks) == sift([text]) == sift(text)
