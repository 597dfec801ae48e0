"""The route that advises on any position."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from marshmallow import ValidationError, fields, validates_schema

from service.api.context import database, player, services
from service.api.game_view import GivenOptions, MoveSchema
from service.api.games import DealText
from service.api.goals import GoalRequestSchema
from service.api.hints import HintSchema, require_allowed
from service.api.parsing import BoundedList, Name, RequestSchema, Text, VariantName, Whole
from service.api.replies import Json, always
from service.api.routing import Blueprint
from service.engine.coach import Hint
from service.engine.definition import MAX_PASSES
from service.engine.errors import quote
from service.engine.given import GivenPile
from service.engine.history import MAX_EVENTS
from service.engine.moves import Move
from service.engine.variant import Variant
from service.hints.positions import Puzzle, advise, aimed, read_puzzle
from service.usecases.help_rules import attempts_at_table, count_help
from service.usecases.players import identify
from service.usecases.variants import read_variant

blueprint = Blueprint("analysis", "", "Advice on a position from anywhere.")

_MAX_CARDS = 104  # Two packs.


class GivenPileSchema(RequestSchema):
    id = Name("As in `GET /v2/variants`. One left out is empty.", required=True)
    kind = Text("Ignored, so that a game's piles can be sent as they are.")
    face_down = Whole(0, _MAX_CARDS, "Left out: as many as `hidden_cards`.")
    cards = BoundedList(Text(), 0, _MAX_CARDS, "The face-up cards, bottom first.")
    hidden_cards = BoundedList(
        Text(), 0, _MAX_CARDS, "The face-down cards if all are known, bottom first."
    )


class PositionSchema(RequestSchema):
    variant = VariantName(required=True)
    options = GivenOptions()
    deal_text = DealText("A deal or a game in progress, as another program writes it.")
    piles = BoundedList(fields.Nested(GivenPileSchema), 0, 60, "In place of `deal_text`.")
    redeals_left = Whole(0, MAX_PASSES - 1, "Left out: as at the deal.")
    goal = fields.Nested(GoalRequestSchema)
    score = Whole(-MAX_EVENTS, MAX_EVENTS, "So far, for a `goal`. Left out: as at the deal.")
    move_count = Whole(0, MAX_EVENTS, "So far, for a `goal`. Left out: 0.")

    @validates_schema
    def check_source_of_position(self, body: dict[str, Any], **_: Any) -> None:
        if bool(body.get("deal_text")) == bool(body.get("piles")):
            raise ValidationError("Give either deal_text or piles.", "piles")
        ids = [pile["id"] for pile in body.get("piles", ())]
        if doubled := next((each for each in ids if ids.count(each) > 1), None):
            raise ValidationError(f"{quote(doubled)} is given twice.", "piles")


class AdviceSchema(HintSchema):
    """The advice."""

    class Meta(HintSchema.Meta):
        exclude = ("version", "undos_to_winnable")

    moves = always(
        list[MoveSchema],
        "Make them all before asking again. With `winnable`, a whole win.",
        of=None,
    )


@blueprint.operation(
    "POST", "/analysis", AdviceSchema, body=PositionSchema, errors=("hints_disabled",)
)
def analyse_position(body: dict[str, Any]) -> Json:
    """Ask about any position

    Nothing is stored. With every card known, `moves` is a whole winning line if there is one.
    Otherwise the advice is fair, and runs to the next card seen or step that cannot be taken back.
    Once you have seen the stock's cards, give them as its `hidden_cards`.
    A table from your unfinished attempt at a challenge gets only the help that the attempt allows.
    """
    caller = player()
    identify(database(), caller)
    puzzle = puzzle_in(read_variant(database(), body["variant"]), body)
    mode = "perfect" if puzzle.is_known else "fair"
    require_allowed(mode)
    helped = attempts_at_table(database(), caller, puzzle.variant.id, puzzle.position.table, mode)
    advice = services().searches.run(
        caller, partial(advise, puzzle), charge=caller.allowance.spend_search
    )
    count_help(database(), caller, helped)
    return advice_json(*advice)


def puzzle_in(variant: Variant[Any], body: dict[str, Any]) -> Puzzle:
    """From a loaded PositionSchema. Raises InvalidInput for a position that could not arise."""
    piles = {}
    for pile in body.get("piles", ()):
        hidden = pile.get("hidden_cards", ())
        piles[pile["id"]] = GivenPile(
            pile.get("cards", ()), pile.get("face_down", len(hidden)), hidden
        )
    given = body.get("deal_text") or piles
    puzzle = read_puzzle(variant, body.get("options", {}), given, body.get("redeals_left"))
    return aimed(puzzle, body.get("goal"), body.get("score"), body.get("move_count", 0))


def advice_json(hint: Hint, moves: Sequence[Move]) -> Json:
    """As AdviceSchema."""
    return AdviceSchema.show(hint) | {"moves": list(map(MoveSchema.show, moves))}
