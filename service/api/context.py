"""What a route needs to know: the application's services, and who is calling."""

import hmac
from contextlib import suppress
from dataclasses import dataclass, field, replace
from ipaddress import IPv6Address, IPv6Network
from typing import Any

from flask import current_app, request

from service.api.owners import Owners
from service.caller import Allowance, Credential, hash_token
from service.engine.errors import Problem
from service.hints.queue import SearchQueue
from service.oidc import Providers
from service.settings import Settings
from service.storage.database import Database
from service.usecases.players import note_use

PREFIX = "/v2"
_BEARER = "solitaire.bearer"


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    searches: SearchQueue
    allowance: Allowance
    providers: Providers
    owners: Owners = field(default_factory=Owners)


def services() -> Services:
    """Those of the running application."""
    found: Services = current_app.extensions["solitaire"]
    return found


def database() -> Database:
    """The running application's database."""
    return services().database


def bearer() -> Credential | None:
    """The holder of the request's bearer token, if it has one. Only the token's hash goes on."""
    environ = request.environ
    if _BEARER not in environ:
        # Werkzeug would read a token with `=` inside, which an admin's may have, as parameters.
        words = environ.get("HTTP_AUTHORIZATION", "").split()
        environ[_BEARER] = None
        if len(words) == 2 and words[0].lower() == "bearer":
            service, token_hash = services(), hash_token(words[1])
            owner = service.owners.get(token_hash)
            environ[_BEARER] = Credential(token_hash, service.allowance, owner)
    found: Credential | None = environ[_BEARER]
    return found


def recognise(caller: Credential) -> None:
    """Look up a token that this worker has not met lately, and charge its player the request.

    Raises `unauthorized` if it is nobody's.
    """
    if caller.last_known_id is None:
        player_id = note_use(database(), caller)
        services().owners.remember(caller.token_hash, player_id)
        request.environ[_BEARER] = replace(caller, last_known_id=player_id)
        caller.allowance.spend_request()


def player() -> Credential:
    """The caller. Raises `unauthorized` if the request has no bearer token."""
    if found := bearer():
        return found
    raise Problem("unauthorized", "Send your token in the header `Authorization: Bearer <token>`.")


def require_token(token: str | None, name: str) -> None:
    """Raise `unauthorized` unless the request's bearer token is this one of the operator's."""
    if not (token and hmac.compare_digest(player().token_hash, hash_token(token))):
        raise Problem("unauthorized", f"That is not the {name} token.")


def optional_player() -> Credential | None:
    """The caller, or None for a request that does not try to name one."""
    return player() if request.headers.get("Authorization", "").strip() else None


def location(path: str) -> str:
    """A path of the API, as this request's client should ask for it."""
    return f"{request.script_root}{PREFIX}{path}"


def client_address() -> str:
    """The caller's address, for limits. An IPv6 client owns a whole /64, so that is its address."""
    address = request.remote_addr or ""
    if ":" in address:
        with suppress(ValueError):
            parsed = IPv6Address(address)
            return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    # Some proxies add the client's port.
    return address.rpartition(":")[0] or address


def log_entry() -> dict[str, Any]:
    """The fields of this request's line in the log. Whatever is added is logged with it."""
    entry: dict[str, Any] = request.environ.setdefault("solitaire.log_entry", {})
    return entry
