"""Find, and the search by name."""

# ruff: noqa: RUF001

import unicodedata
from urllib.parse import quote

import pytest
from sqlalchemy import insert

from service.admin.finding import MAX_IDS, MAX_PASTED
from service.storage import tables
from tests.support.admin import csrf_token, rows_of, signed_in, there_and_back
from tests.support.player import ADMIN_TOKEN, DRAW, deal, ok

UNKNOWN = "a" * 24
# Each name, and what finds it and no other.
NAMES = {
    "Zoë Müller": ["zoe muller", "ZOËMÜLLER", "ｚｏｅ", ' "Zoe\N{NO-BREAK SPACE} Mü" '],
    "Rene Cote": ["René Côté", "renecote"],
    "Straße": ["STRASSE", "traß", "stras"],
    "Łukasz Sørensen": ["lukasz sorensen"],
    "Cæsar": ["caesar", "esar"],
    "IŞIK": ["ışık", "isik"],
    "İpek": ["ipek"],
    "Οδυσσέας": ["ΟΔΥΣΣΕΑΣ"],
    "Алёна": ["АЛЕНА"],
    "ｶﾞﾝﾀﾞﾑ": ["ガンダム"],
    "김민준": ["민준"],
    "山田太郎": ["山田　太郎"],
    "مُحَمَّد": ["محمد"],
    "𝐁𝐨𝐥𝐝": ["bold"],
    "O’Brien": ["o'brien"],
    "100%": ["%", "0%"],
    "a_b": ["_"],
    "é[x]^-\\*": ["[x]", "^", "-", "\\", "*", "e[x]^-\\*"],
    "Who? Mé.": ["?", "who? me.", "."],
    "❤\N{VARIATION SELECTOR-16}🃏": ["❤🃏"],
}


def find(browser, pasted):
    return browser.post("/admin/find", data={"id": pasted}, follow_redirects=True)


def store_players(database, names):
    rows = [{"id": f"{n:024x}", "created_at": 0, "name": name} for n, name in enumerate(names)]
    with database.write() as connection:
        connection.execute(insert(tables.players), rows)


def test_an_id_is_found_however_it_arrives(app, player, stranger):
    id, browser = deal(player, seed=1, moves=[DRAW] * 2)[-24:], signed_in(app)
    link = f"https://example.com/admin/games/{id}?version=1"
    messages = [
        f"ゲーム{id}が壊れた",
        f"game{id}and",
        f"game_{id}_",
        "".join(chr(ord(digit) + 0xFEE0) for digit in id),  # Full width.
        f"{id[:9]}\N{SOFT HYPHEN}{id[9:]}",
        f"{id[:5]}\n> > {id[5:20]}=\r\n{id[20:]} be a bad deal",
        f"order {UNKNOWN}, seed {'b' * 32}: {id}",
        f"{UNKNOWN} {id} {id}",
        f"{'長い' * (MAX_PASTED // 2 - 12)}{id}",
    ]
    for message in messages:
        assert find(browser, message).url.path == f"/admin/games/{id}", message[:80]
    wrapped = [f"{link[:at]}\r\n> {link[at:]} 2 days ago" for at in range(30, len(link))]
    for message in (*wrapped, f"/?url={quote(quote(link, safe=''))}", link.replace("=", "=3D")):
        assert find(browser, message).url.raw_path.decode() == link[19:], message

    form = find(stranger, messages[-1]).url
    typed = {"token": ADMIN_TOKEN, "csrf_token": csrf_token(stranger)}
    assert stranger.post(form, data=typed, follow_redirects=True).url.path.endswith(id)


@pytest.mark.both_databases
def test_find_opens_one_thing_lists_several_and_says_why_it_has_none(app, player):
    browser = signed_in(app)
    challenge = player.post("/v2/challenges", json={"variant": "sleeping-jacks"})
    owner = f"/v2/players/{ok(player.get('/v2/players/me'))['id']}"
    paths = {"Game": deal(player), "Player": owner, "Challenge": challenge.headers["Location"]}
    for path in paths.values():
        assert find(browser, f' "{path[-24:].upper()}".').url.path == path.replace("/v2", "/admin")
    listed = rows_of(find(browser, " ".join(paths.values())), "found")
    assert listed == [[f"{kind} {path[-24:]}"] for kind, path in paths.items()]
    for typed, status, cause in (
        (UNKNOWN, 404, "No game, player or"),
        (UNKNOWN[1:], 200, "24 hex"),
        ("no id here. " * 9, 422, "too long for a name"),
        ("x" * (MAX_PASTED + 1), 422, "at most 50,000"),
        (",".join(f"{n:024}" for n in range(MAX_IDS + 1)), 422, "over 100 ids"),
    ):
        page = find(browser, typed)
        assert page.status_code == status
        assert cause in page.text and f'value="{typed}"' in page.text


@pytest.mark.both_databases
def test_a_name_is_found_as_people_type_it(app, database):
    store_players(database, [None, *NAMES])
    browser = signed_in(app)
    for name, searches in NAMES.items():
        for typed in (*searches, name, unicodedata.normalize("NFD", name)):
            assert [row[0] for row in rows_of(find(browser, typed), "players")] == [name], typed


@pytest.mark.both_databases
def test_names_are_paged_from_the_shortest_past_any_near_misses(app, database):
    names = ["Ánn", "Ann", "Anna", "Joanna", "Mariánna"]
    store_players(database, ["Ánxn"] * 100 + names[::-1])
    found = there_and_back(signed_in(app), "/admin/players?name=ann&limit=2", "players")
    assert found == ["Ann", "Ánn", *names[2:]]
