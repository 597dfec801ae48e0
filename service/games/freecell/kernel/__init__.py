"""The part of the FreeCell solver that is compiled."""

from service.games.freecell.kernel.model import FreeCellModel
from service.native.trees import Beam, BestFirst

__all__ = ["Beam", "BestFirst", "FreeCellModel"]
