import gc
import signal

import pytest


def pytest_collection_finish():
    """Searches set off the garbage collector often, and it need not go through every module each time."""
    gc.freeze()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A process that left the browser tests would have to start its engine again, so one takes most others.

    The solver's are short and come after the browser's, so that every process has work until the end.
    """
    for item in items:
        if item.path.parent.name not in ("browser", "solver"):
            item.add_marker(pytest.mark.xdist_group("python"))


@pytest.fixture(scope="session", autouse=True)
def own_settings(tmp_path_factory):
    """Keep every test, and all that it starts, away from the real data folder and the owner's settings."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DEMILUNE_DATA", str(tmp_path_factory.mktemp("data")))
        for name in "DEMILUNE_CONTACT", "DEMILUNE_SITE", "DEMILUNE_WORKERS":
            patch.delenv(name, raising=False)
        patch.setenv("DEMILUNE_OFFLINE", "0")  # Only the tests that need the browser's engine fetch it.
        yield


@pytest.fixture(scope="session", autouse=True)
def interruptible():
    """A shell's background job ignores Ctrl-C, and so would the commands under test."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
