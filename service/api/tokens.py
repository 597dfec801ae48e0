"""Routes for a player's devices: their tokens, link codes, signing in and identities."""

from typing import Any

from flask import Response
from marshmallow import ValidationError, fields, validate, validates_schema

from service.api.context import client_address, database, optional_player, player, services
from service.api.parsing import EmptySchema, Flag, PageQuery, RequestSchema, Text
from service.api.players import DeviceName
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
from service.rows import IdentityRow, TokenRow
from service.usecases import tokens

blueprint = Blueprint(
    "tokens", __name__, url_prefix="", description="Sign in, and add or remove a device."
)


class IdToken(Text):
    """Without the spaces and line breaks that copying adds."""

    def __init__(self, **kwargs: Any) -> None:
        metadata = about("An OpenID Connect ID token from one of the server's providers.")
        super().__init__(validate=validate.Length(max=16_384), metadata=metadata, **kwargs)

    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> str:
        return "".join(super()._deserialize(value).split())


class TokenRequestSchema(RequestSchema):
    link_code = Text(
        validate=validate.Length(max=100),
        metadata=about(
            "From the player's other device. Letter case, spaces and dashes are ignored."
        ),
    )
    id_token = IdToken()
    merge_guest = Flag(
        metadata=about("True moves all that is the bearer's to that player. It cannot be undone.")
    )
    device = DeviceName.typed("A name for the new token's device.")

    @validates_schema
    def check_one_is_given(self, body: dict[str, Any], **_: Any) -> None:
        if ("link_code" in body) == ("id_token" in body):
            raise ValidationError("Give either link_code or id_token.")


class TokenChangeSchema(RequestSchema):
    device = DeviceName.typed("The device's name. Null clears it.", allow_none=True)


class IdentityRequestSchema(RequestSchema):
    id_token = IdToken(required=True)


class NewTokenSchema(ReplySchema):
    """The new token."""

    token = always(fields.String, "The bearer token. It is shown only this once.")
    player_id = always(fields.String, "Whose it is.")
    merged = always(fields.Boolean, "Whether this request merged a guest into that player.")


class TokenSchema(ReplySchema):
    """The token."""

    id = always(fields.String, "Names the token, to revoke it. It opens nothing.")
    device = always(fields.String, "As the player named it: show it as text.", null=True)
    created_at = always(fields.DateTime, "When it was given out.")
    last_used_on = always(fields.Date, "In UTC. Null if no use has been noted.", null=True)
    session_id = always(fields.String, "The same for all the tokens that one device has held.")
    current = always(fields.Boolean, "Whether this request came with it.")


class IdentitySchema(ReplySchema):
    """The identity."""

    id = always(fields.String, "Names the identity, to remove it.")
    issuer = always(fields.String, "Its provider.")
    created_at = always(fields.DateTime, "When it was added.")


class IdentityPageSchema(PageSchema):
    """A page of identities."""

    items = list_of(IdentitySchema, "Oldest first.")


class TokenPageSchema(PageSchema):
    """A page of tokens."""

    items = list_of(TokenSchema, "Oldest first.")


class LinkCodeSchema(ReplySchema):
    """The code."""

    code = always(fields.String, "To type on the other device. It works once.")
    expires_at = always(fields.DateTime, "In 10 minutes.")


@blueprint.operation(
    "POST",
    "/tokens",
    NewTokenSchema,
    status=201,
    body=TokenRequestSchema,
    auth="optional",
    errors=("not_a_guest",),
)
def create_token(body: dict[str, Any]) -> Response:
    """Get a token for a link code or an ID token

    A known identity gets a new token for its player. An unknown one joins the player whose bearer
    token comes with the request, if they are a guest, and otherwise starts a player. With
    `merge_guest`, the bearer's games, records, entries and tokens go to the new token's player.
    """
    merges = body.get("merge_guest", False)
    asked = tokens.TokenRequest(player() if merges else None, merges, body.get("device"))
    if "link_code" in body:
        granted = tokens.redeem_link_code(database(), body["link_code"], client_address(), asked)
    else:
        asked = asked._replace(bearer=optional_player())
        granted = tokens.sign_in(database(), services().providers, body["id_token"], asked)
    return json_reply(granted._asdict(), 201)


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


@blueprint.operation("PATCH", "/players/me/tokens/<id>", TokenSchema, body=TokenChangeSchema)
def update_token(body: dict[str, Any], id: str) -> Response:
    """Name a token's device

    So that you can tell which one to revoke.
    """
    return json_reply(token_json(tokens.change_token(database(), player(), id, **body)))


@blueprint.operation("DELETE", "/players/me/tokens/<id>", None, status=204, errors=("last_token",))
def revoke_token(id: str) -> Response:
    """Revoke a token

    It stops working at once, and so do its link codes and its device's earlier tokens and ID
    tokens. Revoke the current one to sign out.
    """
    tokens.revoke(database(), services().providers, player(), id)
    return empty_reply(204)


@blueprint.operation(
    "POST",
    "/players/me/identities",
    IdentitySchema,
    status=201,
    body=IdentityRequestSchema,
    errors=("identity_taken",),
)
def add_identity(body: dict[str, Any]) -> Response:
    """Add a way to sign in

    A player has at most 20. Adding one that is yours already changes nothing.
    """
    added = tokens.add_identity(database(), services().providers, player(), body["id_token"])
    return json_reply(identity_json(added), 201)


@blueprint.operation("GET", "/players/me/identities", IdentityPageSchema, query=PageQuery)
def list_identities(query: dict[str, Any]) -> Response:
    """List your identities

    Each of them signs in to this player.
    """
    return page_reply(tokens.list_identities(database(), player(), **query), identity_json)


@blueprint.operation("DELETE", "/players/me/identities/<id>", None, status=204)
def remove_identity(id: str) -> Response:
    """Remove a way to sign in

    Tokens that it gave keep working. Without any identity you are a guest again.
    """
    tokens.remove_identity(database(), player(), id)
    return empty_reply(204)


def token_json(token: TokenRow) -> Json:
    """As TokenSchema."""
    return {
        "id": token.id,
        "device": token.device,
        "created_at": timestamp(token.created_at),
        "last_used_on": token.last_used_on,
        "session_id": token.session,
        "current": token.hash == player().token_hash,
    }


def identity_json(row: IdentityRow) -> Json:
    """As IdentitySchema."""
    return {"id": row.id, "issuer": row.issuer, "created_at": timestamp(row.created_at)}
