"""Settings, read from `SOLITAIRE_*` environment variables."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self, TypeVar

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

Number = TypeVar("Number", int, float)

MIN_TOKEN_LENGTH = 16


class BadSetting(Exception):
    def __init__(self, name: str, requirement: str) -> None:
        super().__init__(f"SOLITAIRE_{name} {requirement}.")


@dataclass(frozen=True)
class Settings:
    database_url: URL
    cors_origins: tuple[str, ...]
    search_seconds: float
    searches: int
    admin_token: str | None = field(repr=False)

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        given = {
            name.removeprefix("SOLITAIRE_"): value.strip()
            for name, value in environment.items()
            if name.startswith("SOLITAIRE_") and value.strip()
        }
        return cls(
            database_url=_database_url(given.get("DATABASE_URL", "sqlite:///solitaire.db")),
            cors_origins=_origins(given.get("CORS_ORIGINS", "*")),
            search_seconds=_number(given, "SEARCH_SECONDS", 1.0, 0.001, 20),
            searches=_number(given, "SEARCHES", 2, 1, 64),
            admin_token=_token(given, "ADMIN_TOKEN"),
        )


def _number(
    given: Mapping[str, str], name: str, default: Number, least: Number, most: Number
) -> Number:
    kind = type(default)
    with suppress(ValueError):
        if least <= (number := kind(given.get(name, default))) <= most:
            return number
    wanted = "a whole number" if kind is int else "a number"
    raise BadSetting(name, f"must be {wanted} from {least} to {most}, not {given[name]!r}")


def _token(given: Mapping[str, str], name: str) -> str | None:
    token = given.get(name)
    if token and not re.fullmatch(f"[!-~]{{{MIN_TOKEN_LENGTH},}}", token):
        requirement = f"must be at least {MIN_TOKEN_LENGTH} ASCII characters, with no spaces"
        raise BadSetting(name, f"{requirement}; make one with `openssl rand -hex 32`")
    return token


def _database_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        # The text is not echoed: it may hold a password.
        example = "sqlite:///games.db or postgresql://user@host/name"
        raise BadSetting("DATABASE_URL", f"must be a URL such as {example}") from None
    backend = url.get_backend_name()
    if backend in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise BadSetting("DATABASE_URL", f"must name SQLite or PostgreSQL, not {backend}")
    if not url.database or url.database == ":memory:":
        raise BadSetting("DATABASE_URL", "must name a file: workers cannot share one in memory")
    return url.set(drivername="sqlite", database=str(Path(url.database).expanduser().resolve()))


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(part.strip().rstrip("/").lower() for part in text.split(",") if part.strip())
    for origin in origins:
        if not re.fullmatch(r"\*|[a-z][a-z0-9+.-]*://[\w.:\[\]-]+", origin):
            requirement = f"must list origins such as https://example.com, or be *, not {origin!r}"
            raise BadSetting("CORS_ORIGINS", requirement)
    return origins
