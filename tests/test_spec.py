import httpx
import openapi_spec_validator
import pytest
import yaml

from service.games.klondike.solver import SOLVER
from service.spec.document import render
from tests.support.contract import example_body, spec, validator
from tests.support.player import connect, deal, ok
from tests.support.reference import ROOT


@pytest.mark.skipif(not SOLVER.is_compiled, reason="the examples hold compiled solvers' lines")
def test_the_committed_spec_is_what_the_code_generates():
    assert (ROOT / "openapi.yaml").read_text() == render(), "run `make openapi`"


def test_the_spec_is_valid_and_served(live_server):
    openapi_spec_validator.validate(spec())
    assert httpx.get(f"{live_server.url}/openapi.json").json() == spec()
    assert yaml.load(httpx.get(f"{live_server.url}/openapi.yaml").text, yaml.CSafeLoader) == spec()


def test_every_operation_is_described_with_examples_that_fit():
    for item in spec()["paths"].values():
        for operation in (item[method] for method in set(item) - {"parameters"}):
            assert operation["operationId"] and operation["summary"] and operation["description"]
            for part in (operation.get("requestBody", {}), *operation["responses"].values()):
                if content := part.get("content", {}).get("application/json"):
                    validator(content["schema"]["$ref"]).validate(content["example"])
    for example in spec()["components"]["examples"].values():
        validator("#/components/schemas/Problem").validate(example["value"])


def objects_in(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from objects_in(inner)


def test_no_schema_has_a_shape_that_generators_get_wrong():
    parameters = [each for each in objects_in(spec()["paths"]) if "in" in each]
    assert [each for each in parameters if each["schema"].get("format") == "date"] == []
    for schema in objects_in([spec()["components"]["schemas"], parameters]):
        assert not {"oneOf", "anyOf", "enum"} & set(schema)
        if isinstance(schema.get("type"), list):
            assert schema["type"][1:] == ["null"], schema


def test_a_new_game_as_a_dart_client_sends_it(player):
    fields = spec()["components"]["schemas"]["NewGame"]["properties"]
    unset = {name: [] if "items" in field else None for name, field in fields.items()}
    typed = ok(player.get(deal(player, **unset | {"variant": "klondike", "seed": "42"})))
    assert typed["piles"] == ok(player.get(deal(player, seed=42)))["piles"]
    assert ok(player.get(deal(player, **unset | {"variant": "klondike"})))["deal_is_secret"]


def test_only_a_route_with_fields_in_its_body_sends_a_query_there(player):
    path = deal(player)
    for method, action, message in (
        ("GET", "export", "This route takes no query."),
        ("POST", "resign", "This route takes no query."),
        ("POST", "undo", "This route takes no query; put fields in the body."),
    ):
        refusal = player.request(method, f"{path}/{action}?steps=2").json()
        assert refusal["errors"] == [{"field": "query", "message": message}]


def operations_from_the_top():
    """As /docs lists them, but with no admin route, and with each DELETE left until last."""
    tags = [tag["name"] for tag in spec()["tags"]]
    listed = [
        (method, path, operation)
        for path, item in spec()["paths"].items()
        for method, operation in item.items()
        if method != "parameters" and not path.startswith("/v2/admin")
    ]
    return sorted(listed, key=lambda each: (each[0] == "delete", tags.index(each[2]["tags"][0])))


def test_the_examples_run_from_the_top_as_the_introduction_says(live_server):
    client, ids, pasted, refused = connect(live_server.url), {}, {}, {}
    for method, path, operation in operations_from_the_top():
        name = operation["operationId"]
        required = [each for each in operation.get("parameters", ()) if each.get("required")]
        reply = client.request(
            method,
            path.format(id=ids.get(path.split("/{")[0]), number=1),
            params={each["name"]: each["schema"]["examples"][0] for each in required},
            json=pasted.get(name, example_body(operation)),
        )
        if reply.is_error:
            refused[name] = reply.json()["code"]
        elif name == "createGame":
            ids[path] = reply.json()["id"]
            client.headers["Authorization"] = f"Bearer {reply.json()['token']}"
        elif name == "createChallenge":
            ids[path] = reply.json()["id"]
        elif name == "createLinkCode":
            pasted["createToken"] = {"link_code": reply.json()["code"]}
        elif name == "listTokens":
            (ids[path],) = (each["id"] for each in reply.json()["items"] if not each["current"])
    assert refused == {
        "finish": "cannot_finish",
        "syncEvents": "not_offline",
        "practiseChallenge": "attempt_unfinished",
        "getPack": "not_found",
        "playLevel": "not_found",
        "addIdentity": "unauthorized",
        "removeIdentity": "not_found",
        "getFeed": "not_found",
    }


def test_a_new_game_links_to_every_operation_on_it(player):
    links = spec()["paths"]["/v2/games"]["post"]["responses"]["201"]["links"].values()
    parameters = {link["operationId"]: link["parameters"] for link in links}
    refused = {}
    for method, path, operation in operations_from_the_top():
        if not path.startswith("/v2/games/{id}"):
            continue
        name = operation["operationId"]
        game = ok(player.post("/v2/games", json={"variant": "klondike", "seed": 1}))
        values = {
            key: game[expression.removeprefix("$response.body#/")]
            for key, expression in parameters.pop(name).items()
        }
        reply = player.request(method, path.format(**values), json=example_body(operation))
        if reply.is_error:
            refused[name] = reply.status_code
    assert not parameters
    assert set(refused.values()) == {409}, refused  # Only the rules refuse, as with an undo.


def test_a_route_that_the_spec_lacks_fails_the_check_of_replies(make_app):
    app = make_app()
    app.add_url_rule("/v2/games/<id>/secrets", "secrets", lambda id: {})
    with pytest.raises(AssertionError, match="The spec lacks GET /v2/games/1/secrets"):
        connect(app).get("/v2/games/1/secrets")
