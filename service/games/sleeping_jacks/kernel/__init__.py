"""The part of the Sleeping Jacks solver that is compiled."""

from service.games.sleeping_jacks.kernel.aiming import JacksAiming
from service.games.sleeping_jacks.kernel.model import JacksModel
from service.native.aiming import Aim
from service.native.trees import Beam, BestFirst

__all__ = ["Aim", "Beam", "BestFirst", "JacksAiming", "JacksModel"]
