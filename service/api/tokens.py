"""Routes for a player's devices: listing and revoking tokens, link codes and signing in."""

from typing import Any

from flask import Response
from marshmallow import ValidationError, fields, validate, validates_schema

from service.api.context import client_address, database, optional_player, player, services
from service.api.parsing import EmptySchema, PageQuery, RequestSchema, Text
from service.api.replies import (
    Json,
    PageSchema,
    ReplySchema,
    about,
    always,
    empty_reply,
    json_reply,
    list_of,
    page_reply,
)
from service.api.routing import Blueprint
from service.clock import timestamp
from service.usecases import tokens
from service.usecases.rows import TokenRow

blueprint = Blueprint(
    "tokens", __name__, url_prefix="", description="Sign in, and add or remove a device."
)


class TokenRequestSchema(RequestSchema):
    link_code = Text(
        validate=validate.Length(max=100),
        metadata=about(
            "From the player's other device. Letter case, spaces and dashes are ignored."
        ),
    )
    id_token = Text(
        validate=validate.Length(max=16_384),
        metadata=about("An OpenID Connect ID token from the server's provider."),
    )

    @validates_schema
    def check_one_is_given(self, body: dict[str, Any], **_: Any) -> None:
        if len(body) != 1:
            raise ValidationError("Give either link_code or id_token.")


class NewTokenSchema(ReplySchema):
    """The new token."""

    token = always(fields.String, "The bearer token. It is shown only this once.")
    player_id = always(fields.String, "Whose it is.")


class TokenSchema(ReplySchema):
    id = always(fields.String, "Names the token, to revoke it. It opens nothing.")
    created_at = always(fields.DateTime, "When it was given out.")
    current = always(fields.Boolean, "Whether this request came with it.")


class TokenPageSchema(PageSchema):
    """A page of tokens."""

    items = list_of(TokenSchema, "Oldest first.")


class LinkCodeSchema(ReplySchema):
    """The code."""

    code = always(fields.String, "To type on the other device. It works once.")
    expires_at = always(fields.DateTime, "In 10 minutes.")


@blueprint.operation(
    "POST", "/tokens", NewTokenSchema, status=201, body=TokenRequestSchema, auth="optional"
)
def create_token(body: dict[str, Any]) -> Response:
    """Get a token for a link code or an ID token

    A known identity gets a new token for its player. An unknown one joins the player whose bearer
    token comes with the request, if they are a guest, and otherwise starts a player.
    """
    if "link_code" in body:
        player_id, token = tokens.redeem_link_code(database(), body["link_code"], client_address())
    else:
        id_token = "".join(body["id_token"].split())
        player_id, token = tokens.sign_in(
            database(), services().provider, id_token, optional_player()
        )
    return json_reply({"token": token, "player_id": player_id}, 201)


@blueprint.operation("POST", "/players/me/link-codes", LinkCodeSchema, status=201, body=EmptySchema)
def create_link_code(body: dict[str, Any]) -> Response:
    """Make a code for another device

    That device posts it to `/v2/tokens`. Whoever does so first becomes this player.
    """
    code, expires_at = tokens.make_link_code(database(), player())
    return json_reply({"code": code, "expires_at": timestamp(expires_at)}, 201)


@blueprint.operation("GET", "/players/me/tokens", TokenPageSchema, query=PageQuery)
def list_tokens(query: dict[str, Any]) -> Response:
    """List your tokens

    One for each device or sign-in. A player holds at most 100: one more pushes out the oldest.
    """
    return page_reply(tokens.list_tokens(database(), player(), **query), token_json)


@blueprint.operation("DELETE", "/players/me/tokens/<id>", None, status=204, errors=("last_token",))
def revoke_token(id: str) -> Response:
    """Revoke a token

    It stops working at once, and so do its link codes. Revoke the current one to sign out.
    """
    tokens.revoke(database(), services().provider, player(), id)
    return empty_reply(204)


def token_json(token: TokenRow) -> Json:
    """As TokenSchema."""
    is_current = token.hash == player().token_hash
    return {"id": token.id, "created_at": timestamp(token.created_at), "current": is_current}
