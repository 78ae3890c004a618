import { expect, test } from "vitest";
import { cli, PROJECT, runProject } from "../support/gate.ts";
import { makeRepository } from "../support/repository.ts";

const FILES = {
  "models/staging/stg_a.sql": "{{ config(tags=['x'], materialized='table', group='g') }} {{ source('raw', 't') }}",
  "models/b.sql": "{{ ref('stg_a') }}",
  "models/c.sql": "{{ ref('b') }} {{ ref('codes') }}",
  "seeds/codes.csv": "id\n",
  "tests/joint.sql": "{{ ref('stg_a') }} {{ ref('b') }}",
  "models/schema.yml": `
    groups: [{name: g, owner: {name: Sales}}]
    sources: [{name: raw, tables: [{name: t}]}]
    exposures: [{name: board, type: dashboard, owner: {name: Sales}, depends_on: ["ref('c')"]}]
    models: [{name: stg_a, columns: [{name: id, data_tests: [{unique: {name: key}}]}]}]`,
  "selectors.yml": `selectors:
    - name: mine
      definition: {union: [{method: tag, value: x, children: true, indirect_selection: empty}, {exclude: [c]}]}
    - {name: untested, definition: {union: [stg_a, {exclude: ["test_name:unique"]}]}}
    - {name: below, definition: {method: selector, value: untested, children: true, children_depth: 1, exclude: [joint]}}
    - {name: circle, definition: "selector:circle"}
    - {name: spaced, definition: b c}
    - {name: plus, definition: {method: fqn, value: b+}}`,
};
const ALONE = "--indirect-selection empty -s";

test.each([
  ["-s stg_a", "joint key stg_a"],
  ["-s stg_a --indirect-selection cautious", "key stg_a"],
  ["-s b --indirect-selection buildable", "b joint"],
  [`${ALONE} 1+c`, "b c codes"],
  [`${ALONE} @codes`, "b board c codes raw.t stg_a"],
  [`${ALONE} +exposure:board,config.materialized:view`, "b c"],
  [`${ALONE} source:raw+1 seeds/codes.csv`, "codes raw.t stg_a"],
  [`${ALONE} group:g`, "key stg_a"],
  [`${ALONE} test_type:singular test_name:unique`, "joint key"],
  [`${ALONE} staging.* file:b`, "b stg_a"],
  [`${ALONE} stg_*`, ""],
  ["--exclude stg_a+ resource_type:source", "codes"],
  [`${ALONE} config.enabled:true,+board`, "b c codes raw.t stg_a"],
  ["--selector spaced", ""],
  ["--selector plus", ""],
  ["-s selector:untest* codes", "codes joint stg_a"],
  ["--selector below", "b key stg_a"],
  ["--selector mine", "b board joint key stg_a"],
])("ls %s gives %s", async (args, names) => {
  const run = await runProject(FILES, ["ls", "--output", "name", ...args.split(" ")]);
  expect(run.stdout.split("\n").filter(Boolean).sort().join(" ")).toBe(names);
});

test.each([
  ["-s stg_b", 0, "matches nothing"],
  ["-s stg_b --warn-error", 2, "matches nothing"],
  ["-s selector:circle", 2, "includes itself"],
  ["-s selector:mines", 2, "Did you mean `mine`"],
  ["-s tags:x", 2, "`tag`"],
  ["-s resource_type:models", 2, "Use one of"],
  ["-s state:modified", 2, "--base"],
])("ls %s exits with %i and says why", async (args, code, message) => {
  const run = await runProject(FILES, ["ls", ...args.split(" ")]);
  expect(run.code).toBe(code);
  expect(run.output).toContain(message);
});

test("state: compares with the base", async () => {
  const repository = makeRepository({ ...PROJECT, ...FILES });
  repository.write({ "models/c.sql": "select 1", "models/d.sql": "select 2" });
  const names = async (selector) =>
    (await cli(repository.root, ["ls", "--output", "name", "--base", "HEAD", "-s", selector])).stdout;
  expect([await names("state:modified"), await names("state:new")]).toEqual(["c\nd\n", "d\n"]);
});
