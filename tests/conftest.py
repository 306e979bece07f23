import pytest

from demilune.solver import warm_up


@pytest.fixture(scope="session")
def kernel():
    """Compile under the solver's lock, so that tests in parallel do it only once."""
    warm_up("crescent")
