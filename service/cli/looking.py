"""`solitaire games list`, `show` and `verify`."""

import sys
from itertools import islice

import click
import orjson
from tqdm import tqdm

from service.admin import replies
from service.admin.wording import event_in_words, moment, options_in_words
from service.cli.selection import count, existing_database, filter_options, with_progress
from service.engine.moves import count_of
from service.play import inspecting, reading
from service.play.saved import GameRef
from service.play.verifying import damage_to_deal, fault_in
from service.storage import records
from service.storage.listing import GameFilter

_LINE = "{:24}  {:24}  {:14}  {:8}  {:>5}  {:>5}  {}"


@click.command("list")
@filter_options
@click.option("--limit", type=click.IntRange(1, sys.maxsize), help="Stop after this many games.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each game.")
def list_games(wanted: GameFilter, limit: int | None, as_json: bool) -> None:
    """List games, newest first."""
    database = existing_database()
    rows = islice(reading.every_game(database, wanted), limit)
    if not as_json:
        print(_LINE.format("GAME", "PLAYER", "VARIANT", "STATUS", "MOVES", "SCORE", "DEALT (UTC)"))
    # On a terminal the lines themselves show the progress.
    for row in (
        rows if sys.stdout.isatty() else with_progress(rows, limit or count(database, wanted))
    ):
        if damage := damage_to_deal(row):
            tqdm.write(f"{row.id}: {damage.cause}", sys.stderr)
        if as_json:
            print(orjson.dumps(replies.summary_json(row)).decode())
        else:
            score = "" if row.score is None else row.score
            cells = (row.id, row.player_id, row.variant, row.status, row.move_count, score)
            print(_LINE.format(*cells, moment(row.created_at)))


@click.command()
@click.argument("game_id")
@click.option("--version", type=click.IntRange(0), help="The table after this many events.")
@click.option("--history", is_flag=True, help="List the events too.")
def show(game_id: str, version: int | None, history: bool) -> None:
    """Print a game's table. Face-down cards are in [brackets], and each pile's top is last."""
    database = existing_database()
    dossier = inspecting.open_dossier(database, inspecting.id_within(game_id))
    row = dossier.row
    print(f"Game {row.id} of player {row.player_id}")
    deal = "a deck" if row.seed is None else f"seed {row.seed!r}"
    print(f"{row.variant} ({options_in_words(row)}), {deal}, dealt {moment(row.created_at)} UTC")
    if dossier.last_version is not None:
        shown = dossier.last_version if version is None else version
        game = replies.game_json(reading.read_game(database, GameRef(row.id, None), shown))
        score = "" if game["score"] is None else f", score {game['score']}"
        moves = count_of(game["move_count"], "move")
        print(f"Version {shown} of {row.version}: {game['status']}, {moves}{score}\n")
        for pile in game["piles"]:
            hidden = [f"[{' '.join(pile['hidden_cards'])}]"] if pile["hidden_cards"] else []
            print(f"{pile['id']:9}", *hidden, *pile["cards"])
    if history:
        print()
        for event in dossier.events:
            print(f"{event.version:5}  {moment(event.at)}  {event_in_words(event.action)}")
    if dossier.damage:
        raise click.ClickException(dossier.damage.cause)


@click.command()
@filter_options
def verify(wanted: GameFilter) -> None:
    """Replay every game, and report any that fails or disagrees with its listing."""
    database = existing_database()
    checked = faulty = 0
    for _, record in with_progress(records.oldest_first(database, wanted), count(database, wanted)):
        checked += 1
        if fault := fault_in(record.row, record.events):
            faulty += 1
            tqdm.write(f"{record.row.id}: {fault}")
    print(f"Checked {count_of(checked, 'game')}: {faulty} damaged.")
    sys.exit(1 if faulty else 0)
