"""Knows a secret by its file's name or by its own shape, hides it, and puts it back for an edit."""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import redact_secret

from agent_cli.core.errors import ToolError

Span = tuple[int, int]

MASK = re.compile(r"\[secret:\w*\]")
REACH = 8000
"""How far from a secret the text that gives it away can lie: the length of a large key."""

_CONFIG = r"json|ya?ml|toml|ini|cfg|conf|xml|properties|enc"
_STAGE = r"[._ -](?:prod(?:uction)?|dev|stag(?:e|ing)|test|live|local|old|backup|\d+)"
_COPY = r"(?:[~#]|[._ -](?:bak|backup|old|orig|save|sw[op]|tmp|copy|local|gz|\d+|\(\d+\)))*"
_SECRET_FILE = re.compile(
    rf"""(?ix) [.\#]? (?:
        \.env (?:rc)? (?:[._ -].*)? | id_(?:rsa|dsa|ecdsa|ed25519) (?!.*\.pub$) .* | ssh_host_\w+_key
      | .* \. (?:env|pem|key|p8|p12|pfx|jks|keystore|keytab|kdbx|ppk|ovpn|tfstate|tfvars)
        (?:\.(?:{_CONFIG}|txt))?
      | [._] (?:netrc|npmrc|pypirc|pgpass|htpasswd|my\.cnf|s3cfg|boto|dockercfg|vault[_-]\w+|\w+_history)
      | (?:.*[._ -])? (?:secrets?|credentials?|creds|passwords?|api[_-]?keys?|service[_-]?account|kubeconfig)
        (?: (?:[._ -].*)? \.(?:{_CONFIG}) | (?:{_STAGE})* (?:\.(?:txt|[ct]sv|xlsx?))? )
      | token\.(?:json|txt)
    ) {_COPY}"""
)
_SECRET_FOLDER = re.compile(r"(?i)/(?:\.(?:ssh|aws|azure|gnupg|kube|docker|password-store)/|\.git/config$)")
_STORE = re.compile(r"(?i)/[._]?(?:secrets?|credentials)/")
_HARMLESS_FILE = re.compile(
    r"(?i)[._-](?:example|sample|template|dist|schema)(?:\.\w+)?$"
    r"|\.(?:pyi?|[cm]?[jt]sx?|go|rs|java|kt|rb|php|cs|swift|[ch](?:pp)?|tf|md|rst|html)$"
)

_LIMITS = redact_secret.WholeInputLimits(max_input_bytes=1 << 31, max_findings=1 << 31)
# The library knows vendors' keys. Passwords that people choose are too short for it, so these add them.
_SETTING = re.compile(
    r"""(?ix) (?=[psatwkmc_п密])
    (?: (?P<password> pass(?:w(?:or)?d|wort|phrase) | [_.-]p(?:ass|wd?) | (?<=;)pwd | wachtwoord | kennwort
                    | mot\ de\ passe | contraseña | senha | пароль | 密码 )
      | (?P<key> secret (?:[_-]?key)? | api[_-]?key )
      | token | (?:api|access|account|private|signing|encryption|master)[_ -]?key )
    (?P<link> ["']?\]?[ \t]{0,40}(?:=>|:=|[=:：](?![=:]))[ \t]{0,40}
            | >(?=[^<\n]{1,200}</) | \ is:?\ | \ (?=\S{0,80}\d)
            | (?-i:(?<=[A-Z]))["'],\ ?(?=["']) )
    (?: (?P<quote>["']) (?P<quoted>(?:\\.|(?!(?P=quote))[^\\\r\n]){1,500}) (?P=quote)
      | (?P<bare>[^\s"'`<,;]{1,500}) )"""
)
_WEBHOOK = re.compile(r"(?:hooks\.slack\.com/services|discord(?:app)?\.com/api/webhooks)/([\w/-]{30,})")
_KEY_EDGE = re.compile(r"-----(BEGIN|END) [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----")
_KEY_LINE = re.compile(r"""[-+ \t"'#>]*(?:([A-Za-z0-9+/=]+)(?:\\n)?["', +\\]*|[\w-]+: .*)?\r?""")
_PLACEHOLDER = re.compile(
    r"(?i)[$%<{\[(]\W*[a-z_][\w .:|-]*[\])}>%]*|.*(?:\$[{(]|\{\{|\{\w*\}|%s|\.\.\.).*|\W*|x+|your[\W_].*"
    r"|none|null|nil|true|false|undefined|str(?:ing)?|bytes|any|bool(?:ean)?|text|value|required|optional"
    r"|pass(?:w(?:or)?d)?|pwd|secret|token|hidden|redacted"
)
_WORDS = r"[a-z_]*[a-z_](?:[A-Z][a-z]+)*|(?:[A-Z][a-z]+)+|[A-Z_]+"
_CODE = re.compile(
    r"[*&!@(\[{-]*[A-Za-z_$][\w$]*(?:(?:\??\.|->|::)[A-Za-z_]\w*)*[(\[].*"  # a call or an index
    r"|[*&@]?[A-Za-z_$]\w*(?:(?:\??\.|->|::)[A-Za-z_]+)+\W*"  # an attribute
    r"|(?:_\w*|[a-z_]+_[a-z]+|[A-Z\d.a-z]+(?:_[A-Z]+)+|[\w.]*(?:Key|Token|Secret|Password)[A-Za-z]*)\W*"
)
_VALUE = re.compile(
    r"""(?m)^[-+]?+[ \t]*+(?:(?:export )?["']?[\w.-]{1,40}["']?[ \t]*[=:](?!=|//|[ \t\r]*$)[ \t]*)?(.*\S)"""
)
# What the program puts around a file's lines: the marks of a diff, a fence, a note, a sentence.
_OWN_LINE = re.compile(r"@@ |\\ |```|\[[A-Z].* .*\.\]$|(?:Error: )?[A-Z][a-z]* [^=\d]*[.:]$")
_SALT = os.urandom(16)  # so that a mask cannot be used to test guesses


