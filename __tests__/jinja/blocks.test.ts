import { expect, test } from "vitest";
import { scanBlocks } from "../../src/jinja/index.ts";
import { errorOf } from "./support.ts";

test("finds each kind of block, with its place and its parts", () => {
  const source = [
    "stray text {% if true %}{% endif %}",
    "  {%- macro a(x='%}') -%}",
    "  body {%- endmacro %}",
    "{% data_test b(model) %}{% enddata_test %}",
    "{% materialization c, adapter = 'postgres' %}{% endmaterialization %}",
    "{% materialization c, default %}{% endmaterialization %}",
    "{% snapshot d %}\nselect 1\n{% endsnapshot %}{% docs e %}it's{% enddocs %}",
  ].join("\n");
  expect(scanBlocks(source, "f.sql")).toMatchObject([
    { kind: "macro", name: "a", file: "f.sql", line: 2, column: 3, body: "body", bodyLine: 3 },
    { kind: "test", name: "b", source: "{% data_test b(model) %}{% enddata_test %}" },
    { kind: "materialization", name: "c", adapter: "postgres" },
    { kind: "materialization", name: "c", adapter: "default" },
    { kind: "snapshot", name: "d", body: "\nselect 1\n", bodyLine: 7 },
    { kind: "docs", name: "e", line: 9, body: "it's" },
  ]);
});

test("passes over tags in comments, raw blocks and strings", () => {
  const body = `{# {% endmacro %} #}{% raw %}{% endmacro %}{% endraw %}{{ "\\"{% endmacro %}" }}`;
  const blocks = scanBlocks(`{# {% macro old() %} #}{% macro m() %}${body}{% endmacro %}`, "f.sql");
  expect(blocks).toMatchObject([{ name: "m", body }]);
});

test("passes over other kinds when asked for some", () => {
  expect(scanBlocks("{% macro open() %}{% docs d %}{% enddocs %}", "f.md", ["docs"])).toMatchObject([{ name: "d" }]);
});

test.each([
  ["\n{% macro a() %}\n{% macro b() %}{% endmacro %}", "Add {% endmacro %}"],
  ["\n{% macro a() %}", "Add {% endmacro %}"],
  ["\n{% if x %}\n{% macro a() %}{% endmacro %}{% endif %}", "cannot be inside {% if %}"],
  ["{% macro a() %}\n{% for x in y %}\n{% endif %}", "Add {% endfor %}"],
  ["\n{% endif %}", "closes nothing"],
  ["\n{% macro %}{% endmacro %}", "has no name"],
  ["\n{# open", "End it with #}"],
  ["\n{{ 'open }}", "string is never closed"],
])("refuses %j", (source, message) => {
  const error = errorOf(() => scanBlocks(source, "f.sql"));
  expect(error.message).toContain(message);
  expect(error.location).toMatchObject({ file: "f.sql", line: 2 });
});
