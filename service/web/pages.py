"""Serves the play page and its assets."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from flask import Blueprint, Response

from service.web import token_cookie

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {"Content-Security-Policy": CONTENT_SECURITY_POLICY, "X-Content-Type-Options": "nosniff"}
_STATIC = Path(__file__).with_name("static")
_PAGE, _WORKER = "play/index.html", "play/service-worker.js"

blueprint = Blueprint("web", __name__, static_folder="static", static_url_path="/assets")
blueprint.register_blueprint(token_cookie.blueprint)


@blueprint.get("/")
def play_page() -> Response:
    return blueprint.send_static_file(_PAGE)


@blueprint.get("/service-worker.js")
def service_worker() -> Response:
    """At the top, since a worker serves only the pages under its own address."""
    files = {
        f"assets/{file.relative_to(_STATIC)}": _integrity(file.read_bytes())
        for file in sorted(_STATIC.rglob("*"))
        if file.suffix in (".js", ".css", ".json", ".svg", ".png")
    }
    # The page travels inside the script, since many proxies alter HTML.
    page = (_STATIC / _PAGE).read_text(encoding="utf-8")
    content = {"files": files, "page": page, "headers": _HEADERS}
    release = json.dumps({"name": _integrity(json.dumps(content).encode()), **content})
    source = (_STATIC / _WORKER).read_text(encoding="utf-8")
    script = re.sub(r"(?<=const RELEASE = ).*", lambda _: f"{release};", source)
    return Response(script, mimetype="text/javascript", headers={"Cache-Control": "no-cache"})


@blueprint.after_request
def confine_page(reply: Response) -> Response:
    reply.headers.update(_HEADERS)
    return reply


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"
