"""Deals a stand-in: a private offline game under a daily's rules, whose win wins that day."""

from datetime import date, timedelta, tzinfo
from functools import partial

from sqlalchemy import Connection

from service import clock
from service.caller import Credential
from service.engine.errors import InvalidInput
from service.games import new_game
from service.hints.dealing import winnable_seed
from service.hints.queue import SearchQueue
from service.storage import days
from service.storage.database import Database
from service.usecases.dailies import rules_of, wanted_by
from service.usecases.days import today_of
from service.usecases.games import NewGame, new_row
from service.usecases.hints import store_findings
from service.usecases.moves import (
    GAME_IN_EVENTS,
    IdempotencyKey,
    dealt_with,
    require_quota,
    store_deal,
)
from service.usecases.players import callers_row
from service.usecases.replay import SavedGame, load, replay
from service.usecases.variants import require_offered

DAYS_AHEAD = 7


def stand_in(
    database: Database,
    searches: SearchQueue,
    zone: tzinfo,
    player: Credential,
    variant_id: str,
    day: date,
    key: IdempotencyKey | None,
    quota: int,
) -> SavedGame:
    """The player's stand-in for that daily, as it stands. The first call deals it."""

    def earlier(connection: Connection, player_id: str) -> SavedGame | None:
        if repeated := dealt_with(connection, player_id, key):
            return repeated
        if not (game_id := days.stand_in_id(connection, player_id, variant_id, day)):
            return None
        row, actions = load(connection, player, game_id)
        return SavedGame(row, replay(row, actions))

    with database.read() as connection:
        owner = callers_row(connection, player)
        if saved := earlier(connection, owner.id):
            return saved
        today = today_of(owner, zone)
        last = today + timedelta(days=DAYS_AHEAD)
        if not today <= day <= last:
            raise InvalidInput(("daily", f"Must be from your today, {today}, to {last}."))
        require_quota(connection, player, owner.id, GAME_IN_EVENTS, quota)
        variant = require_offered(connection, variant_id)
        rules = wanted_by(rules_of(connection, variant_id, day))
    options, goal = rules.options, rules.goal
    search = partial(winnable_seed, variant, options, difficulty=rules.difficulty, goal=goal)
    seed, found, difficulty = searches.run(player, search, charge=player.allowance.spend_search)
    game = new_game(variant, seed=seed, options=options, goal=goal)
    wanted = NewGame(
        variant_id, allow_undo=rules.allow_undo, allow_hints=rules.allow_hints, offline=True
    )
    with database.write() as connection:
        owner = callers_row(connection, player, lock=True)
        if saved := earlier(connection, owner.id):
            return saved
        row = new_row(game, seed, wanted)._replace(
            player_id=owner.id,
            difficulty=difficulty,
            stands_in_for=str(day),
            day_starts_at=clock.start_of(day, owner.zone(zone)),
            day_ends_at=clock.end_of(day, owner.zone(zone)),
        )
        saved = store_deal(connection, row, game, key)
        store_findings(connection, saved.row.number, found)
    return saved
