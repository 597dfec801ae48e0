"""Find: the ids in a pasted message, or else the players with a name."""

import re
import unicodedata
from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote

import regex
from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from marshmallow import fields

from service.admin import links
from service.admin.paging import ListQuery, listing
from service.api.context import database
from service.engine.errors import InvalidInput, Problem
from service.usecases import admin, name_search

MAX_PASTED = 50_000
MAX_IDS = 100
_DIGITS = 24
_MOST_SPARE = 5  # With more digits than this, an id is looked for only at each end.
# What mail puts where it breaks a line: quoting marks, a hyphen, or quoted-printable's `=`.
_BREAK = r"[\s>|=-]{0,20}"
_RUN = re.compile(f"([0-9a-f]+){_BREAK}")
_STEP = re.compile(
    rf"[/?&]\S{{0,200}}?{_BREAK}{_BREAK.join('version')}[\s>]*=(?:3d)?{_BREAK}([0-9]{{1,5}})"
)


class NameQuery(ListQuery):
    name = fields.String()


def condense() -> ResponseReturnValue:
    """A message is posted, since it may not fit in a link. Only its ids go on from here."""
    pasted = request.form.get("id", "")
    ids = [id + (f"?version={step}" if step else "") for id, step in _ids_within(pasted).items()]
    return redirect(url_for(".find", id=" ".join(ids)) if ids else _link_to_players(pasted), 303)


def find() -> ResponseReturnValue:
    """Open what the text names. If it names several things, list them."""
    pasted = request.args.get("id", "")
    if not (steps := _ids_within(pasted)):
        return redirect(_link_to_players(pasted))
    found = [
        (kind, id, url_for(f".{kind}", id=id, version=step if kind == "game" else None))
        for id, step in steps.items()
        if (kind := admin.kind_of(database(), id))
    ]
    if not found:
        ids = " or ".join(list(steps)[:3]) + (", or any other there" if len(steps) > 3 else "")
        raise Problem("not_found", f"No game, player or challenge has the id {ids}.")
    if len(found) == 1:
        return redirect(found[0][2])
    return render_template("admin/found.html", found=found)


def players() -> str:
    """The search by name."""
    query = links.page_query(NameQuery())
    name = query.get("name")
    page = name and listing(partial(name_search.players_named, database(), name), query)
    return render_template("admin/players.html", page=page)


def _link_to_players(pasted: str) -> str:
    if len(name := pasted.strip()) > name_search.MAX_NAME_SEARCH:
        cause = "This holds no id, which is 24 hexadecimal digits, and is too long for a name."
        raise InvalidInput(("id", cause))
    return url_for(".players", name=name)


def _ids_within(pasted: str) -> dict[str, str | None]:
    """Whatever could be an id, with the step that its link names."""
    if len(pasted) > MAX_PASTED:
        raise InvalidInput(("id", f"Paste at most {MAX_PASTED:,} characters."))
    # A mail filter encodes a link to put it inside its own, and a second filter does so again.
    text = unicodedata.normalize("NFKC", unquote(unquote(pasted))).lower()
    text = regex.sub(r"\p{Default_Ignorable_Code_Point}", "", text)
    steps: dict[str, str | None] = {}
    for id, end in _candidates(text):
        step = _STEP.match(text, end)
        steps[id] = steps.get(id) or (step[1] if step else None)
        if len(steps) > MAX_IDS:
            raise InvalidInput(("id", f"This holds over {MAX_IDS} ids. Paste a part of it."))
    return steps


def _candidates(text: str) -> Iterator[tuple[str, int]]:
    """Each with where it ends. An id may be broken twice, or touch a word such as `game`."""
    for first in _RUN.finditer(text):
        digits, run = first[1], first
        if len(digits) > _DIGITS:
            spare = len(digits) - _DIGITS
            for start in range(spare + 1) if spare <= _MOST_SPARE else (0, spare):
                yield digits[start : start + _DIGITS], first.end()
        for _ in range(2):
            if len(digits) < _DIGITS and (following := _RUN.match(text, run.end())):
                digits, run = digits + following[1], following
        if len(digits) == _DIGITS:
            yield digits, run.end()
