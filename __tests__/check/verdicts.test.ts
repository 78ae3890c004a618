import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { isPreexisting } from "../../src/check/blame.ts";
import { tookTooLong } from "../../src/database/limits.ts";
import { findingsOf, keyed } from "../findings/support.ts";
import { checkChange, cli, PROJECT } from "../support/gate.ts";
import { makeRepository } from "../support/repository.ts";

const NEW_ERROR = ["--fail-on", "new-error"];
const ENABLED = { "models/enabled.sql": "select 1 as a" };
const settings = (text) => ({ "dbt_project.yml": `${PROJECT["dbt_project.yml"]}${text}\n` });
const model = (sql) => ({ "models/m.sql": sql });
const macro = (body) => ({ "macros/f.sql": `{% macro f() %}${body}{% endmacro %}` });
const inProd = (text) => `{% if target.name == 'prod' %}${text}{% endif %}`;

it("a time-out is an old one though the base had a shorter limit", () => {
  const ranOut = (seconds) => {
    const { message, fields } = tookTooLong("", seconds);
    return { status: "error", message, sqlState: fields.code };
  };
  const bases = [ranOut(10), { status: "error", message: "division by zero", sqlState: "22012" }];
  expect(bases.map((base) => isPreexisting({ kind: "model" }, ranOut(45), base))).toEqual([true, false]);
});

describe("what did not run", () => {
  it.each([
    ["a deleted branch", model(`select 1 as a ${inProd("where false")}`), model("select 1 as a")],
    ["a branch deleted in a macro", { ...model("select {{ f() }} as a"), ...macro(`1${inProd("+1")}`) }, macro("1")],
    ["a macro of an idle branch", { ...model(`select 1 as a ${inProd(", {{ f() }}")}`), ...macro("2") }, macro("3")],
    [
      "a var of an idle branch",
      { ...model(`select 1 as a ${inProd(", {{ var('v') }}")}`), ...settings("vars: {v: 1}") },
      settings("vars: {v: 2}"),
    ],
    ["a model for another target", {}, model("{{ config(enabled=target.name == 'prod') }} select 1 as a")],
    ["a model that a condition disables", {}, model("{{ config(enabled=false if target.name else true) }} select 1")],
    [
      "a model that a macro disables by its argument",
      { "macros/f.sql": "{% macro f(on) %}{{ config(enabled=on) }}{% endmacro %}" },
      model("{% set enabled = var('on', false) %}{{ f(enabled) }} select 1 as a"),
    ],
  ])("%s is unchecked", async (_, files, edits) => {
    expect((await findingsOf({ ...ENABLED, ...files }, edits)).found).toEqual(["warn unchecked m"]);
  });

  it.each([
    ["a deleted branch that ran", model("select 1 as a {% if true %}where true{% endif %}"), model("select 1 as a")],
    ["a condition that is dropped", model(`select 1 as a ${inProd("where true")}`), model("select 1 as a where true")],
    [
      "a macro that runs elsewhere too",
      { ...model(`select {{ f() }} as a ${inProd(", {{ f() }}")}`), ...macro("2") },
      macro("1 + 1"),
    ],
    ["a model that is plainly disabled", {}, model("{{ config(enabled = false) }} select 1 as a")],
    ["a disabled model with such a column", {}, model("{{ config(enabled=false) }} select 1 from t where enabled = 1")],
  ])("%s passes", async (_, files, edits) => {
    expect((await checkChange({ ...ENABLED, ...files }, edits)).report.verdict).toBe("pass");
  });

  it("an old error does not keep a change from reaching the models below", async () => {
    const files = {
      ...model("select 1 as a"),
      "models/broken.sql": "select nope",
      "models/both.sql": "select a from {{ ref('m') }}, {{ ref('broken') }}",
      "models/last.sql": "select * from {{ ref('both') }}",
    };
    const { report, byName } = await checkChange(files, model("select 0 + 1 as a"), NEW_ERROR);
    expect([report.verdict, byName.broken.stand_in, byName.last.status]).toEqual(["warn", true, "success"]);
  });
});

