import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const SHAPES = ["layered", "wide", "deep", "macro-heavy", "one-schema", "sources"] as const;

export interface Size {
  readonly shape: (typeof SHAPES)[number];
  /** Each model has three tests, and every five models share a seed or a source. */
  readonly models: number;
  /** Over all the seeds. */
  readonly rows?: number;
}

export const SEED_COLUMNS = "id integer, parent_id integer, status text, amount float8, made_on date, note text";
const STATUSES = ["new", "paid", "sent", "lost"];
const ROWS_PER_SEED = 50;

const MACROS = `
{% macro money(column) %}{{ return(adapter.dispatch('money')(column)) }}{% endmacro %}
{% macro default__money(column) %}round(cast({{ column }} as {{ dbt.type_numeric() }}), 2){% endmacro %}
{% macro flags(column, values) %}
  {%- for value in values | sort %}
  case when {{ column }} = '{{ value | replace("'", "''") }}' then 1 else 0 end as is_{{ value | lower }},
  {%- endfor %}
{% endmacro %}
{% macro row_key(columns) %}
  {%- set parts = [] %}
  {%- for column in columns %}{% do parts.append("coalesce(cast(%s as %s), '')" % (column, dbt.type_string())) %}{% endfor %}
  {{- dbt.hash(dbt.concat(parts)) }}
{%- endmacro %}`;

function writeSeed(path: string, rows: number): void {
  writeFileSync(path, "id,parent_id,status,amount,made_on,note\n");
  for (let first = 1; first <= rows; first += 10_000) {
    const lines = Array.from({ length: Math.min(10_000, rows - first + 1) }, (_, offset) => {
      const id = first + offset;
      return `${id},${1 + ((id * 7) % rows)},${STATUSES[id % 4]},${(id * 37) % 900}.25,2025-0${1 + (id % 9)}-1${id % 10},note ${id % 97}\n`;
    });
    appendFileSync(path, lines.join(""));
  }
}

/** The models that a model reads; none when it reads a seed or a source. */
function parentsOf(index: number, inputs: number, shape: Size["shape"]): number[] {
  if (index < inputs || shape === "wide") return [];
  if (shape === "deep") return [index - 1];
  const neighbour = index - inputs - (index % inputs) + ((index + 1) % inputs);
  return index % 4 === 0 && inputs > 1 ? [index - inputs, neighbour] : [index - inputs];
}

function modelSql(index: number, inputs: number, shape: Size["shape"]): string {
  const [first, second] = parentsOf(index, inputs, shape).map((parent) => `{{ ref('model_${parent}') }}`);
  const input =
    shape === "sources" ? `{{ source('raw', 'input_${index % inputs}') }}` : `{{ ref('input_${index % inputs}') }}`;
  // A long chain of views would time Postgres's planner, not the tool.
  const config = index % (shape === "deep" ? 1 : 3) === 0 ? "{{ config(materialized='table') }}\n" : "";
  const computed =
    shape === "macro-heavy"
      ? "{{ flags('a.status', var('statuses')) }} {{ row_key(['a.id', 'a.status', 'a.made_on']) }} as row_key, {{ money('a.amount') }} as amount"
      : "a.amount + 1 as amount";
  const join = second ? `\nleft join ${second} b on b.id = a.parent_id` : "";
  return `${config}select a.id, a.parent_id, a.status, a.made_on, ${computed}\nfrom ${first ?? input} a${join}\nwhere a.id > 0\n`;
}

const modelYaml = (index: number): string => `  - name: model_${index}
    description: Step ${index} of the benchmark.
    columns:
      - name: id
        data_tests: [unique, not_null]
      - name: status
        data_tests:
          - accepted_values:
              arguments: {values: [${STATUSES.join(", ")}]}
`;

export function modelPath(index: number): string {
  return `models/group_${Math.floor(index / 10)}/model_${index}.sql`;
}

export function inputCount({ models, shape }: Size): number {
  return shape === "deep" ? 1 : Math.ceil(models / 5);
}

export function generateProject(folder: string, size: Size): void {
  const { shape, models } = size;
  const inputs = inputCount(size);
  const files = new Map([
    ["dbt_project.yml", `name: bench\nprofile: bench\nvars:\n  statuses: [${STATUSES.join(", ")}]\n`],
    [".gitignore", "target\nlogs\n"],
    ["macros/helpers.sql", MACROS],
  ]);
  for (let index = 0; index < models; index++) {
    files.set(modelPath(index), modelSql(index, inputs, shape));
    const schema = shape === "one-schema" ? "models/schema.yml" : `${dirname(modelPath(index))}/schema.yml`;
    files.set(schema, (files.get(schema) ?? "models:\n") + modelYaml(index));
  }
  const names = Array.from({ length: inputs }, (_, index) => `input_${index}`);
  if (shape === "sources") {
    files.set(
      "models/sources.yml",
      `sources:\n  - name: raw\n    tables:\n${names.map((name) => `      - name: ${name}\n`).join("")}`,
    );
  }
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  mkdirSync(join(folder, "seeds"), { recursive: true });
  const rows = size.rows === undefined ? ROWS_PER_SEED : Math.round(size.rows / inputs);
  if (shape !== "sources") for (const name of names) writeSeed(join(folder, `seeds/${name}.csv`), rows);
}
