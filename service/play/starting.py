"""Starting a game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

import orjson

from service.engine.game import Game
from service.engine.moves import MoveRequest
from service.games import new_game
from service.hints.dealing import random_seed, winnable_seed
from service.hints.searches import Searches
from service.play import clock, retries
from service.play.advising import store_findings
from service.play.changes import play_all, store_new_events
from service.play.players import add_player, new_id, require_player
from service.play.retries import RetryKey
from service.play.saved import SavedGame, with_copies
from service.storage import games
from service.storage.database import Database
from service.storage.games import GameRow


@dataclass(frozen=True)
class Order:
    """What a player asks for. With neither a seed nor a deck, the server chooses the deal."""

    variant: str
    options: Mapping[str, object] = field(default_factory=dict)
    seed: str | None = None
    deck: Sequence[str] | None = None
    moves: Sequence[MoveRequest] = ()
    winnable: bool = False

    @property
    def chosen_by(self) -> str:
        return "server" if self.seed is None and self.deck is None else "player"


def start_game(
    database: Database,
    searches: Searches,
    token: str | None,
    order: Order,
    retry: RetryKey | None = None,
) -> tuple[SavedGame, str | None]:
    """The new game and, when no token was given, the new player's."""
    seed, found = random_seed() if order.chosen_by == "server" else order.seed, None
    if order.winnable:
        if token is not None:
            # Neither a stranger nor a retry should cost a search.
            with database.read() as connection:
                player_id = require_player(connection, token)
                if earlier := retries.first_outcome(connection, player_id, retry):
                    return earlier, None
        seed, found = searches.run(partial(winnable_seed, order.variant, order.options))
    game = new_game(order.variant, seed=seed, deck=order.deck, options=order.options)
    play_all(game, order.moves)
    row = _new_row(game, seed, order.chosen_by)

    new_token = None
    with database.write() as connection:
        if token is None:
            player_id, new_token = add_player(connection)
        else:
            player_id = require_player(connection, token, lock=True)
        if earlier := retries.first_outcome(connection, player_id, retry):
            return earlier, None
        row = games.add(connection, row._replace(player_id=player_id))
        store_new_events(connection, row, game)
        if found:
            store_findings(connection, row.number, found)
        retries.remember(connection, player_id, retry, row, 0)
    return SavedGame(row, game), new_token


def _new_row(game: Game, seed: str | None, chosen_by: str) -> GameRow:
    deal, now = game.deal, clock.now()
    row = GameRow(
        number=0,
        id=new_id(),
        player_id="",
        variant=deal.variant.id,
        rules_version=deal.variant.rules_version,
        options=orjson.dumps(deal.options).decode(),
        deck=" ".join(deal.deck),
        seed=seed,
        chosen_by=chosen_by,
        created_at=now,
    )
    return with_copies(row, game, now)
