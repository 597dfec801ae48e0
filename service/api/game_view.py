"""A game as its player sees it: the shapes of the replies. Only the table is read."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import Any, NamedTuple

from marshmallow import EXCLUDE, fields

from service.api.definitions import DefinitionSchema
from service.api.goals import GoalSchema, ProgressSchema
from service.api.parsing import RequestSchema
from service.api.replies import ReplySchema, about, always, sometimes, stored
from service.engine.coach import HINT_MODES
from service.engine.game import STATUSES
from service.engine.moves import Move
from service.engine.options import Option
from service.games import EFFECT_TYPES, VARIANTS, all_options
from service.rows import GameRow
from service.usecases.paging import Page
from service.usecases.records import counts_for_record
from service.usecases.replay import (
    SavedGame,
    deal_is_secret,
    listed_goal,
    listed_options,
    listed_setup,
)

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
    source = always(str, "A pile's id.", key="from")
    to = always(str, "A pile's id.", of="target")
    count = always(int, "How many cards move, from the top.", of="size")


class PillowSchema(ReplySchema):
    pile = always(str, "The pile whose top four cards became the pillow.", of="source")
    card = always(str, "The pillow, such as `5P`.", of=lambda effect: effect.cards[0])
    replaced = always(list[str], "The four cards that it replaced, bottom first.")


class EffectSchema(ReplySchema):
    type = always(
        str,
        "`move` takes as many cards as `cards` off the top of `from`, face-down ones if that is "
        "the stock, and puts `cards` on `to`, face down if that is the stock. `turn_up` shows the "
        "top face-down card of `from`. `pillow` replaces its top four cards with the one.",
        enum=EFFECT_TYPES,
    )
    source = always(str, "A pile's id.", key="from")
    to = always(str, "A pile's id. It differs from `from` only in a `move`.", of="target")
    cards = always(list[str], "Bottom first, as they lie when face up.")


class PlayedMoveSchema(ReplySchema):
    source = always(str, "A pile's id.", key="from", on="move")
    to = always(str, "A pile's id.", of="move.target")
    count = always(int, "How many cards move, from the top.", of="move.size")
    cards = always(list[str], "The cards that moved, bottom first, as they lie when face up.")
    turned_up = always(str | None, "The card that turned up in `from`.")
    pillows = always(
        list[PillowSchema],
        "Pillows made, on `to` or by uncovering four in `from`.",
        of=lambda played: [effect for effect in played.effects if effect.type == "pillow"],
    )
    effects = always(
        list[EffectSchema], "All that happened, in order. Applying them needs no rules."
    )


class PileNameSchema(ReplySchema):
    id = always(str, "The name to use in moves.")
    kind = always(str, "What the pile is for.", enum=list(_PILE_KINDS))


class PileSchema(PileNameSchema):
    face_down = always(int, "How many face-down cards lie under `cards`.")
    cards = always(
        list[str], "The face-up cards, bottom first: rank then suit, as in `TH`. `5P` is a pillow."
    )


class AllowSchema(ReplySchema):
    undo = always(bool, "Whether undo and restart are allowed.", of="allow_undo")
    hints = always(str, "The server may allow less.", enum=list(HINT_MODES), of="allow_hints")


class NumberedDealSchema(ReplySchema):
    source = always(str, "The program that numbers it.", of=lambda stored: stored.split()[0])
    number = always(str, "Without marks or leading zeros.", of=lambda stored: stored.split()[1])


class ListedGame(NamedTuple):
    """A game that has not been replayed. Its summary needs only its row."""

    row: GameRow


def listed_games(page: Page[GameRow]) -> list[ListedGame]:
    """The page's items, as a summary reads them."""
    return list(map(ListedGame, page.items))


def _is_secret(game: SavedGame | ListedGame) -> bool:
    return game.is_secret if isinstance(game, SavedGame) else deal_is_secret(game.row)


def _open_seed(game: SavedGame | ListedGame) -> str | None:
    return None if _is_secret(game) else game.row.seed


def open_setup(game: SavedGame | ListedGame) -> Sequence[Move] | None:
    """It is part of the deal, and as secret."""
    return listed_setup(game.row) if game.row.setup and not _is_secret(game) else None


def _offline_deck(saved: SavedGame) -> Sequence[str] | None:
    return saved.game.deal.deck if saved.row.is_offline else None


def _offline_definition(saved: SavedGame) -> Mapping[str, Any] | None:
    definition = saved.game.deal.variant.definition
    return definition.written if definition and saved.row.is_offline else None


def _can_undo(saved: SavedGame) -> bool:
    return saved.row.allow_undo and saved.game.room > 0 and bool(saved.game.history.moves)


