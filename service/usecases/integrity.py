"""Checks stored games, undone moves too, and the records and boards that they count for."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Connection

from service.caller import ADMIN
from service.engine.cards import read_deck, shuffle
from service.engine.game import Deal, QuickGame
from service.engine.history import parse_event
from service.engine.moves import parse_moves
from service.rows import (
    DEAL_COLUMNS,
    ChallengeRow,
    DayRow,
    Dealt,
    EntryRow,
    EventRow,
    GameRow,
    IdentityRow,
    ItemRow,
    LevelRow,
    MarkRow,
    Pack,
    RecordRow,
    ResultRow,
    RulesRow,
    StarsRow,
    VariantRow,
    WholeGame,
)
from service.storage import (
    archive,
    boards,
    challenges,
    games,
    packs,
    players,
    streaks,
    tables,
    variants,
)
from service.storage.database import Database
from service.storage.games import LISTED_COPIES
from service.usecases.boards import (
    day_of_stand_in,
    is_resigned_in_time,
    is_won_in_time,
    state_of_win,
    won_entry,
)
from service.usecases.dailies import checked_rules, wanted_by
from service.usecases.feed import ENDINGS, TYPES, Item
from service.usecases.records import counts_for_record, recounted, result_of
from service.usecases.replay import (
    SIGNS_OF_DAMAGE,
    DamagedGame,
    UnknownRules,
    replay,
    rules_of,
    stored_deal,
    updated_row,
    with_totals,
)
from service.usecases.variants import are_same_rules


class Damage(NamedTuple):
    cause: str
    sound_until: int | None  # The last version that replays, if even the deal does.


def damage_to_deal(row: Dealt) -> Damage | None:
    """What is wrong with the deck, options, seed, number, goal or setup. It reads no event."""
    try:
        deal = stored_deal(row)
        variant = deal.variant
        if read_deck(deal.deck, pack := variant.pack(deal.options)) != deal.deck:
            raise ValueError("its cards are misspelt.")
        if variant.read_options(deal.options) != deal.options:
            raise ValueError("its options are misspelt.")
        if row.seed is not None and shuffle(pack, row.seed) != deal.deck:
            raise ValueError("its deck is not its seed's.")
        number = row.deal_number if isinstance(row, GameRow) else None
        if number and tuple(variant.numbered_deal(*number.split())) != deal.deck:
            raise ValueError("its deck is not its number's.")
        if (deal.goal or deal.setup) and deal.played_for(deal.goal, deal.setup) != deal:
            raise ValueError("its setup is misspelt.")
    except SIGNS_OF_DAMAGE as error:
        return Damage(f"The deal is damaged: {error}", None)
    return None


def damage_to(row: GameRow, events: Sequence[EventRow]) -> Damage | None:
    """Why the game no longer replays, or how it disagrees with what lists say of it."""
    return (
        damage_to_deal(row)
        or _damage_to_history(stored_deal(row), events)
        or _damage_to_listing(row, events)
    )


def fault_in(game: WholeGame) -> str | None:
    """The game's damage, or how it disagrees with its player's record."""
    if damage := damage_to(game.row, game.events):
        return damage.cause
    if game.result != due_result(game):
        return "Its player's record has another result for it."
    return None


def due_result(game: WholeGame) -> ResultRow | None:
    """What its player's record should hold for the game. It needs no replay."""
    first = next((event for event in game.events if ">" in event.action), None)
    if first is None or not counts_for_record(game.row, has_begun=True):
        return None
    return result_of(game.row, lambda: first.at)


def faults_beyond_games(database: Database, player_id: str | None) -> Iterator[str]:
    """One line for each stored thing but a game that does not add up."""
    checks = {
        tables.records: _fault_in_record,
        tables.entries: _fault_in_entry,
        tables.marks: _fault_in_mark,
        tables.days: _fault_in_day,
        tables.stars: _fault_in_stars,
        tables.players: _fault_in_streaks,
    }
    if not player_id:
        checks[tables.variants] = _fault_in_stored_variant
        checks[tables.challenges] = _fault_in_challenge
        checks[tables.identities] = _fault_in_identity
        checks[tables.daily_rules] = _fault_in_stored_rules
        checks[tables.feed] = _fault_in_stored_item
    for table, check in checks.items():
        yield from filter(None, archive.check_each(database, table, player_id, check))
    for pack in () if player_id else archive.every_pack(database, None):
        if fault := fault_in_pack(pack):
            yield f"Pack {pack.row.id}: {fault}"
    yield from filter(None, archive.check_level_games(database, player_id, _fault_in_level_game))
    for variant_id in misdefined_variants(database):
        yield f"Variant {variant_id}: some of its deals have another definition."
    for row in archive.games_without_entries(database, player_id):
        whose = f"Challenge {row.challenge_id}, player {row.player_id}"
        yield f"{whose}: game {row.id} was played in it, but is not their entry."
    for row in archive.misdealt_practice(database, player_id):
        yield f"Challenge {row.challenge_id}: practice game {row.id} has another deal or rules."


