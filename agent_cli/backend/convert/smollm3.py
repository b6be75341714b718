"""SmolLM3, as GGUF."""

from collections.abc import Iterable, Iterator

import gguf
import numpy as np

from agent_cli.core.messages import Json

ARCH = gguf.MODEL_ARCH.SMOLLM3


def describe(writer: gguf.GGUFWriter, config: Json, tokenizer: Json) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_vocab_size(config["vocab_size"])
    entries = {i: (text, gguf.TokenType.NORMAL) for text, i in tokenizer["model"]["vocab"].items()}
    for added in tokenizer["added_tokens"]:
        kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        entries[added["id"]] = (added["content"], kind)
    tokens, kinds = zip(*(entries[i] for i in range(config["vocab_size"])), strict=True)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("llama-bpe")
    writer.add_token_list(list(tokens))
    writer.add_token_types([int(kind) for kind in kinds])
    writer.add_token_merges([" ".join(pair) for pair in tokenizer["model"]["merges"]])
    writer.add_add_bos_token(False)


def arranged(weights: Iterable[tuple[str, np.ndarray]], config: Json) -> Iterator[tuple[str, np.ndarray]]:
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, weight in weights:
        count = heads.get(name.split(".")[-2])
        yield name, _pair_rotary_rows(weight, count) if count else weight


def _pair_rotary_rows(weight: np.ndarray, heads: int) -> np.ndarray:
    """GGUF rotates neighbouring rows of a head; the checkpoint rotates its two halves."""
    halves = weight.reshape(heads, 2, -1, weight.shape[1])
    return halves.swapaxes(1, 2).reshape(weight.shape)
