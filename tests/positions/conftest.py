import pytest


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/games.db"


@pytest.fixture
def app(make_app):
    return make_app(rate_limit="off", search_seconds=20)
