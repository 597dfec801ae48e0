"""Small searches: for the nearest position of some kind, a sure win, and a dead end."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

State = TypeVar("State")
Step = TypeVar("Step")


class TooManyPositions(Exception):
    """The search met its limit before it had an answer."""


def shortest_path(
    start: State,
    neighbours: Callable[[State], Iterable[tuple[Step, State]]],
    is_goal: Callable[[State], bool],
    identity: Callable[[State], Hashable],
    limit: int,
) -> list[Step] | None:
    """The fewest steps to a goal, or None when there is no way to one.

    Raises TooManyPositions once it has met more than `limit` identities.
    """
    if is_goal(start):
        return []
    seen = {identity(start)}
    queue: deque[tuple[State, list[Step]]] = deque([(start, [])])
    while queue:
        state, path = queue.popleft()
        for step, following in neighbours(state):
            key = identity(following)
            if key in seen:
                continue
            if is_goal(following):
                return [*path, step]
            seen.add(key)
            if len(seen) > limit:
                raise TooManyPositions
            queue.append((following, [*path, step]))
    return None


def sure_path(
    start: State,
    neighbours: Callable[[State], Iterable[tuple[Step, State]]],
    is_goal: Callable[[State], bool],
    identity: Callable[[State], Hashable],
    limit: int,
) -> list[Step] | None:
    """The first way to a goal, if every way leads to one, by at most `limit` positions in all."""
    paths: dict[Hashable, list[Step] | None] = {}

    def path_from(state: State) -> list[Step] | None:
        if is_goal(state):
            return []
        if (key := identity(state)) not in paths and len(paths) < limit:
            paths[key] = first = None  # So a way that comes back here fails.
            for step, following in neighbours(state):
                if (rest := path_from(following)) is None:
                    return None
                first = first or [step, *rest]
            paths[key] = first
        return paths.get(key)

    return path_from(start)


def is_shut_in(
    start: State,
    neighbours: Callable[[State], Iterable[State | None]],
    limit: int,
    identity: Callable[[State], Hashable] = lambda state: state,
) -> bool:
    """Whether at most `limit` positions can be reached, and no move among them makes progress.

    `neighbours` gives None for progress. Past the limit the answer is no, since a false "lost" is
    the worse error.
    """
    seen, waiting = {identity(start)}, [start]
    while waiting:
        # The latest has the fewest neighbours that were seen already.
        for following in neighbours(waiting.pop()):
            if following is None or len(seen) > limit:
                return False
            if (key := identity(following)) not in seen:
                seen.add(key)
                waiting.append(following)
    return len(seen) <= limit
