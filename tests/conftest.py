import gc
import hashlib
import os
import shutil
from functools import cache, partial
from itertools import count

import pytest
from flask import Flask
from jinja2 import FileSystemBytecodeCache
from sqlalchemy import create_engine
from werkzeug.routing import Rule

from service import clock
from service.app import create_app
from service.games import new_game
from service.settings import Settings
from service.storage.database import Database
from service.storage.migrate import upgrade
from tests.support.player import ADMIN_TOKEN, connect, sign_in
from tests.support.processes import Postgres, Redis, Server, environment

# Every test under these paths counts as marked `both_databases`.
ON_BOTH_DATABASES = (
    "tests/storage/",
    "tests/cli/test_games.py",
    "tests/players/test_devices.py",
    "tests/players/test_records.py",
    "tests/players/test_sign_in.py",
    "tests/processes/",
)
# These take seconds each, so a run that left them until last would end on one core.
RUN_FIRST = (
    "tests/api/test_every_game.py",
    "tests/browser/",
    "tests/clients/",
    "tests/hints/",
    "tests/processes/",
    "tests/rules/",
    "tests/test_docs.py",
)


def pytest_collection_modifyitems(items):
    # By name, so that files that wait on servers run beside files that compute.
    items.sort(key=lambda test: (0, test.path.name) if test.nodeid.startswith(RUN_FIRST) else (1,))


def pytest_generate_tests(metafunc):
    test = metafunc.definition
    on_both = test.get_closest_marker("both_databases") or test.nodeid.startswith(ON_BOTH_DATABASES)
    names_its_own = any("database_url" in mark.args[0] for mark in test.iter_markers("parametrize"))
    if on_both and "database_url" in metafunc.fixturenames and not names_its_own:
        metafunc.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI runs every test. {report.longrepr[2]}"
    return report


class CompiledStatements(dict):
    """For all engines. A key begins with its engine's own dialect, where the name is enough."""

    def get(self, key):
        return super().get((key[0].name, *key[1:]))

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


@pytest.fixture(scope="session", autouse=True)
def spare_repeated_work(tmp_path_factory):
    """Each test has a new app, which would compile the same routes, templates and SQL again."""
    gc.freeze()  # The collector would keep walking every test and all that they import.
    gc.set_threshold(50_000)
    compile_builder, builders = Rule._compile_builder, {}

    def shared_builder(rule, append_unknown):
        """Compiling the routes for `url_for` is nine tenths of making an app."""
        key = rule.rule, repr(rule.defaults), append_unknown
        if key not in builders:
            builders[key] = compile_builder(rule, append_unknown)
        return builders[key]

    templates = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))
    engine = partial(create_engine, execution_options={"compiled_cache": CompiledStatements()})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Flask, "jinja_options", {"bytecode_cache": templates})
        patch.setattr("service.storage.database.create_engine", engine)
        patch.setattr(Rule, "_compile_builder", shared_builder)
        patch.setattr(hashlib, "scrypt", cache(hashlib.scrypt))  # Each app derives the same key.
        yield


@pytest.fixture(scope="session")
def postgres():
    if not Postgres.find_programs():
        pytest.skip("PostgreSQL is not installed")
    # Only a crash of the machine would show the difference.
    with Postgres(fsync="off") as cluster:
        yield cluster


@pytest.fixture
def redis():
    if not Redis.find_program():
        pytest.skip("neither Valkey nor Redis is installed")
    server = Redis().start()
    yield server
    server.kill()


def migrate(url):
    database = Database(Settings.from_environment(environment(database_url=url)).database_url)
    upgrade(database)
    database.close()


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    file = tmp_path_factory.mktemp("template") / "games.db"
    migrate(f"sqlite:///{file}")
    return file


@pytest.fixture(scope="session")
def postgres_template(postgres):
    url = postgres.new_database()
    migrate(url)
    return url


@pytest.fixture
def database_url(request, tmp_path):
    """Empty, unless the test has an `app`. Then it is a copy of one that was migrated."""
    has_app, fixture = "app" in request.fixturenames, request.getfixturevalue
    if getattr(request, "param", "sqlite") == "sqlite":
        if has_app:
            shutil.copy(fixture("sqlite_template"), tmp_path / "games.db")
        yield f"sqlite:///{tmp_path}/games.db"
    elif has_app:
        with fixture("postgres").copy_of(fixture("postgres_template")) as url:
            yield url
    else:
        yield fixture("postgres").emptied_database()


@pytest.fixture
def make_app(database_url):
    """Builds applications on one migrated database, as the workers of a server would be."""
    databases = []

    def make(**settings):
        settings = {"database_url": database_url, "admin_token": ADMIN_TOKEN, **settings}
        app = create_app(Settings.from_environment(environment(**settings)))
        databases.append(app.extensions["solitaire"].database)
        upgrade(databases[-1])
        return app

    yield make
    for database in databases:
        database.close()


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def database(app):
    return app.extensions["solitaire"].database


@pytest.fixture
def stranger(app):
    return connect(app)


@pytest.fixture
def player(app):
    return sign_in(app)


@pytest.fixture
def admin(app):
    return sign_in(app, ADMIN_TOKEN)


@pytest.fixture
def wait(monkeypatch):
    """Stops the service's clock. Calling it moves that on by so many seconds."""
    now = [clock.now()]
    ticks = count()  # A microsecond a reading, so that things still have an order.
    monkeypatch.setattr(clock, "now", lambda: now[0] + next(ticks))

    def move_on(seconds):
        now[0] += round(seconds * clock.SECOND)

    return move_on


@pytest.fixture
def fixed_deal(monkeypatch):
    """A player's random game has the seed 1. Winnable deals stay random."""

    def dealt(variant, options, goal):
        return "1", new_game(variant, seed=1, options=options, goal=goal)

    monkeypatch.setattr("service.usecases.games.random_game", dealt)


@pytest.fixture
def run_sql(database):
    def run(statement):
        with database.write() as connection:
            result = connection.exec_driver_sql(statement)
            return result.all() if result.returns_rows else None

    return run


@pytest.fixture(scope="session")
def live_server(tmp_path_factory):
    settings = {"search_seconds": 10, "admin_token": ADMIN_TOKEN, "rate_limit": "off"}
    with Server(tmp_path_factory.mktemp("live"), **settings) as server:
        yield server


@pytest.fixture(scope="session")
def chromium():
    # The first opens no browser window for each test, and so takes half the time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        pytest.skip("Chromium is not installed")
    return found
