"""Calls every operation of the release with schema 0011, through a client generated from its spec.

The client raises on a status or a missing field that its spec does not allow.
"""

import sys
from datetime import UTC, datetime, timedelta

from solitaire_client import AuthenticatedClient, Client, models
from solitaire_client.api.admin import (
    admin_analyse_game,
    admin_delete_player,
    admin_export_game,
    admin_get_game,
    admin_get_history,
    admin_get_player,
    admin_get_stats,
    admin_list_games,
    admin_review_game,
    admin_update_player,
)
from solitaire_client.api.analysis import analyse_position
from solitaire_client.api.challenges import (
    create_challenge,
    enter_challenge,
    get_calendar,
    get_challenge,
    get_daily,
    get_leaderboard,
    list_challenges,
    list_featured,
    practise_challenge,
)
from solitaire_client.api.dailies import admin_get_daily_rules, admin_set_daily_rules
from solitaire_client.api.feed import get_feed
from solitaire_client.api.games import (
    create_game,
    delete_game,
    export_game,
    get_game,
    get_history,
    list_games,
)
from solitaire_client.api.hints import get_hint, get_solution
from solitaire_client.api.moves import (
    finish,
    make_move,
    make_moves,
    redo,
    resign,
    restart,
    sync_events,
    undo,
)
from solitaire_client.api.players import (
    create_player,
    get_player,
    get_stats,
    list_records,
    update_player,
)
from solitaire_client.api.privacy import delete_player, export_player
from solitaire_client.api.referee import (
    admin_create_event,
    admin_export_entry,
    admin_get_challenge,
    admin_list_challenges,
    admin_list_entries,
    admin_update_entry,
)
from solitaire_client.api.reviews import get_review
from solitaire_client.api.service import check_health, check_ready, list_messages, list_variants
from solitaire_client.api.tokens import (
    add_identity,
    create_link_code,
    create_token,
    list_identities,
    list_tokens,
    remove_identity,
    revoke_token,
    update_token,
)

url, admin_token, player_id, token = sys.argv[1:]
stranger = Client(url, raise_on_unexpected_status=True)


def call(operation, client, *path, expect=200, **arguments):
    """Prints the operation's name, so that the test can tell that none was left out."""
    reply = operation.sync_detailed(*path, client=client, **arguments)
    assert reply.status_code == expect, (operation.__name__, reply.content)
    assert (reply.parsed is None) == (expect in (204, 304)), operation.__name__
    print(operation.__name__.rpartition(".")[2])
    return reply.parsed


def as_request(move):
    return models.MoveRequest(from_=move.from_, to=move.to, count=move.count)


def new_game(variant, **fields):
    body = models.NewGame(variant=variant, **fields)
    return call(create_game, player, body=body, expect=201)


assert call(check_health, stranger).status
assert call(check_ready, stranger).status
variants = call(list_variants, stranger)
assert {"klondike", "sleeping-jacks"} <= {variant.id for variant in variants.items}

assert call(create_player, stranger, body=models.Empty(), expect=201).token
me = models.Player(player_id, token)  # Who may have played games that this client cannot know.
player = AuthenticatedClient(url, me.token, raise_on_unexpected_status=True)
admin = AuthenticatedClient(url, admin_token, raise_on_unexpected_status=True)

# Klondike: every way to change a game, ending in a win.
game = new_game("klondike", seed=1, options=models.Options(passes=None))
assert (game.seed, game.options.draw, game.version) == ("1", 3, 0)
call(get_game, player, game.id, if_none_match='"0"', expect=304)
for mode in (each for each in ("perfect", "fair")):
    hint = call(get_hint, player, game.id, mode=mode)
    assert as_request(hint.move) in map(as_request, game.legal_moves)
