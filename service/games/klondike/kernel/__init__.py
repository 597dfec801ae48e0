"""The part of the Klondike solver that is compiled."""

from service.games.klondike.kernel.beam import Beam
from service.games.klondike.kernel.casual import CasualPlayer
from service.games.klondike.kernel.playouts import Sampler
from service.games.klondike.kernel.search import Search
from service.games.klondike.kernel.state import State

__all__ = ["Beam", "CasualPlayer", "Sampler", "Search", "State"]
