"""Reasons to turn a request down, each with a stable code."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from service.engine.messages import Message


class Problem(Exception):
    """A request that cannot be met. `detail` is for a person, `extra` for programs.

    `messages` are what to tell a player, where the code alone does not say it.
    """

    def __init__(
        self, code: str, detail: str, messages: Sequence["Message"] = (), **extra: Any
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.messages = messages
        self.extra = extra

    def __reduce__(self) -> tuple[Any, ...]:
        # By default pickle calls the class with `args`, which no subclass here accepts.
        return _without_init, (type(self), self.args), vars(self)


def _without_init(kind: type[Problem], args: tuple[Any, ...]) -> Problem:
    return kind.__new__(kind, *args)


class IllegalMove(Problem):
    """A well-formed move that the rules forbid.

    `reason` names the rule, and `messages` are what `detail` was made from.
    """

    def __init__(self, reason: str, detail: str, messages: Sequence["Message"] = ()) -> None:
        super().__init__("illegal_move", detail, messages, reason=reason)
        self.reason = reason


class Translatable(str):
    """What is wrong with a field that a player fills in, with the `message` to tell them.

    It is text, so that it passes through marshmallow like any other error.
    """

    message: "Message"


class InvalidInput(Problem):
    """Input that is not well formed, as (field, message) pairs."""

    def __init__(self, *errors: tuple[str, str], **extra: Any) -> None:
        detail = " ".join(f"{field}: {message}" for field, message in errors[:3])
        listed = [{"field": field, "message": str(message)} for field, message in errors]
        said = [text.message for _, text in errors if isinstance(text, Translatable)]
        super().__init__("invalid_request", detail, said, errors=listed, **extra)


@contextmanager
def blaming(field: str, context: str = "") -> Iterator[None]:
    """Gives InvalidInput from the block to this field, after a sentence of `context`."""
    try:
        yield
    except InvalidInput as problem:
        message = problem.extra["errors"][0]["message"]
        raise InvalidInput((field, f"{context} {message}".strip())) from None


def rate_limited(what: str, seconds: float) -> Problem:
    """The problem for too many `what`, with the wait in whole seconds."""
    wait = max(math.ceil(seconds), 1)
    detail = f"Too many {what}. Try again in {count_of(wait, 'second')}."
    return Problem("rate_limited", detail, retry_after=wait)


def quote(text: str) -> str:
    """Echo a user's text in a message: short, and with control characters spelled out."""
    return repr(text if len(text) <= 40 else text[:40] + "…")


def count_of(number: int, noun: str) -> str:
    """`1 move` or `2 moves`, for text that is not translated."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
