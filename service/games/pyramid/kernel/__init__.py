"""The part of the Pyramid solver that is compiled."""

from service.games.pyramid.kernel.aiming import PyramidAiming
from service.games.pyramid.kernel.model import PyramidModel
from service.native.aiming import Aim
from service.native.depth_first import DepthFirst
from service.native.players import CasualPlayer, SearchingPlayer
from service.native.trees import Beam, BestFirst

__all__ = [
    "Aim",
    "Beam",
    "BestFirst",
    "CasualPlayer",
    "DepthFirst",
    "PyramidAiming",
    "PyramidModel",
    "SearchingPlayer",
]
