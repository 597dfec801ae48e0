"""Checks ID tokens from OpenID Connect providers. None is asked anything until one comes."""

import json
import math
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from http.client import HTTPException
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener, getproxies_environment

import jwt

from service import __version__
from service.engine.errors import Problem
from service.engine.messages import SHARED

# Never a shared secret or `none`: anyone can read the provider's keys.
_ALGORITHMS = (
    "RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA",
)  # fmt: skip
_CHECKS: Any = {"require": ["iss", "sub", "aud", "exp"], "verify_iat": False}
_LEEWAY_SECONDS = 60  # By which the provider's clock may be ahead of this one.
_KEYS_SECONDS = 600
_TIMEOUT_SECONDS = 3
_SECONDS_BETWEEN_FETCHES = 1  # Anyone can send a token that names an unknown key.
_WAITERS = 32  # Each holds one of the server's threads.
_MAX_SUBJECT_LENGTH = 255
_LATEST_EXPIRY = 253_402_300_799  # The end of the year 9999.


class Identity(NamedTuple):
    issuer: str
    subject: str
    is_anonymous: bool
    # Of the ID token that names it. Times are in seconds.
    digest: str = ""
    issued_at: float = 0
    expires_at: int = 0


def is_safe_url(url: str) -> bool:
    """Whether keys from there can be trusted: it is HTTPS, or on this machine."""
    parts = urlsplit(url)
    is_local = parts.hostname in ("localhost", "127.0.0.1", "::1")
    return bool(parts.hostname) and (
        parts.scheme == "https" or (parts.scheme == "http" and is_local)
    )


class Providers:
    """The issuers that are trusted. They share no keys and no lock, so each can be down alone."""

    def __init__(self, audiences: Mapping[str, tuple[str, ...]]) -> None:
        self._providers = [Provider(issuer, own) for issuer, own in audiences.items()]

    def find(self, issuer: object) -> "Provider | None":
        """The one that this names, if it is trusted."""
        return next((each for each in self._providers if each.is_issuer(issuer)), None)

    def verify(self, id_token: str) -> Identity:
        """Who the token names. Raises `unauthorized`, or `unavailable` without the keys."""
        if not self._providers:
            raise refusal("This server has no sign-in provider.")
        try:
            # What it claims only chooses the keys that it is checked with.
            claimed = jwt.decode(id_token, options={"verify_signature": False}).get("iss")
            if not (provider := self.find(claimed)):
                raise jwt.InvalidIssuerError("It is from another issuer")
            return provider.verify(id_token)
        except jwt.PyJWTError as error:
            raise refusal(f"The ID token is refused: {error}.") from None


def refusal(detail: str) -> Problem:
    """The problem for an ID token. Its `reason` says that the bearer token is not at fault."""
    return Problem("unauthorized", detail, [SHARED.say("bad_id_token")], reason="bad_id_token")


