// Whatever a project holds, reading and compiling it ends in a result or in an error that is meant for the user.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Compiler } from "../../src/compile/compiler.ts";
import { readingTemplates } from "../../src/compile/reading.ts";
import { RequiredSettings } from "../../src/compile/required-settings.ts";
import { TemplateCache } from "../../src/compile/template-cache.ts";
import { loadAdapter } from "../../src/dialects/adapters.ts";
import { UserError } from "../../src/errors.ts";
import { Dict } from "../../src/jinja/index.ts";
import { resolvePackages } from "../../src/packages/index.ts";
import { Dotenv } from "../../src/project/dotenv.ts";
import { loadProject } from "../../src/project/load.ts";
import { Memory } from "../../src/project/memory.ts";
import { hasCode } from "../../src/project/nodes.ts";
import { readRootPackage, readVarsFile } from "../../src/project/package.ts";
import { applySelectors } from "../../src/select/selectors.ts";
import { SqlProblem } from "../../src/sql/errors.ts";

const SETTINGS = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
const DIALECTS = ["postgres", "snowflake", "bigquery", "databricks", "redshift", "duckdb"];

function memoryFiles(texts) {
  const below = (directory) =>
    Object.keys(texts).filter((path) => directory === "." || path.startsWith(`${directory}/`));
  return {
    list: (directory) => below(directory).sort(),
    folders: () => [],
    has: (path) => Object.hasOwn(texts, path),
    text: (path) => texts[path],
    size: (path) => texts[path].length,
    origin: (path) => path,
  };
}

const refuse = () => Promise.reject(new UserError("There is no database."));

async function readAndCompile(texts, dialect) {
  const files = memoryFiles(texts);
  const quiet = () => {};
  const invocation = {
    ...{ id: "1", startedAt: new Date(0), command: "build", dialect, targetName: "ci", database: "db", threads: 1 },
    ...{ vars: new Dict(), readEnv: () => undefined, log: quiet, notice: quiet, warn: quiet },
    ...{ adapter: await loadAdapter(dialect), fullRefresh: false, storeFailures: false, warnError: false },
  };
  const [templates, required, dotenv] = [new TemplateCache(), new RequiredSettings(), new Dotenv(files, "")];
  const project = await required.collect(async () => {
    const reading = readingTemplates({ ...invocation, required }, templates, readVarsFile(files), dotenv);
    const root = readRootPackage(files, new Dict(), reading.renderProjectSetting);
    await resolvePackages(files, { mode: "as-is", render: (text) => text });
    return loadProject({ root, installed: [], dotenv }, reading, new Memory(), { checksKeys: true });
  });
  for (const selector of project.selectors.keys())
    applySelectors({ select: [], exclude: [], selector, indirectSelection: "eager" }, { project }, []);
  const compiler = new Compiler(project, invocation, templates);
  compiler.graph();
  for (const node of [...project.nodes.values()].filter(hasCode))
    await compiler.compile(compiler.scopeOf(node, { query: refuse, begin: refuse, commit: refuse }));
}

async function ownFault(texts, dialect) {
  try {
    await readAndCompile(texts, dialect);
  } catch (error) {
    if (!(error instanceof UserError || error instanceof SqlProblem)) return error.stack;
  }
}

