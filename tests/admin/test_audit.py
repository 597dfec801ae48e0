"""Each change by an admin is in the log."""

import logging

import pytest

from tests.support.admin import signed_in, submit
from tests.support.player import connect, ok


@pytest.fixture
def changes(caplog):
    caplog.set_level(logging.INFO, "solitaire")

    def logged():
        lines = (each.msg for each in caplog.records if isinstance(each.msg, dict))
        return [tuple(line["change"].values()) for line in lines if "change" in line]

    return logged


def test_a_change_is_logged_with_its_target_and_without_secrets(app, admin, player, changes):
    who = {"id": ok(player.get("/v2/players/me"))["id"]}
    ok(admin.patch(f"/v2/admin/players/{who['id']}", json={"banned": True, "name": "Private"}))
    event = {"variant": "sleeping-jacks", "title": "Cup", "seed": "1"}
    made = ok(admin.post("/v2/admin/challenges", json=event))
    browser = signed_in(app)
    submit(browser, f"/admin/players/{who['id']}/moderate", ticked="name_is_locked")
    submit(browser, f"/admin/players/{who['id']}/delete")
    assert changes() == [
        ("update_player", who, {"banned": "true", "name": "(hidden)"}),
        ("create_event", {"id": made["id"]}, event | {"seed": "(hidden)"}),
        ("moderate", who, {"ticked": "name_is_locked"}),
        ("delete_player", who, {}),
    ]


def test_what_changes_nothing_is_not_logged_as_a_change(app, admin, player, changes):
    path = f"/admin/players/{ok(player.get('/v2/players/me'))['id']}"
    ok(admin.get(f"/v2{path}"))
    assert admin.patch(f"/v2{path}", json={"banned": "perhaps"}).status_code == 422
    assert player.delete(f"/v2{path}").status_code == 401
    assert connect(app).post(f"{path}/delete").status_code == 302
    assert submit(signed_in(app), "/admin/find", q="Someone").status_code == 303
    assert changes() == []
