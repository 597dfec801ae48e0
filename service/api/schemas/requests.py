"""Request bodies and queries."""

from typing import Any

from marshmallow import ValidationError, fields, validate, validates_schema

from service.api.schemas.fields import (
    BoundedList,
    Choice,
    Flag,
    Name,
    RequestSchema,
    Seed,
    Text,
    VariantName,
    about,
)
from service.engine.cards import MAX_SEED_LENGTH
from service.engine.game import STATUSES
from service.engine.history import MAX_EVENTS
from service.engine.options import Option
from service.games import VARIANTS
from service.play.reading import MAX_PAGE_SIZE


def _option_field(game: str, option: Option) -> fields.Raw:
    keywords: dict[str, Any] = {"type": option.type}
    if isinstance(option.values, range):
        keywords |= {"minimum": option.values[0], "maximum": option.values[-1]}
    elif option.type != "boolean":
        keywords["enum"] = list(option.values)
    return fields.Raw(
        allow_none=option.nullable, metadata=about(f"{game}: {option.description}", **keywords)
    )


# It gathers every game's options. The game itself checks the values, and refuses another's.
OptionsSchema = RequestSchema.from_dict(
    {
        option.name: _option_field(variant.name, option)
        for variant in VARIANTS.values()
        for option in variant.options
    },
    name="OptionsSchema",
)


class MoveRequestSchema(RequestSchema):
    source = Name(data_key="from", required=True, metadata=about("The pile to take cards from."))
    target = Name(
        data_key="to",
        required=True,
        metadata=about("The pile to put them on. In Klondike, `foundation` is the card's own."),
    )
    size = fields.Integer(
        data_key="count",
        strict=True,
        allow_none=True,
        validate=validate.Range(min=1),
        metadata=about("How many cards. Left out: the only legal count, or the whole stack."),
    )


class BatchSchema(RequestSchema):
    moves = BoundedList(fields.Nested(MoveRequestSchema), 1, MAX_EVENTS, required=True)


class NewGameSchema(RequestSchema):
    variant = VariantName(required=True)
    options = fields.Nested(OptionsSchema)
    seed = Seed(
        allow_none=True,
        metadata=about(
            'The same seed always gives the same deal; 42 is "42".',
            type=["string", "integer"],
            maxLength=MAX_SEED_LENGTH,
        ),
    )
    deck = BoundedList(
        Text(), 0, 200, allow_none=True, metadata=about("Every card once, in dealing order.")
    )
    winnable = Flag(metadata=about("True asks for a random deal that the solver has won."))
    moves = BoundedList(
        fields.Nested(MoveRequestSchema),
        0,
        MAX_EVENTS,
        metadata=about("Moves to play from the deal. Needs `seed` or `deck`."),
    )

    @validates_schema
    def check_source_of_deal(self, body: dict[str, Any], **_: Any) -> None:
        given = [name for name in ("seed", "deck") if body.get(name) is not None]
        if body.get("moves") and not given:
            raise ValidationError("Needs a seed or a deck to be played on.", "moves")
        if body.get("winnable"):
            given.append("winnable")
        if len(given) > 1:
            raise ValidationError(f"Cannot be given together with {given[0]}.", given[1])


class StepsSchema(RequestSchema):
    steps = fields.Integer(
        strict=True,
        load_default=1,
        validate=validate.Range(min=1),
        metadata=about("How many moves."),
    )


class EmptySchema(RequestSchema):
    pass


class VersionQuery(RequestSchema):
    version = fields.Integer(
        validate=validate.Range(0, MAX_EVENTS + 1),
        metadata=about("An earlier `version` of the game. Left out: the latest."),
    )


class PageQuery(RequestSchema):
    limit = fields.Integer(
        load_default=50, validate=validate.Range(1, MAX_PAGE_SIZE), metadata=about("Items a page.")
    )
    cursor = Text(metadata=about("The `next_cursor` of the previous page."))


class GamesQuery(PageQuery):
    status = Choice(STATUSES, metadata=about("Only games with this status."))
    variant = VariantName()


class HintQuery(RequestSchema):
    mode = Choice(
        ("perfect", "fair"),
        load_default="perfect",
        metadata=about(
            "`perfect` looks at the real deal; `fair` only at cards the player has seen."
        ),
    )