def is_secret(path: Path | str) -> bool:
    """Whether the name says that the whole file is a secret."""
    path = f"/{path}"
    name = os.path.basename(path)
    if _SECRET_FOLDER.search(path):
        return True
    return bool(_SECRET_FILE.fullmatch(name) or _STORE.search(path)) and not _HARMLESS_FILE.search(name)


def mask(text: str, known: Iterable[str] = ()) -> str:
    """With each secret replaced by a mask such as `[secret:3fa9c1]`. Lines keep their numbers.

    `known` secrets are hidden too, even where `text` quotes one without what gives it away.
    """
    return _cover(text, [*_find(text), *_occurrences(text, known)])


def mask_part(text: str, start: int, end: int) -> str:
    """`text[start:end]`, masked even where it cuts through a secret."""
    return _cover(text, list(_find(text)), start, end)


def mask_values(text: str) -> str:
    """For lines of a file that is a secret by name: only the names of its settings stay."""
    return _cover(text, _values(text))


def values(text: str) -> set[str]:
    """What `mask_values` hides."""
    return {text[start:end].strip("\"',") for start, end in _values(text)}


def found(text: str) -> set[str]:
    return {text[start:end] for start, end in _merged(list(_find(text)))}


def unmask(text: str, original: str) -> str:
    """With the secrets of `original` back in place of their masks, so that no mask gets into a file."""
    if text == original or not re.search(r"(?i)secret:|[0-9a-f]{6}\]", text):
        return text
    secrets = {_mask_of(secret): secret for secret in found(original)}

    def restore(match: re.Match[str]) -> str:
        if match[0] not in secrets and match[0] not in original:
            raise ToolError(
                f"{match[0]} stands for a hidden secret that this file does not hold. Read the file again "
                "and copy the mask exactly, or leave that line out."
            )
        return secrets.get(match[0], match[0])

    restored = MASK.sub(restore, text)
    for whole in secrets:
        if (tag := whole[-7:-1]) in restored and tag not in original:
            raise ToolError(f"{whole} stands for a hidden secret. Copy it exactly, brackets included.")
    return restored


def _mask_of(secret: str) -> str:
    digest = hashlib.blake2s(secret.encode(errors="replace"), key=_SALT, digest_size=3)
    return f"[secret:{digest.hexdigest()}]"


def _cover(text: str, spans: list[Span], start: int = 0, end: int | None = None) -> str:
    parts, end = [], len(text) if end is None else end
    for low, high in _merged(spans):
        if high > start and low < end:
            parts += [text[start:low], _mask_of(text[low:high])]
            start = high
    return "".join([*parts, text[start:end]])


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def _values(text: str) -> list[Span]:
    return [line.span(1) for line in _VALUE.finditer(text) if not _OWN_LINE.match(line[0])]


