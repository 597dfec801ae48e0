"""Records the spec's examples from real calls, on a scratch database."""

import json
import re
import secrets
from dataclasses import dataclass, field
from itertools import count
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from unittest.mock import patch

from flask.testing import FlaskClient

from service.api import problems
from service.app import create_app
from service.engine.cards import RANKS, SUITS
from service.engine.errors import Problem, rate_limited
from service.engine.history import MAX_EVENTS
from service.engine.messages import SHARED
from service.games import VARIANTS
from service.oidc import Identity
from service.settings import Settings
from service.storage.migrate import upgrade

# What differs from run to run, and what stands in for it.
_STEADY = {
    r'"[0-9a-f]{64}"': '"' + "5f0c9a7e3b1d8246" * 4 + '"',
    r'"[0-9a-f]{24}"': '"7c1e5a90d3b84f26a8e04b17"',
    r'"\d{4}-\d\d-\d\dT[\d:]{8}Z"': '"2026-12-25T10:00:00Z"',
    r'"\d{4}-\d\d-\d\d"': '"2026-12-25"',
    r'"[A-Z0-9]{5}-[A-Z0-9]{5}"': '"K7M4X-PD9RC"',
    r'(cursor":"\d+)-\d{16}"': r'\1-1798192800000000"',
    r'seconds":\d+': 'seconds":0',
}
_ADMIN_TOKEN = secrets.token_hex(16)
_READ_TOKEN = secrets.token_hex(16)
_SHOWN_GAMES = ("klondike", "golf")
_DRAW = {"from": "stock", "to": "waste"}


class Call(NamedTuple):
    body: Any
    status: int
    header_names: list[str]
    reply: Any


@dataclass
class Examples:
    calls: dict[str, Call] = field(default_factory=dict)  # By operation id.
    problems: dict[str, Any] = field(default_factory=dict)  # By problem code.


class _Recorder:
    def __init__(self, client: FlaskClient) -> None:
        self.client = client
        self.examples = Examples()
        self.headers: dict[str, str] = {}

    def __call__(self, operation: str, route: str, body: Any = None, **headers: str) -> Any:
        """Make a call. It becomes the example of its problem, or else of a named operation."""
        method, path = route.split()
        data = body if body is None or isinstance(body, str) else json.dumps(body)
        sent = self.headers | {name.replace("_", "-"): value for name, value in headers.items()}
        if path.startswith("/v2/admin"):
            sent["Authorization"] = f"Bearer {_ADMIN_TOKEN}"
        elif path.startswith("/v2/feed"):
            sent["Authorization"] = f"Bearer {_READ_TOKEN}"
        reply = self.client.open(path, method=method, data=data, headers=sent)
        shown = _steadied(reply.text)
        if reply.status_code >= 400:
            self.examples.problems[reply.get_json()["code"]] = shown
        elif operation:
            self.examples.calls[operation] = Call(
                _steadied(data), reply.status_code, list(reply.headers.keys()), shown
            )
        return reply.get_json(silent=True)

    def deal(self, operation: str = "", **body: Any) -> str:
        game = self(operation, "POST /v2/games", {"variant": "klondike", **body})
        return f"/v2/games/{game['id']}"

    def start_player(self, operation: str = "") -> str:
        """Make the calls that follow as a new player. Returns their id."""
        player = self(operation, "POST /v2/players")
        self.headers["Authorization"] = f"Bearer {player['token']}"
        return str(player["id"])


def _steadied(text: str | None) -> Any:
    if not text:
        return None
    for pattern, steady in _STEADY.items():
        text = re.sub(pattern, steady, text)
    return json.loads(text, object_hook=_with_few_games)


def _with_few_games(shown: dict[str, Any]) -> dict[str, Any]:
    """Two items are enough of a list that has one for each game."""
    for value in shown.values():
        if (
            isinstance(value, list)
            and len(value) >= len(VARIANTS)
            and isinstance(value[0], dict)
            and {"variant", "family"} & value[0].keys()
        ):
            value[:] = [it for it in value if it.get("variant", it.get("id")) in _SHOWN_GAMES]
    return shown


