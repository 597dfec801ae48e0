"""The part of the Sleeping Jacks solver that is compiled."""

from service.games.sleeping_jacks.kernel.search import Search

__all__ = ["Search"]
