"""The pages with a form: the games' filters, the dailies' rules and a new event."""

import re
import secrets
from datetime import date
from typing import Any

import orjson
from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from service.admin import links, sessions
from service.admin.challenges import EventRequestSchema, admin_create_event
from service.admin.dailies import (
    DailyRulesRequestSchema,
    DailyRulesSchema,
    DateQuery,
    RulesQuery,
    admin_delete_daily_rules,
    admin_set_daily_rules,
    known_variant,
)
from service.admin.paging import ListQuery
from service.admin.schemas import AdminGamesQuery
from service.api.context import database, services
from service.api.fingerprints import fingerprint
from service.api.parsing import load, load_body, read_json
from service.api.replies import Json
from service.engine.coach import HINT_MODES
from service.engine.solver import DIFFICULTIES
from service.games import VARIANTS
from service.rows import RANK_BY
from service.usecases.challenges import NewChallenge
from service.usecases.dailies import checked_rules, planned, read_rules
from service.usecases.moves import IdempotencyKey
from service.usecases.variants import read_variant

_CHOICES = {"difficulty": DIFFICULTIES, "hints": list(HINT_MODES), "rank_by": RANK_BY}


class GameFormQuery(AdminGamesQuery, ListQuery):
    pass


def games_page(**names: Any) -> str:
    """The list of games, under its filters as they were filled in."""
    schema = GameFormQuery()
    form, ignored = links.form_values(schema), links.ignored(schema)
    return render_template("admin/games.html", form=form, ignored=ignored, **names)


def dailies(variant: str = "") -> ResponseReturnValue:
    """A game's rules for its daily, and saving them."""
    if request.method != "POST":
        return form_page()
    day = request.form.get("date") or None
    body = load_body(DailyRulesRequestSchema(), orjson.dumps(_typed_rules() | {"date": day}))
    admin_set_daily_rules(body, variant)
    flash(f"Saved for {day}." if day else "Saved. The rules hold from the next day that is dealt.")
    return redirect(url_for(".dailies", variant=variant), 303)


def remove_rules(variant: str) -> ResponseReturnValue:
    """Put a date back under the usual rules."""
    admin_delete_daily_rules(load(DateQuery(), {"date": request.form.get("date")}), variant)
    flash("That day has the usual rules again.")
    return redirect(url_for(".dailies", variant=variant), 303)


def new_event(variant: str = "") -> ResponseReturnValue:
    """The form for an event, and making it."""
    if request.method != "POST":
        return form_page()
    form, schema = request.form, EventRequestSchema()
    typed = {
        "variant": variant,
        "title": form.get("title"),
        **{name: name in form for name in ("signed_in_only", "ranks_resigned")},
        "seed": form.get("seed", "").strip() or None,
        "deck": re.findall(r"[^\s,;\"'\[\]]+", form.get("deck", "")),
        "setup": read_json(form.get("setup", "").strip() or "null", "The setup"),
        **{name: f"{form[name]}Z" for name in ("opens_at", "closes_at") if form.get(name)},
    }
    typed |= _typed_rules()
    if typed["seed"] or typed["deck"]:
        del typed["difficulty"]  # The form always has one.
    body = load(schema, typed)
    # One form that is sent twice makes one event. Changed and sent again, it makes another.
    key = fingerprint(form.get("nonce", ""), schema, body)
    made = admin_create_event(body, IdempotencyKey(key, key, [key])).get_json()
    flash("The event is made.")
    return redirect(url_for(".challenge", id=made["id"]), 303)


def form_page(**names: Any) -> str:
    """The request's page. A form that was refused is shown as it was filled in."""
    page = str(request.endpoint).rpartition(".")[2]
    variant = known_variant((request.view_args or {}).get("variant") or next(iter(VARIANTS)))
    game = read_variant(database(), variant)
    if sessions.typed():
        rules = _typed_rules() | {"date": sessions.typed().get("date")}
    elif page == "dailies":
        day = links.form_values(RulesQuery()).get("date")
        day = day if isinstance(day, date) else None
        rules = DailyRulesSchema.show(read_rules(database(), variant, day))
    else:
        rules = DailyRulesSchema.show(checked_rules(game, NewChallenge(variant)))
    return render_template(
        f"admin/{page}.html",
        variant=game,
        rules=rules,
        choices=_CHOICES,
        nonce=sessions.typed().get("nonce") or secrets.token_hex(8),
        zone=services().settings.daily_time_zone,
        planned=planned(database(), variant),
        **names,
    )


def _typed_rules() -> Json:
    form = sessions.typed()
    goal = {
        name.removeprefix("goal."): int(text) if re.fullmatch(r"-?[0-9]{1,9}", text) else text
        for name, value in form.items()
        if name.startswith("goal.") and (text := value.strip())
    }
    return {
        "goal": goal or None,
        "options": {
            name.removeprefix("options."): read_json(value, name)
            for name, value in form.items()
            if name.startswith("options.")
        },
        "difficulty": form.get("difficulty"),
        "allow": {"undo": "undo" in form, "hints": form.get("hints")},
        "rank_by": form.get("rank_by"),
    }
