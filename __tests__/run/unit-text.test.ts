import { expect, test } from "vitest";
import { runProject } from "../support/gate.ts";

test("a unit test's text is not cut to its column's length", async () => {
  const { statuses } = await runProject(
    {
      "models/doors.sql": "select 'shut'::varchar(4) as state",
      "models/states.sql": "select state, length(state) as size from {{ ref('doors') }}",
      "models/states.yml": `unit_tests:
  - {name: whole, model: states, given: [{input: ref('doors'), rows: [{state: opened}]}], expect: {rows: [{size: 6}]}}`,
      "models/codes.sql": "select 'ab'::char(2) as code",
      "models/codes.yml":
        'unit_tests: [{name: longer, model: codes, given: [], expect: {format: csv, rows: "code\\nabc"}}]',
    },
    ["test"],
  );
  expect(statuses).toMatchObject({ states: "pass", codes: "fail" });
});
