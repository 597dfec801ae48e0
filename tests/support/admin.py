"""Signing in to the admin pages without a browser."""

import re

from tests.support.player import ADMIN_TOKEN, connect


def csrf_token(client, page="/admin/login"):
    return re.search(r'name="csrf_token" value="([^"]+)"', client.get(page).text)[1]


def submit(client, path, **fields):
    """Post a form as its page would."""
    return client.post(path, data={"csrf_token": csrf_token(client), **fields})


def submit_token(client, token):
    return submit(client, "/admin/login", token=token)


def signed_in(app):
    client = connect(app)
    assert submit_token(client, ADMIN_TOKEN).status_code == 303
    return client
