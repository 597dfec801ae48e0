"""Creates, reads, lists and deletes games."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import sha256
from typing import Any, NamedTuple

from sqlalchemy import Connection

from service import clock
from service.caller import Allowance, Caller, Credential
from service.engine.errors import InvalidInput
from service.engine.game import Game
from service.engine.goals import GivenGoal
from service.engine.history import History, parse_event
from service.engine.moves import Move, MoveRequest, PlayedMove
from service.engine.variant import Variant
from service.games import new_game
from service.hints.analysis import Findings
from service.hints.dealing import random_game, winnable_seed
from service.hints.queue import SearchQueue
from service.rows import EventRow, GameFilter, GameRow
from service.storage import activity, archive, games, history, players
from service.storage.database import Database
from service.storage.options import deal_columns
from service.usecases.feed import tell_play
from service.usecases.hints import load_findings, store_findings
from service.usecases.moves import (
    GAME_IN_EVENTS,
    Conditions,
    IdempotencyKey,
    dealt_with,
    play_all,
    require_quota,
    store_deal,
)
from service.usecases.paging import MAX_PAGE_SIZE, Page, page_of, read_cursor, read_place
from service.usecases.players import add_player, add_token, new_id, require_player
from service.usecases.replay import (
    SIGNS_OF_DAMAGE,
    DamagedGame,
    SavedGame,
    load,
    replay,
    row_at,
    stored_deal,
    updated_row,
)
from service.usecases.variants import require_offered
from service.usecases.work import EVENT_READ, MOVE_SHOWN, pay_for_games

# A page of history ends once it reaches either: about 1 MB, and a twentieth of a second.
_CARDS_FOR_A_PAGE = 14_000
_WORK_FOR_A_PAGE = 40_000
_MOVE_IN_CARDS = 2  # What a listed move weighs beyond its cards.


@dataclass(frozen=True)
class NewGame:
    """What a player asks for. With neither a seed nor a deck, the server chooses the deal."""

    variant: str
    options: Mapping[str, object] = field(default_factory=dict)
    seed: str | None = None
    deck: Sequence[str] | None = None
    deal_number: str | None = None  # Of the deck, as `GameRow` has it.
    moves: Sequence[MoveRequest] = ()
    winnable: bool = False
    difficulty: str | None = None
    allow_undo: bool = True
    allow_hints: str = "all"
    offline: bool = False
    goal: GivenGoal = None
    setup: Sequence[MoveRequest] = ()

    @property
    def chosen_by(self) -> str:
        return "server" if self.seed is None and self.deck is None else "player"


class _Chosen(NamedTuple):
    """A deal that is yet to be stored."""

    row: GameRow
    game: Game
    found: Findings | None


class Happening(NamedTuple):
    """An event, and its effects."""

    event: EventRow
    played: Sequence[PlayedMove] = ()
    undone: Sequence[PlayedMove] = ()


def create_game(
    database: Database,
    searches: SearchQueue,
    player: Credential | None,
    allowance: Allowance,
    wanted: NewGame,
    key: IdempotencyKey | None,
    quota: int,
) -> tuple[SavedGame, str | None]:
    """Deal and store a game. With no player it starts one, and returns their token too.

    `quota` is how many events the player may store.
    """
    with database.read() as connection:
        # Neither a stranger nor a retry should cost a search or a replay.
        if player:
            player_id = require_player(connection, player)
            if earlier := dealt_with(connection, player_id, key):
                return earlier, None
            require_quota(connection, player, player_id, GAME_IN_EVENTS + len(wanted.moves), quota)
        variant = require_offered(connection, wanted.variant)
    chosen = _choose(searches, player, allowance, variant, wanted)

    new_token = None
    with database.write() as connection:
        if player:
            player_id = require_player(connection, player, lock=True)
        else:
            player_id = add_player(database, connection)
            new_token = add_token(connection, player_id)
        if earlier := dealt_with(connection, player_id, key):
            return earlier, None
        saved = _store(database, connection, player_id, chosen, key)
    return saved, new_token


def create_games(
    database: Database,
    searches: SearchQueue,
    player: Credential,
    wanted: Sequence[NewGame],
    key: IdempotencyKey | None,
    quota: int,
) -> list[SavedGame]:
    """Deal games that the server chooses, and store all of them or none."""
    keys = [key and _key_of_part(key, index) for index in range(len(wanted))]
    variants = {}
    with database.read() as connection:
        player_id = require_player(connection, player)
        saved = [dealt_with(connection, player_id, each) for each in keys]
        missing = [index for index, earlier in enumerate(saved) if not earlier]
        if missing:
            require_quota(connection, player, player_id, GAME_IN_EVENTS * len(missing), quota)
        for index in missing:
            with _in_deal(index):
                variants[index] = require_offered(connection, wanted[index].variant)
                # So that bad options or a bad goal are refused before any search.
                random_game(variants[index], wanted[index].options, wanted[index].goal)
    chosen = {}
    for index, variant in variants.items():
        with _in_deal(index):
            chosen[index] = _choose(searches, player, player.allowance, variant, wanted[index])
    with database.write() as connection:
        player_id = require_player(connection, player, lock=True)
        return [
            saved[index]
            or dealt_with(connection, player_id, each)
            or _store(database, connection, player_id, chosen[index], each)
            for index, each in enumerate(keys)
        ]


def _key_of_part(key: IdempotencyKey, index: int) -> IdempotencyKey:
    """The first has the request's own, so that no other request can use it."""
    if not index:
        return key
    own = sha256(f"{index} {key.key}".encode()).hexdigest()
    return IdempotencyKey(own, key.fingerprint, [own])