const column = {
  name: "id",
  data_type: "int",
  quote: true,
  tags: ["t"],
  meta: { a: 1 },
  config: { meta: {}, tags: ["u"] },
};
const checked = {
  ...column,
  entity: { type: "primary" },
  constraints: [{ type: "foreign_key", to: "ref('codes')", to_columns: ["id"] }],
  data_tests: [
    "unique",
    { accepted_values: { name: "n", arguments: { values: [1] }, config: { where: "true", limit: 1 } } },
  ],
};
const freshness = { warn_after: { count: 1, period: "day" }, filter: "true" };
const owner = { name: "Sales" };
const YAML = {
  "dbt_project.yml": {
    ...{ name: "shop", version: "1.0", "model-paths": ["models"], "require-dbt-version": [">=1.0.0"] },
    ...{ vars: { a: 1, shop: { b: 2 } }, quoting: { schema: true }, "on-run-end": ["select 1"] },
    flags: { warn_error_options: { error: ["x"] }, indirect_selection: "eager" },
    dispatch: [{ macro_namespace: "dbt", search_order: ["shop", "dbt"] }],
    models: {
      "+tags": ["x"],
      shop: { "+database": "d", "+grants": { select: ["r"] }, "+post-hook": [{ sql: "select 1" }] },
    },
    seeds: { "+column_types": { id: "int" } },
    sources: { "+freshness": freshness },
  },
  "dependencies.yml": {
    projects: [{ name: "other" }],
    packages: [{ package: "dbt-labs/dbt_utils", version: ["1.0.0"] }],
  },
  "package-lock.yml": {
    packages: [{ package: "dbt-labs/dbt_utils", name: "dbt_utils", version: "1.0.0" }],
    sha1_hash: "0",
  },
  "selectors.yml": {
    selectors: [
      {
        name: "s",
        definition: {
          union: [
            "a+",
            { method: "tag", value: "x", parents: true, parents_depth: 1 },
            { exclude: [{ path: "models" }] },
          ],
        },
      },
      { name: "t", default: true, definition: { method: "selector", value: "s" } },
    ],
  },
  "models/schema.yml": {
    groups: [{ name: "g", owner }],
    sources: [
      {
        name: "raw",
        database: "d",
        schema: "s",
        freshness,
        loaded_at_field: "t",
        quoting: { column: true },
        tables: [{ name: "t", identifier: "u", external: {}, columns: [column] }],
      },
    ],
    models: [
      {
        ...{
          name: "a",
          description: "d",
          columns: [checked],
          semantic_model: { name: "m" },
          deprecation_date: "2030-01-01",
        },
        config: { group: "g", contract: { enforced: true }, docs: { show: true }, alias: "x" },
        metrics: [{ name: "total", type: "simple", agg: "sum" }],
      },
      {
        name: "v",
        latest_version: 1,
        config: { latest_version_pointer: { enabled: true, alias: "w" } },
        columns: [column],
        versions: [{ v: 1, defined_in: "v", columns: [{ include: "all", exclude: ["id"] }] }],
      },
    ],
    snapshots: [
      { name: "snap", relation: "ref('a')", config: { strategy: "check", unique_key: "id", check_cols: ["id"] } },
    ],
    functions: [
      {
        name: "f",
        arguments: [{ name: "x", data_type: "int" }],
        returns: { data_type: "int" },
        overloads: [{ defined_in: "f2" }],
      },
    ],
    exposures: [{ name: "e", type: "ml", owner, depends_on: ["ref('a')", "metric('total')"] }],
    semantic_models: [{ name: "old", model: "ref('a')", measures: [{ name: "n", create_metric: true }] }],
    metrics: [{ name: "r", type: "ratio", type_params: { numerator: "total", denominator: { name: "n" } } }],
    saved_queries: [{ name: "q", query_params: { metrics: ["r"] } }],
    macros: [{ name: "m", description: "d" }],
    unit_tests: [
      {
        name: "u",
        model: "a",
        overrides: { vars: { a: 2 } },
        given: [{ input: "source('raw', 't')", format: "csv", rows: "id\n1" }],
        expect: { rows: [{ id: 1 }] },
      },
    ],
  },
};
const CODE = {
  "models/a.sql": "select {{ var('a') }} from {{ source('raw', 't') }}",
  "models/v.sql": "select * from {{ ref('other', 'theirs') }}",
  "functions/f.sql": "select 1",
  "functions/f2.sql": "select 1",
  "seeds/codes.csv": "id\n1",
  "macros/m.sql": "{% macro m() %}{% endmacro %}",
};
const textsOf = (yaml) => ({
  ...CODE,
  ...Object.fromEntries(Object.entries(yaml).map(([file, value]) => [file, JSON.stringify(value) ?? ""])),
});

