"""Schemathesis sends what the OpenAPI description allows, and what it forbids. HYPOTHESIS_PROFILE=fuzz sends more."""

import hypothesis
import schemathesis
from hypothesis import strategies
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.server.harness import bearer

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
# A stream never ends, and the deletion of the game has to come last.
ORDER = {"GET /api/games/{game_id}/events": None, "DELETE /api/games/{game_id}": 1}


def test_schemathesis_finds_no_500_and_no_answer_that_the_description_lacks(serve):
    api = serve(rate=100_000)
    host = api.create()
    schema = schemathesis.openapi.from_dict(api.get("/openapi.json").json())
    operations = [result.ok() for result in schema.get_all_operations()]
    operations = [each for each in operations if ORDER.get(each.label, 0) is not None and "/v1/" not in each.label]
    for operation in sorted(operations, key=lambda each: ORDER.get(each.label, 0)):
        cases = strategies.one_of([operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode])

        @hypothesis.settings(max_examples=hypothesis.settings().max_examples // 8)
        @hypothesis.given(cases, strategies.integers(0, 3))
        def send(case, stray):
            real = {"game_id": host.id, "game": "receipt-wars"} if stray < 3 else {}
            case.path_parameters = {name: real.get(name, value) for name, value in (case.path_parameters or {}).items()}
            case.call_and_validate(base_url=str(api.base_url), headers=bearer(host.token), checks=CHECKS, timeout=120)

        send()
