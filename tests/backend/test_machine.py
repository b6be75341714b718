import json
import shutil
import sys

import pytest

# Notes its variables and ends.
OLLAMA = (
    f"#!{sys.executable}\nimport json, os\nopen(__file__ + '.env', 'w').write(json.dumps(dict(os.environ)))\n"
)
CPU_BUILD = "conda-meta/ollama-0.24.0-cpu_h1_0.json"


@pytest.mark.skipif(
    sys.platform != "linux" or shutil.which("nvidia-smi"), reason="needs a machine with no GPU"
)
@pytest.mark.parametrize(
    ("installed", "own", "expected"),
    [
        ([CPU_BUILD], {}, {"OLLAMA_FLASH_ATTENTION": "0"}),
        ([CPU_BUILD], {"OLLAMA_FLASH_ATTENTION": "1"}, {"OLLAMA_FLASH_ATTENTION": "1"}),
        ([CPU_BUILD, "lib/ollama/llama-server"], {}, {}),
        ([CPU_BUILD, "bin/nvidia-smi"], {}, {"LLAMA_ARG_SPEC_TYPE": "ngram-simple"}),
        ([], {}, {}),
    ],
)
def test_a_server_is_started_with_what_is_fastest_for_its_build(cli, tmp_path, installed, own, expected):
    for name in ("bin/ollama", *installed):
        (file := tmp_path / "prefix" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(OLLAMA)
        file.chmod(0o755)
    cli("run", "hi", code=1, PATH=str(tmp_path / "prefix/bin"), **own)
    variables = json.loads((tmp_path / "prefix/bin/ollama.env").read_text())
    assert {name: value for name, value in variables.items() if "FLASH" in name or "SPEC" in name} == expected
