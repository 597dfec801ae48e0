"""The part of the Spider solver that is compiled."""

from service.games.spider.kernel.model import SpiderModel
from service.games.spider.kernel.planner import Planner, worths_after
from service.native.trees import Beam, BestFirst

__all__ = ["Beam", "BestFirst", "Planner", "SpiderModel", "worths_after"]