first, second, third, *rest = map(as_request, call(get_solution, player, game.id).moves)
game = call(make_move, player, game.id, body=first, if_match='"0"', idempotency_key="first")
assert list(map(as_request, game.played)) == [first]
assert call(make_moves, player, game.id, body=models.Batch([second, third])).move_count == 3
assert len(call(undo, player, game.id, body=models.Steps(2)).undone) == 2
assert call(restart, player, game.id, body=models.Empty()).move_count == 0
assert call(redo, player, game.id, body=models.Steps(3)).move_count == 3

illegal = models.MoveRequest(from_="stock", to="column1")
refusal = call(make_move, player, game.id, body=illegal, expect=409)
assert (refusal.code, bool(refusal.reason)) == ("illegal_move", True)
assert call(make_moves, player, game.id, body=models.Batch([illegal]), expect=409).index == 0
invalid = call(undo, player, game.id, body=models.Steps(0), expect=422)
assert (invalid.code, [error.field for error in invalid.errors]) == ("invalid_request", ["steps"])
assert call(make_move, player, game.id, body=first, if_match='"0"', expect=412).version == 6

assert call(make_moves, player, game.id, body=models.Batch(rest[:-1])).can_finish
won = call(finish, player, game.id, body=models.Empty())
assert won.status == "won"
assert call(get_game, player, won.id, version=1).move_count == 1
page = call(get_history, player, won.id, limit=2)
history = call(get_history, player, won.id, limit=500, cursor=page.next_cursor)
assert [event.version for event in page.items + history.items] == list(range(1, won.version + 1))
export = call(export_game, player, won.id)
assert (export.seed, len(export.moves)) == ("1", won.move_count)

secret = new_game("klondike", winnable=True)
assert secret.seed is None
assert call(export_game, player, secret.id, expect=409).code == "deal_is_secret"
assert call(resign, player, secret.id, body=models.Empty()).seed

# Sleeping Jacks has pillows, no score, and other kinds of pile.
jacks = new_game("sleeping-jacks", seed="1")
line = list(map(as_request, call(get_solution, player, jacks.id).moves))
jacks = call(make_moves, player, jacks.id, body=models.Batch(line))
assert jacks.status == "won" and any(move.pillows for move in jacks.played)

assert [item.id for item in call(list_games, player).items] == [jacks.id, secret.id, won.id]
wins = call(list_games, player, status="won")
assert [item.id for item in wins.items] == [jacks.id, won.id]
# Only the deal that the server chose counts here.
assert sum(record.played for record in call(get_stats, player).items) == 1

yesterday = datetime.now(UTC).date() - timedelta(days=1)
assert call(admin_list_games, admin, limit=500).items
assert call(admin_get_stats, admin).items
assert len(call(admin_list_games, admin, player_id=me.id, since=yesterday).items) == 3
dealt = call(admin_get_game, admin, won.id, version=0)
assert (len(dealt.deck), dealt.player_id) == (52, me.id)
assert any(pile.hidden_cards for pile in dealt.piles)
assert len(call(admin_get_history, admin, won.id, limit=500).items) == won.version
assert call(admin_export_game, admin, won.id) == export
assert call(admin_analyse_game, admin, secret.id).deal_verdict == "winnable"
stats = call(admin_get_stats, admin, player_id=me.id)
assert sum(record.games for record in stats.items) == 3 and stats.days
assert call(admin_get_stats, player, expect=401).code == "unauthorized"

call(delete_game, player, won.id, expect=204)
assert call(get_game, player, won.id, expect=404).code == "not_found"

assert call(list_messages, stranger).items
assert call(update_player, player, body=models.ProfileChange(name="Red")).name == "Red"

code = call(create_link_code, player, body=models.Empty(), expect=201).code
device = call(create_token, stranger, body=models.TokenRequest(link_code=code), expect=201)
assert call(get_player, AuthenticatedClient(url, device.token)).id == me.id
(other,) = (token for token in call(list_tokens, player).items if not token.current)
call(revoke_token, player, other.id, expect=204)

