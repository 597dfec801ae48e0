"""Generated requests, sent to a real server and followed through the spec's links."""

import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from tests.support.contract import closed_spec
from tests.support.player import sign_in
from tests.support.processes import Server

# Left out: the checks that valid input is accepted and invalid refused. The rules refuse moves
# that fit the schema, and the API forgives spellings that do not.
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,use_after_free,"
    "response_headers_conformance,response_schema_conformance,ensure_resource_availability"
)


def test_no_request_gets_a_500_or_a_reply_outside_the_spec(tmp_path, postgres):
    spec = tmp_path / "openapi.json"  # With its lists closed, so that real names are sent.
    spec.write_text(json.dumps(closed_spec()))
    traffic = tmp_path / "traffic.har"
    # PostgreSQL refuses more values than SQLite does, so it finds more.
    settings = {"rate_limit": "off", "search_seconds": 5, "searches": 4}
    with Server(tmp_path, database_url=postgres.new_database(), **settings) as server:
        player = sign_in(server.url)
        command = [
            Path(sys.executable).with_name("schemathesis"), "run", spec,
            "--url", server.url, "--header", f"Authorization: Bearer {player.token}",
            "--checks", CHECKS, "--seed", "1", "--max-examples", "15", "--no-color",
            "--generation-database", "none", "--report-har-path", traffic,
            # These two would leave the rest with no token.
            "--exclude-operation-id", "deletePlayer", "--exclude-operation-id", "revokeToken",
        ]  # fmt: skip
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-6000:]
    # Made-up ids would pass with 404s alone. A run has about 20 plays taken and 100 refused.
    # The count of links followed is no measure: that phase ends at random, whatever the seed.
    plays = Counter(
        entry["response"]["status"]
        for entry in json.loads(traffic.read_bytes())["log"]["entries"]
        if entry["request"]["method"] == "POST"
        and re.search("/v2/games/[^/]+/", entry["request"]["url"])
    )
    assert plays[200] >= 3 and plays[409] >= 25, plays