class Provider:
    """One issuer, with its keys cached. A token signed by a new key fetches them again."""

    def __init__(self, issuer: str, audiences: tuple[str, ...]) -> None:
        self._issuer = issuer.rstrip("/")
        self._audiences = audiences
        self._keys: list[dict[str, Any]] = []
        self._fetched_at = self._tried_at = -math.inf
        self._failure: Exception | None = None
        self._lock = threading.Lock()
        self._waiters = threading.Semaphore(_WAITERS)

    def is_issuer(self, issuer: object) -> bool:
        """Whether this names the provider. Some add a slash, and Google may omit `https://`."""
        if issuer == "accounts.google.com":
            issuer = f"https://{issuer}"
        return issuer in (self._issuer, f"{self._issuer}/")

    def verify(self, id_token: str) -> Identity:
        """Who a token of this issuer's names. Raises PyJWTError, or `unavailable`."""
        header = jwt.get_unverified_header(id_token)
        if header.get("alg") not in _ALGORITHMS:
            raise jwt.InvalidAlgorithmError("It is not signed with a public-key algorithm")
        claims = self._claims(id_token, header)
        if int(claims["exp"]) <= time.time():  # The leeway is not for this.
            raise jwt.ExpiredSignatureError("Signature has expired")
        if _is_another_kind(header, claims):
            raise jwt.InvalidTokenError("It is another kind of token, as for access or logout")
        if self._is_another_clients(claims):
            raise jwt.InvalidAudienceError("It was issued to another client")
        if not (0 < len(claims["sub"]) <= _MAX_SUBJECT_LENGTH and claims["sub"].isprintable()):
            raise jwt.InvalidTokenError("Its subject is not 1 to 255 printable characters")
        # Without the signature, which can be rewritten and stay valid.
        digest = sha256(id_token.rpartition(".")[0].encode()).hexdigest()
        issued_at = claims["iat"] if isinstance(claims.get("iat"), int | float) else time.time()
        expires_at = min(int(claims["exp"]), _LATEST_EXPIRY)
        return Identity(
            self._issuer, claims["sub"], _is_anonymous(claims), digest, issued_at, expires_at
        )

    def _is_another_clients(self, claims: dict[str, Any]) -> bool:
        # With one audience `azp` may differ: Google names the Android app there.
        has_several = isinstance(claims["aud"], list) and len(claims["aud"]) > 1
        return has_several and claims.get("azp") not in (None, *self._audiences)

    def _claims(self, id_token: str, header: dict[str, Any]) -> dict[str, Any]:
        if time.monotonic() < self._fetched_at + _KEYS_SECONDS:
            with suppress(jwt.InvalidKeyError, jwt.InvalidSignatureError):  # The key may be new.
                return self._decode(id_token, header)
        self._refresh()
        return self._decode(id_token, header)

    def _decode(self, id_token: str, header: dict[str, Any]) -> dict[str, Any]:
        # A provider with one key need not name it.
        named = (key for key in self._keys if header.get("kid") in (None, key.get("kid")))
        if (published := next(named, None)) is None:
            raise jwt.InvalidKeyError("It is not signed with one of the provider's keys")
        # A key that names no algorithm serves any that suits its type.
        key = jwt.PyJWK(published, published.get("alg") or header["alg"])
        return jwt.decode(
            id_token, key, _ALGORITHMS, _CHECKS, audience=self._audiences, leeway=_LEEWAY_SECONDS
        )

    def _refresh(self) -> None:
        """Those who wait together share one fetch, which began after they asked."""
        asked_at = time.monotonic()
        if not self._waiters.acquire(blocking=False):
            raise _unreachable()
        try:
            with self._lock:
                if self._tried_at < asked_at:
                    time.sleep(max(self._tried_at + _SECONDS_BETWEEN_FETCHES - time.monotonic(), 0))
                    self._fetch_keys()
                if self._failure:
                    raise _unreachable() from self._failure
        finally:
            self._waiters.release()

    def _fetch_keys(self) -> None:
        self._tried_at = time.monotonic()
        try:
            described = _get(f"{self._issuer}/.well-known/openid-configuration")
            if not self.is_issuer(described["issuer"]):
                raise ValueError(f"It calls itself {described['issuer']!r}")
            keys = _get(described["jwks_uri"])["keys"]
            jwt.PyJWKSet(keys)  # Raises if none can be used.
        except (
            OSError,
            HTTPException,
            ValueError,
            LookupError,
            TypeError,
            jwt.PyJWTError,
        ) as error:
            self._failure = error
        else:
            self._keys = [key for key in keys if key.get("use") in ("sig", None)]
            self._fetched_at, self._failure = self._tried_at, None


def _is_another_kind(header: dict[str, Any], claims: dict[str, Any]) -> bool:
    """The provider signs other tokens with the same key, issuer and audience."""
    media_type = str(header.get("typ")).lower().removeprefix("application/")
    return (
        (media_type.endswith("+jwt") and media_type != "id_token+jwt")  # As RFC 9068's `at+jwt`.
        or "events" in claims  # A logout token need not have a type.
        or claims.get("typ") in ("Bearer", "DPoP")  # Keycloak's access tokens.
    )


def _is_anonymous(claims: dict[str, Any]) -> bool:
    firebase = claims.get("firebase")
    return isinstance(firebase, dict) and firebase.get("sign_in_provider") == "anonymous"


def _get(url: str) -> Any:
    if not is_safe_url(url):
        raise ValueError(f"{url!r} is not HTTPS")
    # Some hosts turn away urllib's own name.
    request = Request(url, headers={"User-Agent": f"solitaire/{__version__}"})
    # By default macOS is asked for its proxies too, which can crash a forked worker.
    opener = build_opener(ProxyHandler(getproxies_environment()))
    with opener.open(request, timeout=_TIMEOUT_SECONDS) as reply:
        return json.load(reply)


def _unreachable() -> Problem:
    return Problem("unavailable", "The sign-in provider cannot be reached. Try again shortly.")
