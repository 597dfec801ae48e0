"""The games, and `new_game` to play them from Python. This needs neither Flask nor a database."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from service.engine.cards import read_deck, shuffle
from service.engine.definition import CHOOSABLE
from service.engine.errors import IllegalMove, InvalidInput, Problem, quote
from service.engine.game import Deal, Game
from service.engine.goals import GivenGoal
from service.engine.moves import Move, MoveRequest
from service.engine.options import Option
from service.engine.variant import Variant
from service.games.defined import shipped
from service.games.freecell import FreeCell
from service.games.klondike import Klondike
from service.games.pyramid import Pyramid
from service.games.sleeping_jacks import SleepingJacks
from service.games.spider import Spider
from service.games.tripeaks import TriPeaks

__all__ = ["VARIANTS", "IllegalMove", "Problem", "new_game"]

# The schemas, the spec and the command line are built from this when they are imported.
_CODED: list[Variant[Any]] = [
    Klondike(),
    SleepingJacks(),
    FreeCell(),
    Spider(),
    Pyramid(),
    TriPeaks(),
]
VARIANTS: dict[str, Variant[Any]] = {game.id: game for game in (*_CODED, *shipped())}
EFFECT_TYPES = [*dict.fromkeys(kind for game in VARIANTS.values() for kind in game.effect_types)]


def new_game(
    variant: str | Variant[Any],
    *,
    seed: str | int | None = None,
    deck: Sequence[str] | None = None,
    options: Mapping[str, object] | None = None,
    goal: GivenGoal = None,
    setup: Sequence[Move | MoveRequest] = (),
) -> Game:
    """Deal a game from either a seed or a deck. Raises a Problem that names any bad argument.

    >>> game = new_game("klondike", seed=1)
    >>> game.move(game.legal_moves()[0])
    >>> game.played[-1].cards
    ('2D', 'KH', '3C')
    """
    rules = find_variant(variant) if isinstance(variant, str) else variant
    if (seed is None) == (deck is None):
        raise InvalidInput(("seed", "Give either a seed or a deck."))
    checked = rules.read_options(options or {})
    pack = rules.pack(checked)
    if deck is not None:
        rules.check_pack(deck, checked, "deck")
    cards = shuffle(pack, str(seed)) if deck is None else read_deck(deck, pack)
    return Game(Deal(rules, cards, checked).played_for(goal, setup))


def find_variant(name: str) -> Variant[Any]:
    """The game with this id, however it is spaced or capitalised. Raises InvalidInput."""
    if variant := VARIANTS.get(variant_id(name)):
        return variant
    raise no_such_variant(name)


def variant_id(typed: str) -> str:
    """`Forty Thieves` is `forty-thieves`."""
    return "-".join(typed.lower().replace("_", " ").split())


def no_such_variant(typed: str) -> InvalidInput:
    """The problem for an unknown game. It names the three that are spelt most like it."""
    nearest = " or ".join(get_close_matches(variant_id(typed[:40]), VARIANTS, cutoff=0))
    message = f"No game is called {quote(typed)}; try {nearest}. GET /v2/variants lists all."
    return InvalidInput(("variant", message))


def all_options() -> list[Option]:
    """Every game's options, one for each name, as the spec and the command line offer them.

    Games may share a name, each with values of its own, but not with another type.
    """
    by_name = defaultdict(list)
    for variant in VARIANTS.values():
        for option in variant.options:
            by_name[option.name].append((variant.name, option))
    for name, setting in CHOOSABLE.items():
        option = Option(name, setting.description, None, setting.values)
        by_name[name].append(("A defined game", option))
    return [_combined(name, uses) for name, uses in by_name.items()]


def _combined(name: str, uses: list[tuple[str, Option]]) -> Option:
    options = [option for _, option in uses]
    if len({option.type for option in options}) > 1:
        games = f"{uses[0][0]} and {next(game for game, it in uses if it.type != options[0].type)}"
        raise TypeError(f"{games} give the option {name!r} different types. Rename one.")
    values: Any = tuple(dict.fromkeys(value for option in options for value in option.values))
    if any(isinstance(option.values, range) for option in options):
        values = range(min(values), max(values) + 1)
    first_to_say = {option.description: game for game, option in reversed(uses)}
    description = " ".join(f"{game}: {said}" for said, game in reversed(first_to_say.items()))
    return Option(name, description, None, values, any(option.nullable for option in options))