def misdefined_variants(database: Database) -> list[str]:
    """The ids of those whose stored definition is missing, or is not what their deals hold."""
    with database.snapshot() as connection:
        copies = variants.copies(connection)
        held = {row.id: row.definition for row in variants.every(connection)}
    return sorted({name for name, text in copies if not are_same_rules(name, text, held.get(name))})


def _fault_in_mark(connection: Connection, stored: Sequence[Any]) -> str | None:
    mark = MarkRow._make(stored)
    if not (row := games.find(connection, mark.game_id)):
        return None
    due = state_of_win(row) if row.status == "won" else "played"
    # A merge leaves the day of a win that an admin had struck at `played`.
    was_struck = row.practice == "merged" and mark.state == "played"
    if (mark.state == due or was_struck) and (row.player_id, row.challenge_id) == mark[:2]:
        return None
    whose = f"Challenge {mark.challenge_id}, player {mark.player_id}"
    return f"{whose}: the calendar has {mark.state}, which game {row.id} does not bear out."


def _fault_in_day(connection: Connection, stored: Sequence[Any]) -> str | None:
    day = DayRow._make(stored)
    row = games.find(connection, day.game_id) if day.game_id else None
    if not row or day_of_stand_in(row) == day:
        return None
    whose = f"Player {day.player_id}, {day.date}"
    return f"{whose}: the calendar has {day.state}, which game {row.id} does not bear out."


def fault_in_pack(pack: Pack) -> str | None:
    """What is wrong with the first level that is missing or damaged."""
    for number, level in enumerate(pack.levels, 1):
        if fault := "It is missing." if level.number != number else fault_in_deal(level):
            return f"Level {number}: {fault}"
    return None if pack.levels else "It has no level."


def _fault_in_stars(connection: Connection, stored: Sequence[Any]) -> str | None:
    row = StarsRow._make(stored)
    whose = f"Pack {row.pack_id}, level {row.level}, player {row.player_id}"
    if not packs.find_level(connection, row.pack_id, row.level):
        return f"{whose}: the level is missing."
    game = games.find(connection, row.game_id)
    if game and game.stars_row != row:
        return f"{whose}: they have {row.stars} of 3 stars, which game {game.id} does not bear out."
    return None


def _fault_in_level_game(connection: Connection, row: GameRow) -> str | None:
    if not (level := packs.find_level(connection, row.pack_id or "", row.level or 0)):
        return None  # A game can be imported without its pack.
    whose = f"Pack {row.pack_id}, level {row.level}, player {row.player_id}"
    if any(getattr(row, name) != getattr(level, name) for name in (*DEAL_COLUMNS, "par")):
        return f"{whose}: game {row.id} has another deal or par."
    earned = row.stars_row
    if earned and not (
        (held := packs.find_stars(connection, earned)) and held.stars >= earned.stars
    ):
        return f"{whose}: the {earned.stars} of 3 stars of game {row.id} are not counted."
    return None


def _fault_in_streaks(connection: Connection, stored: Sequence[Any]) -> str | None:
    player_id = stored[0]
    if streaks.add_up(connection, player_id):
        return None
    return f"Player {player_id}: their daily streaks are not those of their calendar."


def _fault_in_identity(connection: Connection, stored: Sequence[Any]) -> str | None:
    identity = IdentityRow._make(stored)
    try:
        identity.read_sign_ins()
    except ValueError:
        return (
            f"Player {identity.player_id}: the sign-ins of identity {identity.id} cannot be read."
        )
    return None


def _fault_in_stored_variant(connection: Connection, stored: Sequence[Any]) -> str | None:
    row = VariantRow._make(stored)
    return (fault := fault_in_variant(row)) and f"Variant {row.id}: {fault}"


def fault_in_variant(row: VariantRow) -> str | None:
    """Why its rules cannot be read."""
    try:
        rules_of(row.id, row.definition)
    except UnknownRules as error:
        return error.detail
    return None


def _fault_in_stored_rules(connection: Connection, stored: Sequence[Any]) -> str | None:
    row = RulesRow._make(stored)
    fault = fault_in_rules(row, variants.find(connection, row.variant))
    return fault and f"The rules of {row.variant}'s daily: {fault}"


def fault_in_rules(row: RulesRow, variant: VariantRow | None) -> str | None:
    """Why no daily could be dealt by these."""
    try:
        checked_rules(
            rules_of(row.variant, variant.definition if variant else None), wanted_by(row)
        )
    except SIGNS_OF_DAMAGE as error:
        return f"They are damaged: {error}"
    return None


def _fault_in_stored_item(connection: Connection, stored: Sequence[Any]) -> str | None:
    row = ItemRow._make(stored[1:])
    if not (fault := fault_in_item(row)):
        body = Item.of(row).body
        game = games.find(connection, str(body.get("game_id")))
        if row.owner_id and not players.load(connection, row.owner_id):
            fault = "Its player is deleted."
        elif game and body["type"] in ENDINGS - {f"game_{game.status}"}:
            fault = f"It says {body['type']}, but game {game.id} is {game.status}."
    return fault and f"The feed's row {stored[0]}: {fault}"


