import pytest

from tests.support.small_model import SmallModel


@pytest.fixture
def model(server):
    server.parameters, server.default = 3e9, SmallModel()
    return server.default


@pytest.fixture
def agent(start, model):
    return start()


@pytest.fixture
def files(ws):
    def write(contents):
        for name, text in contents.items():
            (ws / name).parent.mkdir(parents=True, exist_ok=True)
            (ws / name).write_bytes(text if isinstance(text, bytes) else text.encode())

    return write
