"""Reviews the games of three players, and plays on from blunders to see that they are real."""

import random
import statistics
from itertools import count, groupby, islice

import click

from benchmarks.databases import migrated_app, scratch
from benchmarks.report import print_machine, print_table, timed
from service.api.game_view import move_json
from service.engine.moves import Move
from service.games import new_game
from service.hints.analysis import Budget, solve
from service.usecases.hints import fair_hint
from tests.support.twins import reshuffled

LONGEST = 300  # Where a player who is getting nowhere gives up.


def following_hints(game, _chooser):
    if game.deal.variant.hides_cards:
        return fair_hint(game).move
    if not game.history.moves:
        game.line = list(solve(game.deal, [], Budget(1)).moves)
    return game.line.pop(0)


def greedy(game, _chooser):
    """Takes any useful move at once. In Sleeping Jacks, the one that leaves the fewest stacks."""
    if game.deal.variant.hides_cards:
        return game.deal.variant.advise(game.tables()).move
    seen = {ranks(table) for table in game.tables()}
    new = {
        move: after
        for move in game.legal_moves()
        if (after := ranks(game.table.after(move))) not in seen
    }
    stacks = {move: sum(len(list(groupby(pile))) for pile in new[move]) for move in new}
    return min(stacks, key=stacks.get) if stacks and len(seen) < LONGEST else None


def ranks(table):
    return tuple(sorted("".join(card[0] for card in pile) for pile in table.cards.values()))


def at_random(game, chooser):
    is_stuck = game.status == "lost" or len(game.history.moves) >= LONGEST
    return None if is_stuck else chooser.choice(game.legal_moves())


PLAYERS = {"Hints": following_hints, "Greedy": greedy, "Random": at_random}


def played_out(game, choose, chooser=None):
    while not game.is_over and (move := choose(game, chooser)):
        game.move(move)
    return game


class Reviewer:
    def __init__(self, client, variant, options):
        self.client, self.variant, self.options = client, variant, options

    def review(self, choose, seed):
        """A game, its review, the requests that took, and a second reading over a read."""
        game = new_game(self.variant, seed=seed, options=self.options)
        moves = list(map(move_json, played_out(game, choose, random.Random(seed)).history.moves))
        body = {"variant": self.variant, "options": self.options, "seed": seed, "moves": moves}
        path = self.client.post("/v2/games", json=body).location
        self.client.post(f"{path}/resign")
        requests = next(n for n in count(1) if self.client.get(f"{path}/review").json["complete"])
        turns = [[timed(self.client.get, p)[1] for p in (f"{path}/review", path)] for _ in range(5)]
        again, read = map(statistics.median, zip(*turns, strict=True))
        return game, self.client.get(f"{path}/review").json, requests, again / read

    def row(self, name, games):
        _, reviews, requests, ratios = zip(
            *(self.review(PLAYERS[name], f"review {n}") for n in range(games)), strict=True
        )
        marks = [each["accuracy"] for each in reviews if each["accuracy"] is not None]
        grades = [move["grade"] for each in reviews for move in each["moves"]]
        return (
            name,
            f"{statistics.mean(marks):.1f}",
            f"{10 * (grades.count('mistake') + grades.count('blunder')) / games:.1f}",
            f"{statistics.median(requests):.0f}, at most {max(requests)}",
            f"{statistics.median(ratios):.2f}",
        )

    def blunders(self):
        """The first of each greedy game that has one: the moves before it, and the remark."""
        for number in count():
            game, review, *_ = self.review(greedy, f"blunder {number}")
            for index, remark in enumerate(review["moves"]):
                if remark["grade"] == "blunder" and remark["best_chance"] < 1:
                    yield game.deal.deck, game.history.moves[:index], remark
                    break

    def after(self, deck, moves):
        game = new_game(self.variant, deck=deck, options=self.options)
        for move in moves:
            game.move(move)
        return game

    def blunder_row(self, blunders, shuffles):
        chooser, wins, said = random.Random(0), {"better": [], "move": []}, []
        for deck, moves, remark in islice(self.blunders(), blunders):
            said.append(remark["best_chance"] - remark["win_chance"])
            for _ in range(shuffles):
                other, _ = reshuffled(self.after(deck, moves), chooser)
                for name, won in wins.items():
                    game = self.after(other, [*moves, Move(*remark[name].values())])
                    won.append(played_out(game, following_hints).status == "won")
        return [f"{statistics.mean(each):.0%}" for each in (*wins.values(), said)]


@click.command(help=__doc__)
@click.option("--games", default=50, help="For each player.")
@click.option("--blunders", default=40, help="How many to play on from; 0 for none.")
@click.option("--shuffles", default=8, help="Of the unseen cards, for each blunder.")
@click.option("--draw", default=3, type=click.Choice((3, 1)))
def main(games, blunders, shuffles, draw):
    print_machine()
    with scratch("sqlite") as (_, url):
        client = migrated_app(url).test_client()
        token = client.post("/v2/players").json["token"]
        client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {token}"
        klondike = Reviewer(client, "klondike", {"draw": draw})
        header = ("Accuracy", "Mistakes and blunders in ten games", "Requests", "Again ÷ a read")
        for reviewer in (klondike, Reviewer(client, "sleeping-jacks", {})):
            print_table(
                (reviewer.variant, *header), (reviewer.row(name, games) for name in PLAYERS)
            )
        if blunders:
            header = ("Won after `better`", "After the blunder", "Gap that the review gave")
            print_table(header, [klondike.blunder_row(blunders, shuffles)])


if __name__ == "__main__":
    main()
