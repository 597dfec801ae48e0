"""The shapes of a goal, in a request and in a reply. `parse_goal` is what checks one."""

from service.api.parsing import RequestSchema, Seed, Whole
from service.api.replies import ReplySchema, always, sometimes
from service.engine.history import MAX_EVENTS

_CARDS = "At least so many cards on the foundations, taken from TriPeaks' places, or in pillows."
_RANK = "With `cards`: only this rank counts. `A`, `2` to `9`, `T`, `J`, `Q` or `K`."
_SCORE = "At least this score."
_MAX_MOVES = "Within this `move_count`. Alone, it asks for the whole win."


class GoalRequestSchema(RequestSchema):
    """What wins the game. All that it gives must hold at once."""

    cards = Whole(1, MAX_EVENTS, _CARDS)
    rank = Seed(_RANK)  # It too may be typed as a number.
    score = Whole(-MAX_EVENTS, MAX_EVENTS, _SCORE)
    max_moves = Whole(1, MAX_EVENTS, _MAX_MOVES)


class GoalSchema(ReplySchema):
    cards = sometimes(int, _CARDS)
    rank = sometimes(str, _RANK)
    score = sometimes(int, _SCORE)
    max_moves = sometimes(int, _MAX_MOVES)


class ProgressSchema(ReplySchema):
    cards = always(int, "How many are done with, as the goal counts them.")
    moves_left = always(int | None, "Null with no `max_moves`.")
