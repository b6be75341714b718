"""Set-up, with stand-ins on loopback for Ollama, its library, its installer and Hugging Face."""

import json
import os
import shutil
import signal
import sys
from pathlib import Path

import pytest

from tests.support.processes import free_port

OLLAMA = f"""#!{sys.executable}
import os, sys, time
sys.path.insert(0, {str(Path(__file__).parents[2])!r})
from tests.support.server import Server
with open(os.environ["HOME"] + "/started", "w") as note:
    print(os.getpid(), os.environ["OLLAMA_NO_CLOUD"], os.environ["OLLAMA_HOST"], file=note)
Server(int(os.environ["OLLAMA_HOST"].rpartition(":")[2]))
time.sleep(60)
"""


def program(path, text):
    path.write_text(text)
    path.chmod(0o755)


@pytest.fixture
def bare(home, monkeypatch):
    """A machine with no Ollama and no package manager. Gives the one folder on its PATH."""
    (folder := home / "bin").mkdir()
    for name in ("sh", "curl", "cp", "mkdir"):
        (folder / name).symlink_to(shutil.which(name))
    program(home / "ollama", OLLAMA)
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("AGENT_HOST", f"127.0.0.1:{free_port()}")
    yield folder
    if (home / "started").exists():
        os.kill(int((home / "started").read_text().split()[0]), signal.SIGKILL)


@pytest.fixture
def library(server):
    def pull(handler, body):
        handler.answer({"status": "pulling", "total": 100, "completed": 50})
        server.models[body["model"]] = {}
        handler.line({"status": "success"})

    server.models = {"embedder": {"capabilities": ["embedding"]}, "chatter": {"capabilities": ["completion"]}}
    server.routes["/api/pull"] = pull
    return server


def test_an_installed_server_is_started_on_loopback_with_cloud_off(cli, bare, home):
    shutil.copy(home / "ollama", bare)
    port = free_port()
    assert cli("run", "hi", "--host", f"0.0.0.0:{port}").stdout == "Done.\n"
    assert (home / "started").read_text().split()[1:] == ["1", f"http://127.0.0.1:{port}"]


@pytest.mark.parametrize(
    ("manager", "script"),
    [("brew", "cp ~/ollama ~/bin/"), ("micromamba", 'mkdir -p "$4/bin"; cp ~/ollama "$4/bin/"')],
)
def test_a_package_manager_is_offered(chat, bare, manager, script):
    program(bare / manager, f"#!/bin/sh\n{script}\n")
    terminal = chat()
    terminal.see(" MB)?")
    terminal.answer("y")
    terminal.say("hi", "Done.")


def test_else_the_official_installer_and_only_after_a_yes(cli, bare, server):
    server.routes["/install.sh"] = lambda handler, _: (
        handler.answer(),
        handler.wfile.write(b"cp ~/ollama ~/bin/\n"),
    )
    installer = {"AGENT_OLLAMA_INSTALLER": f"{server.url}/install.sh"}
    assert "not installed" in cli("run", "hi", code=1, **installer).stderr
    assert "Ollama is needed" in cli("models", "pull", code=1, **installer).stderr
    assert not server.seen
    assert "tiny:1b is ready" in cli("models", "pull", "--yes", **installer).stderr


def test_the_default_model_is_offered_with_its_size(chat, library):
    terminal = chat()
    terminal.see("qwen3.5:4b from Ollama's library (about 3.4 GB)?")
    terminal.answer("y")
    terminal.say("hi", "Done.")
    assert library.chats[0]["model"] == "qwen3.5:4b"


def test_if_the_library_fails_the_second_model_is_offered(chat, library):
    library.routes["/api/pull"] = lambda handler, _: handler.answer({"error": "blocked by firewall"})
    terminal = chat()
    terminal.answer("y")
    terminal.see("blocked by firewall")
    terminal.see("smollm3:3b from Hugging Face (6.2 GB")
    terminal.answer("n")
    assert terminal.exit_code() == 1 and "Nothing was downloaded" in terminal.text


