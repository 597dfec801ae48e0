"""The part of the Klondike solver that is compiled."""

from service.games.klondike.kernel.beam import BeamModel
from service.games.klondike.kernel.casual import CasualPlayer
from service.games.klondike.kernel.playouts import Playouts
from service.games.klondike.kernel.search import ProofModel
from service.games.klondike.kernel.state import State
from service.native.depth_first import DepthFirst
from service.native.trees import Beam

__all__ = ["Beam", "BeamModel", "CasualPlayer", "DepthFirst", "Playouts", "ProofModel", "State"]
