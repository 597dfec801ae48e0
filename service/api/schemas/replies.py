"""The shapes of replies. Each docstring describes its reply in the spec."""

from typing import Any

from marshmallow import EXCLUDE, Schema, fields

from service.api.problems import CODES
from service.api.schemas.fields import about
from service.api.schemas.requests import OptionsSchema
from service.engine.game import STATUSES
from service.engine.history import EVENT_TYPES
from service.engine.moves import PILE_KINDS
from service.engine.solving import VERDICTS
from service.games import VARIANTS

_ANY_OPTION_VALUE = ["boolean", "integer", "string"]


class ReplySchema(Schema):
    class Meta:
        unknown = EXCLUDE  # Later releases add fields, so the spec must not forbid more.


def always(kind: Any, description: str, *inner: Any, null: bool = False, **keywords: Any) -> Any:
    """A field that every such reply has."""
    return kind(*inner, required=True, allow_none=null, metadata=about(description, **keywords))


def list_of(item: type[Schema], description: str) -> Any:
    return always(fields.List, description, fields.Nested(item))


def cards(description: str) -> Any:
    return always(fields.List, description, fields.String())


def nullable_move(description: str) -> Any:
    # Written out, since a nullable reference would need an anyOf, which generators make awkward.
    types = {"from": "string", "to": "string", "count": "integer"}
    field = always(fields.Raw, description, null=True, type="object")
    field.metadata["properties"] = {name: {"type": kind} for name, kind in types.items()}
    field.metadata["required"] = list(types)
    return field


class MoveSchema(ReplySchema):
    source = fields.String(data_key="from", required=True, metadata=about("A pile's id."))
    to = always(fields.String, "A pile's id.")
    count = always(fields.Integer, "How many cards move, from the top.")


class PillowSchema(ReplySchema):
    pile = always(fields.String, "The pile whose top four cards became the pillow.")
    card = always(fields.String, "The pillow, such as `5P`.")
    replaced = cards("The four cards that it replaced, bottom first.")


class PlayedMoveSchema(MoveSchema):
    cards = cards("The cards that moved, bottom first, as they lie when face up.")
    turned_up = always(fields.String, "The card that turned up in `from`.", null=True)
    pillows = list_of(PillowSchema, "Pillows made, on `to` or by uncovering four in `from`.")


class PileSlotSchema(ReplySchema):
    id = always(fields.String, "The name to use in moves.")
    kind = always(fields.String, "What the pile is for.", enum=list(PILE_KINDS))


class PileSchema(PileSlotSchema):
    face_down = always(fields.Integer, "How many face-down cards lie under `cards`.")
    cards = cards("The face-up cards, bottom first: rank then suit, as in `TH`. `5P` is a pillow.")


class GameSummarySchema(ReplySchema):
    id = always(fields.String, "Random: it says nothing about the deal.")
    variant = always(fields.String, "Which game.", enum=list(VARIANTS))
    options = fields.Nested(OptionsSchema, required=True)
    seed = always(fields.String, "Null while the deal is secret, and for a `deck`.", null=True)
    deal_is_secret = always(fields.Boolean, "The server chose a deal that still hides cards.")
    status = always(fields.String, "`won` and `resigned` are final.", enum=list(STATUSES))
    version = always(fields.Integer, "How many events the game has. It only grows.")
    move_count = always(fields.Integer, "How many moves are in effect.")
    score = always(fields.Integer, "Null in a game without a score.", null=True)
    redeals_left = always(fields.Integer, "Null with no limit, or no stock.", null=True)
    created_at = always(fields.DateTime, "When the game was dealt.")
    updated_at = always(fields.DateTime, "When it reached this version.")


class TableSchema(GameSummarySchema):
    can_undo = always(fields.Boolean, "Whether an undo would succeed.")
    can_redo = always(fields.Boolean, "Whether a redo would succeed.")
    can_finish = always(fields.Boolean, "Whether `finish` would win the game.")
    piles = list_of(PileSchema, "Every pile, empty ones too.")
    legal_moves = list_of(MoveSchema, "Every legal move. Each can be posted as it is.")


class GameSchema(TableSchema):
    """The game."""

    played = fields.List(
        fields.Nested(PlayedMoveSchema), metadata=about("After a change: the moves made, in order.")
    )
    undone = fields.List(
        fields.Nested(PlayedMoveSchema),
        metadata=about("After a change: the moves taken back, latest first, each as it was made."),
    )
    token = fields.String(metadata=about("After a create with no token: the new player's."))


class PageSchema(ReplySchema):
    next_cursor = always(fields.String, "Pass it as `cursor`. Null on the last page.", null=True)


class GamePageSchema(PageSchema):
    """A page of games."""

    items = list_of(GameSummarySchema, "Newest first.")


