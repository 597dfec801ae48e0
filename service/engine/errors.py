"""Reasons to turn a request down, each with a stable code."""

from typing import Any


class Problem(Exception):
    """A request that cannot be met. `detail` is for a person, `extra` for programs."""

    def __init__(self, code: str, detail: str, **extra: Any) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.extra = extra


class IllegalMove(Problem):
    """A well-formed move that the rules forbid. `reason` names the rule."""

    def __init__(self, reason: str, detail: str) -> None:
        super().__init__("illegal_move", detail, reason=reason)
        self.reason = reason


class InvalidInput(Problem):
    """Input that is not well formed, as (field, message) pairs."""

    def __init__(self, *errors: tuple[str, str]) -> None:
        detail = " ".join(f"{field}: {message}" for field, message in errors[:3])
        listed = [{"field": field, "message": message} for field, message in errors]
        super().__init__("invalid_request", detail, errors=listed)


def quote(text: str) -> str:
    """Echo a user's text in a message: short, and with control characters spelled out."""
    return repr(text if len(text) <= 40 else text[:40] + "…")
