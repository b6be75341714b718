"""Which files hold program code, by their names."""

_TESTED = (".py", ".js", ".mjs", ".jsx", ".ts", ".tsx", ".go", ".rs")
_SCRIPTS = (".py", ".sh", ".js", ".rb", ".pl", "Makefile")
_OTHER = (".ps1", ".bat", ".php", ".sql")


def is_code(name: str) -> bool:
    return name.endswith((*_TESTED, *_SCRIPTS, *_OTHER))


def is_script(name: str) -> bool:
    return name.endswith(_SCRIPTS)


def has_test_runner(name: str) -> bool:
    """Whether we know how the tests of its language are run."""
    return name.endswith(_TESTED)