@contextmanager
def _in_deal(index: int) -> Iterator[None]:
    try:
        yield
    except InvalidInput as problem:
        errors = [(f"deals.{index}.{it['field']}", it["message"]) for it in problem.extra["errors"]]
        extra = {name: value for name, value in problem.extra.items() if name != "errors"}
        raise InvalidInput(*errors, **extra) from None


def _choose(
    searches: SearchQueue,
    player: Credential | None,
    allowance: Allowance,
    variant: Variant[Any],
    wanted: NewGame,
) -> _Chosen:
    seed, options, goal = wanted.seed, wanted.options, wanted.goal
    found = difficulty = None
    if wanted.winnable or wanted.difficulty:
        search = partial(winnable_seed, variant, options, difficulty=wanted.difficulty, goal=goal)
        seed, found, difficulty = searches.run(player, search, charge=allowance.spend_search)
    if seed is None and wanted.deck is None:
        seed, game = random_game(variant, options, goal)
    else:
        game = new_game(
            variant, seed=seed, deck=wanted.deck, options=options, goal=goal, setup=wanted.setup
        )
    play_all(game, wanted.moves)
    return _Chosen(new_row(game, seed, wanted)._replace(difficulty=difficulty), game, found)


def _store(
    database: Database,
    connection: Connection,
    player_id: str,
    chosen: _Chosen,
    key: IdempotencyKey | None,
) -> SavedGame:
    row, game, found = chosen
    saved = store_deal(connection, row._replace(player_id=player_id), game, key)
    if row.version and (owner := players.load(connection, player_id)):
        activity.note(connection, owner, [clock.day_of(row.created_at, owner.zone(database.zone))])
    if found:
        store_findings(connection, saved.row.number, found)
    tell_play(database, connection, saved.row, game)
    return saved


def known_win(database: Database, saved: SavedGame) -> Sequence[Move]:
    """From the deal, if the solver has found one."""
    with database.read() as connection:
        return load_findings(connection, saved.row.number).win


def new_row(game: Game, seed: str | None, wanted: NewGame) -> GameRow:
    """The row of a game that is dealt now, as yet with no player."""
    now = clock.now()
    row = GameRow(
        number=0,
        id=new_id(),
        player_id="",
        seed=seed,
        chosen_by=wanted.chosen_by,
        created_at=now,
        allow_undo=wanted.allow_undo,
        allow_hints=wanted.allow_hints,
        updated_at=now,
        is_offline=wanted.offline,
        deal_number=wanted.deal_number,
        **deal_columns(game.deal),
    )
    return updated_row(row, game)


def read_game(
    database: Database, caller: Caller, game_id: str, version: int | None = None
) -> SavedGame:
    """The game now, or as it was at `version`."""
    with database.read() as connection:
        row, actions = load(connection, caller, game_id)
        if version is not None:
            if isinstance(caller, Credential):
                caller.allowance.spend_work(EVENT_READ * min(version, row.version))
            row = row_at(connection, row, version)
    game = replay(row, actions[:version])
    return SavedGame(updated_row(row, game), game)


