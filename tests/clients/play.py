"""Wins the named games by following hints, through a client generated from openapi.yaml."""

import sys

from solitaire_client import AuthenticatedClient, Client
from solitaire_client.api.games import create_game
from solitaire_client.api.hints import get_hint
from solitaire_client.api.moves import make_move
from solitaire_client.api.players import create_player
from solitaire_client.api.service import list_variants
from solitaire_client.models import MoveRequest, NewGame

player = create_player.sync(client=Client(sys.argv[1]))
client = AuthenticatedClient(sys.argv[1], player.token, raise_on_unexpected_status=True)

for variant in list_variants.sync(client=client).items:
    if variant.id not in sys.argv[2:]:
        continue
    game = create_game.sync(client=client, body=NewGame(variant=variant.id, winnable=True))
    while game.status != "won":
        move = get_hint.sync(game.id, client=client).move
        body = MoveRequest(from_=move.from_, to=move.to, count=move.count)
        game = make_move.sync(game.id, client=client, body=body, if_match=f'"{game.version}"')
    print(game.variant, game.status)
