import pytest
from starlette.testclient import TestClient

from demilune.server.app import create_app


@pytest.fixture(scope="session")
def client():
    with TestClient(create_app()) as client:
        yield client
