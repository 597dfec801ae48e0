"""The games that are only a definition: those in `shipped/`, and any that an operator adds."""

import json
from dataclasses import replace
from functools import lru_cache
from importlib.resources import files
from typing import Any

from service.engine.definition import CHOOSABLE, Definition, read_definition
from service.engine.errors import InvalidInput
from service.engine.options import Option, Options
from service.engine.tableau import Tableau
from service.engine.variant import Variant
from service.games.defined.aiming import ColumnsAimer
from service.games.defined.coach import DefinedCoach
from service.games.defined.solver import DefinedSolver
from service.games.defined.words import family_of, rules_in_words


class DefinedVariant(Variant[Tableau]):
    definition: Definition
    solver = DefinedSolver()
    coach = DefinedCoach()
    aimer = ColumnsAimer[Tableau]()

    def __init__(self, definition: Definition) -> None:
        self.definition, self.id, self.name = definition, definition.id, definition.name
        self.family, self.rulebook = family_of(definition), rules_in_words(definition)
        self.options = tuple(_option(definition, *each) for each in definition.options)
        if definition.foundations == "up":
            self.target_aliases += ("foundation",)
        if definition.stock_to == "columns":
            self.target_aliases += ("columns",)

    def empty_table(self, options: Options) -> Tableau:
        chosen: dict[str, Any] = dict(options)
        return Tableau(replace(self.definition, **chosen) if chosen else self.definition)


class AddedVariant(DefinedVariant):
    """An operator's game. `text` is its definition as it is stored."""

    def __init__(self, definition: Definition) -> None:
        super().__init__(definition)
        self.text = json.dumps(definition.written, ensure_ascii=False, separators=(",", ":"))


@lru_cache(maxsize=512)  # More than a database holds.
def added_variant(text: str) -> AddedVariant:
    """From a stored definition. Raises InvalidInput if that cannot be read."""
    try:
        return AddedVariant(read_definition(json.loads(text)))
    except (ValueError, RecursionError):
        raise InvalidInput(("definition", "Must be JSON.")) from None


def stored_definition(variant: Variant[Any]) -> str | None:
    """What a game or a challenge keeps of its rules. None if they are built in."""
    return variant.text if isinstance(variant, AddedVariant) else None


def _option(definition: Definition, name: str, choices: tuple[Any, ...]) -> Option:
    values = tuple(each for each in choices if each is not None)
    description = CHOOSABLE[name].description
    return Option(name, description, getattr(definition, name), values, nullable=None in choices)


def shipped() -> list[DefinedVariant]:
    """In order of id."""
    found = sorted((files(__name__) / "shipped").iterdir(), key=lambda file: file.name)
    return [DefinedVariant(read_definition(json.loads(file.read_bytes()))) for file in found]