def record() -> Examples:
    """An example of every operation and every problem."""
    with TemporaryDirectory() as folder:
        environment = {
            "SOLITAIRE_DATABASE_URL": f"sqlite:///{folder}/examples.db",
            "SOLITAIRE_SEARCH_SECONDS": "20",
            "SOLITAIRE_ADMIN_TOKEN": _ADMIN_TOKEN,
            "SOLITAIRE_READ_TOKEN": _READ_TOKEN,
        }
        app = create_app(Settings.from_environment(environment))
        database = app.extensions["solitaire"].database
        upgrade(database)
        call = _Recorder(app.test_client())
        _play(call)
        _provoke_problems(call)
        _manage_player(call)
        _sign_in(call)
        _compete(call)
        _operate(call)
        _publish(call)
        database.close()
    return call.examples


def _play(call: _Recorder) -> None:
    call("checkHealth", "GET /healthz")
    call("checkReady", "GET /readyz")
    call("listVariants", "GET /v2/variants")
    call("listMessages", "GET /v2/messages")
    for listed in ("items", "terms"):
        del call.examples.calls["listMessages"].reply[listed][2:]
    call.start_player("createPlayer")
    game = call.deal("createGame", seed="1", options={"draw": 3})
    call("getHint", f"GET {game}/hint")
    table = {"variant": "klondike", "piles": call("", f"GET {game}")["piles"]}
    call("analysePosition", "POST /v2/analysis", table)
    call("getSolution", f"GET {game}/solution")
    call("makeMove", f"POST {game}/moves", {"from": "column7", "to": "spades", "count": 1})
    call("makeMoves", f"POST {game}/moves/batch", {"moves": [_DRAW, _DRAW]})
    call("undo", f"POST {game}/undo", {"steps": 1})
    call("redo", f"POST {game}/redo", {"steps": 1})
    call("getGame", f"GET {game}")
    call("getHistory", f"GET {game}/history")
    call("exportGame", f"GET {game}/export")
    call("listGames", "GET /v2/games")
    _inspect(call, game.replace("/v2", "/v2/admin"))
    call("", f"GET {game}/review")
    call("restart", f"POST {game}/restart")
    call("", f"POST {game}/redo", {"steps": 2})
    call("resign", f"POST {game}/resign")
    call("getReview", f"GET {game}/review")
    call("", f"POST {game}/undo")
    call("getStats", "GET /v2/stats")
    call("deleteGame", f"DELETE {game}")
    call("", f"GET {game}")
    call("finish", f"POST {_nearly_won(call)}/finish")
    noted = {"at": "2026-12-25T10:00:00Z", "hinted": False}
    events = [{"type": "move", "move": _DRAW, **noted}, {"type": "undo", "steps": 1, **noted}]
    for offline in (False, True):
        game = call.deal(seed="1", offline=offline)
        call("syncEvents", f"POST {game}/events", {"from_version": 0, "events": events})
    with patch("service.hints.dealing.random_seed", lambda: "1"):
        call("takeOfflineDeals", "POST /v2/offline-deals", {"deals": [{"variant": "golf"}]})


def _inspect(call: _Recorder, game: str) -> None:
    call("adminListGames", "GET /v2/admin/games")
    call("adminGetGame", f"GET {game}")
    call("adminGetHistory", f"GET {game}/history")
    call("adminExportGame", f"GET {game}/export")
    call("adminAnalyseGame", f"GET {game}/analysis")
    call("adminReviewGame", f"GET {game}/review")
    call("adminGetStats", "GET /v2/admin/stats")
    del call.examples.calls["adminGetStats"].reply["days"][:-2]


