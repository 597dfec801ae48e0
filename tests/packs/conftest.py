import pytest

from tests.support.levels import publish


@pytest.fixture
def app(make_app):
    return make_app(rate_limit="off", search_seconds=20)


@pytest.fixture
def pack(admin):
    """The path of a pack of three levels."""
    return publish(admin)