def read_history(
    database: Database, caller: Caller, game_id: str, limit: int, cursor: str | None = None
) -> Page[Happening]:
    """A page of the game's events, oldest first."""
    after = int(read_cursor(cursor, r"[0-9]{1,5}")) if cursor else 0
    with database.read() as connection:
        row, actions = load(connection, caller, game_id)
        found = history.read_events(connection, row, after, limit + 1)
    length, work = _measure_page(actions[:after], found[:limit])
    if isinstance(caller, Credential):
        stored_deal(row)  # Under rules that are not known here, the events would show no effects.
        caller.allowance.spend_work(work)
    page = page_of(found, length, lambda event: str(event.version))
    happenings = []
    # An admin reads the history of a damaged game too. From the damage on, it shows no effects.
    with suppress(DamagedGame, *SIGNS_OF_DAMAGE):
        game = replay(row, actions[:after])
        for event in page.items:
            game.played, game.undone = [], []
            game.apply(parse_event(event.action))
            happenings.append(Happening(event, game.played, game.undone))
    return Page([*happenings, *map(Happening, page.items[len(happenings) :])], page.next_cursor)


def _measure_page(earlier: Sequence[str], events: Sequence[EventRow]) -> tuple[int, int]:
    """How many of the events make a page, and the work of showing them. Nothing is replayed."""
    cards = work = 0
    with suppress(*SIGNS_OF_DAMAGE):
        so_far = History(map(parse_event, earlier))
        for length, stored in enumerate(events):
            event = parse_event(stored.action)
            so_far.extend([event])
            is_undo = event.type in ("undo", "restart")
            steps = 1 if event.move else event.steps or 0
            line = so_far.redoable if is_undo else so_far.moves
            cards += sum(_MOVE_IN_CARDS + move.size for move in line[len(line) - steps :])
            cost = MOVE_SHOWN * steps + (len(so_far.moves) if is_undo else 0)
            if length and (cards > _CARDS_FOR_A_PAGE or work + cost > _WORK_FOR_A_PAGE):
                return length, work
            work += cost
    return len(events), work


def list_games(
    database: Database, wanted: GameFilter, limit: int, cursor: str | None, backwards: bool = False
) -> Page[GameRow]:
    """A page of games, newest first. They are not replayed."""
    with database.read() as connection:
        found = games.newest_first(connection, wanted, read_place(cursor), limit + 1, backwards)
    return page_of(found, limit, lambda row: f"{row.created_at}-{row.id}")


def list_own_games(
    database: Database,
    player: Credential,
    wanted: GameFilter,
    by_last_played: bool,
    limit: int,
    cursor: str | None,
) -> Page[GameRow]:
    """A page of the caller's games: the newest first, or the one that changed last."""
    with database.read() as connection:
        player_id = require_player(connection, player)
        if by_last_played or wanted != GameFilter():
            pay_for_games(connection, player.allowance, player_id)
        wanted = replace(wanted, player_id=player_id)
        if by_last_played:
            found = games.last_played_first(connection, wanted, read_place(cursor), limit + 1)
            return page_of(found, limit, lambda row: f"{row.updated_at}-{row.id}")
    return list_games(database, wanted, limit, cursor)


def every_game(database: Database, wanted: GameFilter) -> Iterator[GameRow]:
    """Newest first, with one page in memory at a time."""
    page = list_games(database, wanted, MAX_PAGE_SIZE, None)
    yield from page.items
    while page.next_cursor:
        page = list_games(database, wanted, MAX_PAGE_SIZE, page.next_cursor)
        yield from page.items


def count_games(database: Database, wanted: GameFilter) -> int:
    """How many stored games match."""
    with database.read() as connection:
        return games.count(connection, wanted)


def delete_game(
    database: Database, player: Credential, game_id: str, conditions: Conditions
) -> None:
    """Remove the game and its history for good."""
    with database.read() as connection:
        # So that a refusal is paid for, and keeps no writer waiting.
        conditions.require_version(load(connection, player, game_id)[0].version)
    with database.write() as connection:
        row, _ = load(connection, player, game_id, lock=True)
        conditions.require_version(row.version)
        games.remove(connection, row.number)


def remove_games(database: Database, wanted: GameFilter) -> Iterator[int]:
    """Remove every game that matches, and yield how many each batch held."""
    return archive.remove_in_batches(database, wanted)