def fault_in_item(row: ItemRow) -> str | None:
    """Why this could not be served as an item of the feed."""
    with suppress(*SIGNS_OF_DAMAGE):
        body = Item.of(row).body
        if body["type"] in TYPES and isinstance(body["player_id"], str):
            return None
    return "It cannot be read."


def _fault_in_record(connection: Connection, stored: Sequence[Any]) -> str | None:
    record = RecordRow._make(stored)
    whose = f"Player {record.player_id}, {record.variant} {record.options}"
    return _differences(whose, record, recounted(connection, record.key))


def _fault_in_entry(connection: Connection, stored: Sequence[Any]) -> str | None:
    entry = EntryRow._make(stored)
    whose = f"Challenge {entry.challenge_id}, player {entry.player_id}"
    if not (challenge := challenges.find(connection, id=entry.challenge_id)):
        return f"{whose}: the challenge is missing."
    owner = players.load(connection, entry.player_id)
    if owner and entry != entry.judged(owner.is_banned):
        return f"{whose}: it does not follow their ban. Set `banned` again, as it is."
    if not (found := games.load(connection, ADMIN, entry.game_id)):
        if entry.is_resigned:
            is_true = challenge.ranks_resigned and _scores(challenge, entry.line) == entry.score
            return None if is_true else f"{whose}: its line does not earn its place."
        if entry.has_won and not wins(challenge, entry.line):
            return f"{whose}: its line does not win."
        return None
    row, actions = found
    if row.practice or row.player_id != entry.player_id:
        return f"{whose}: game {row.id} is practice, or another player's."
    if row.is_offline:
        return f"{whose}: game {row.id} is offline, so its deck was known."
    true = EntryRow(*entry[:3], row.created_at, row.created_at)
    true = true._replace(is_struck=entry.is_struck, for_ban=entry.for_ban)
    # The game that a challenge was made from is no challenge's game, and was won before it.
    is_ranked = is_won_in_time(row) or (challenge.ranks_resigned and is_resigned_in_time(row))
    if is_ranked or not row.challenge_id:
        try:
            true = won_entry(true, challenge.rank_by, row, replay(row, actions))
        except DamagedGame:
            return None  # It is reported as a game.
    return _differences(whose, entry._replace(line=None), true._replace(line=None))


def _fault_in_challenge(connection: Connection, stored: Sequence[Any]) -> str | None:
    row = ChallengeRow._make(stored)
    if fault := fault_in_deal(row):
        return f"Challenge {row.id}: {fault}"
    entered, ranked, in_blocks = boards.counts(connection, row.id)
    if (row.entrants, in_blocks) == (entered, ranked):
        return None
    counted = f"{row.entrants} entrants and {in_blocks} ranks"
    return f"Challenge {row.id}: it counts {counted}, but has {entered} and {ranked}."


def fault_in_deal(row: ChallengeRow | LevelRow) -> str | None:
    """What is wrong with its deal, or with the win that gives its par."""
    if damage := damage_to_deal(row):
        return damage.cause
    return None if wins(row, row.line) else "Its line does not win."


def wins(row: Dealt, line: str | None) -> bool:
    """Whether these stored moves win its deal."""
    with suppress(*SIGNS_OF_DAMAGE):
        return bool(stored_deal(row).after(parse_moves(line or "")).table.is_won())
    return False


def _scores(row: Dealt, line: str | None) -> int | None:
    with suppress(*SIGNS_OF_DAMAGE):
        score: int | None = stored_deal(row).after(parse_moves(line or "")).table.score
        return score
    return None


def _differences(whose: str, stored: Any, true: Any) -> str | None:
    differences = [
        f"{name} is {value} but adds up to {due}"
        for name, value, due in zip(stored._fields, stored, true, strict=True)
        if value != due
    ]
    return f"{whose}: {'; '.join(differences)}." if differences else None


def _damage_to_history(deal: Deal, events: Sequence[EventRow]) -> Damage | None:
    game = QuickGame(deal)
    for version, stored in enumerate(events, 1):
        if stored.version != version:
            return Damage(f"Event {version} is missing.", version - 1)
        try:
            event = parse_event(stored.action)
            if game.is_over:
                raise ValueError("the game was already over.")
            game.apply(event)
        except SIGNS_OF_DAMAGE as error:
            cause = f"Event {version}, {stored.action!r}, does not replay: {error}"
            return Damage(cause, version - 1)
    return None


def _damage_to_listing(row: GameRow, events: Sequence[EventRow]) -> Damage | None:
    last = len(events)
    if last < row.version:
        return Damage(f"Its history ends at event {last} of {row.version}.", last)
    actions = [event.action for event in events]
    true = updated_row(with_totals(row, events), replay(row, actions))
    differences = [
        f"Its {name} is listed as {listed!r} but replays as {getattr(true, name)!r}."
        for name in LISTED_COPIES
        if (listed := getattr(row, name)) != getattr(true, name)
    ]
    return Damage(" ".join(differences), row.version) if differences else None
