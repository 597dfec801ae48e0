"""A game as its player sees it: the reply's schema, and the JSON. Only the table is read."""

from collections.abc import Mapping
from typing import Any

from marshmallow import EXCLUDE, fields

from service.api.parsing import RequestSchema
from service.api.replies import Json, ReplySchema, about, always, cards, list_of
from service.clock import timestamp
from service.engine.coach import HINT_MODES
from service.engine.game import STATUSES
from service.engine.moves import Effect, Move, PlayedMove
from service.engine.options import Option, OptionValue
from service.games import EFFECT_TYPES, VARIANTS, all_options
from service.rows import ChallengeRow, GameRow, RecordRow, ResultRow, RulesRow
from service.usecases.replay import SavedGame, deal_is_secret, listed_options

_PILE_KINDS = dict.fromkeys(slot.kind for game in VARIANTS.values() for slot in game.layout)


def _option_field(option: Option) -> fields.Raw:
    description, keywords = option.description, dict[str, Any](type=option.type)
    if isinstance(option.values, range):
        description += f" Today: from {option.values[0]} to {option.values[-1]}."
    elif option.type != "boolean":
        keywords["enum"] = list(option.values)
    return fields.Raw(allow_none=option.nullable, metadata=about(description, **keywords))


# It gathers every game's options. The game itself checks the values, and refuses another's.
OptionsSchema = RequestSchema.from_dict(
    {option.name: _option_field(option) for option in all_options()}, name="OptionsSchema"
)


class GivenOptions(fields.Nested):
    """A request's `options`, which the game itself checks."""

    def __init__(self) -> None:
        super().__init__(OptionsSchema)

    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> Any:
        # The game refuses an unknown name, whatever its value, and says which options it has.
        known = self.schema.load(value, unknown=EXCLUDE)
        return known | {name: True for name in value if name not in self.schema.fields}


class MoveSchema(ReplySchema):
    source = fields.String(data_key="from", required=True, metadata=about("A pile's id."))
    to = always(fields.String, "A pile's id.")
    count = always(fields.Integer, "How many cards move, from the top.")


class PillowSchema(ReplySchema):
    pile = always(fields.String, "The pile whose top four cards became the pillow.")
    card = always(fields.String, "The pillow, such as `5P`.")
    replaced = cards("The four cards that it replaced, bottom first.")


class EffectSchema(ReplySchema):
    type = always(
        fields.String,
        "`move` takes as many cards as `cards` off the top of `from`, face-down ones if that is "
        "the stock, and puts `cards` on `to`, face down if that is the stock. `turn_up` shows the "
        "top face-down card of `from`. `pillow` replaces its top four cards with the one.",
        enum=EFFECT_TYPES,
    )
    source = fields.String(data_key="from", required=True, metadata=about("A pile's id."))
    to = always(fields.String, "A pile's id. It differs from `from` only in a `move`.")
    cards = cards("Bottom first, as they lie when face up.")


class PlayedMoveSchema(MoveSchema):
    cards = cards("The cards that moved, bottom first, as they lie when face up.")
    turned_up = always(fields.String, "The card that turned up in `from`.", null=True)
    pillows = list_of(PillowSchema, "Pillows made, on `to` or by uncovering four in `from`.")
    effects = list_of(EffectSchema, "All that happened, in order. Applying them needs no rules.")


class PileNameSchema(ReplySchema):
    id = always(fields.String, "The name to use in moves.")
    kind = always(fields.String, "What the pile is for.", enum=list(_PILE_KINDS))


class PileSchema(PileNameSchema):
    face_down = always(fields.Integer, "How many face-down cards lie under `cards`.")
    cards = cards("The face-up cards, bottom first: rank then suit, as in `TH`. `5P` is a pillow.")


class AllowSchema(ReplySchema):
    undo = always(fields.Boolean, "Whether undo and restart are allowed.")
    hints = always(fields.String, "The server may allow less.", enum=list(HINT_MODES))


