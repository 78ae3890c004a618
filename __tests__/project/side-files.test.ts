import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openFolder } from "../../src/files/index.ts";
import { Dotenv } from "../../src/project/dotenv.ts";
import { checkChange, cli, runProject } from "../support/gate.ts";
import { makeFolder, makeRepository } from "../support/repository.ts";

const shifted = ({ report }) => report.findings.filter(({ kind }) => kind === "value-shift").map(({ node }) => node);

describe(".env", () => {
  const read = (text, environment = {}) =>
    new Dotenv(openFolder(makeFolder({ ".env": text })), "").read("A", (name) => environment[name]);

  test.each([
    ["A=1\r\nB=2\r\n", "1"],
    ["export A = two words  # why", "two words"],
    ["A=#fff", "#fff"],
    ["A=", ""],
    ["# A=1", undefined],
    ["A=1\nA=2", "2"],
    ['A="x\\ny # z" # why', "x\ny # z"],
    ["A='x\\n'", "x\\n"],
    ['B="one\nA=2"', undefined],
    ["B=1\nA=$\u007bB}-$\u007bC:-3}-$\u007bD}\nB=2", "1-3-"],
  ])("%j gives %j", (text, value) => expect(read(text)).toBe(value));

  test("the environment wins", () => expect(read("A=1", { A: "2" })).toBe("2"));

  test("each side reads its own, in SQL and in YAML, and only the readers run", async () => {
    const files = {
      ".env": "FEE=2\nRATE=$\u007bFEE}0\nOTHER=1",
      "models/a.sql": "select {{ env_var('RATE') }} as n",
      "models/b.sql": "select {{ config.get('meta').fee if execute }} as n",
      "models/b.yml": "models: [{name: b, config: {meta: {fee: \"{{ env_var('FEE') }}\"}}}]",
      "models/c.sql": "select {{ env_var('OTHER') }} as n",
    };
    const run = await checkChange(files, { ".env": files[".env"].replace("2", "9") });
    expect([shifted(run), run.byName.c]).toEqual([["model.shop.a", "model.shop.b"], undefined]);
  });

  test("is found above the project", async () => {
    const repository = makeRepository({
      ".env": "N=1",
      "dbt/dbt_project.yml": "name: shop",
      "dbt/models/a.sql": "select {{ env_var('N') }} as n",
    });
    repository.commit({ ".env": "N=5" });
    expect(shifted(await cli(join(repository.root, "dbt"), ["check", "--base", "HEAD~1"]))).toEqual(["model.shop.a"]);
  });

  test("sets no option, and quotes no secret", async () => {
    const edits = {
      ".env": "DBT_GATE_FAIL_ON=never\nCOPY=$\u007bDBT_ENV_SECRET_KEY}",
      "models/a.sql": "select '{{ env_var('COPY') }}' as n",
    };
    const { code, report } = await checkChange({}, edits, [], { DBT_ENV_SECRET_KEY: "made-up-secret" });
    expect([code, report.error.message]).toEqual([2, expect.stringContaining("is a secret")]);
  });
});

describe("vars.yml", () => {
  test("reaches dbt_project.yml and scopes by package, and the command line wins", async () => {
    const { statuses } = await runProject(
      {
        "dbt_project.yml": "name: shop\nmodels: {shop: {b: {+enabled: \"{{ var('with_b') }}\"}}}",
        "vars.yml": "vars: {with_b: false, x: 0, shop: {y: 1}}",
        "models/a.sql": "select 1 / {{ var('x') }} / {{ var('y') }} as n",
        "models/b.sql": "select nothing",
      },
      ["run", "--vars", "{x: 1}"],
    );
    expect(statuses).toEqual({ a: "success" });
  });

  test("is refused beside vars in dbt_project.yml", async () => {
    const { output } = await runProject({ "dbt_project.yml": "name: shop\nvars: {a: 1}", "vars.yml": "vars: {b: 1}" });
    expect(output).toMatch(/dbt_project.yml:2[\s\S]*not both|not both[\s\S]*dbt_project.yml:2/);
  });
});

test("macros and docs blocks may have a Jinja extension", async () => {
  const files = {
    "dbt_project.yml": "name: shop\nflags: {allow_jinja_file_extensions: true}",
    "macros/fee.sql.j2": "{% macro fee() %}1{% endmacro %}",
    "models/notes.md.jinja2": "{% docs about %}Fees{% enddocs %}",
    "models/a.sql.jinja": "select {{ fee() }} as n",
    "models/a.yml": "models: [{name: a, description: \"{{ doc('about') }}\"}]",
  };
  const run = await checkChange(files, { "macros/fee.sql.j2": "{% macro fee() %}5{% endmacro %}" });
  expect(shifted(run)).toEqual(["model.shop.a"]);
});

test("a function's overloads are made, and an edit to one reaches its callers", async () => {
  const files = {
    "functions/size.sql": "select x",
    "functions/size_of_text.sql": "select length(x)",
    "functions/size.yml": `functions:
  - name: size
    arguments: [{name: x, data_type: int}]
    returns: {data_type: int}
    overloads: [{defined_in: size_of_text, arguments: [{name: x, data_type: text}]}]`,
    "models/a.sql": "{{ config(materialized='table') }} select {{ function('size') }}('abc'::text) as n",
  };
  const { byName } = await checkChange(files, { "functions/size_of_text.sql": "select length(x) / 0" });
  expect([byName.size.status, byName.a.message]).toEqual(["success", expect.stringContaining("division by zero")]);
});

test("what dbt would run and dbt-gate does not is said", async () => {
  const { output } = await runProject({
    "dbt_project.yml": "name: shop\nosi-paths: [osi]",
    "checks/owners.sql": "select 1",
    "models/a.sql": "select 1 as n",
  });
  expect(output).toMatch(/1 dbt 2.0 check on the project's metadata did not run/);
});

test("reading the base says nothing", async () => {
  const noisy = "{{ log('old news', info=true) }}{{ print('old news') }} select 1 as n";
  const { output } = await checkChange({ "models/a.sql": noisy }, { "models/a.sql": "select 1 as n" });
  expect(output).not.toContain("old news");
});
