"""Routes for a player's devices: their tokens, link codes, signing in and identities."""

from datetime import date, datetime
from typing import Any

from marshmallow import ValidationError, validate, validates_schema

from service.api.context import bearer, client_address, database, optional_player, player, services
from service.api.parsing import EmptySchema, Flag, PageQuery, RequestSchema, Text
from service.api.players import DeviceName
from service.api.replies import Json, PageSchema, ReplySchema, about, always
from service.api.routing import Blueprint
from service.clock import timestamp
from service.rows import IdentityRow, TokenRow
from service.usecases import tokens
from service.usecases.paging import Page

blueprint = Blueprint("tokens", "", "Sign in, and add or remove a device.")


class IdToken(Text):
    """Without the spaces and line breaks that copying adds."""

    def __init__(self, **kwargs: Any) -> None:
        metadata = about("An OpenID Connect ID token from one of the server's providers.")
        super().__init__(validate=validate.Length(max=16_384), metadata=metadata, **kwargs)

    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> str:
        return "".join(super()._deserialize(value).split())


class TokenRequestSchema(RequestSchema):
    link_code = Text(
        "From the player's other device. Letter case, spaces and dashes are ignored.",
        validate=validate.Length(max=100),
    )
    id_token = IdToken()
    merge_guest = Flag("True moves all that is the bearer's to that player. It cannot be undone.")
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

    player_id = always(str, "Whose it is.")
    token = always(str, "The bearer token. It is shown only this once.")
    merged = always(bool, "Whether this request merged a guest into that player.")


def _is_current(token: TokenRow) -> bool:
    caller = bearer()  # An admin's page has none.
    return caller is not None and token.hash == caller.token_hash


class TokenSchema(ReplySchema):
    """The token."""

    id = always(str, "Names the token, to revoke it. It opens nothing.")
    device = always(str | None, "As the player named it: show it as text.")
    created_at = always(datetime, "When it was given out.")
    last_used_on = always(date | None, "In UTC. Null if no use has been noted.")
    session_id = always(str, "The same for all the tokens that one device has held.", of="session")
    current = always(bool, "Whether this request came with it.", of=_is_current)


class IdentitySchema(ReplySchema):
    """The identity."""

    id = always(str, "Names the identity, to remove it.")
    issuer = always(str, "Its provider.")
    created_at = always(datetime, "When it was added.")


class IdentityPageSchema(PageSchema):
    """A page of identities."""

    items = always(list[IdentitySchema], "Oldest first.")


class TokenPageSchema(PageSchema):
    """A page of tokens."""

    items = always(list[TokenSchema], "Oldest first.")


class LinkCodeSchema(ReplySchema):
    """The code."""

    code = always(str, "To type on the other device. It works once.")
    expires_at = always(datetime, "In 10 minutes.")


@blueprint.operation(
    "POST",
    "/tokens",
    NewTokenSchema,
    status=201,
    body=TokenRequestSchema,
    auth="optional",
    errors=("not_a_guest",),
)
def create_token(body: dict[str, Any]) -> tokens.Grant:
    """Get a token for a link code or an ID token

    A known identity gets a new token for its player. An unknown one joins the player whose bearer
    token comes with the request, if they are a guest, and otherwise starts a player. With
    `merge_guest`, the bearer's games, records, entries and tokens go to the new token's player.
    """
    merges = body.get("merge_guest", False)
    asked = tokens.TokenRequest(player() if merges else None, merges, body.get("device"))
    if "link_code" in body:
        return tokens.redeem_link_code(database(), body["link_code"], client_address(), asked)
    asked = asked._replace(bearer=optional_player())
    return tokens.sign_in(database(), services().providers, body["id_token"], asked)


@blueprint.operation("POST", "/players/me/link-codes", LinkCodeSchema, status=201, body=EmptySchema)
def create_link_code(body: dict[str, Any]) -> Json:
    """Make a code for another device

    That device posts it to `/v2/tokens`. Whoever does so first becomes this player.
    """
    code, expires_at = tokens.make_link_code(database(), player())
    return {"code": code, "expires_at": timestamp(expires_at)}


@blueprint.operation("GET", "/players/me/tokens", TokenPageSchema, query=PageQuery)
def list_tokens(query: dict[str, Any]) -> Page[TokenRow]:
    """List your tokens

    One for each device or sign-in. A player holds at most 100: one more pushes out the oldest.
    """
    return tokens.list_tokens(database(), player(), **query)


@blueprint.operation("PATCH", "/players/me/tokens/<id>", TokenSchema, body=TokenChangeSchema)
def update_token(body: dict[str, Any], id: str) -> TokenRow:
    """Name a token's device

    So that you can tell which one to revoke.
    """
    return tokens.change_token(database(), player(), id, **body)


@blueprint.operation("DELETE", "/players/me/tokens/<id>", None, errors=("last_token",))
def revoke_token(id: str) -> None:
    """Revoke a token

    It stops working at once, and so do its link codes and its device's earlier tokens and ID
    tokens. Revoke the current one to sign out.
    """
    tokens.revoke(database(), services().providers, player(), id)


@blueprint.operation(
    "POST",
    "/players/me/identities",
    IdentitySchema,
    status=201,
    body=IdentityRequestSchema,
    errors=("identity_taken",),
)
def add_identity(body: dict[str, Any]) -> IdentityRow:
    """Add a way to sign in

    A player has at most 20. Adding one that is yours already changes nothing.
    """
    return tokens.add_identity(database(), services().providers, player(), body["id_token"])


@blueprint.operation("GET", "/players/me/identities", IdentityPageSchema, query=PageQuery)
def list_identities(query: dict[str, Any]) -> Page[IdentityRow]:
    """List your identities

    Each of them signs in to this player.
    """
    return tokens.list_identities(database(), player(), **query)


@blueprint.operation("DELETE", "/players/me/identities/<id>", None)
def remove_identity(id: str) -> None:
    """Remove a way to sign in

    Tokens that it gave keep working. Without any identity you are a guest again.
    """
    tokens.remove_identity(database(), player(), id)