def _occurrences(text: str, secrets: Iterable[str]) -> Iterator[Span]:
    for secret in secrets:
        if secret in text:
            yield from (match.span() for match in re.finditer(rf"(?<!\w){re.escape(secret)}(?!\w)", text))


def _find(text: str) -> Iterator[Span]:
    """No span holds a line end or a mask."""
    for start, end in (*_by_rule_set(text), *_settings(text), *_key_lines(text)):
        if not MASK.search(text, max(start - 8, 0), end + 8):
            yield from (
                (start + m.start(), start + m.end()) for m in re.finditer(r"\S[^\r\n]*", text[start:end])
            )


def _by_rule_set(text: str) -> Iterator[Span]:
    for finding in redact_secret.scan(text.encode(errors="replace").decode(), limits=_LIMITS):
        value = text[finding.start : finding.end]
        if finding.type == "private_key" and "\n" in value:
            continue  # `_key_lines` leaves its first and last line readable
        # Without this, it takes `api_key=self.api_key` for a key.
        if finding.type != "contextual_secret" or _is_random(value):
            yield finding.start, finding.end
    yield from (match.span(1) for match in _WEBHOOK.finditer(text))


def _is_random(value: str) -> bool:
    if len(value) < 8 or " " in value or _PLACEHOLDER.fullmatch(value) or _CODE.fullmatch(value):
        return False
    if re.search(r"\d", value):
        return bool(re.search(r"[A-Za-z]", value))
    return len(re.findall(r"[a-z][A-Z]", value)) > len(value) / 6 and not re.fullmatch(_WORDS, value)


def _settings(text: str) -> Iterator[Span]:
    for match in _SETTING.finditer(text):
        start, end = match.span("quoted" if match["quote"] else "bare")
        value = text[start:end]
        if re.fullmatch(r"https?://[\w.:-]+/?", value):  # only a host, as after nginx's proxy_pass
            continue
        chosen = match["password"] or (match["key"] and len(value) >= 8 and " " not in value)
        if _is_random(value) or (chosen and _is_password(value, match)):
            yield start, end


def _is_password(value: str, match: re.Match[str]) -> bool:
    if len(value) < 4 or _PLACEHOLDER.fullmatch(value):
        return False
    text, link = match.string, match["link"].strip()
    if link in ("", "is"):  # a sentence
        return bool(re.fullmatch(r"(?=.*\d)[A-Za-z]\S{5,}", value)) and not _CODE.fullmatch(value)
    if match["quote"] or link == ">":  # but not a label, such as "Enter your password"
        word = re.escape(match["password"] or match["key"])
        return not re.search(rf"(?i)(?<![a-z-]){word}(?![a-z\d-])|[.:] ?$|^ ", value)
    before = text[max(match.start() - 80, 0) : match.start("link")].rpartition("\n")[2]
    after = text[match.end() : match.end() + 80].partition("\n")[0].strip()
    if re.search(r"(?<![\w.])[A-Z_]+$", before) and match["link"] == "=" and not after.startswith(","):
        return True  # a shell's variable
    # A plain word is a password only on a line that holds nothing else, as in a settings file.
    alone = re.fullmatch(r"[-+ \t]*(?!self\.)[\w.-]+", before) and after[:1] in ("", "#")
    return not _CODE.fullmatch(value) and bool(alone or re.search(r"\d", value))


def _key_lines(text: str) -> Iterator[Span]:
    """The body of a private key, from either end: a diff or a page may hold only one of them."""
    edges = list(_KEY_EDGE.finditer(text))
    for index, edge in enumerate(edges):
        low = max(edge.start() - REACH, edges[index - 1].end() if index else 0)
        high = min(edge.end() + REACH, edges[index + 1].start() if index + 1 < len(edges) else len(text))
        if edge[1] == "BEGIN":
            lines = list(re.compile(r"(?m)^.*").finditer(text, edge.end(), high))
        else:
            lines = list(re.compile(r"(?m)^.*").finditer(text, low, edge.start()))[::-1]
        for line in lines:
            if not (body := _KEY_LINE.fullmatch(text, *line.span())):
                break
            if body[1]:
                yield body.span(1)
