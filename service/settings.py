"""Settings, read from `SOLITAIRE_*` environment variables."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from pathlib import Path
from typing import Self, TypeVar

from redis.connection import parse_url
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from service import clock
from service.engine.coach import HINT_MODES
from service.engine.errors import count_of
from service.languages import Languages
from service.languages.files import BadTranslation, read_folder
from service.oidc import is_safe_url

Number = TypeVar("Number", int, float)

MIN_TOKEN_LENGTH = 16
DEFAULT_CHALLENGES = 20
DEFAULT_WORK = 2_000_000
DEFAULT_EVENTS_PER_PLAYER = 10_000_000


class BadSetting(Exception):
    def __init__(self, name: str, requirement: str) -> None:
        super().__init__(f"SOLITAIRE_{name} {requirement}.")


@dataclass(frozen=True)
class RateLimits:
    """Each is for one minute."""

    requests: int
    searches: int
    new_players: int
    store: str | None = field(repr=False)
    work: int = DEFAULT_WORK
    challenges: int = DEFAULT_CHALLENGES


@dataclass(frozen=True)
class Settings:
    database_url: URL
    cors_origins: tuple[str, ...]
    search_seconds: float
    searches: int
    hint_modes: tuple[str, ...]
    proxies: int
    limits: RateLimits | None
    metrics_token: str | None = field(repr=False)
    admin_token: str | None = field(repr=False)
    events_per_player: int = DEFAULT_EVENTS_PER_PLAYER
    oidc_audiences: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # By issuer.
    daily_time_zone: tzinfo = UTC
    read_token: str | None = field(default=None, repr=False)
    languages: Languages = field(default_factory=Languages, repr=False, compare=False)

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        """Read the settings. Raises BadSetting, which names the first bad one."""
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
            hint_modes=HINT_MODES[_choice(given, "HINTS", *HINT_MODES)],
            proxies=_number(given, "PROXIES", 0, 0, 10),
            limits=_rate_limits(given),
            metrics_token=_token(given, "METRICS_TOKEN"),
            admin_token=_token(given, "ADMIN_TOKEN"),
            events_per_player=_number(
                given, "EVENTS_PER_PLAYER", DEFAULT_EVENTS_PER_PLAYER, 1, 10**12
            ),
            oidc_audiences=_oidc(given),
            daily_time_zone=_time_zone(given.get("DAILY_TIME_ZONE", "UTC")),
            read_token=_read_token(given),
            languages=_languages(given.get("LANGUAGES")),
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


def _choice(given: Mapping[str, str], name: str, *choices: str) -> str:
    """The first choice is the default."""
    chosen = given.get(name, choices[0]).lower()
    if chosen not in choices:
        raise BadSetting(name, f"must be {' or '.join(choices)}, not {given[name]!r}")
    return chosen


def _rate_limits(given: Mapping[str, str]) -> RateLimits | None:
    limits = RateLimits(
        requests=_number(given, "REQUESTS_PER_MINUTE", 3000, 1, 10**9),
        searches=_number(given, "SEARCHES_PER_MINUTE", 300, 1, 10**9),
        new_players=_number(given, "NEW_PLAYERS_PER_MINUTE", 120, 1, 10**9),
        work=_number(given, "WORK_PER_MINUTE", DEFAULT_WORK, 1, 10**12),
        challenges=_number(given, "CHALLENGES_PER_MINUTE", DEFAULT_CHALLENGES, 1, 10**9),
        store=_redis_url(given["RATE_LIMIT_URL"]) if "RATE_LIMIT_URL" in given else None,
    )
    return limits if _choice(given, "RATE_LIMIT", "on", "off") == "on" else None


def _oidc(given: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    issuers = _words(given.get("OIDC_ISSUER", "").replace(";", ","))
    groups = [_words(group) for group in given.get("OIDC_AUDIENCES", "").rstrip(";").split(";")]
    if not issuers and not any(groups):
        return {}
    issuers = tuple(map(_issuer, issuers or [""]))
    if len(groups) != len(issuers) or not all(groups):
        requirement = "must list each issuer's client ids, in order, with ; between issuers"
        counts = f"{count_of(len(issuers), 'issuer')}, {count_of(sum(map(bool, groups)), 'group')}"
        raise BadSetting("OIDC_AUDIENCES", f"{requirement} (found {counts})")
    audiences: dict[str, tuple[str, ...]] = {}
    for issuer, group in zip(issuers, groups, strict=True):
        audiences[issuer] = audiences.get(issuer, ()) + group
    return audiences


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").split())


def _issuer(text: str) -> str:
    issuer = text.removesuffix("/.well-known/openid-configuration")
    with suppress(ValueError):
        if is_safe_url(issuer):
            return issuer.rstrip("/")
    raise BadSetting("OIDC_ISSUER", f"must be an https:// URL, not {issuer!r}")


def _redis_url(text: str) -> str:
    url = re.sub("^valkey", "redis", text)  # They speak one protocol.
    with suppress(ValueError):
        if url.startswith("redis") and "host" in parse_url(url):  # type: ignore[no-untyped-call]
            return url
    raise BadSetting("RATE_LIMIT_URL", "must be a URL such as redis://host:6379")


def _token(given: Mapping[str, str], name: str) -> str | None:
    token = given.get(name)
    if token and not re.fullmatch(f"[!-~]{{{MIN_TOKEN_LENGTH},}}", token):
        requirement = f"must be at least {MIN_TOKEN_LENGTH} ASCII characters, with no spaces"
        raise BadSetting(name, f"{requirement}; make one with `openssl rand -hex 32`")
    return token


def _read_token(given: Mapping[str, str]) -> str | None:
    token = _token(given, "READ_TOKEN")
    if token and token in (given.get("ADMIN_TOKEN"), given.get("METRICS_TOKEN")):
        raise BadSetting("READ_TOKEN", "must differ from the other tokens, to open only the feed")
    return token


def _languages(folder: str | None) -> Languages:
    try:
        return Languages(read_folder(Path(folder).expanduser()) if folder else {})
    except (BadTranslation, OSError) as fault:
        raise BadSetting("LANGUAGES", f"must be a folder of translations: {fault}") from None


def _time_zone(text: str) -> tzinfo:
    if text.lower() == "utc":
        return UTC
    if zone := clock.zone_named(text):
        return zone
    requirement = "must be an IANA time zone, such as Europe/Paris"
    raise BadSetting("DAILY_TIME_ZONE", f"{requirement}, not {text!r}")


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
    # Browsers leave a default port out of the origin that they send.
    return tuple(re.sub(r"^(http://.*):80$|^(https://.*):443$", r"\1\2", each) for each in origins)
