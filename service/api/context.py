"""What the routes need from the running application."""

from dataclasses import dataclass

from flask import current_app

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
