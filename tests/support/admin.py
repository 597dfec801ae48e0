"""Signing in to the admin pages without a browser."""

import re
from html import unescape

from tests.support.player import ADMIN_TOKEN, connect


def csrf_token(client, page="/admin/login"):
    return re.search(r'name="csrf_token" value="([^"]+)"', client.get(page).text)[1]


def submit(client, path, **fields):
    """Post a form as its page would."""
    return client.post(path, data={"csrf_token": csrf_token(client), **fields})


def rows_of(page, table):
    """The text in each cell of the table with this id."""
    body = re.search(f'<table id="{table}">.*?<tbody>(.*?)</tbody>', page.text, re.DOTALL)
    return [
        [
            " ".join(unescape(re.sub("<[^>]*>", "", cell)).split())
            for cell in re.findall("<td[^>]*>(.*?)</td>", row, re.DOTALL)
        ]
        for row in (body[1] if body else "").split("</tr>")[:-1]
    ]


def link_to(page, relation):
    found = re.search(f'rel="{relation}" href="([^"]+)"', page.text)
    return found and unescape(found[1])


def there_and_back(client, link, table, column=0):
    """One column of a list, which Previous must give in the same pages as Next."""
    pages = [client.get(link).raise_for_status()]
    while link := link_to(pages[-1], "next"):
        pages.append(client.get(link))
    page = pages[-1]
    for earlier in pages[-2::-1]:
        page = client.get(link_to(page, "prev"))
        assert rows_of(page, table) == rows_of(earlier, table)
        assert link_to(page, "next") == link_to(earlier, "next")
    assert not link_to(page, "prev")
    return [row[column] for page in pages for row in rows_of(page, table)]


def submit_token(client, token):
    return submit(client, "/admin/login", token=token)


def signed_in(app):
    client = connect(app)
    assert submit_token(client, ADMIN_TOKEN).status_code == 303
    return client