assert call(get_review, player, secret.id).moves == []
assert call(admin_review_game, admin, secret.id).moves == []
piles = [
    models.GivenPile(pile.id, cards=pile.cards, face_down=pile.face_down) for pile in secret.piles
]
position = models.Position("klondike", piles=piles)
assert call(analyse_position, player, body=position).moves

# A won game becomes a challenge, which a second player enters and wins.
game = new_game("sleeping-jacks", difficulty="easy")
line = models.Batch(list(map(as_request, call(get_solution, player, game.id).moves)))
call(make_moves, player, game.id, body=line)
assert [record.won for record in call(list_records, player).items] == [1]
made = call(create_challenge, player, body=models.NewChallenge(from_game=game.id), expect=201)
guest = call(create_player, stranger, body=models.Empty(), expect=201)
friend = AuthenticatedClient(url, guest.token, raise_on_unexpected_status=True)
attempt = call(enter_challenge, friend, made.id, body=models.Empty(), expect=201)
assert call(get_leaderboard, friend, made.id).me is None
call(make_moves, friend, attempt.id, body=line)
assert call(get_leaderboard, friend, made.id).me.rank == 2
assert call(get_challenge, friend, made.id).my_game_id == attempt.id
assert [item.id for item in call(list_challenges, friend).items] == [made.id]
assert call(get_daily, friend, variant="klondike").par

assert made.id in [item.id for item in call(admin_list_challenges, admin).items]
assert call(admin_get_challenge, admin, made.id).seed == game.seed
assert all(entry.flags for entry in call(admin_list_entries, admin, made.id).items)
assert len(call(admin_export_entry, admin, made.id, guest.id).moves) == len(line.moves)
call(admin_update_entry, admin, made.id, guest.id, body=models.EntryChange(True), expect=204)
assert call(admin_get_player, admin, me.id).name == "Red"
assert call(admin_update_player, admin, me.id, body=models.ProfileChange(name=None)).name is None
call(admin_delete_player, admin, guest.id, expect=204)

assert game.id in [stored.id for stored in call(export_player, player).games]
call(delete_player, player, expect=204)
assert call(get_player, player, expect=401).code == "unauthorized"

for variant in variants.items:
    game = call(create_game, stranger, body=models.NewGame(variant.id, seed="1"), expect=201)
    assert [pile.id for pile in game.piles] == [pile.id for pile in variant.piles]
    owner, move = AuthenticatedClient(url, game.token), as_request(game.legal_moves[0])
    (played,) = call(make_move, owner, game.id, body=move).played
    assert played.effects[0].type_ == "move"

owner = AuthenticatedClient(url, game.token, raise_on_unexpected_status=True)
(token,) = call(list_tokens, owner).items
assert call(update_token, owner, token.id, body=models.TokenChange("Phone")).device == "Phone"
# The server has no provider and keeps no feed.
call(add_identity, owner, body=models.IdentityRequest("not a token"), expect=401)
assert call(list_identities, owner).items == []
call(remove_identity, owner, token.id, expect=404)
call(get_feed, owner, expect=404)

rules = call(admin_set_daily_rules, admin, "klondike", body=models.DailyRulesRequest())
assert call(admin_get_daily_rules, admin, "klondike") == rules
assert call(get_calendar, owner, variant="klondike").items[-1].state == "none"
event = call(admin_create_event, admin, body=models.EventRequest(variant="klondike"), expect=201)
assert event.id in [item.id for item in call(list_featured, owner).items]
attempt = call(enter_challenge, owner, event.id, body=models.Empty(), expect=201)
call(resign, owner, attempt.id, body=models.Empty())
assert call(practise_challenge, owner, event.id, body=models.PracticeRequest(), expect=201).practice

game = call(create_game, owner, body=models.NewGame("klondike", offline=True), expect=201)
move = as_request(game.legal_moves[0])
events = [models.PlayedEventRequest("move", move, at=game.created_at, hinted=True)]
game = call(sync_events, owner, game.id, body=models.SyncRequest(0, events))
assert (len(game.deck), game.version, game.hints_used) == (52, 1, 1)
