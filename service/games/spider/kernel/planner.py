"""What a coach asks of a beam, besides its best line."""

from service.games.spider.kernel.columns import top_rank
from service.games.spider.kernel.model import PAR, SpiderModel
from service.native.primitives import bit, i64, native
from service.native.trees import Beam

_ALL: i64 = 0x40000000  # More positions than any beam has.


@native
class Planner(Beam):
    """A beam that has run. A worth is an estimate turned round, so that more is better."""

    spider: SpiderModel

    def __init__(self, model: SpiderModel, width: i64) -> None:
        Beam.__init__(self, model, width, [])
        self.spider = model
        self.run(_ALL)

    def worth(self) -> int:
        """Of the best position that it reached, with progress or without."""
        best: i64 = self.best_gain - PAR
        for node in range(self.node_count):
            self.spider.restore(self.nodes, node * self.node_words)
            best = max(best, PAR - self.spider.estimate())
        self.spider.restore(self.nodes, 0)
        return best

    def endings(self) -> list[tuple[int, int, list[int]]]:
        """For each line to progress: its worth, how many of each rank are on top, and its steps."""
        found, best = [], self.best_origin
        for node in range(1, self.node_count):
            self.spider.restore(self.nodes, node * self.node_words)
            if self.spider.at_progress:
                tops: i64 = 0
                for index in range(10):
                    tops += bit(3 * top_rank(self.spider.columns[index]))
                self.best_origin = self.nodes[(node + 1) * self.node_words - 1]
                found.append((PAR - self.spider.estimate(), tops, self.line()))
        self.best_origin = best
        self.spider.restore(self.nodes, 0)
        return found


def worths_after(model: SpiderModel, rows: list[list[int]], width: i64) -> list[int]:
    """The worth of the model's position with each row in turn laid on it."""
    worths = []
    for row in rows:
        for target in range(10):
            model.put(target, row[target])
        worths.append(Planner(model, width).worth())
        model.start_again()
    return worths
