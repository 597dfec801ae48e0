"""OpenID Connect providers on loopback."""

import json
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from werkzeug import Response

from tests.support.processes import ServerThread, free_port, wait_until

CLIENT_ID = "solitaire-app"


class Signer(ServerThread):
    """Signs whatever a test asks for. Its key is published with no `alg`, and again with one."""

    def __init__(self):
        super().__init__(self.publish)
        self.key = rsa.generate_private_key(65537, 2048)

    def publish(self, environ, start_response):
        key = jwt.algorithms.RSAAlgorithm.to_jwk(self.key.public_key(), as_dict=True)
        keys = [key | {"kid": "any"}, key | {"kid": "RS256 only", "alg": "RS256"}]
        document = {"issuer": self.url, "jwks_uri": f"{self.url}/keys", "keys": keys}
        return Response(json.dumps(document))(environ, start_response)

    def id_token(self, alg="RS256", header=None, **claims):
        usual = {"iss": self.url, "sub": "one", "aud": CLIENT_ID, "exp": int(time.time()) + 600}
        return jwt.encode(usual | claims, self.key, alg, {"kid": "any", **(header or {})})


class Provider:
    """A real one. It makes a new key each time that it starts."""

    def __init__(self, *flags):
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.command = [
            Path(sys.executable).with_name("oidc-provider-mock"),
            "-p",
            str(port),
            *flags,
        ]
        self.client = httpx.Client(base_url=self.url, verify=False, trust_env=False)

    def start(self):
        self.process = subprocess.Popen(self.command, stderr=subprocess.DEVNULL)
        wait_until(self.is_ready)
        return self

    def is_ready(self):
        with suppress(httpx.TransportError):
            return self.client.get("/jwks").is_success
        return False

    def id_token(self, subject, client_id=CLIENT_ID):
        """By the authorization code flow, as an app would get it."""
        app = {"client_id": client_id, "redirect_uri": "http://127.0.0.1/back"}
        asking = {**app, "response_type": "code", "scope": "openid email"}
        sent_back = self.client.post("/oauth2/authorize", params=asking, data={"sub": subject})
        code = httpx.URL(sent_back.headers["Location"]).params["code"]
        grant = {**app, "grant_type": "authorization_code", "code": code}
        return self.client.post("/oauth2/token", data=grant, auth=(client_id, "s")).json()[
            "id_token"
        ]

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
