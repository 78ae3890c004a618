import { Dict, str, truthy, type Value } from "../../jinja/index.ts";
import { asList } from "../../project/config.ts";
import { quoteIn } from "../../sql/stored-names.ts";
import type { Invocation } from "../invocation.ts";

const KEYWORDS: Readonly<Record<string, string>> = {
  not_null: "not null",
  unique: "unique",
  primary_key: "primary key",
};

function field(constraint: Dict, key: string): string {
  return str(constraint.get(key) ?? "");
}

function listed(constraint: Dict, key: string): string {
  return asList(constraint.get(key)).map(str).join(", ");
}

/** dbt leaves out a key that names no columns to refer to. */
function foreignKey(constraint: Dict, columns: string): string {
  const [table, keys] = [field(constraint, "to"), listed(constraint, "to_columns")];
  const target = table && keys ? `${table} (${keys})` : field(constraint, "expression");
  return target && `${columns && `foreign key ${columns} `}references ${target}`;
}

/** `columns` is empty for a constraint that stands on its column. */
function clause(constraint: Dict, columns: string): string {
  const [type, expression] = [field(constraint, "type"), field(constraint, "expression")];
  if (type === "check") return expression && `check (${expression})`;
  if (type === "custom") return expression;
  if (type === "foreign_key") return foreignKey(constraint, columns);
  return `${KEYWORDS[type]} ${expression} ${columns}`.trim();
}

const dicts = (value: Value | undefined): Dict[] => asList(value).filter((item) => item instanceof Dict);

/** The others change no row. */
function enforced(constraints: Value | undefined, { adapter }: Invocation): Dict[] {
  return dicts(constraints).filter((constraint) => adapter.constraints.includes(field(constraint, "type")));
}

/** Each column's definition in `create table`. */
export function columnDefinitions(columns: Value | undefined, invocation: Invocation): string[] {
  return dicts(columns instanceof Dict ? columns.values() : null).map((column) => {
    const name = truthy(column.get("quote") ?? null)
      ? quoteIn(invocation.dialect, field(column, "name"))
      : field(column, "name");
    const constraints = enforced(column.get("constraints"), invocation).map((constraint) => clause(constraint, ""));
    return [name, field(column, "data_type"), ...constraints].join(" ");
  });
}

/** Postgres has no table-level `not null`, and dbt leaves it out. */
export function tableConstraints(constraints: Value | undefined, invocation: Invocation): string[] {
  return enforced(constraints, invocation)
    .filter((constraint) => field(constraint, "type") !== "not_null")
    .map((constraint) => {
      const [name, body] = [field(constraint, "name"), clause(constraint, `(${listed(constraint, "columns")})`)];
      return name && body ? `constraint ${name} ${body}` : body;
    })
    .filter(Boolean);
}