def _can_redo(saved: SavedGame) -> bool:
    return bool(saved.game.history.redoable) and saved.game.room > 0


def _can_finish(saved: SavedGame) -> bool:
    room = saved.game.room
    return room > 0 and saved.game.table.can_finish(room)


class GameSummarySchema(ReplySchema):
    id = stored(str, "Random: it says nothing about the deal.")
    variant = stored(str, "Which game.", enum=list(VARIANTS))
    options = stored(OptionsSchema, of=listed_options)
    goal = stored(GoalSchema | None, "Null for the whole win.", of=listed_goal)
    allow = always(AllowSchema, of="row")
    difficulty = stored(
        str | None,
        "The deal's rating, if one was asked for: `easy`, `medium` or `hard`. On a busy server it "
        "may be another than that, or null.",
    )
    challenge_id = stored(str | None, "The challenge that dealt it, if one did.")
    daily = stored(date | None, "The date whose daily it stands in for.", of="stands_in_for")
    pack_id = stored(str | None, "The pack whose level it is.")
    level = stored(int | None, "That level's `number`.")
    par = stored(int | None, "That level's.")
    stars = stored(int | None, "What this game has earned at that level: 0 until it is won.")
    practice = always(
        bool,
        "Whether it is on that challenge's deal, but is no attempt.",
        of=lambda it: it.row.practice is not None,
    )
    counts_for_record = always(
        bool,
        "From its first move. Not a deal that you chose, a challenge or a goal.",
        of=lambda it: counts_for_record(it.row, has_begun=True),
    )
    offline = stored(
        bool, "Whether it was dealt with its deck, and takes `events`.", of="is_offline"
    )
    seed = always(str | None, "Null while the deal is secret, and for a `deck`.", of=_open_seed)
    deal_number = stored(NumberedDealSchema | None, "If it was dealt by one.")
    deal_is_secret = always(
        bool, "It still hides cards, or its challenge is not final.", of=_is_secret
    )
    status = stored(str, "`won` and `resigned` are final.", enum=list(STATUSES))
    version = stored(int, "How many events the game has. It only grows.")
    move_count = stored(int, "How many moves are in effect.")
    score = stored(int | None, "Null in a game without a score.")
    redeals_left = stored(int | None, "Null with no limit, or no stock.")
    hints_used = stored(
        int | None,
        "The earlier versions at which a hint or solution was given. Null for a game stored before "
        "this was counted.",
    )
    undos_used = stored(int, "How many undos and restarts it has had.")
    play_seconds = always(
        int,
        "The time between its events, each gap at most 120 s. 0 unless `timed`.",
        of=lambda it: it.row.play_seconds or 0,
    )
    timed = always(
        bool,
        "False once an event came late, or with a wrong time.",
        of=lambda it: it.row.play_seconds is not None,
    )
    created_at = stored(datetime, "When the game was dealt.")
    updated_at = stored(datetime, "When it reached this version.")


class TableSchema(GameSummarySchema):
    deck = always(
        list[str] | None, "Of an offline game: every card, in dealing order.", of=_offline_deck
    )
    definition = sometimes(DefinitionSchema, of=_offline_definition)
    setup = sometimes(list[MoveSchema], "Made before play. Not while it is secret.", of=open_setup)
    progress = always(ProgressSchema | None, "Null with no goal.", on="game")
    can_undo = always(bool, "Whether an undo would succeed.", of=_can_undo)
    can_redo = always(bool, "Whether a redo would succeed.", of=_can_redo)
    can_finish = always(bool, "Whether `finish` would win the game.", of=_can_finish)
    piles = always(list[PileSchema], "Every pile, empty ones too.", of=lambda it: it.game.piles())
    legal_moves = always(
        list[MoveSchema],
        "Every legal move. Each can be posted as it is.",
        of=lambda it: it.game.legal_moves(),
    )
    safe_moves = always(
        list[MoveSchema],
        "Moves to the foundations that never cost the win or the goal, as a batch.",
        of=lambda it: it.game.table.safe_moves()[: it.game.room],
    )


class GameSchema(TableSchema):
    """The game."""

    played = sometimes(
        list[PlayedMoveSchema], "After a change: the moves made, in order.", on="game"
    )
    undone = sometimes(
        list[PlayedMoveSchema],
        "After a change: the moves taken back, latest first, each as it was made.",
        on="game",
    )
    solution = sometimes(
        list[MoveSchema],
        "With a winnable offline deal, if perfect hints are allowed: a win from the deal.",
        of=None,
    )
    token = sometimes(str, "After a create with no token: the new player's.", of=None)
