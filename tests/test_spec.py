import httpx
import openapi_spec_validator
import pytest
import yaml

from service.games.klondike.solver import IS_COMPILED
from service.spec.document import render
from tests.support.contract import spec, validator
from tests.support.reference import ROOT


@pytest.mark.skipif(not IS_COMPILED, reason="the examples hold the compiled solver's lines")
def test_the_committed_spec_is_what_the_code_generates():
    assert (ROOT / "openapi.yaml").read_text() == render(), "run `make openapi`"


def test_the_spec_is_valid_and_served(live_server):
    openapi_spec_validator.validate(spec())
    assert httpx.get(f"{live_server.url}/openapi.json").json() == spec()
    assert yaml.safe_load(httpx.get(f"{live_server.url}/openapi.yaml").text) == spec()


def test_every_operation_is_described_with_examples_that_fit():
    for item in spec()["paths"].values():
        for operation in (item[method] for method in set(item) - {"parameters"}):
            assert operation["operationId"] and operation["summary"] and operation["description"]
            for part in (operation.get("requestBody", {}), *operation["responses"].values()):
                if content := part.get("content", {}).get("application/json"):
                    validator(content["schema"]["$ref"]).validate(content["example"])
    for example in spec()["components"]["examples"].values():
        validator("#/components/schemas/Problem").validate(example["value"])
