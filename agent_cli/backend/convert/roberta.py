"""An XLM-RoBERTa encoder, as GGUF's BERT."""

import base64
from collections.abc import Iterable, Iterator

import gguf
import numpy as np

from agent_cli.core.messages import Json

ARCH = gguf.MODEL_ARCH.BERT


def describe(writer: gguf.GGUFWriter, config: Json, tokenizer: Json) -> None:
    writer.add_context_length(config["max_position_embeddings"] - _first_position(config))
    writer.add_layer_norm_eps(config["layer_norm_eps"])
    writer.add_causal_attention(False)
    writer.add_pooling_type(gguf.PoolingType.CLS)
    tokens, scores = zip(*tokenizer["model"]["vocab"], strict=True)
    kinds = {added["id"]: gguf.TokenType.CONTROL for added in tokenizer["added_tokens"]}
    kinds[tokenizer["model"]["unk_id"]] = gguf.TokenType.UNKNOWN
    writer.add_tokenizer_model("t5")  # GGUF's name for a unigram tokenizer
    writer.add_tokenizer_pre("default")
    writer.add_token_list(list(tokens))
    writer.add_token_scores(list(scores))
    writer.add_token_types([int(kinds.get(i, gguf.TokenType.NORMAL)) for i in range(len(tokens))])
    writer.add_token_type_count(config["type_vocab_size"])
    writer.add_precompiled_charsmap(
        base64.b64decode(tokenizer["normalizer"]["normalizers"][0]["precompiled_charsmap"])
    )
    writer.add_add_space_prefix(True)
    writer.add_remove_extra_whitespaces(True)
    writer.add_unk_token_id(tokenizer["model"]["unk_id"])
    writer.add_pad_token_id(config["pad_token_id"])
    writer.add_add_bos_token(True)
    writer.add_add_eos_token(True)


def arranged(weights: Iterable[tuple[str, np.ndarray]], config: Json) -> Iterator[tuple[str, np.ndarray]]:
    for name, weight in weights:
        if not name.startswith("pooler."):
            yield name, weight[_first_position(config) :] if "position_embeddings" in name else weight


def _first_position(config: Json) -> int:
    """RoBERTa counts positions from after the padding token's id."""
    return int(config["pad_token_id"]) + 1