describe("what a change reaches", () => {
  it("a hook that cannot run twice hides no movement", async () => {
    const logged = (value) => model(`{{ config(post_hook="insert into log values (1)") }} select ${value} as a`);
    const files = {
      ...settings("on-run-start: create table log (id int primary key)"),
      ...logged(1),
      "models/n.sql": "select a from {{ ref('m') }}",
    };
    expect((await findingsOf(files, logged(100))).found).toEqual(["warn value-shift m", "warn value-shift n"]);
  });

  it("a removed package fails the models that call it", async () => {
    const files = {
      ...model("select {{ kit.f() }} as a"),
      "packages.yml": "packages: [{local: kit}]",
      "kit/dbt_project.yml": "name: kit",
      "kit/macros/f.sql": macro("1")["macros/f.sql"],
    };
    expect((await checkChange(files, { "packages.yml": null })).byName.m.status).toBe("error");
  });

  it("a file of any name counts when a model links to it", async () => {
    const repository = makeRepository({ ...PROJECT, "models/other.sql": "select 1", "query.txt": "select 1 as a" });
    symlinkSync("../query.txt", join(repository.root, "models/m.sql"));
    repository.commit({ "README.md": "Linked" });
    repository.commit({ "query.txt": "select nope" });
    expect((await cli(repository.root, ["check", "--base", "HEAD~1"])).statuses).toEqual({ m: "error" });
  });

  it("a model below .github counts", async () => {
    const files = { ...settings("model-paths: [.github/models]"), ".github/models/m.sql": "select 1 as a" };
    expect((await checkChange(files, { ".github/models/m.sql": "select nope" })).report.verdict).toBe("fail");
  });

  it("a docs block that never ends fails", async () => {
    expect((await checkChange(model("select 1"), { "models/m.md": "{% docs m %} Open" })).code).toBe(2);
  });
});

describe("an edited test", () => {
  const twice = "select 1 as id union all select 1";
  const own = (name) => ({
    "tests/generic/own.sql": `{% test ${name}(model) %}select * from {{ model }} where id < 0{% endtest %}`,
    "models/m.yml": `models: [{name: m, data_tests: [${name}]}]`,
  });
  const rule = (tail) => ({ "tests/rule.sql": `select * from {{ ref('m') }} where id < 0 ${tail}` });
  const unique = (config) => ({ "models/m.yml": keyed("m").replace("[unique]", `[{unique: {config: {${config}}}}]`) });

  it.each([
    ["with one more condition is weaker", rule(""), rule("and id <> -1"), ["warn test-weakened rule"]],
    ["that is emptied is removed", rule(""), { "tests/rule.sql": "" }, ["warn test-removed rule"]],
    ["whose macro is renamed stays", own("old"), own("new"), []],
    ["that counts less is weaker", unique(""), unique("fail_calc: count(*) / 9"), ["warn test-weakened unique_m_id"]],
  ])("%s", async (_, files, edits, found) => {
    expect((await findingsOf({ ...model(twice.slice(0, 14)), ...files }, edits)).found).toEqual(found);
  });

  it("keeps its old failure when its model is renamed", async () => {
    const renamed = { "models/m.sql": null, "models/n.sql": twice, "models/m.yml": keyed("n") };
    const { report, byName } = await checkChange({ ...model(twice), "models/m.yml": keyed("m") }, renamed, NEW_ERROR);
    expect([report.verdict, byName.unique_n_id.preexisting]).toEqual(["warn", true]);
  });
});

describe("on pg-mem", () => {
  const from = (columns, tail = "") => model(`select ${columns} from {{ ref('raw') }} ${tail}`);
  const files = { "seeds/raw.csv": "id,n\n1,5\n1,6\n", ...from("id, n") };

  it.each([
    ["a rewrite stays", from("n, id"), true, []],
    ["an added column stays", from("id, n, n as again"), true, ["info column-added m"]],
    ["a lost column moves to Postgres", from("id"), false, ["warn column-removed m"]],
    ["lost rows move to Postgres", from("id, n", "where n > 5"), false, expect.arrayContaining(["warn row-count m"])],
  ])("%s", async (_, edits, stays, found) => {
    const run = await findingsOf(files, edits, ["--engine", "pg-mem"]);
    expect([run.report.engine === "pg-mem", run.found]).toEqual([stays, found]);
  });

  it("an old failure is still let through", async () => {
    const failing = { ...files, "models/m.yml": keyed("m") };
    const { report } = await checkChange(failing, from("n, id"), ["--engine", "pg-mem", ...NEW_ERROR]);
    expect(report.verdict).toBe("warn");
  });
});