class EventSchema(ReplySchema):
    version = always(fields.Integer, "The game's version after this event.")
    type = always(fields.String, "What happened.", enum=list(EVENT_TYPES))
    move = nullable_move("The move, for a `move`.")
    steps = always(fields.Integer, "The moves covered by an undo, redo or restart.", null=True)
    at = always(fields.DateTime, "When it was stored.")


class EventPageSchema(PageSchema):
    """A page of events."""

    items = list_of(EventSchema, "Oldest first, undone moves included.")


class HintSchema(ReplySchema):
    """The hint."""

    move = nullable_move("The move to make. Null when nothing useful is left, or the game is over.")
    explanation = always(fields.String, "Why, in a sentence that names no unseen card.")
    verdict = always(fields.String, "`unwinnable` is a proof.", enum=list(VERDICTS))
    moves_to_win = always(fields.Integer, "The length of the winning line.", null=True)
    undos_to_winnable = always(
        fields.Integer, "The fewest undos back to a position known to be winnable.", null=True
    )
    win_chance = always(
        fields.Float,
        "From 0 to 1: an estimate of winning by this move and then hints of this mode, with no "
        "undo. Null for a perfect hint with no verdict.",
        null=True,
    )
    version = always(fields.Integer, "The version of the game that the hint is for.")


class SolutionSchema(ReplySchema):
    """The solver's answer."""

    verdict = always(fields.String, "`unwinnable` is a proof.", enum=list(VERDICTS))
    moves = list_of(MoveSchema, "With `winnable`, the moves that win. Otherwise empty.")


class ExportSchema(ReplySchema):
    """A body that `POST /v1/games` accepts."""

    variant = always(fields.String, "Which game.", enum=list(VARIANTS))
    options = fields.Nested(OptionsSchema, required=True)
    seed = fields.String(metadata=about("Present if the game has a seed."))
    deck = fields.List(fields.String(), metadata=about("Present if it has none."))
    moves = list_of(MoveSchema, "The moves in effect.")


class PlayerSchema(ReplySchema):
    """The new player."""

    id = always(fields.String, "Names the player to an admin. It is no secret.")
    token = always(fields.String, "The bearer token. It is shown only this once.")


class PlayerRecordSchema(ReplySchema):
    variant = always(fields.String, "Which game.", enum=list(VARIANTS))
    played = always(fields.Integer, "Games dealt, finished or not.")
    won = always(fields.Integer, "Games won.")
    best_score = always(fields.Integer, "The highest score that any of them stands at.", null=True)
    fewest_moves = always(fields.Integer, "The shortest win.", null=True)


class StatsSchema(ReplySchema):
    """The player's record."""

    items = list_of(PlayerRecordSchema, "One for each variant.")


class VariantOptionSchema(ReplySchema):
    name = always(fields.String, "Its key in `options`.")
    description = always(fields.String, "What it does.")
    type = always(fields.String, "Its JSON type.", enum=_ANY_OPTION_VALUE)
    default = always(fields.Raw, "Its value when left out.", null=True)
    values = always(fields.List, "Every value it takes.", fields.Raw(allow_none=True))


class VariantSchema(ReplySchema):
    id = always(fields.String, "The name to use as `variant`.", enum=list(VARIANTS))
    name = always(fields.String, "The name to show.")
    rules = always(fields.List, "The rules in words, a paragraph each.", fields.String())
    hides_cards = always(fields.Boolean, "If false, a fair hint is the same as a perfect one.")
    options = list_of(VariantOptionSchema, "Its options.")
    piles = list_of(PileSlotSchema, "Its piles.")


class VariantsSchema(ReplySchema):
    """The games on offer."""

    items = list_of(VariantSchema, "One for each game.")
    hint_modes = always(
        fields.List, "Which of `perfect` and `fair` this server gives.", fields.String()
    )


class HealthSchema(ReplySchema):
    """All is well."""

    status = always(fields.String, "Always `ok`.")


class FieldErrorSchema(ReplySchema):
    field = always(fields.String, "A dotted path, such as `moves.2.to`.")
    message = always(fields.String, "What is wrong with it.")


class ProblemSchema(ReplySchema):
    type = always(fields.String, "Always `about:blank`: use `code`.")
    title = always(fields.String, "The name of the HTTP status.")
    status = always(fields.Integer, "The HTTP status.")
    code = always(fields.String, "A stable name for the problem.", enum=list(CODES))
    detail = always(fields.String, "A sentence to show to a person.")
    reason = fields.String(metadata=about("With `illegal_move`: a stable name for the rule."))
    index = fields.Integer(metadata=about("With a list of moves: the one that failed, from 0."))
    version = fields.Integer(metadata=about("With `stale_version`: the current version."))
    errors = fields.List(fields.Nested(FieldErrorSchema), metadata=about("With `invalid_request`."))
    retry_after = fields.Integer(metadata=about("With `rate_limited`: the seconds to wait."))
    request_id = fields.String(metadata=about("With `internal_error`: finds it in the log."))
