"""What the routes need from the running application."""

from dataclasses import dataclass
from typing import Any

from flask import current_app, request

from service.hints.searches import Searches
from service.settings import Settings
from service.storage.database import Database


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    searches: Searches


def services() -> Services:
    found: Services = current_app.extensions["solitaire"]
    return found


def database() -> Database:
    return services().database


def log_entry() -> dict[str, Any]:
    """The fields of this request's line in the log. Whatever is added is logged with it."""
    entry: dict[str, Any] = request.environ.setdefault("solitaire.log_entry", {})
    return entry
