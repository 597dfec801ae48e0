"""Turns findings into a hint."""

from typing import NamedTuple

from service.engine.game import Game
from service.engine.moves import Move, count_of
from service.hints.findings import Findings


class Hint(NamedTuple):
    move: Move | None
    explanation: str
    verdict: str = "unknown"
    moves_to_win: int | None = None
    undos_to_winnable: int | None = None


def final_hint(game: Game) -> Hint:
    if game.status == "won":
        return Hint(None, "This game is won.", "winnable", 0)
    return Hint(None, "This game was resigned.")


def perfect_hint(game: Game, known: Findings) -> Hint:
    variant, moves = game.deal.variant, game.history.moves
    verdict, line = known.solution_after(moves)
    if verdict == "winnable":
        return Hint(line[0], variant.explain(game.table, line), verdict, len(line))

    move, explanation = variant.advise(game.tables())
    if verdict == "unknown":
        return Hint(move, explanation)
    winnable = known.last_winnable(moves)
    undos = None if winnable is None else len(moves) - winnable
    if undos is None:
        news = "This game cannot be won." if known.loss else "This deal cannot be won by any play."
    elif known.open_span(moves):
        news = f"This game can no longer be won, but it could {count_of(undos, 'move')} ago."
    else:
        news = f"This game went wrong {count_of(undos, 'move')} ago, and can no longer be won."
    return Hint(move, f"{news} {explanation}", verdict, None, undos)
