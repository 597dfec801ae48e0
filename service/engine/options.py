"""The options a game declares. The API's validation and its spec both come from these."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from service.engine.errors import InvalidInput

OptionValue = bool | int | str | None
Options = Mapping[str, OptionValue]


@dataclass(frozen=True)
class Option:
    """A choice made at the deal. A game stored before the option existed has its default."""

    name: str
    description: str
    default: OptionValue
    values: tuple[bool, ...] | tuple[int, ...] | tuple[str, ...] | range
    nullable: bool = False

    @property
    def type(self) -> str:
        """The JSON type of its values."""
        kind = type(self.values[0]) if self.values else int  # Only a count may be null alone.
        return {bool: "boolean", int: "integer", str: "string"}[kind]

    def read(self, given: object) -> OptionValue:
        """The value that `given` names. Raises InvalidInput if it names none."""
        if given is None and self.nullable:
            return None
        if isinstance(given, str):
            given = given.strip().lower()
        for value in self.values:
            # Python holds True equal to 1, so the type is compared too.
            if type(value) is type(given) and value == given:
                return value
        raise InvalidInput((f"options.{self.name}", f"Must be {self._allowed()}."))

    def _allowed(self) -> str:
        if isinstance(self.values, range):
            choices = [f"a whole number from {self.values[0]} to {self.values[-1]}"]
        else:
            choices = [json.dumps(value) for value in self.values]
        if self.nullable:
            choices.append("null")
        return " or ".join(choices)
