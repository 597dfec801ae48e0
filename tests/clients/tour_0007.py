"""Takes the earlier tour, then calls the operations that came with schema 0007."""

from solitaire_client import AuthenticatedClient, models
from solitaire_client.api.admin import (
    admin_delete_player,
    admin_get_player,
    admin_review_game,
    admin_update_player,
)
from solitaire_client.api.analysis import analyse_position
from solitaire_client.api.challenges import (
    create_challenge,
    enter_challenge,
    get_challenge,
    get_daily,
    get_leaderboard,
    list_challenges,
)
from solitaire_client.api.hints import get_solution
from solitaire_client.api.moves import make_moves
from solitaire_client.api.players import create_player, get_player, list_records, update_player
from solitaire_client.api.privacy import delete_player, export_player
from solitaire_client.api.referee import (
    admin_export_entry,
    admin_get_challenge,
    admin_list_challenges,
    admin_list_entries,
    admin_update_entry,
)
from solitaire_client.api.reviews import get_review
from solitaire_client.api.service import list_messages
from solitaire_client.api.tokens import create_link_code, create_token, list_tokens, revoke_token
from tour_0003 import admin, as_request, call, me, name, new_game, player, secret, stranger, url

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
position = models.Position(name("PositionVariant", "klondike"), piles=piles)
assert call(analyse_position, player, body=position).moves

# A won game becomes a challenge, which a second player enters and wins.
game = new_game("sleeping-jacks", difficulty=name("NewGameDifficulty", "easy"))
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
assert call(get_daily, friend, variant=name("GetDailyVariant", "klondike")).par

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
