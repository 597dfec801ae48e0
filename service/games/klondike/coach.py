"""Klondike's coach."""

from collections.abc import Iterable, Iterator, Sequence

from service.engine.coach import Hint
from service.engine.explain import explain
from service.engine.judge import is_open
from service.engine.losses import plays
from service.engine.messages import Message
from service.engine.moves import Move
from service.engine.racing import Trial
from service.engine.sampling import Choice, SamplingCoach
from service.engine.solver import TimeIsUp
from service.engine.table import Position
from service.games.klondike import policy
from service.games.klondike.effort import turns_before
from service.games.klondike.heuristic import advised_moves
from service.games.klondike.kernel.playouts import DRAW, STAY
from service.games.klondike.layout import KIND
from service.games.klondike.rules import KlondikePosition, KlondikeTable
from service.games.klondike.solver import SOLVER, Cards, describe
from service.games.klondike.trail import Trail, stage_of
from service.native.outcomes import EXHAUSTED

# Both by the draw and whether passes are limited. The latter were fitted with 3.
CORRECTIONS = {
    (3, False): (1.18, 0.45),
    (1, False): (0.84, 0.24),
    (3, True): (0.89, 0.24),
    (1, True): (1.08, 0.38),
}
_PROOF_POSITIONS = 100_000 if SOLVER.is_compiled else 3000


class KlondikeCoach(SamplingCoach[KlondikeTable, policy.Situation]):
    positions, batch = (300_000, 32) if SOLVER.is_compiled else (3000, 4)

    def explain(self, table: KlondikeTable, line: Sequence[Move]) -> list[Message]:
        return explain(table, line)

    def trial(self, state: policy.Situation) -> Trial:
        return policy.trial(state)

    def correction(self, table: KlondikeTable) -> tuple[float, float]:
        return CORRECTIONS[kind_of(table)]

    def rule_of_thumb(self, tables: Iterable[KlondikeTable]) -> tuple[KlondikeTable, list[Move]]:
        *_, table = tables
        return table, advised_moves(table)

    def work_left(self, table: KlondikeTable) -> int:
        return stage_of(table) + 52 - table.founded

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

    def advise_fairly(self, tables: Iterable[KlondikeTable]) -> Hint:
        """A move, its chance, and a verdict where the seen cards give one."""
        trail = Trail()
        for table in tables:
            trail.add(table)
        if table.is_lost():
            return Hint(None, self.reasons(table, []), "unwinnable", win_chance=0.0)
        line, share_won = self.choose(table, trail)
        position = Position.imagined(table)
        if is_open(table) and not table.unseen["stock"]:
            line = list(self._follow(position, trail))
            if position.table.is_won():
                return self.hint(table, line).as_win(len(line))
            proof = SOLVER.proof(describe(Position.imagined(table)))
            if proof.run(_PROOF_POSITIONS) == EXHAUSTED:
                return self.hint(table, line).as_loss()
        elif len(line) == 1 and _prepares(table, line[0]):
            position.play(line[0])
            trail.add(position.table)
            if not position.table.is_lost():
                line = line + self.choose(position.table, trail).moves
        return self.sampled_hint(table, line, share_won)

    def fair_line(self, table: KlondikeTable, time_is_up: TimeIsUp) -> tuple[Hint, Sequence[Move]]:
        """The fair hints up to the next card seen, or step that cannot be taken back.

        Whoever asks again has no history to show. So the line ends only where the game can never
        come back to where it began, or else at its most cards on the foundations.
        """
        position, trail = Position.imagined(table), Trail()
        trail.add(table)
        end, record, line, worth_making = position.table, table.most_founded, list[Move](), 0
        for move in self._follow(position, trail):
            time_is_up()  # Gives other searches their turn. A line cut short could circle.
            line.append(move)
            if stage_of(end) < stage_of(table) or end.unseen != table.unseen:
                worth_making = len(line)
                break
            if end.most_founded > record:
                record, worth_making = end.most_founded, len(line)
        hint = self.advise_fairly([table])
        if not worth_making:
            return hint._replace(move=None, messages=self.reasons(table, []), win_chance=0.0), []
        return hint, line[:worth_making]

    def choose(self, table: KlondikeTable, trail: Trail) -> Choice:
        """The next step, as real moves. The same table and trail always give the same one."""
        if finishing := table.finishing_moves():
            return Choice(finishing, 1.0)

        def best_step(cards: Cards) -> tuple[int, float]:
            estimates = self.estimates(policy.situation(table, trail, cards))
            return policy.best_step(estimates, cards, table.is_for_money)

        position = Position.imagined(table)
        # The step that was chosen when the drawing began stands, unless the player drew past it.
        now, (stock, turns) = describe(position), trail.before_drawing(table)
        earlier = now._replace(drawn=stock.drawn, redeals=stock.redeals)
        step, share = best_step(earlier)
        if turns > turns_before(step, earlier):
            step, share = best_step(now)
        if step == DRAW:
            return Choice([Move("stock", "waste", min(table.draw, table.stock_size))], share)
        if step == STAY:
            return Choice(_last_resort(table), share)
        return Choice(SOLVER.real_moves(position, [step]), share)

    def _follow(self, position: KlondikePosition, trail: Trail) -> Iterator[Move]:
        """Plays these same hints through the rules, so the line is the one that a player meets."""
        table = position.table
        while not (table.is_won() or table.is_lost()):
            if not (moves := self.choose(table, trail).moves):
                return
            position.play(moves[0])
            trail.add(table)
            yield moves[0]


def kind_of(table: KlondikeTable) -> tuple[int, bool]:
    """The table's key in CORRECTIONS."""
    return table.draw, table.redeals_left is not None and table.redeals_left <= 5


def _prepares(table: KlondikeTable, move: Move) -> bool:
    """Whether the move shows no new card and sends none up, so its reason lies in the next step."""
    turns_up = table.unseen[move.source] and move.size == len(table.cards[move.source])
    return KIND[move.target] == "column" and not turns_up


def _last_resort(table: KlondikeTable) -> list[Move]:
    moves = advised_moves(table)
    if table.is_for_money and any(KIND[move.source] == "foundation" for move in moves):
        return [move for move in table.legal_moves() if KIND[move.target] == "foundation"][:1]
    return moves
