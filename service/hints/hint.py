"""The hints that a game can be given."""

from service.engine.game import Game
from service.engine.moves import count_of
from service.engine.rules import Hint
from service.hints.findings import Findings
from service.metrics import SOLVER_SECONDS


def final_hint(game: Game) -> Hint:
    if game.status == "won":
        return Hint(None, "This game is won.", "winnable", 0, win_chance=1.0)
    return Hint(None, "This game was resigned.")


def fair_hint(game: Game) -> Hint:
    """The adviser is handed the tables that the player has seen, and nothing else."""
    with SOLVER_SECONDS.labels(game.deal.variant.id, "fair").time():
        return game.deal.variant.advise_fairly(game.tables())


def perfect_hint(game: Game, known: Findings) -> Hint:
    variant, moves = game.deal.variant, game.history.moves
    verdict, line = known.solution_after(moves)
    if verdict == "winnable":
        return Hint(line[0], variant.explain(game.table, line), verdict, len(line), win_chance=1.0)

    guess = variant.advise(game.tables())
    if verdict == "unknown":
        return guess
    winnable = known.last_winnable(moves)
    undos = None if winnable is None else len(moves) - winnable
    if undos is None:
        news = "This game cannot be won." if known.loss else "This deal cannot be won by any play."
    elif known.open_span(moves):
        news = f"This game can no longer be won, but it could {count_of(undos, 'move')} ago."
    else:
        news = f"This game went wrong {count_of(undos, 'move')} ago, and can no longer be won."
    return Hint(guess.move, f"{news} {guess.explanation}", verdict, None, undos, win_chance=0.0)
