"""Ranks players by their reviews' accuracy, and checks the faults by playing on from them."""

import random
from statistics import mean, median
from typing import NamedTuple

import click

from benchmarks.report import cpu_timed, print_machine, print_table
from service.engine.game import Game
from service.engine.solver import never
from service.engine.table import Position
from service.games import new_game
from service.hints.analysis import Budget
from service.hints.review import Review, continued
from tests.support.players import at_random, casual, following_hints, played_out, slipping

PLAYERS = {"Hints": following_hints, "Slips": slipping, "Casual": casual, "Random": at_random}
GAMES = ("klondike", "spider:2", "spider:4", "pyramid", "tripeaks", "freecell", "sleeping-jacks")


class Reviewed(NamedTuple):
    game: Game
    review: Review
    requests: list  # The CPU time of each.


def reviewed(name, choose, seed):
    variant, _, suits = name.partition(":")
    game = new_game(variant, seed=seed, options={"suits": int(suits)} if suits else {})
    if choose is slipping and not game.deal.variant.hides_cards:
        return None
    moves, review, requests = (
        played_out(game, choose, random.Random(seed)).history.moves,
        Review(),
        [],
    )
    while not review.is_complete(len(moves)):
        review, seconds = cpu_timed(continued, game.deal, moves, (), review, Budget(1))
        requests.append(seconds)
    return Reviewed(game, review, requests)


def accuracy(games):
    """The mean, and in brackets the games won and those with no accuracy."""
    marks = [each.review.accuracy for each in games if each.review.accuracy is not None]
    won = sum(each.game.status == "won" for each in games)
    return f"{mean(marks):.0f} ({won}, {len(games) - len(marks)})" if marks else ""


def wins(coach, position, line):
    """Whether fair hints win after the line."""
    position = position.copy()
    while line:
        position.play_all(line)
        line = () if position.table.is_won() else coach.fair_line(position.table, never)[1]
    return position.table.is_won()


def check_faults(games, most, shuffles):
    """On shuffles that the review never saw: the cost that it gave, and the share of wins lost."""
    faults = [
        (game, index, remark)
        for game, review, _ in games
        for index, remark in enumerate(review.remarks)
        if remark.better and game.deal.variant.hides_cards
    ]
    chooser, said, better, played = random.Random(-1), [], [], []
    for game, index, remark in chooser.sample(faults, min(most, len(faults))):
        coach, moves = game.deal.variant.coach, game.history.moves
        said.append(remark.cost)
        for _ in range(shuffles):
            layout = Position.imagined(game.deal.after(moves[:index]).table, chooser)
            better.append(wins(coach, layout, remark.better))
            played.append(wins(coach, layout, [moves[index]]))
    return f"{mean(said):.2f}, {mean(better) - mean(played):.2f}" if better else ""


def row(name, seeds, faults, shuffles):
    by_player = [
        list(filter(None, (reviewed(name, choose, seed) for seed in seeds)))
        for choose in PLAYERS.values()
    ]
    games = [game for each in by_player for game in each]
    seconds = [sum(each.requests) for each in games]
    return (
        name,
        *map(accuracy, by_player),
        check_faults(games, faults, shuffles),
        f"{median(seconds):.1f} s, {max(seconds):.1f} s",
        f"{max(max(each.requests) for each in games):.2f} s",
    )


@click.command(help=__doc__)
@click.option("--variant", "names", multiple=True, default=GAMES, help="An id, or spider:SUITS.")
@click.option("--games", default=12, help="For each player.")
@click.option("--faults", default=40, help="How many to play on from, in each game.")
@click.option("--shuffles", default=3, help="Of the unseen cards, for each fault.")
@click.option("--seeds", default="review", help="What the seeds begin with.")
def main(names, games, faults, shuffles, seeds):
    print_machine()
    dealt = [f"{seeds} {number}" for number in range(games)]
    header = ("Accuracy (won, null)", *PLAYERS, "A fault's cost: given, measured")
    rows = (row(name, dealt, faults, shuffles) for name in names)
    print_table((*header, "A review: median, most", "Longest request"), rows)


if __name__ == "__main__":
    main()
