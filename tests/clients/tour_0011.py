"""Takes the earlier tours under /v2, plays every game on offer, and calls the newer operations."""

from solitaire_client import AuthenticatedClient, models
from solitaire_client.api.challenges import (
    enter_challenge,
    get_calendar,
    list_featured,
    practise_challenge,
)
from solitaire_client.api.dailies import admin_get_daily_rules, admin_set_daily_rules
from solitaire_client.api.feed import get_feed
from solitaire_client.api.games import create_game
from solitaire_client.api.moves import make_move, resign, sync_events
from solitaire_client.api.referee import admin_create_event
from solitaire_client.api.tokens import (
    add_identity,
    list_identities,
    list_tokens,
    remove_identity,
    update_token,
)
from tour_0003 import admin, as_request, call, stranger, url, variants

import tour_0007  # noqa: F401  # isort: skip

for variant in variants.items:
    game = call(create_game, stranger, body=models.NewGame(variant.id), expect=201)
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
