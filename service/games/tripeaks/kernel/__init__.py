"""The part of the TriPeaks solver that is compiled."""

from service.games.tripeaks.kernel.model import TriPeaksModel
from service.native.depth_first import DepthFirst
from service.native.players import CasualPlayer, Player
from service.native.trees import Beam

__all__ = ["Beam", "CasualPlayer", "DepthFirst", "Player", "TriPeaksModel"]
