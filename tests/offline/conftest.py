import pytest

from tests.support.offline import READ_TOKEN


@pytest.fixture
def app(make_app):
    return make_app(rate_limit="off", search_seconds=20, read_token=READ_TOKEN)
