"""Takes the earlier tours under /v2, and plays every game that the server offers, known or not."""

from solitaire_client import AuthenticatedClient, models
from solitaire_client.api.games import create_game
from solitaire_client.api.moves import make_move
from tour_0003 import as_request, call, stranger, url, variants

import tour_0007  # noqa: F401  # isort: skip

for variant in variants.items:
    game = call(create_game, stranger, body=models.NewGame(variant.id), expect=201)
    assert [pile.id for pile in game.piles] == [pile.id for pile in variant.piles]
    owner, move = AuthenticatedClient(url, game.token), as_request(game.legal_moves[0])
    (played,) = call(make_move, owner, game.id, body=move).played
    assert played.effects[0].type_ == "move"
