"""The pages that list the packs, show one and publish one."""

from functools import partial
from typing import Any

from flask import Response, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from marshmallow import fields

from service.admin import links
from service.admin.packs import (
    LevelRequestSchema,
    PackChangeSchema,
    PackRequestSchema,
    admin_create_pack,
    new_level,
)
from service.admin.paging import ListQuery, listing
from service.api.context import database
from service.api.fingerprints import fingerprint
from service.api.game_view import PileSchema
from service.api.info import VariantSchema
from service.api.parsing import RequestSchema, load, read_json
from service.api.problems import problem_body
from service.api.replies import Json, json_reply
from service.caller import ADMIN
from service.engine.errors import InvalidInput, Problem
from service.engine.game import Deal, Game
from service.engine.messages import in_english
from service.hints.dealing import random_seed
from service.hints.levels import USUAL_GAMES
from service.usecases.moves import IdempotencyKey
from service.usecases.packs import change_pack, list_packs, read_pack
from service.usecases.publishing import MAX_LEVELS, check_level
from service.usecases.replay import stored_deal
from service.usecases.variants import list_offers

WHOLE_WIN = "Win the game."


class LevelQuery(RequestSchema):
    level = fields.Integer(load_default=1)


def packs() -> str:
    """Every pack."""
    page = listing(partial(list_packs, database(), ADMIN), links.page_query(ListQuery()))
    return render_template("admin/packs.html", page=page)


def pack(id: str) -> ResponseReturnValue:
    """A pack with the table of one level, and retitling or withdrawing it."""
    if request.method == "POST":
        typed: Json = {"title": request.form.get("title")}
        if "offered" in request.form:
            typed["offered"] = request.form["offered"] == "true"
        change_pack(database(), id, **load(PackChangeSchema(), typed))
        flash("The pack is changed.")
        return redirect(url_for(".pack", id=id), 303)
    found, number = read_pack(database(), ADMIN, id), links.page_query(LevelQuery())["level"]
    shown = next((it.row for it in found.levels if it.row.number == number), found.levels[0].row)
    deal = stored_deal(shown)
    drawn = {"variant": VariantSchema.show(deal.variant), "piles": _piles(deal)}
    return render_template(
        "admin/pack.html", found=found, shown=shown, drawn=drawn, whole_win=WHOLE_WIN
    )


def new_pack() -> ResponseReturnValue:
    """The editor, and publishing the levels that its script sends, in their `order`."""
    if request.method != "POST":
        offers = list_offers(database())
        names = dict.fromkeys([*USUAL_GAMES, *offers])
        games = [offers[name].variant for name in names if offers[name].is_offered]
        return render_template(
            "admin/new_pack.html",
            most=MAX_LEVELS,
            games=games,
            usual=USUAL_GAMES,
            seed=random_seed(),
        )
    form, typed, schema = request.form, _typed_pack(), PackRequestSchema()
    levels = dict(enumerate(typed["levels"]))
    typed["levels"] = [levels.get(index) for index in form.getlist("order", int)]
    typed["title"] = form.get("title") or typed.get("title")
    if form.get("opens_at"):
        typed["opens_at"] = f"{form['opens_at']}Z"
    body = load(schema, typed)
    # One form that is sent twice makes one pack.
    key = fingerprint(form.get("nonce", ""), schema, body)
    made = admin_create_pack(body, IdempotencyKey(key, key, [key])).get_json()
    flash("The pack is published.")
    return json_reply({"page": url_for(".pack", id=made["id"])})


def preview_pack() -> Response:
    """Each level's table or else its `fault`, so that a bad one can be removed. None is solved."""
    typed, schema = _typed_pack(), LevelRequestSchema()
    levels: list[Json] = []
    variants = {}
    for level in typed["levels"]:
        try:
            deal, win = check_level(database(), new_level(load(schema, level)))
        except Problem as problem:
            levels.append({"fault": problem_body(problem)})
            continue
        variants[deal.variant.id] = deal.variant
        goal = in_english(deal.goal.messages) if deal.goal else WHOLE_WIN
        levels.append(
            {"variant": deal.variant.id, "goal": goal, "par": len(win), "piles": _piles(deal)}
        )
    shown = {name: VariantSchema.show(variant) for name, variant in variants.items()}
    return json_reply({"title": str(typed.get("title") or ""), "levels": levels, "variants": shown})


def _typed_pack() -> dict[str, Any]:
    """It comes as a file, since a form's field holds only half of what the API takes."""
    typed = read_json(request.files["pack"].read(), "The pack")
    levels = typed.get("levels") if isinstance(typed, dict) else None
    if not (isinstance(levels, list) and 1 <= len(levels) <= MAX_LEVELS):
        raise InvalidInput(("levels", f"A pack is an object with a list of 1 to {MAX_LEVELS}."))
    return dict(typed)


def _piles(deal: Deal) -> list[Json]:
    return list(map(PileSchema.show, Game(deal).piles()))