def test_unattended_set_up_pulls_only_what_is_missing(cli, library):
    for _ in range(2):
        cli(
            "models",
            "pull",
            "--yes",
            "--model",
            "other:3b",
            ALL_PROXY="socks5://127.0.0.1:1",
            OLLAMA_API_KEY="stray",
        )
    assert [path for path, _, _ in library.seen].count("/api/pull") == 1 and "stray" not in str(library.seen)
    assert "other:3b" in cli("models", "list").stdout


def test_smollm3_weights_are_converted_and_get_their_template(cli, server, ws):
    import gguf
    import numpy
    from safetensors.numpy import save_file

    sizes = dict.fromkeys(("num_hidden_layers", "num_key_value_heads", "bos_token_id", "eos_token_id"), 1)
    sizes |= dict.fromkeys(("max_position_embeddings", "hidden_size", "intermediate_size"), 32)
    config = {
        "architectures": ["SmolLM3ForCausalLM"],
        "num_attention_heads": 2,
        "vocab_size": 2,
        "rms_norm_eps": 1e-6,
        "rope_theta": 1e4,
    }
    (ws / "config.json").write_text(json.dumps(config | sizes))
    (ws / "tokenizer.json").write_text(
        json.dumps({"model": {"vocab": {"a": 0, "b": 1}, "merges": [["a", "b"]]}, "added_tokens": []})
    )
    rows = numpy.arange(32, dtype="float32").repeat(32).reshape(32, 32)
    save_file({"model.layers.0.self_attn.q_proj.weight": rows}, ws / "model.safetensors")
    server.models["mine"] = {"model_info": {"general.architecture": "smollm3"}}
    server.routes["/api/create"] = lambda handler, _: handler.answer({"status": "success"})
    cli("models", "pull", ".", "--name", "mine")
    (ws / "got.gguf").write_bytes(server.blob)
    (tensor,) = gguf.GGUFReader(ws / "got.gguf").tensors
    assert tensor.name == "blk.0.attn_q.weight"
    assert gguf.dequantize(tensor.data, tensor.tensor_type)[:4, 0].round().tolist() == [0, 8, 1, 9]
    assert "<tool_call>" in str([body.get("template") for _, _, body in server.seen])


def test_a_small_model_comes_with_an_offer_of_the_encoder(chat, library):
    library.parameters = 4e9
    terminal = chat()
    terminal.answer("y")
    terminal.see("granite-embedding:107m from Hugging Face (230 MB)?")
    terminal.answer("n")
    terminal.see("To get it later")
    terminal.say("hi", "Done.")


def test_an_encoder_is_converted_without_its_padding_positions(cli, server, ws):
    import gguf
    import numpy
    from safetensors.numpy import save_file

    config = dict.fromkeys(("num_hidden_layers", "num_attention_heads", "type_vocab_size", "pad_token_id"), 1)
    config |= dict.fromkeys(("max_position_embeddings", "hidden_size", "intermediate_size"), 32)
    config |= {
        "architectures": ["XLMRobertaModel"],
        "layer_norm_eps": 1e-5,
        "bos_token_id": 0,
        "eos_token_id": 0,
    }
    normalizer = {"normalizers": [{"precompiled_charsmap": "AAAA"}]}
    tokenizer = {"model": {"vocab": [["a", -1.0]], "unk_id": 0}, "added_tokens": [], "normalizer": normalizer}
    (ws / "config.json").write_text(json.dumps(config))
    (ws / "tokenizer.json").write_text(json.dumps(tokenizer))
    rows = numpy.arange(32, dtype="float32").repeat(32).reshape(32, 32)
    save_file(
        {"embeddings.position_embeddings.weight": rows, "pooler.dense.bias": rows[0]}, ws / "m.safetensors"
    )
    server.routes["/api/create"] = lambda handler, _: handler.answer({"status": "success"})
    server.models["mine"] = {"capabilities": ["embedding"]}
    cli("models", "pull", ".", "--name", "mine")
    (ws / "got.gguf").write_bytes(server.blob)
    (tensor,) = gguf.GGUFReader(ws / "got.gguf").tensors
    assert tensor.name == "position_embd.weight" and tensor.data[:, 0].tolist() == [*range(2, 32)]
