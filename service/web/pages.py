"""Serves the play page and its assets."""

from flask import Blueprint, Response

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)

blueprint = Blueprint("web", __name__, static_folder="static", static_url_path="/assets")


@blueprint.get("/")
def play_page() -> Response:
    return blueprint.send_static_file("play/index.html")


@blueprint.after_request
def confine_page(reply: Response) -> Response:
    reply.headers["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    reply.headers["X-Content-Type-Options"] = "nosniff"
    return reply
