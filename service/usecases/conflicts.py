"""Sifts a line of an export: what is new, what is stored already, and what conflicts.

A conflict costs only the part that conflicts, such as a daily's date or one token.
"""

from operator import attrgetter
from typing import Any, NamedTuple, Protocol

from sqlalchemy import Connection

from service.caller import ADMIN, Credential
from service.rows import (
    DEAL_COLUMNS,
    STATES,
    Account,
    ChallengeRow,
    DayRow,
    Dealt,
    EntryRow,
    GameRow,
    Line,
    MarkRow,
    Pack,
    ResultRow,
    RulesRow,
    StarsRow,
    Stretch,
    TokenRow,
    VariantRow,
    WholeGame,
)
from service.storage import (
    archive,
    boards,
    challenges,
    dailies,
    days,
    deal_keys,
    feed,
    games,
    identities,
    packs,
    players,
    variants,
)
from service.usecases.boards import day_of_stand_in
from service.usecases.first_pack import FIRST_PACK
from service.usecases.variants import MAX_ADDED, NO_ROOM, are_same_rules, row_of

Key = tuple[str | None, ...]


class Sifted(NamedTuple):
    """What is new in a line and can be stored, and a sentence for each part that cannot."""

    new: Line
    conflicts: list[str]


class Claims(Protocol):
    """What earlier lines will have stored by the time that this one is. A dict will do."""

    def get(self, key: Key, /) -> Any: ...
    def __setitem__(self, key: Key, value: Any, /) -> None: ...


def sift(connection: Connection, line: Line, claims: Claims) -> Sifted:
    """Compare the line with what is stored or claimed, and claim what is new. It only reads."""
    sieve = _Sieve(connection, claims)
    return Sifted(sieve.line(line), sieve.conflicts)


def held_variant(connection: Connection, claims: Claims, variant_id: str) -> VariantRow | None:
    """The game that will have this id, once the earlier lines are stored."""
    claimed: VariantRow | None = claims.get(("variant", variant_id))
    return claimed or row_of(connection, variant_id)


