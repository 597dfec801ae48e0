"""The part of the solver for any definition that is compiled."""

from service.games.defined.kernel.aiming import ColumnsAiming, Points, hold_cards_back
from service.games.defined.kernel.model import DefinedModel
from service.games.defined.kernel.planner import Planner
from service.games.defined.kernel.playouts import Playouts
from service.games.defined.kernel.rules import Rules
from service.native.aiming import Aim
from service.native.trees import Beam, BestFirst

__all__ = [
    "Aim",
    "Beam",
    "BestFirst",
    "ColumnsAiming",
    "DefinedModel",
    "Planner",
    "Playouts",
    "Points",
    "Rules",
    "hold_cards_back",
]
