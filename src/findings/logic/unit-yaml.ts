import type { Row } from "../../database/types.ts";
import { shapeOf, type Type } from "../../dialects/types.ts";
import { str } from "../../jinja/index.ts";
import { configText } from "../../project/config.ts";
import type { Model, Reference } from "../../project/nodes.ts";
import { showReference } from "../../project/resolver.ts";
import { isJson, isNumber, kindOfType } from "../../sources/kinds.ts";
import type { Output } from "../../sources/witness/outputs.ts";

/** Words that YAML reads as something other than text. */
const RESERVED = /^(y|n|yes|no|on|off|true|false|null)$/i;

const word = (text: string): string =>
  /^[a-z_]\w*$/i.test(text) && !RESERVED.test(text) ? text : JSON.stringify(text);

export interface Given {
  readonly input: Reference;
  /** Rows, or the SQL that stands in for an ephemeral model. */
  readonly rows: Output | string;
}

/** JSON keeps no order of keys, and a struct is cast field by field. */
function inOrder(value: unknown, type: Type): unknown {
  const { kind, parts } = shapeOf(type);
  if (Array.isArray(value)) return value.map((item) => inOrder(item, parts[0]?.type ?? "json"));
  if (kind !== "struct" || typeof value !== "object" || value === null) return value;
  const members = new Map(Object.entries(value));
  return Object.fromEntries(
    parts.map(({ name = "", type: inner }) => [name, inOrder(members.get(name) ?? null, inner)]),
  );
}

/** A row as a YAML mapping. A warehouse's adapter takes nested values as YAML, and Postgres's takes JSON as text. */
export function rowYaml({ columns }: Output, row: Row, isWarehouse: boolean): string {
  const entries = columns.map(({ name, bareType, remembered }, place) => {
    const [cell = null, kind] = [row[place], kindOfType(bareType)];
    if (cell !== null && remembered?.includes("struct"))
      return `${word(name)}: ${JSON.stringify(inOrder(JSON.parse(cell), remembered)).replace(/("(?:[^"\\]|\\.)*")|[:,]/g, (sign, text) => text ?? `${sign} `)}`;
    const isBare =
      cell === null ||
      kind === "boolean" ||
      (isNumber(kind) && /^-?[\d.]+$/.test(cell) && String(Number(cell)) === cell) ||
      (isJson(kind) && isWarehouse);
    return `${word(name)}: ${isBare ? cell : word(cell)}`;
  });
  return `{${entries.join(", ")}}`;
}

function rowsYaml(output: Output, isWarehouse: boolean): string[] {
  if (output.rows.length === 0) return ["rows: []"];
  return ["rows:", ...output.rows.map((row) => `  - ${rowYaml(output, row, isWarehouse)}`)];
}

const indented = (lines: readonly string[], depth: number): string[] => lines.map((line) => " ".repeat(depth) + line);

/** A schema file with one unit test. */
export function unitTestYaml(name: string, model: Model, given: readonly Given[], expected: Output): string {
  const isWarehouse = model.relation.warehouse !== undefined;
  const inputs = given.flatMap(({ input, rows }) => {
    const lines =
      typeof rows === "string"
        ? ["format: sql", "rows: |", ...indented(rows.split("\n"), 2)]
        : rowsYaml(rows, isWarehouse);
    return [`- input: ${showReference(input)}`, ...indented(lines, 2)];
  });
  const settings = [
    `model: ${word(model.name)}`,
    ...(model.version == null ? [] : [`versions: {include: [${str(model.version)}]}`]),
    ...(configText(model, "materialized") === "incremental" ? ["overrides: {macros: {is_incremental: false}}"] : []),
    inputs.length > 0 ? "given:" : "given: []",
    ...indented(inputs, 2),
    "expect:",
    ...indented(rowsYaml(expected, isWarehouse), 2),
  ];
  return ["unit_tests:", `  - name: ${name}`, ...indented(settings, 4), ""].join("\n");
}