def _manage_player(call: _Recorder) -> None:
    player_id = call.start_player()
    call("updatePlayer", "PATCH /v2/players/me", {"name": "Night Owl"})
    call("getPlayer", "GET /v2/players/me")
    game = call.deal(allow={"undo": False})
    for action, body in (("moves", _DRAW), ("undo", {})):
        call("", f"POST {game}/{action}", body)
    call("listRecords", "GET /v2/players/me/records")
    call("exportPlayer", "GET /v2/players/me/export")
    code = call("createLinkCode", "POST /v2/players/me/link-codes")["code"]
    call("createToken", "POST /v2/tokens", {"link_code": code, "device": "Phone"})
    for token in reversed(call("listTokens", "GET /v2/players/me/tokens")["items"]):
        call("updateToken", f"PATCH /v2/players/me/tokens/{token['id']}", {"device": "Tablet"})
        call("revokeToken", f"DELETE /v2/players/me/tokens/{token['id']}")
    call("adminGetPlayer", f"GET /v2/admin/players/{player_id}")
    call("adminExportPlayer", f"GET /v2/admin/players/{player_id}/export")
    call("adminUpdatePlayer", f"PATCH /v2/admin/players/{player_id}", {"name": None})
    call("adminMendDay", f"PUT /v2/admin/players/{player_id}/days/2025-12-24")
    call("adminUnmendDay", f"DELETE /v2/admin/players/{player_id}/days/2025-12-24")
    call("deletePlayer", "DELETE /v2/players/me")
    second = call("", "POST /v2/players")
    call("adminDeletePlayer", f"DELETE /v2/admin/players/{second['id']}")


def _sign_in(call: _Recorder) -> None:
    path, body = "/v2/players/me/identities", {"id_token": "eyJhbGciOiJSUzI1NiJ9..."}
    # No provider is at hand, so each ID token is taken for a new user's, and then for the first's.
    users = (Identity("https://accounts.google.com", subject, False) for subject in "1211")
    with patch("service.oidc.Providers.verify", lambda *_: next(users)):
        for _ in range(2):
            call.start_player()
            added = call("addIdentity", f"POST {path}", body)
        call("", f"POST {path}", body)
        call("", "POST /v2/tokens", body | {"merge_guest": True})
    call("listIdentities", f"GET {path}")
    call("removeIdentity", f"DELETE {path}/{added['id']}")


def _operate(call: _Recorder) -> None:
    rules = {"options": {"draw": 1}, "difficulty": "easy"}
    call("adminSetDailyRules", "PUT /v2/admin/dailies/klondike", rules)
    call("adminDeleteDailyRules", "DELETE /v2/admin/dailies/klondike?date=2026-12-25")
    call("adminGetDailyRules", "GET /v2/admin/dailies/klondike")
    event = {"variant": "sleeping-jacks", "title": "Winter Cup"}
    with patch("service.hints.dealing.random_seed", lambda: "1"):
        made = call("adminCreateEvent", "POST /v2/admin/challenges", event)
    call("listFeatured", "GET /v2/challenges/featured")
    call("", f"POST /v2/challenges/{made['id']}/practice")
    call("adminUpdateEvent", f"PATCH /v2/admin/challenges/{made['id']}", {"title": "Spring Cup"})
    call("adminWithdrawEvent", f"DELETE /v2/admin/challenges/{made['id']}")
    definition = {
        "id": "open-fan",
        "name": "Open Fan",
        "columns": {"sizes": [4] * 13, "build": "same_suit"},
    }
    call("adminAddVariant", "POST /v2/admin/variants", definition)
    call("", "POST /v2/admin/variants", definition | {"name": "Wide Fan"})
    call("adminUpdateVariant", "PATCH /v2/admin/variants/open-fan", {"offered": False})
    call("", "POST /v2/games", {"variant": "open-fan"})
    call("getFeed", "GET /v2/feed?limit=2")
    call("", "GET /v2/feed?cursor=1-1")


def _publish(call: _Recorder) -> None:
    win = [{"from": "column7", "to": "foundation"}]
    level = {"variant": "klondike", "seed": "1", "goal": {"cards": 1}, "solution": win}
    made = call("adminCreatePack", "POST /v2/admin/packs", {"title": "Warm-up", "levels": [level]})
    path = f"/packs/{made['id']}"
    game = call("playLevel", f"POST /v2{path}/levels/1/games")
    call("", f"POST /v2/games/{game['id']}/moves/batch", {"moves": win})
    call("listPacks", "GET /v2/packs")
    call("getPack", f"GET /v2{path}")
    call("adminListPacks", "GET /v2/admin/packs")
    call("adminGetPack", f"GET /v2/admin{path}")
    call("adminUpdatePack", f"PATCH /v2/admin{path}", {"offered": False})


