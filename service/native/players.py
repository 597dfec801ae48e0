"""Three ways to play a layout of places out: by its model's advice, carelessly, and by search."""

from service.native.depth_first import DepthFirst
from service.native.outcomes import FOUND, PAUSED
from service.native.places import IN_PLACES, PLACES, PlacesModel
from service.native.primitives import Words, i64, native, popcount
from service.native.sampling import Sampler, scrambled

# Two steps that no model has, and a win's payoff. A loss pays 1 for each empty place.
DRAW: i64 = -1
STAY: i64 = -2
WIN: i64 = 64


@native
class Player(Sampler):
    """Draws only when it must, and then takes the step with the most merit. It never peeks."""

    model: PlacesModel
    slots: Words

    def __init__(self, model: PlacesModel, unseen_slots: list[int]) -> None:
        ranks = []
        for slot in unseen_slots:
            ranks.append(model.ranks[slot])
        Sampler.__init__(self, ranks, 0)
        self.model, self.slots = model, self.memory.copy_of(unseen_slots)

    def is_hopeless(self) -> bool:
        """Whether every layout is proven lost."""
        self.model.start()
        return self.model.is_dead()

    @native
    def play_out(self, step: i64) -> i64:
        for index in range(self.size):
            self.model.ranks[self.slots[index]] = self.shuffled[index]
        self.model.start()
        self.positions += 8  # About what that took.
        if step == DRAW:
            self.model.draw()
        elif step != STAY:
            self.model.take(step)
        return WIN if self.model.is_won() else self.play_on()

    @native
    def play_on(self) -> i64:
        while self.model.find_steps():
            nearest: i64 = 1
            while (
                nearest < self.model.step_count and self.model.draws[nearest] == self.model.draws[0]
            ):
                nearest += 1
            self.model.take(self.model.steps[self.choose(nearest)])
            self.positions += 1
            if self.model.is_won():
                return WIN
        return PLACES - popcount(self.model.left & IN_PLACES)

    @native
    def choose(self, nearest: i64) -> i64:
        """An index into the model's steps, of which so many take the fewest draws."""
        best: i64 = 0
        most: i64 = 0
        for index in range(nearest if nearest > 1 else 0):
            merit = self.model.merit(self.model.steps[index])
            if index == 0 or merit > most:
                best, most = index, merit
        return best


@native
class CasualPlayer(Player):
    """Takes any of the nearest steps, and one time in 16 overlooks them."""

    @native
    def choose(self, nearest: i64) -> i64:
        luck = scrambled(self.positions)
        if luck & 15 == 0 and nearest < self.model.step_count:
            return nearest
        return (luck >> 4) % nearest


@native
class SearchingPlayer(Player):
    """Sees the layout, and gives it a short search. It suits a game whose cards are soon known."""

    search: DepthFirst
    patience: i64  # In positions. The search's first table must have room for them.

    def __init__(self, model: PlacesModel, unseen_slots: list[int], patience: i64) -> None:
        Player.__init__(self, model, unseen_slots)
        self.search = DepthFirst(model)
        self.patience = min(patience, self.search.seen.room())

    @native
    def play_on(self) -> i64:
        self.search.seen.clear()
        self.search.depth = self.search.waiting_count = 0
        self.search.enter()
        outcome, last = PAUSED, self.positions + self.patience
        while outcome == PAUSED and self.positions < last:
            outcome = self.search.advance()
            self.positions += 1
        return WIN if outcome == FOUND else 0
