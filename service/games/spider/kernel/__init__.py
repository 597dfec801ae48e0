"""The part of the Spider solver that is compiled."""

from service.games.spider.kernel.model import SpiderModel
from service.native.trees import Beam, BestFirst

__all__ = ["Beam", "BestFirst", "SpiderModel"]