class _Sieve:
    def __init__(self, connection: Connection, claims: Claims) -> None:
        self.conflicts: list[str] = []
        self._db, self._claims = connection, claims

    def line(self, line: Line) -> Line:
        if line.account is None:
            return Line(
                challenge=line.challenge and self._challenge(line.challenge),
                daily_rules=line.daily_rules and self._rules(line.daily_rules),
                feed=line.feed and self._stretch(line.feed),
                variant=line.variant and self._variant(line.variant),
                pack=line.pack and self._pack(line.pack),
            )
        row = line.account.player
        held = self._claim(("player", row.id), row, players.load(self._db, row.id))
        if held and held.created_at != row.created_at:
            self._name(f"player {row.id}", "Its id is another player's, so the line is left out.")
            return Line()
        return Line(
            # A player who is here keeps their tokens as they are, so a revoked one stays revoked.
            None if held else self._account(line.account),
            line.game and self._game(line.game),
            list(filter(self._is_new_result, line.results)),
            list(filter(self._is_new_entry, line.entries)),
            list(filter(self._is_new_mark, line.marks)),
            list(filter(self._are_new_stars, line.stars)),
            list(filter(self._is_new_day, line.days)),
        )

    def _claim(self, key: Key, value: Any, stored: Any) -> Any:
        """What holds the key, here or in an earlier line. If nothing did, `value` now does."""
        if not (held := stored or self._claims.get(key)):
            self._claims[key] = value
        return held

    def _name(self, subject: str, conflict: str) -> None:
        self.conflicts.append(f"{subject}: {conflict}")

    def _variant(self, row: VariantRow) -> VariantRow | None:
        stored = variants.find(self._db, row.id) or self._claims.get(("variant", row.id))
        held = held_variant(self._db, self._claims, row.id)
        # The operator's id stands against a built-in game of which nothing is stored.
        is_free = not held or not (held.definition or variants.is_in_use(self._db, row.id))
        added = self._claims.get(("added variants",)) or 0
        if not (row.definition and is_free):
            if not held or are_same_rules(row.id, row.definition, held.definition):
                return None if stored or row.definition else row
            said = "It has other rules here."
        elif variants.count_added(self._db) + added >= MAX_ADDED:
            said = NO_ROOM
        else:
            self._claims["variant", row.id] = row
            self._claims["added variants",] = added + 1
            return row
        self._name(f"variant {row.id}", f"{said} It is left out, with its games and records.")
        self._claims["refused variant", row.id] = True
        return None

    def _has_its_variant(self, subject: str, row: Dealt) -> bool:
        held = held_variant(self._db, self._claims, row.variant)
        if are_same_rules(row.variant, row.definition, held.definition if held else None):
            return True
        said = "has other rules here" if held else "is not stored"
        self._name(subject, f"Its variant, {row.variant}, {said}, so it is left out.")
        return False

    def _account(self, account: Account) -> Account:
        row, free, taken = account.player, [], []
        for each in account.identities:
            stored = identities.holder(self._db, each.issuer, each.subject)
            if other := self._claim(("identity", each.issuer, each.subject), row.id, stored):
                taken.append(other)
            else:
                free.append(each)
        for other in taken:
            said = f"so it comes in {'without that' if free else 'as a guest'}"
            self._name(f"player {row.id}", f"Its identity is player {other}'s, {said}.")
        return Account(row, list(filter(self._is_free_token, account.tokens)), free)

    def _is_free_token(self, token: TokenRow) -> bool:
        stored = players.find(self._db, Credential(token.hash))
        if other := self._claim(("token", token.hash), token.player_id, stored):
            said = f"Its token {token.id} is player {other}'s, so it comes in without that."
            self._name(f"player {token.player_id}", said)
        return not other

    def _game(self, game: WholeGame) -> WholeGame | None:
        row, actions = game.row, [event.action for event in game.events]
        if not self._has_its_variant(f"game {row.id}", row):
            return None
        if held := self._held_game(row.id):
            is_same_deal = held[0].player_id == row.player_id and _deal(held[0]) == _deal(row)
            if not (is_same_deal and held[1][: len(actions)] == actions):
                self._name(f"game {row.id}", "It is stored already, with a different history.")
            return None
        kept = archive.result_in_record(self._db, row) or self._claims.get(("result", row.id))
        if kept and not (game.result and _leads_to(kept, game.result)):
            self._name(f"game {row.id}", "It was played on and deleted here, so it is left out.")
            return None
        self._claims["game", row.id] = row, actions
        if game.deal_key and not self._is_free_key(row, game.deal_key.key):
            return game._replace(deal_key=None)
        return game

    def _held_game(self, game_id: str) -> tuple[GameRow, list[str]] | None:
        return games.load(self._db, ADMIN, game_id) or self._claims.get(("game", game_id))

    def _is_free_key(self, row: GameRow, key: str) -> bool:
        stored = deal_keys.find(self._db, row.player_id, [key])
        if other := self._claim(("key", row.player_id, key), row.id, stored and stored[0]):
            said = f"Its Idempotency-Key made game {other} here, so it comes in without that."
            self._name(f"game {row.id}", said)
        return not other

    def _is_new_result(self, result: ResultRow) -> bool:
        if self._claims.get(("refused variant", result.variant)):
            return False
        if held := self._held_game(result.game_id):
            if result.status not in ("playing", held[0].status):
                said = f"It is {held[0].status} here, so its result, {result.status}, is left out."
                self._name(f"game {result.game_id}", said)
            return False
        key = ("result", result.game_id)
        kept = self._claims.get(key) or archive.result_in_record(self._db, result)
        if kept is None or (kept.status != result.status and _leads_to(kept, result)):
            self._claims[key] = result
            return True
        if not _leads_to(result, kept):
            said = f"It was {kept.status} here, so its result, {result.status}, is left out."
            self._name(f"game {result.game_id}", said)
        return False

    def _challenge(self, row: ChallengeRow) -> ChallengeRow | None:
        subject = f"challenge {row.id}"
        if not self._has_its_variant(subject, row):
            return None
        if held := self._claim(("challenge", row.id), row, challenges.find(self._db, id=row.id)):
            if _deal(held) != _deal(row):
                self._name(subject, "Its id is another deal's, so it is left out.")
                self._claims["refused", row.id] = True
            return None
        if row.date:
            stored = challenges.find(self._db, variant=row.variant, date=row.date)
            if other := self._claim(("daily", row.variant, row.date), row, stored):
                self._name(
                    subject,
                    f"{row.date} has another daily here, {other.id}, so it comes in as an "
                    "ordinary challenge, with its board and games.",
                )
                row = row._replace(date=None)
        if row.key and (row.maker_id or row.opens_at):
            stored = challenges.find(self._db, maker_id=row.maker_id, key=row.key)
            if other := self._claim(("challenge key", row.maker_id, row.key), row, stored):
                said = f"Its Idempotency-Key made {other.id} here, so it comes in without that."
                self._name(subject, said)
                row = row._replace(key=None, fingerprint=None)
        return row

    def _is_new_entry(self, entry: EntryRow) -> bool:
        board, player_id = entry.challenge_id, entry.player_id
        subject = f"player {player_id}'s entry in challenge {board}"
        if not self._held_challenge(board):
            self._name(subject, "The challenge is not stored, so the entry is left out.")
            return False
        if (game := games.find(self._db, entry.game_id)) and (
            game.practice or game.player_id != player_id
        ):
            self._name(subject, "Its game was merged here, so the entry is left out.")
            return False
        stored = boards.find(self._db, board, player_id)
        held = self._claim(("entry", board, player_id), entry.game_id, stored and stored.game_id)
        if held and held != entry.game_id:
            said = f"They entered here with game {held}, so game {entry.game_id} is on no board."
            self._name(subject, said)
        return not held

    def _held_challenge(self, challenge_id: str) -> ChallengeRow | None:
        if self._claims.get(("refused", challenge_id)):
            return None
        claimed: ChallengeRow | None = self._claims.get(("challenge", challenge_id))
        return claimed or challenges.find(self._db, id=challenge_id)

    def _is_new_mark(self, mark: MarkRow) -> bool:
        if not (challenge := self._held_challenge(mark.challenge_id)):
            subject = f"player {mark.player_id}'s mark for challenge {mark.challenge_id}"
            self._name(subject, "The challenge is not stored, so the mark is left out.")
            return False
        game = games.find(self._db, mark.game_id)
        if not challenge.date or (game and game.player_id != mark.player_id):
            return False  # That was named with the challenge, or with the game.
        stored = dailies.find_mark(self._db, mark.player_id, mark.challenge_id)
        held = self._claim(("mark", *mark[:2]), mark, stored)
        # A better mark is new only if its game is not here to say otherwise.
        return not held or (not game and STATES.index(mark.state) > STATES.index(held.state))

    def _is_new_day(self, row: DayRow) -> bool:
        game = games.find(self._db, row.game_id) if row.game_id else None
        if game and day_of_stand_in(game) != row:
            return False  # It was played on or merged here, and its day with it.
        return days.improves(row, self._claim(("day", *row[:3]), row, days.held(self._db, row)))

    def _pack(self, pack: Pack) -> Pack | None:
        row, subject = pack.row, f"pack {pack.row.id}"
        if not all(self._has_its_variant(subject, level) for level in pack.levels):
            return None
        if stored := packs.find(self._db, id=row.id):
            if list(map(_deal, packs.with_levels(self._db, stored).levels)) != list(
                map(_deal, pack.levels)
            ):
                self._name(subject, "Its id is another pack's, so it is left out.")
                self._claims["refused", row.id] = True
            elif stored == FIRST_PACK != row:
                return pack  # The server put it here, so the operator's changes are new.
            return None
        if self._claim(("pack", row.id), len(pack.levels), None):
            return None
        if row.key and self._claim(("pack key", row.key), row, packs.find(self._db, key=row.key)):
            said = "Its Idempotency-Key made another pack here, so it comes in without that."
            self._name(subject, said)
            row = row._replace(key=None, fingerprint=None)
        return pack._replace(row=row)

    def _are_new_stars(self, row: StarsRow) -> bool:
        size = self._claims.get(("pack", row.pack_id)) or 0
        has_level = 1 <= row.level <= size or packs.find_level(self._db, row.pack_id, row.level)
        if not has_level or self._claims.get(("refused", row.pack_id)):
            subject = f"player {row.player_id}'s stars in pack {row.pack_id}"
            self._name(subject, f"Level {row.level} is not stored, so they are left out.")
            return False
        game = games.find(self._db, row.game_id)
        if game and game.stars_row != row:
            return False  # It was played on or merged here, and its stars with it.
        held = self._claim(("stars", *map(str, row[:3])), row, packs.find_stars(self._db, row))
        return not held or row.stars > held.stars

    def _rules(self, row: RulesRow) -> RulesRow | None:
        if self._claims.get(("refused variant", row.variant)):
            return None
        stored = dailies.find_rules(self._db, row.variant, row.date)
        held = self._claim(("rules", row.variant, row.date), row, stored)
        if held and held != row:
            said = "It has other rules here, so these are left out."
            self._name(f"the daily of {row.variant} {row.date}".strip(), said)
        return None if held else row

    def _stretch(self, stretch: Stretch) -> Stretch | None:
        stored = feed.after(self._db, stretch.after, len(stretch.items) + 1)
        given = {(item.position, item.body) for item in stretch.items}
        if any(
            it.position <= stretch.through and (it.position, it.body) not in given for it in stored
        ):
            said = "It has other items at these positions here, so these are left out."
            self._name("the feed", said)
            return None
        return stretch if stretch.through > feed.ends(self._db).last else None


_deal = attrgetter(*DEAL_COLUMNS)


def _leads_to(earlier: ResultRow, later: ResultRow) -> bool:
    """Whether both could be of one history."""
    return earlier.dealt_at == later.dealt_at and earlier.status in ("playing", later.status)
