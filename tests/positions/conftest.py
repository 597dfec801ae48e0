import pytest


@pytest.fixture
def app(make_app):
    return make_app(rate_limit="off", search_seconds=20)
