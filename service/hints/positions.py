"""Advice on a position that is not stored, and so has no history."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from service.engine.cards import read_deck
from service.engine.coach import Hint
from service.engine.errors import InvalidInput, blaming
from service.engine.given import GivenPile, GivenPiles, invalid
from service.engine.goals import AlreadyMet, GivenGoal, aim_at
from service.engine.messages import SHARED
from service.engine.moves import Move
from service.engine.options import Options
from service.engine.shape import UNKNOWN, cards_of
from service.engine.table import Position
from service.engine.variant import Variant
from service.hints.analysis import Budget


class Puzzle(NamedTuple):
    """A position that has been checked. If a card is unknown, its unseen ones are made up."""

    variant: Variant[Any]
    options: Options
    position: Position[Any]
    is_known: bool = True


def read_deal(variant: Variant[Any], options: Mapping[str, object], text: str) -> tuple[str, ...]:
    """The deck of a pasted deal. Raises InvalidInput, also for a game in progress."""
    options = variant.read_options(options)
    pasted = variant.read_text(text, options)
    variant.check_pack(pasted.cards, options, "deal_text")
    with blaming("deal_text", pasted.context):
        advice = "Post it to /v2/analysis for advice, or give it to `solitaire solve`."
        if UNKNOWN in pasted.cards:
            raise invalid(f"A deal needs every card, and this has {UNKNOWN}. {advice}")
        if pasted.piles is not None:
            raise invalid(f"Its cards do not lie as dealt. {advice}")
        return read_deck(pasted.cards, variant.pack(options))


def read_puzzle(
    variant: Variant[Any],
    options: Mapping[str, object],
    given: str | GivenPiles,
    redeals_left: int | None = None,
) -> Puzzle:
    """From pasted text or from piles. Raises InvalidInput for a position that could not arise."""
    options = variant.read_options(options)
    if not isinstance(given, str):
        variant.check_pack(cards_of(*given.values()), options, "piles")
        return Puzzle(variant, options, *variant.set_up(given, options, redeals_left))
    pasted = variant.read_text(given, options)
    variant.check_pack(pasted.cards, options, "deal_text")
    piles = pasted.piles or _piles_of(variant.deal(read_deal(variant, options, given), options))
    with blaming("deal_text", pasted.context):
        return Puzzle(variant, options, *variant.set_up(piles, options, redeals_left))


def aimed(
    puzzle: Puzzle, given: GivenGoal, score: int | None = None, moves_made: int = 0
) -> Puzzle:
    """Played for a goal, if one is given, after a game so far. Raises InvalidInput."""
    if not (goal := puzzle.variant.read_goal(given, puzzle.options, is_from_the_deal=False)):
        return puzzle
    if goal.max_moves and moves_made > goal.max_moves:
        raise InvalidInput(("move_count", "Must be at most the goal's max_moves."))
    position = puzzle.position.copy()
    if score is not None and position.table.score is not None:
        position.table.score = score
    aim_at(goal, position, moves_made)
    if position.table.is_won() and not moves_made:
        raise AlreadyMet
    return puzzle._replace(position=position)


def _piles_of(position: Position[Any]) -> GivenPiles:
    hidden = position.hidden_cards()
    piles = map(position.table.pile, position.table.kinds)
    return {
        pile.id: GivenPile(pile.cards, pile.face_down, hidden.get(pile.id, ())) for pile in piles
    }


def advise(puzzle: Puzzle, budget: Budget) -> tuple[Hint, Sequence[Move]]:
    """A hint, and the moves to make before asking again."""
    variant, _, position, is_known = puzzle
    table = position.table
    solver, coach = variant.solver_for(table.goal), variant.coach_for(table.goal)
    if table.is_won():
        return Hint(None, [SHARED.say("won")]).as_win(0), ()
    if not is_known:
        return coach.fair_line(table, budget.is_spent)
    verdict, line = solver.solve(position, budget.is_spent)
    if verdict == "unknown":
        hint, line = coach.fair_line(table, budget.is_spent)
        return Hint(hint.move, hint.messages), line
    if verdict == "unwinnable" and solver.pays_without_a_win(table):
        line = solver.best_line(position, budget.is_spent)
    end = position.copy()
    end.play_all(line)
    hint = coach.hint(table, line) if line else Hint(None, ())
    if verdict == "unwinnable":
        return hint.as_loss(), line
    if not end.table.is_won():
        raise RuntimeError("The solver's line does not win")
    return hint.as_win(len(line)), line