class GameSummarySchema(ReplySchema):
    id = always(fields.String, "Random: it says nothing about the deal.")
    variant = always(fields.String, "Which game.", enum=list(VARIANTS))
    options = fields.Nested(OptionsSchema, required=True)
    allow = fields.Nested(AllowSchema, required=True)
    difficulty = always(
        fields.String,
        "The deal's rating, if one was asked for: `easy`, `medium` or `hard`. On a busy server it "
        "may be another than that, or null.",
        null=True,
    )
    challenge_id = always(fields.String, "The challenge that dealt it, if one did.", null=True)
    practice = always(fields.Boolean, "Whether it is on that challenge's deal, but is no attempt.")
    offline = always(fields.Boolean, "Whether it was dealt with its deck, and takes `events`.")
    seed = always(fields.String, "Null while the deal is secret, and for a `deck`.", null=True)
    deal_is_secret = always(fields.Boolean, "It still hides cards, or its challenge is open.")
    status = always(fields.String, "`won` and `resigned` are final.", enum=list(STATUSES))
    version = always(fields.Integer, "How many events the game has. It only grows.")
    move_count = always(fields.Integer, "How many moves are in effect.")
    score = always(fields.Integer, "Null in a game without a score.", null=True)
    redeals_left = always(fields.Integer, "Null with no limit, or no stock.", null=True)
    hints_used = always(
        fields.Integer,
        "The earlier versions at which a hint or solution was given. Null for a game stored before "
        "this was counted.",
        null=True,
    )
    undos_used = always(fields.Integer, "How many undos and restarts it has had.")
    play_seconds = always(
        fields.Integer, "The time between its events, each gap at most 120 s. 0 unless `timed`."
    )
    timed = always(fields.Boolean, "False once an event came late, or with a wrong time.")
    created_at = always(fields.DateTime, "When the game was dealt.")
    updated_at = always(fields.DateTime, "When it reached this version.")


class TableSchema(GameSummarySchema):
    deck = always(
        fields.List, "Of an offline game: every card, in dealing order.", fields.String(), null=True
    )
    can_undo = always(fields.Boolean, "Whether an undo would succeed.")
    can_redo = always(fields.Boolean, "Whether a redo would succeed.")
    can_finish = always(fields.Boolean, "Whether `finish` would win the game.")
    piles = list_of(PileSchema, "Every pile, empty ones too.")
    legal_moves = list_of(MoveSchema, "Every legal move. Each can be posted as it is.")
    safe_moves = list_of(
        MoveSchema, "Moves to the foundations that never cost the win, as a batch."
    )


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


def move_json(move: Move) -> Json:
    """As MoveSchema."""
    return {"from": move.source, "to": move.target, "count": move.size}


def summary_json(row: GameRow) -> Json:
    """As GameSummarySchema. It needs no replay."""
    return _summary_json(row, deal_is_secret(row))


def _summary_json(row: GameRow, is_secret: bool) -> Json:
    return {
        "id": row.id,
        "variant": row.variant,
        "options": stored_options(row),
        "allow": {"undo": row.allow_undo, "hints": row.allow_hints},
        "difficulty": row.difficulty,
        "challenge_id": row.challenge_id,
        "practice": row.practice is not None,
        "offline": row.is_offline,
        "seed": None if is_secret else row.seed,
        "deal_is_secret": is_secret,
        "status": row.status,
        "version": row.version,
        "move_count": row.move_count,
        "score": row.score,
        "redeals_left": row.redeals_left,
        "hints_used": row.hints_used,
        "undos_used": row.undos_used,
        "play_seconds": row.play_seconds or 0,
        "timed": row.play_seconds is not None,
        "created_at": timestamp(row.created_at),
        "updated_at": timestamp(row.updated_at),
    }


def stored_options(
    row: GameRow | RecordRow | ResultRow | ChallengeRow | RulesRow,
) -> Mapping[str, OptionValue]:
    """As OptionsSchema."""
    return listed_options(row)


def game_json(saved: SavedGame) -> Json:
    """As TableSchema."""
    game = saved.game
    room = game.room
    return {
        **_summary_json(saved.row, saved.is_secret),
        "deck": game.deal.deck if saved.row.is_offline else None,
        "can_undo": saved.row.allow_undo and room > 0 and bool(game.history.moves),
        "can_redo": room > 0 and bool(game.history.redoable),
        "can_finish": room > 0 and game.table.can_finish(room),
        "piles": [
            {"id": pile_id, "kind": kind, "face_down": face_down, "cards": cards}
            for pile_id, kind, face_down, cards in game.piles()
        ],
        "legal_moves": list(map(move_json, game.legal_moves())),
        "safe_moves": list(map(move_json, game.table.safe_moves()[:room])),
    }


def changed_json(saved: SavedGame) -> Json:
    """As GameSchema, with what the change did."""
    return {
        **game_json(saved),
        "played": list(map(played_json, saved.game.played)),
        "undone": list(map(played_json, saved.game.undone)),
    }


def played_json(played: PlayedMove) -> Json:
    """As PlayedMoveSchema."""
    return {
        **move_json(played.move),
        "cards": played.cards,
        "turned_up": played.turned_up,
        "pillows": [
            {"pile": effect.source, "card": effect.cards[0], "replaced": effect.replaced}
            for effect in played.effects
            if effect.type == "pillow"
        ],
        "effects": list(map(effect_json, played.effects)),
    }


def effect_json(effect: Effect) -> Json:
    """As EffectSchema."""
    return {"type": effect.type, "from": effect.source, "to": effect.target, "cards": effect.cards}
