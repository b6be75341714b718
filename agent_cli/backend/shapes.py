"""The types of the fields that we read from servers. Any may be missing or null."""

from typing import Any

_NUMBER = (int, float)
_ODDS = [{"top_logprobs": [{"token": str, "logprob": _NUMBER}]}]
_LISTED = {"name": str, "size": _NUMBER, "size_vram": _NUMBER, "context_length": int}
OLLAMA = {
    **dict.fromkeys(("response", "template", "modelfile", "parameters"), str),
    **dict.fromkeys(("prompt_eval_count", "prompt_eval_duration", "eval_count", "eval_duration"), _NUMBER),
    "message": {"content": str, "thinking": str, "tool_calls": [{"function": {"name": str}}]},
    "logprobs": _ODDS,
    "models": [_LISTED],
    "capabilities": [str],
    "model_info": dict,
    "embeddings": [list],
    "cloud": dict,
    "_debug_info": {"rendered_template": str},
    # What llama.cpp and LM Studio tell at their own addresses.
    "default_generation_settings": {"n_ctx": int},
    "modalities": dict,
    "chat_template_caps": dict,
    "loaded_context_length": int,
}
_DELTA = {
    **dict.fromkeys(("content", "reasoning", "reasoning_content"), str),
    "tool_calls": [{"index": int, "id": str, "function": {"name": str, "arguments": str}}],
}
OPENAI = {
    "data": [{"id": str, "max_model_len": int, "meta": {"n_params": _NUMBER, "n_ctx_train": int}}],
    "choices": [{"delta": _DELTA, "finish_reason": str, "logprobs": {"content": _ODDS}}],
    "usage": {"prompt_tokens": int, "completion_tokens": int},
}


def misfit(value: Any, shape: Any) -> str:
    """The path to a field of another type, or nothing. It runs for each token, which rules out jsonschema."""
    if isinstance(shape, dict) and isinstance(value, dict):
        for key, field in value.items():
            if key in shape and field is not None and (wrong := misfit(field, shape[key])):
                return f"{key}.{wrong}".rstrip(".")
        return ""
    if isinstance(shape, list) and isinstance(value, list):
        return next(filter(None, (misfit(item, shape[0]) for item in value)), "")
    return "" if isinstance(shape, type | tuple) and isinstance(value, shape) else "."
