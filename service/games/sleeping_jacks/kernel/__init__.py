"""The part of the Sleeping Jacks solver that is compiled."""

from service.games.sleeping_jacks.kernel.model import JacksModel
from service.native.trees import Beam

__all__ = ["Beam", "JacksModel"]
