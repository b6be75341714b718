"""The macOS sandbox. Nothing is allowed unless it is named here, and the last rule that matches decides."""

import json
import re
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from agent_cli.tools import repos

PROGRAM = "/usr/bin/sandbox-exec"
SHIMS = Path(__file__).with_name("macos")
_SYSTEM = (
    "/bin /sbin /usr /opt /nix /private/etc /private/var/select /private/var/db/timezone /private/var/db/dyld"
    " /private/var/db/xcode_select_link /System/Library /System/Cryptexes /System/Volumes/Preboot/Cryptexes"
    " /System/iOSSupport /Library/Apple /Library/Developer /Library/Frameworks /Library/Java /Library/Perl"
    " /Library/Ruby /Library/TeX /Library/Preferences/Logging /Library/Preferences/com.apple.dt.Xcode.plist"
)
# No clipboard, keychain, Apple events or launching of apps: each is a service that is not listed.
_SERVICES = (
    "system.opendirectoryd.libinfo system.opendirectoryd.membership bsd.dirhelper PowerManagement.control"
)
_NETWORK_SERVICES = (
    "networkd trustd trustd.agent ocspd SystemConfiguration.configd SystemConfiguration.DNSConfiguration"
)
# Not all of `kern.`, which also gives away other processes' variables.
_FACTS = (
    "hw. machdep.cpu. vm.loadavg sysctl. kern.os kern.version kern.hostname kern.argmax kern.max"
    " kern.usrstack kern.secure_kernel kern.boottime kern.ngroups kern.ipc.somaxconn kern.proc.pid."
)
_BASE = """(version 1)
(deny default)
(allow process-fork process-exec)
(allow signal process-info* (target same-sandbox))
(allow file-read-metadata ipc-posix-sem pseudo-tty)
(allow system-mac-syscall (mac-policy-name "vnguard"))
(allow iokit-open (iokit-registry-entry-class "RootDomainUserClient"))
(allow file-read-data (literal "/") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read-data file-write-data file-ioctl
  (literal "/dev/null") (literal "/dev/zero") (literal "/dev/ptmx") (subpath "/dev/fd"))
(allow file-read* file-write* file-ioctl
  (require-all (regex #"^/dev/ttys[0-9]+$") (extension "com.apple.sandbox.pty")))
(allow system-socket (socket-domain AF_UNIX))"""


@dataclass
class Access:
    """What a command may reach. Each field overrules those above it."""

    readable: list[Path] = field(default_factory=list)
    writable: list[Path] = field(default_factory=list)
    frozen: list[Path] = field(default_factory=list)
    hidden: list[Path] = field(default_factory=list)
    network: bool = False


def profile(access: Access, temp: Path, ports: set[int] | None) -> str:
    """`ports` are those of this machine's services, or None if they are not known."""
    system = [*map(Path, _SYSTEM.split()), SHIMS, *_developer_tools()]
    parents = {parent for path in (*access.frozen, *access.hidden) for parent in path.resolve().parents}
    services = f"{_SERVICES} {_NETWORK_SERVICES}" if access.network else _SERVICES
    rules = [
        _BASE,
        _rule("allow sysctl-read", "sysctl-name-prefix", _FACTS.split()),
        _rule("allow mach-lookup", "global-name", (f"com.apple.{name}" for name in services.split())),
        _rule(
            "allow file-read* file-map-executable", "subpath", [*system, *access.readable, *access.writable]
        ),
        _rule("allow file-write*", "subpath", access.writable),
        _rule("deny file-write*", "subpath", [*access.frozen, *access.hidden]),
        _rule("deny file-read* file-map-executable", "subpath", access.hidden),
        _rule("allow file-read* file-write* file-map-executable", "subpath", [temp]),
        _rule("allow file-read-metadata", "literal", temp.parents),
        # Renaming a parent would take a protected path out from under its rule.
        _rule("deny file-write-unlink", "literal", sorted(parents)),
        f"(allow network-bind (local unix-socket (subpath {_quoted(temp)})))",
        f"(allow network-outbound (remote unix-socket (subpath {_quoted(temp)})))",
    ]
    if access.network:
        rules += [
            "(allow network-bind network-inbound (local ip))",
            '(allow network-outbound (remote ip) (literal "/private/var/run/mDNSResponder"))',
            "(allow system-socket (require-all (socket-domain AF_SYSTEM) (socket-protocol 2)))",
            '(allow sysctl-read (sysctl-name-prefix "net.routetable"))',
        ]
    elif ports is not None:
        # Loopback is shared here. Tests may talk to their own server, but not to one that already runs.
        rules += [
            '(allow network-bind network-inbound (local tcp "localhost:*"))',
            '(allow network-outbound (remote tcp "localhost:*"))',
            _rule("deny network-outbound", "remote tcp", (f"localhost:{port}" for port in sorted(ports))),
        ]
    return "\n".join(filter(None, rules))


def variables(temp: Path, path: str) -> dict[str, str]:
    """These programs keep their caches in the home folder, or fail on a file there that they may not read."""
    return {
        "PATH": f"{SHIMS}:{path}",
        "GOCACHE": f"{temp}/cache/go-build",
        "CLANG_MODULE_CACHE_PATH": f"{temp}/cache/clang",
        "XDG_CONFIG_HOME": f"{temp}/cache/config",
        "xcrun_db": f"{temp}/cache/xcrun_db",
    }


def netstat() -> str:
    return subprocess.run(["/usr/sbin/netstat", "-an", "-p", "tcp"], capture_output=True, text=True).stdout


def listening(table: str) -> set[int] | None:
    """None for an empty table, which is also what a Mac gives when it withholds the answer."""
    if not re.search(r"(?m)^tcp", table):
        return None
    return {int(port) for port in re.findall(r"(?m)^tcp\S* +\d+ +\d+ +\S*\.(\d+) .*LISTEN", table)}


def _developer_tools() -> list[Path]:
    """All of Xcode.app, since the stubs in /usr/bin load frameworks from beside its Developer folder."""
    if not (folder := repos.developer_folder()):
        return []
    return [next((parent for parent in folder.parents if parent.suffix == ".app"), folder)]


def _rule(action: str, kind: str, values: Iterable[Path | str]) -> str:
    filters = " ".join(f"({kind} {_quoted(value)})" for value in values)
    return f"({action} {filters})" if filters else ""  # without a filter it would apply to everything


def _quoted(value: Path | str) -> str:
    return json.dumps(str(value.resolve()) if isinstance(value, Path) else value, ensure_ascii=False)
