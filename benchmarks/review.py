"""Checks a review's claims on fresh layouts and by playing on, and ranks players by accuracy."""

import random
import statistics
from bisect import bisect_left
from itertools import count, islice

import click

from benchmarks.databases import migrated_app, scratch
from benchmarks.report import print_machine, print_table, timed
from service.api.game_view import MoveSchema
from service.engine.game import Game
from service.engine.moves import Move
from service.engine.solver import never
from service.engine.table import Position
from service.games import VARIANTS, new_game
from tests.support.players import PLAYERS, casual, following_hints, played_out
from tests.support.twins import reshuffled

LAYOUTS = 80


class Reviewer:
    def __init__(self, client, variant, options):
        self.client, self.variant, self.options = client, variant, options

    def review(self, choose, seed):
        """A game, its review, the requests that took, and a second reading over a read."""
        game = new_game(self.variant, seed=seed, options=self.options)
        moves = list(
            map(MoveSchema.show, played_out(game, choose, random.Random(seed)).history.moves)
        )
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
        faults = sum(bool(move["better"]) for each in reviews for move in each["moves"])
        return (
            name,
            f"{statistics.mean(marks):.0f}",
            f"{10 * faults / games:.1f}",
            f"{statistics.median(requests):.0f}, at most {max(requests)}",
            f"{statistics.median(ratios):.2f}",
        )


def shares(game):
    """For each move: the shares of fresh layouts that can be won before it, and not after it."""
    solver, moves, chooser = game.deal.variant.solver, game.history.moves, random.Random(-1)
    tables, start = [table.copy() for table in game.tables()], 0
    for end in range(1, len(tables)):
        if end < len(moves) and tables[end].unseen == tables[start].unseen:
            continue
        found = []
        for _ in range(LAYOUTS if sum(tables[start].unseen.values()) > 1 else 1):
            layout = Position.imagined(tables[start], chooser)

            def verdict(count, layout=layout, line=moves[start:end]):
                position = layout.copy()
                position.play_all(line[:count])
                return solver.search(position, never, attempts=2)[0]

            lost = end - start + 1
            if verdict(end - start) != "winnable":
                lost = bisect_left(range(lost), True, key=lambda n: verdict(n) != "winnable")
            found.append((lost, 0 < lost <= end - start and verdict(lost) == "unwinnable"))
        for index in range(end - start):
            before = statistics.mean(lost > index for lost, _ in found)
            yield before, statistics.mean(lost == index + 1 and proven for lost, proven in found)
        start = end


def claims(reviewed):
    faults, drops = [], []
    for game, review, *_ in reviewed:
        for remark, (before, lost) in zip(review["moves"], shares(game), strict=True):
            if remark["better"]:
                keys = [message["key"] for message in remark["messages"]]
                is_draw = all("stock" in (m["from"], m["to"]) for m in remark["better_line"])
                faults.append((lost > 0, not any(".lost_" in key for key in keys), is_draw))
            if lost >= 0.4 and before - lost <= 0.2:
                drops.append(remark["grade"] in ("mistake", "blunder"))
    names = (
        "Faults with a witness",
        "Faults with no word of what was lost",
        "Faults mended by draws",
    )
    for name, found in (*zip(names, zip(*faults, strict=True), strict=True), ("Big drops", drops)):
        yield name, f"{sum(found)} of {len(found)}"
    requests = [each[2] for each in reviewed]
    yield "Requests", f"median {statistics.median(requests):.0f}, at most {max(requests)}"


def blunders(reviewed):
    for game, review, *_ in reviewed:
        for index, remark in enumerate(review["moves"]):
            if remark["grade"] == "blunder" and remark["best_chance"] < 1:
                yield (
                    Game(game.deal, game.events[:index]),
                    remark,
                )


def blunder_row(found, shuffles):
    """How often fair hints win from each way of going on, and the loss that was claimed."""
    chooser, wins, said = random.Random(0), ([], [], []), []
    for before, remark in found:
        said.append(remark["best_chance"] - remark["win_chance"])
        lines = (remark["better_line"], [remark["better"]], [remark["move"]])
        for _ in range(shuffles):
            deal = before.deal
            deck, _ = reshuffled(before, chooser)
            for line, won in zip(lines, wins, strict=True):
                game = new_game(deal.variant.id, deck=deck, options=deal.options)
                for move in (*before.history.moves, *(Move(*each.values()) for each in line)):
                    game.move(move)
                won.append(played_out(game, following_hints).status == "won")
    line, better, move, claimed = map(statistics.mean, (*wins, said))
    ratios = (f"{claimed / (each - move):.2f}" for each in (line, better))
    return [len(said), *(f"{each:.0%}" for each in (line, better, move, claimed)), *ratios]


@click.command(help=__doc__)
@click.option("--variant", "variants", multiple=True, default=list(VARIANTS), help="To rank in.")
@click.option("--games", default=30, help="For each player that is ranked; 0 for none.")
@click.option("--casual", "casual_games", default=200, help="Klondike games to check claims in.")
@click.option("--blunders", "most", default=120, help="How many to play on from; 0 for none.")
@click.option("--shuffles", default=4, help="Of the unseen cards, for each blunder.")
@click.option("--draw", default=3, type=click.Choice((3, 1)))
@click.option("--seeds", default="casual", help="What the casual games' seeds begin with.")
def main(variants, games, casual_games, most, shuffles, draw, seeds):
    print_machine()
    with scratch("sqlite") as (_, url):
        client = migrated_app(url).test_client()
        token = client.post("/v2/players").json["token"]
        client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {token}"
        header = ("Accuracy", "Faults in ten games", "Requests", "Again ÷ a read")
        for variant in variants if games else ():
            reviewer = Reviewer(client, variant, {})
            print_table((variant, *header), (reviewer.row(name, games) for name in PLAYERS))
        klondike = Reviewer(client, "klondike", {"draw": draw})
        reviewed = [klondike.review(casual, f"{seeds} {n}") for n in range(casual_games)]
    if reviewed:
        print_table(("In casual games", ""), claims(reviewed))
    if reviewed and most:
        header = ("Blunders", "Won after `better_line`", "`better`", "the move", "Claimed loss")
        row = blunder_row(islice(blunders(reviewed), most), shuffles)
        print_table((*header, "÷ measured from the line", "from `better`"), [row])


if __name__ == "__main__":
    main()
