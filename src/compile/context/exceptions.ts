import {
  builtin,
  getAttribute,
  PyModule,
  str,
  TemplateError,
  toList,
  type Value,
  variadic,
} from "../../jinja/index.ts";

const RAISERS = [
  "raise_compiler_error",
  "raise_database_error",
  "raise_not_implemented",
  "raise_fail_fast_error",
  "raise_dependency_error",
  "raise_parsing_error",
];

function columnList(columns: Value): string {
  const shown = toList(columns).map((column) =>
    ["name", "data_type"].map((key) => str(getAttribute(column, key) ?? null)).join(" "),
  );
  return shown.length === 0 ? "no columns" : shown.map((column) => `\`${column}\``).join(", ");
}

function raiser(name: string, describe: (args: Value[]) => string): [string, Value] {
  const raise = (args: Value[], kwargs: ReadonlyMap<string, Value>): never => {
    throw new TemplateError(describe([...args, ...kwargs.values()]).trim());
  };
  return [name, variadic(name, raise)];
}

/** dbt's `exceptions`. */
export function exceptions(warn: (message: string) => void): Value {
  return new PyModule("exceptions", {
    ...Object.fromEntries([
      ...RAISERS.map((name) => raiser(name, ([message = null]) => str(message))),
      raiser(
        "relation_wrong_type",
        ([relation = null, type = null]) =>
          `${str(relation)} exists, but is not a ${str(type)}. Run with --full-refresh.`,
      ),
      raiser(
        "column_type_missing",
        ([names = null]) => `A contract needs a \`data_type\` on every column. Add one to ${str(names)}.`,
      ),
      raiser(
        "raise_contract_error",
        ([declared = null, actual = null]) =>
          `The model breaks its contract: the contract has ${columnList(declared)} where the SQL gives ${columnList(actual)}.`,
      ),
    ]),
    warn: builtin("warn", ["msg", "node?"], (message = null) => {
      warn(str(message).trim());
      return "";
    }),
  });
}
