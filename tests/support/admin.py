"""Signing in to the admin pages without a browser."""

import re

from tests.support.player import ADMIN_TOKEN, connect


def csrf_token(client, page="/admin/login"):
    return re.search(r'name="csrf_token" value="([^"]+)"', client.get(page).text)[1]


def submit_token(client, token):
    return client.post("/admin/login", data={"token": token, "csrf_token": csrf_token(client)})


def signed_in(app):
    client = connect(app)
    assert submit_token(client, ADMIN_TOKEN).status_code == 303
    return client
