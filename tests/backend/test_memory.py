import pytest

from agent_cli.backend.memory import choose_window

FACTS = {
    "block_count": 36,
    "attention.head_count": 16,
    "attention.head_count_kv": 4,
    "embedding_length": 2048,
}


@pytest.mark.parametrize(
    ("trained", "modelfile", "wanted", "gigabytes", "window"),
    [
        (262144, "", None, 64, 65536),
        (262144, "", None, 8, 32768),
        (262144, "", None, 4, 8192),
        (262144, "", None, 2, 4096),
        (8192, "", None, 64, 8192),
        (262144, "stop x\nnum_ctx   5000", None, 64, 5000),
        (262144, "num_ctx 5000", 100000, 2, 100000),
        (8192, "", 100000, 64, 8192),
    ],
)
def test_the_window(trained, modelfile, wanted, gigabytes, window):
    info = {f"m.{key}": value for key, value in (FACTS | {"context_length": trained}).items()}
    shown = {"model_info": {"general.architecture": "m", **info}, "parameters": modelfile}
    assert choose_window(shown, wanted, 3e9, gigabytes * 1e9) == window
