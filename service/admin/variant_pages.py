"""The pages that list the variants and add one."""

import json
from contextlib import suppress
from typing import Any

from flask import Response, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from service.admin import sessions
from service.admin.dailies import known_variant
from service.admin.formats import every_variant
from service.api.context import database, services
from service.api.game_view import PileSchema
from service.api.info import VariantSchema
from service.api.parsing import read_json
from service.api.replies import json_reply
from service.caller import ADMIN
from service.engine.definition import SETTINGS, Definition, read_definition
from service.engine.errors import Problem
from service.games import new_game
from service.games.defined import DefinedVariant, stored_definition
from service.games.defined.ratings import HARDLY_WON, sample_of
from service.usecases.variants import (
    MAX_ADDED,
    add_variant,
    check_variant,
    list_offers,
    set_offered,
)


def variants() -> str:
    """Every game, with the operator's own first."""
    offers = list_offers(database()).values()
    added = [offer for offer in offers if stored_definition(offer.variant)]
    built_in = [offer for offer in offers if offer not in added]
    return render_template("admin/variants.html", added=added, built_in=built_in, most=MAX_ADDED)


def offer(id: str) -> ResponseReturnValue:
    """Offer a game, or stop offering it."""
    wanted = request.form.get("offered") == "true"
    variant, _ = set_offered(database(), known_variant(id), wanted)
    flash(f"{variant.name} is {'offered' if wanted else 'no longer offered. Its games go on'}.")
    return redirect(url_for(".variants", _anchor=f"variant-{variant.id}"), 303)


def new_variant() -> ResponseReturnValue:
    """The editor, and adding its game."""
    if request.method != "POST":
        return editor()
    (variant, _), is_new = add_variant(database(), _typed_definition())
    flash(f"{variant.name} {'is added, and can be played' if is_new else 'was there already'}.")
    return redirect(url_for(".variants"), 303)


def editor(**names: Any) -> str:
    """It starts from a copy of the game that `from` names, or from what was typed."""
    known = {name: it.definition for name, it in every_variant().items() if it.definition}
    start = known.get(request.args.get("from", ""), known["yukon"])
    copy = {**start.written, "id": "my-game", "name": "My game"}
    lines = (f'  "{name}": {json.dumps(value)}' for name, value in copy.items())
    return render_template(
        "admin/new_variant.html",
        text=sessions.typed().get("definition") or "{\n" + ",\n".join(lines) + "\n}",
        start=start,
        known=known.values(),
        settings=SETTINGS,
        **names,
    )


def preview() -> Response:
    """The typed game and a deal of it, with any `obstacle` to adding or enjoying it."""
    definition, obstacle = _typed_definition(), None
    try:
        check_variant(database(), definition)
    except Problem as problem:
        obstacle = problem.detail
    variant = DefinedVariant(definition)
    sample = sample_of(variant.solver, definition)
    with suppress(Problem):  # The solver is busy, and a preview can do without it.
        if not obstacle and services().searches.run(
            ADMIN, lambda budget: sample.is_hardly_won(budget.is_spent)
        ):
            obstacle = HARDLY_WON
    piles = list(map(PileSchema.show, new_game(variant, seed=1).piles()))
    shown = {"variant": VariantSchema.show(variant), "piles": piles, "obstacle": obstacle}
    return json_reply(shown)


def _typed_definition() -> Definition:
    return read_definition(read_json(request.form.get("definition", ""), "The definition"))
