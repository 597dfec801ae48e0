"""The part of the TriPeaks solver that is compiled."""

from service.games.tripeaks.kernel.aiming import TriPeaksAiming
from service.games.tripeaks.kernel.model import TriPeaksModel
from service.native.aiming import Aim
from service.native.depth_first import DepthFirst
from service.native.players import CasualPlayer, Player
from service.native.trees import Beam, BestFirst

__all__ = [
    "Aim",
    "Beam",
    "BestFirst",
    "CasualPlayer",
    "DepthFirst",
    "Player",
    "TriPeaksAiming",
    "TriPeaksModel",
]