const pathsIn = (value, path = []) =>
  typeof value === "object"
    ? [path, ...Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))]
    : [path];
const ODD_VALUES = [
  ...[undefined, null, true, -1, 1.5, "", " ", "a", "constructor", "..", "*", "[", '"', "\\", "a".repeat(70_000)],
  ...["{{", "{{ [] }}", "{{ {} | as_native }}", "{{ none }}", "{{ env_var('X') }}", "{{ var('nope') }}", "ref()"],
  ...[[], [null], [[1]], [{}], [""], {}, { a: null }, { name: {} }],
];

test("an odd value anywhere in a YAML file", async () => {
  await readAndCompile(textsOf(YAML), "postgres");
  const places = pathsIn(YAML).filter((path) => path.length > 0);
  const edits = fc.tuple(fc.constantFrom(...places), fc.constantFrom(...ODD_VALUES), fc.constantFrom(...DIALECTS));
  const faults = new Map();
  for (const [path, value, dialect] of fc.sample(fc.noBias(edits), SETTINGS)) {
    const yaml = JSON.parse(JSON.stringify(YAML));
    path.slice(0, -1).reduce((parent, key) => parent[key], yaml)[path.at(-1)] = value;
    const fault = await ownFault(textsOf(yaml), dialect);
    if (fault)
      faults.set(
        fault.split("\n", 2).join(),
        `${path.join(".")} = ${JSON.stringify(value)?.slice(0, 40)}: ${fault.slice(0, 400)}`,
      );
  }
  expect([...faults.values()]).toEqual([]);
});

const CALLEES = `ref source function var env_var config config.get config.set config.require config.meta_get render log
  tojson fromjson toyaml fromyaml set zip local_md5 diff_of_two_dicts load_result store_result store_raw_result metric
  try_or_compiler_error validation.any[1] exceptions.warn exceptions.raise_contract_error exceptions.missing_config
  adapter.dispatch adapter.quote adapter.get_relation adapter.get_columns_in_relation adapter.get_missing_columns
  adapter.drop_relation adapter.convert_type adapter.render_raw_model_constraints adapter.render_raw_columns_constraints
  api.Relation.create api.Column api.Column.create api.Column.translate_type api.Column.from_description this.include
  this.incorporate this.quote this.replace_path this.matches this.information_schema this.path.get_part context.get
  context.update dbt.get m.call_macro m.get_macro run_query statement dbt.dateadd dbt.concat dbt.date_spine dbt.listagg
  get_merge_sql make_temp_relation generate_schema_name modules.re.sub modules.datetime.date modules.datetime.timedelta
  modules.pytz.timezone run_started_at.strftime run_started_at.astimezone modules.itertools.product`.split(/\s+/);
const ARGUMENTS = `none true -1 1e400 10**30 '' 'a' '(' '{{' 'constructor' [] [none] [[]] {} {'a':none} (1,) this model
  config adapter context dbt nope m x=1 v=[] path=1 tags=1 database={}`.split(/\s+/);

test("an odd call of what dbt gives templates", async () => {
  const calls = fc.tuple(
    fc.constantFrom(...CALLEES),
    fc.array(fc.constantFrom(...ARGUMENTS), { maxLength: 3 }),
    fc.constantFrom("", "{% if execute %}"),
    fc.constantFrom(...DIALECTS),
  );
  const faults = new Map();
  for (const [callee, args, guard, dialect] of fc.sample(fc.noBias(calls), SETTINGS)) {
    const sql = `${guard}{{ ${callee}(${args}) }}${guard && "{% endif %}"}`;
    const texts = { "dbt_project.yml": "name: shop", "macros/m.sql": CODE["macros/m.sql"], "models/a.sql": sql };
    const fault = await ownFault(texts, dialect);
    if (fault) faults.set(fault.split("\n", 2).join(), `${sql}: ${fault.slice(0, 400)}`);
  }
  expect([...faults.values()]).toEqual([]);
});
