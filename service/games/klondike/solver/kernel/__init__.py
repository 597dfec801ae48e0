"""The part of the Klondike solver that is compiled."""

from service.games.klondike.solver.kernel.beam import Beam
from service.games.klondike.solver.kernel.position import Layout
from service.games.klondike.solver.kernel.sampler import Sampler
from service.games.klondike.solver.kernel.search import Search

__all__ = ["Beam", "Layout", "Sampler", "Search"]
