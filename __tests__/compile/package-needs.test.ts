import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runProject } from "../support/gate.ts";

const CASES = [
  ["row_as_json()", '[1, 1.5, true, "a", "2024-01-02", "2024-01-02T03:04:05", null]'],
  ["run_query('select 2.50 as n').columns[0].data_type.csvify(2)", "2"],
  ["'incremental_predicates' in dbt.get_delete_insert_merge_sql.get_macro().arguments", "True"],
  ["kit.twice.get_macro().arguments", "('n',)"],
  ["api.Relation.get_default_quote_policy().get_part('identifier')", "True"],
  ["this.quote_policy.replace_dict({'schema': false}).get_part('schema')", "False"],
  ["this.path.get_part('identifier')", "probe"],
  ["builtins.ref.config.args.require_explicit_package_overrides_for_builtin_materializations", "True"],
  ["builtins.ref.config.args.send_anonymous_usage_stats", "True"],
  ["builtins.ref.config.model_paths", "['models']"],
  ["flags.PRINTER_WIDTH - 1", "79"],
  ["flags.INVOCATION_COMMAND", "dbt compile"],
  ["['twice' in kit, 'thrice' in kit, 'kit' in context, 'ref' in builtins]", "[True, False, True, True]"],
  ["kit.items() | map('first') | list", "['twice']"],
  ["kit.values() | list | length", "1"],
  ["context.get('kit', {}).get('twice')(2)", "4"],
  ["kit | list", "['twice']"],
];

test("templates have what packages ask of dbt's objects", async () => {
  const { root, output } = await runProject(
    {
      "dbt_project.yml": "name: shop\nflags: {send_anonymous_usage_stats: true}",
      "packages.yml": "packages: [{local: kit}]",
      "kit/dbt_project.yml": "name: kit",
      "kit/macros/twice.sql": "{% macro twice(n) %}{{ n * 2 }}{% endmacro %}",
      "macros/json.sql": `{% macro row_as_json() %}
        {% set table = run_query("select 1, 1.5, true, 'a', date '2024-01-02', timestamp '2024-01-02 03:04:05', null::date") %}
        {% set values = [] %}
        {% for cell in table.rows[0] %}{% do values.append(table.column_types[loop.index0].jsonify(cell)) %}{% endfor %}
        {% do return(tojson(values)) %}
      {% endmacro %}`,
      "models/probe.sql": `{% if execute %}${CASES.map(([expression]) => `{{ ${expression} }}`).join("\n")}{% endif %}`,
    },
    ["compile"],
  );
  expect(output).toContain("Wrote the SQL");
  const lines = readFileSync(join(root, "target/compiled/shop/models/probe.sql"), "utf8").split("\n");
  expect(CASES.map(([expression], index) => [expression, lines[index]])).toEqual(CASES);
});