def _compete(call: _Recorder) -> None:
    player_id = call.start_player()
    call("updatePlayer", "PATCH /v2/players/me", {"name": "Night Owl"})
    # The examples must be the same in each run, so the server's choice of deal is made for it.
    seeds = iter(map(str, count()))
    with patch("service.hints.dealing.random_seed", lambda: next(seeds)):
        made = call("createChallenge", "POST /v2/challenges", {"variant": "sleeping-jacks"})
        call("getDaily", "GET /v2/challenges/daily?variant=klondike")
    path, seen = f"/v2/challenges/{made['id']}", f"/v2/admin/challenges/{made['id']}"
    copy = call.deal(
        variant="sleeping-jacks", seed=call("adminGetChallenge", f"GET {seen}")["seed"]
    )
    win = call("", f"GET {copy}/solution")["moves"]
    game = f"/v2/games/{call('enterChallenge', f'POST {path}/games')['id']}"
    call("", f"POST {game}/moves/batch", {"moves": win})
    call("practiseChallenge", f"POST {path}/practice")
    call("getCalendar", "GET /v2/challenges/calendar?variant=klondike")
    del call.examples.calls["getCalendar"].reply["items"][:-1]
    call("getChallenge", f"GET {path}")
    call("listChallenges", "GET /v2/challenges")
    call("getLeaderboard", f"GET {path}/leaderboard")
    call("adminListChallenges", "GET /v2/admin/challenges")
    call("adminListEntries", f"GET {seen}/entries")
    call("adminExportEntry", f"GET {seen}/entries/{player_id}/export")
    call("adminUpdateEntry", f"PATCH {seen}/entries/{player_id}", {"struck": True})
    call("", f"DELETE {game}")
    call("", f"POST {path}/games")
    private = call("", "POST /v2/challenges", {"variant": "klondike", "signed_in_only": True})
    call("", f"POST /v2/challenges/{private['id']}/games")


def _nearly_won(call: _Recorder) -> str:
    """A stacked deal in which every card goes straight up, played until one is left."""
    upwards = [rank + suit for rank in RANKS for suit in SUITS]
    columns = [column for row in range(7) for column in range(row + 1, 8)]
    up = {"to": "foundation"}
    moves = [move for _ in range(24) for move in (_DRAW, {"from": "waste", **up})]
    moves += [{"from": f"column{column}", **up} for column in reversed(columns)]
    return call.deal(deck=upwards[:23:-1] + upwards[:24], options={"draw": 1}, moves=moves[:-1])


def _provoke_problems(call: _Recorder) -> None:
    game = call.deal(seed="1")
    call("", f"POST {game}/moves", {"from": "column1", "to": "column2"})
    call("", f"POST {game}/moves", {"from": "stock"})
    call("", f"POST {game}/moves", "{")
    call("", f"POST {game}/moves", " " * 2 * problems.MAX_BODY_BYTES)
    call("", f"POST {game}/moves", _DRAW, If_Match='"5"')
    for action in ("undo", "redo", "finish"):
        call("", f"POST {game}/{action}")
    call("", f"GET {game}", Authorization="")
    call("", f"GET {call.deal()}/export")
    one_pass = [_DRAW] * 8 + [{"from": "waste", "to": "stock"}]
    full = call.deal(seed="1", moves=(one_pass * MAX_EVENTS)[:MAX_EVENTS])
    call("", f"POST {full}/undo")
    # These take a wait, a broken connection, or a broken, overloaded or restricted server.
    for problem in (
        Problem("bad_request", "The body ended after 0 of its 12 bytes."),
        Problem("hints_disabled", "This server gives no hints.", [SHARED.say("no_hints")]),
        Problem("challenge_closed", "It closed at 2026-12-25T00:00:00Z."),
        rate_limited("requests", 12),
        Problem("damaged_game", "Event 7 cannot be read: 'jump' is not an event"),
        Problem("unavailable", problems.DATABASE_DOWN),
        Problem("internal_error", problems.INTERNAL_ERROR, request_id="9b2f6c01d47e83a5"),
    ):
        call.examples.problems[problem.code] = problems.problem_body(problem)
