"""Klondike's coach."""

from collections.abc import Iterable, Sequence

from service.engine.coach import Coach, Hint
from service.engine.losses import plays
from service.engine.messages import Message
from service.engine.moves import Move
from service.engine.solver import TimeIsUp
from service.engine.table import Position
from service.games.klondike.explain import explain
from service.games.klondike.heuristic import advised_moves
from service.games.klondike.layout import COLUMNS
from service.games.klondike.monte_carlo import Trail, choose, fair_advice
from service.games.klondike.rules import KlondikeTable

# At the deal, by the draw and whether passes are limited.
_EASE = {(3, False): 0.66, (1, False): 0.83, (3, True): 0.35, (1, True): 0.75}


class KlondikeCoach(Coach[KlondikeTable]):
    def explain(self, table: KlondikeTable, line: Sequence[Move]) -> list[Message]:
        return explain(table, line)

    def rule_of_thumb(self, tables: Iterable[KlondikeTable]) -> tuple[KlondikeTable, list[Move]]:
        *_, table = tables
        return table, advised_moves(table)

    def advise_fairly(self, tables: Iterable[KlondikeTable]) -> Hint:
        return fair_advice(tables)

    def work_left(self, table: KlondikeTable) -> int:
        return _left_to_do(table) - table.unseen["stock"] + 52 - table.founded

    def ease(self, table: KlondikeTable) -> float:
        hidden = sum(table.unseen[name] for name in COLUMNS)
        return float(_EASE[table.draw, table.passes is not None] ** (hidden / 21) ** 2)

    def what_was_lost(
        self, table: KlondikeTable, move: Move, better: Sequence[Move]
    ) -> Message | None:
        position = Position.imagined(table)
        position.play(move)
        after = position.table
        gone = table.reachable_cards() - after.reachable_cards()
        gone &= {*after.cards["waste"], *after.cards["stock"]}
        wanted = [play.card for play in plays(table, better) if play.card in gone]
        if wanted and not table.unseen["stock"]:
            return table.messages.say("lost_reach", card=wanted[0])
        return super().what_was_lost(table, move, better)

    def fair_line(self, table: KlondikeTable, time_is_up: TimeIsUp) -> tuple[Hint, Sequence[Move]]:
        """The fair hints up to the next card seen, or step that cannot be taken back.

        Whoever asks again has no history to show. So the line ends only where the game can never
        come back to where it began, or else at its most cards on the foundations.
        """
        position, trail = Position.imagined(table), Trail()
        start, table, line, worth_making = table, position.table, list[Move](), 0
        trail.add(table)
        while not table.is_lost() and (moves := choose(table, trail).moves):
            time_is_up()  # Gives other searches their turn. A line cut short could circle.
            before, record = _left_to_do(table), table.most_founded
            line.append(moves[0])
            position.play(moves[0])
            trail.add(table)
            if _left_to_do(table) < before:
                worth_making = len(line)
                break
            if table.most_founded > record:
                worth_making = len(line)
        hint = fair_advice([start])
        if not worth_making:
            return hint._replace(move=None, messages=explain(start, []), win_chance=0.0), []
        return hint, line[:worth_making]


def _left_to_do(table: KlondikeTable) -> int:
    """Unseen cards, cards in the stock and waste, and columns not yet headed by a King."""
    to_clear = sum(
        bool(run := table.cards[name]) and (run[0][0] != "K" or table.unseen[name] > 0)
        for name in COLUMNS
    )
    return sum(table.unseen.values()) + table.stock_size + len(table.cards["waste"]) + to_clear
