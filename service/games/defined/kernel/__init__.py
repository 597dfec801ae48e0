"""The part of the solver for any definition that is compiled."""

from service.games.defined.kernel.model import DefinedModel
from service.games.defined.kernel.planner import Planner
from service.games.defined.kernel.playouts import Playouts
from service.games.defined.kernel.rules import Rules
from service.native.trees import Beam, BestFirst

__all__ = ["Beam", "BestFirst", "DefinedModel", "Planner", "Playouts", "Rules"]
