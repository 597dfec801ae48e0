"""The part of the Pyramid solver that is compiled."""

from service.games.pyramid.kernel.model import PyramidModel
from service.native.depth_first import DepthFirst
from service.native.players import CasualPlayer, SearchingPlayer
from service.native.trees import Beam

__all__ = ["Beam", "CasualPlayer", "DepthFirst", "PyramidModel", "SearchingPlayer"]
