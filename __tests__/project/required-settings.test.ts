import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkChange, runProject } from "../support/gate.ts";

const NEEDY = {
  "dbt_project.yml": `name: shop
models:
  +enabled: "{{ env_var('DBT_ON') | as_bool }}"
  +schema: "{{ var('area') }}"`,
  "models/sources.yml": `sources: [{name: raw, schema: "{{ env_var('RAW_SCHEMA') }}", tables: [{name: t}]}]`,
  "models/a.sql": "select {{ env_var('DBT_DAYS') | int + 1 }}, '{{ env_var('DBT_OPTIONAL', 'x') }}'",
  "models/b.sql": "{% for id in var('ids') %} select {{ id }} {% endfor %}",
  "models/c.sql": `{% if execute %} {{ env_var('DBT_LATE') }} {% endif %}
    {% if var('maybe', none) %} {{ var('maybe') }} {% endif %}`,
  "models/d.sql": `{{ config(post_hook="select '{{ env_var('DBT_ROLE') }}'") }} select 1`,
};
const REQUIRED = ["DBT_DAYS", "DBT_LATE", "DBT_ON", "DBT_ROLE", "RAW_SCHEMA", "area", "ids"];

test("one error names every missing setting, each with its place", async () => {
  const { code, report } = await runProject(NEEDY, ["check"]);
  const named = [...report.error.message.matchAll(/`(\w+)` \(/g)].map(([, name]) => name);
  expect([code, named.sort()]).toEqual([2, REQUIRED]);
  expect(report.error.message).toContain("`RAW_SCHEMA` (models/sources.yml:1)");
});

test("init writes the workflow and lists them, with those that only this shell has", async () => {
  const { code, stdout, root } = await runProject(NEEDY, ["init"], { DBT_DAYS: "3" });
  expect([code, existsSync(join(root, ".github/workflows/dbt-gate.yml"))]).toEqual([0, true]);
  expect([...stdout.matchAll(/^ {2}(\w+) \(/gm)].map(([, name]) => name).sort()).toEqual(REQUIRED);
  expect(stdout).toContain("`allow-env: RAW_SCHEMA`");
});

test("as in dbt, a model's missing var fails only that model, and one notice names all", async () => {
  const { statuses, output } = await runProject({
    "models/a.sql": "select {{ var('one') }} + {{ var('two') }}",
    "models/b.sql": "select 1 as n",
    "models/off.sql": "{{ config(enabled=false) }} select {{ var('unused') }}",
  });
  expect(statuses).toEqual({ a: "error", b: "success" });
  expect(output).toContain("2 vars have no value: `one` (models/a.sql:1), `two` (models/a.sql:1).");
});

test("packages.yml reads .env and vars.yml", async () => {
  const { stdout } = await runProject(
    {
      ".env": "FOLDER=kits",
      "vars.yml": "vars: {kit: one}",
      "packages.yml": `packages: [{local: "{{ env_var('FOLDER') }}/{{ var('kit') }}"}]`,
      "kits/one/dbt_project.yml": "name: kit",
      "kits/one/models/shared.sql": "select 1",
    },
    ["ls"],
  );
  expect(stdout).toBe("kit.shared\n");
});

test.each([
  [".env", "env_var('HOST')", (host) => `HOST=${host}`],
  ["vars.yml", "var('host')", (host) => `vars: {host: ${host}}`],
])("an entry that a pull request redirects through %s gets no secret", async (file, call, textFor) => {
  const files = {
    [file]: textFor("one.invalid"),
    "packages.yml": `packages: [{git: "https://{{ env_var('DBT_ENV_SECRET_KEY') }}@{{ ${call} }}/kit.git"}]`,
    "dbt_packages/kit/dbt_project.yml": "name: kit",
    "models/a.sql": "select 1 as n",
  };
  const check = (edits) => checkChange(files, edits, ["--no-deps"], { DBT_ENV_SECRET_KEY: "made-up-secret" });
  const edit = { "models/a.sql": "select 2 as n" };
  expect((await check({ ...edit, [file]: `${files[file]}\n# note` })).code).toBe(0);
  expect((await check({ ...edit, [file]: textFor("two.invalid") })).report.error.message).toContain("is a secret");
});
