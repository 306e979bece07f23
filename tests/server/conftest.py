import pytest
from starlette.testclient import TestClient

from demilune.server import pool
from demilune.server.app import create_app

HOUR = 3600


@pytest.fixture(scope="session")
def client():
    with TestClient(create_app()) as client:
        yield client


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """However slow the machine, no time limit runs out unless a test lowers it."""
    monkeypatch.setattr(pool, "QUESTION_DEADLINE", HOUR)
