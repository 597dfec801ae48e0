"""What the solvers of the games of places share. Their kernels are built on `native.places`."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, TypeVar

from service.engine.cards import RANK
from service.engine.moves import Move
from service.engine.places import PlacesTable
from service.engine.solver import Solver, TimeIsUp
from service.engine.table import Position
from service.native.players import STAY, WIN

PlacesT = TypeVar("PlacesT", bound=PlacesTable)


class PlacesSolver(Solver[PlacesT]):
    attempts_per_hint: int  # For a fair hint once nothing is hidden, which no clock may stop.

    @abstractmethod
    def drawn(self, table: PlacesT) -> Sequence[str]:
        """The cards that have a slot between the places and the stock."""

    @abstractmethod
    def step_for(self, position: Position[PlacesT], move: Move) -> int:
        """The model's step for one of the table's `transfers`."""

    @abstractmethod
    def player(self, model: Any, unseen_slots: list[int]) -> Any:
        """The kernel's player on whose wins a fair hint goes."""

    def slots(self, position: Position[PlacesT]) -> list[str]:
        """The card in each of the model's slots, and "" for an empty place."""
        table, hidden = position.table, position.hidden_cards()
        places = ("".join(table.cards[place] or hidden[place]) for place in table.covers)
        return [*places, *self.drawn(table), *reversed(hidden["stock"])]

    def ranks_and_covers(self, position: Position[PlacesT]) -> tuple[list[int], list[int]]:
        """A model's first two arguments."""
        return [RANK.get(card, 0) for card in self.slots(position)], position.table.cover_masks

    def sampler(self, position: Position[PlacesT]) -> Any:
        """It deals the position's unseen cards afresh for each playout."""
        unseen = {card for cards in position.unseen_cards.values() for card in cards}
        slots = [slot for slot, card in enumerate(self.slots(position)) if card in unseen]
        return self.player(self.model(position), slots)

    def share_won(self, position: Position[PlacesT], time_is_up: TimeIsUp) -> float:
        """By a casual player, who sees no more than a person does."""
        player = self.kernel.CasualPlayer(self.model(position), [])
        payoffs: list[int] = player.payoffs(STAY, 0, self.rating_games)
        return payoffs.count(WIN) / self.rating_games
