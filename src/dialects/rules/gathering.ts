import { words } from "../../sql/postgres/emit-expressions.ts";
import { kindOf, storageOf } from "../types.ts";
import { aggregate, routine } from "./routines.ts";
import type { Clauses, SortValue, Value } from "./rule.ts";
import type { Form } from "./signature.ts";
import { fill } from "./template.ts";
import { sortSql } from "./values.ts";

/** Whether Postgres lacks this mix of an aggregate's clauses. */
export function needsGathering(form: Form, { over, distinct, orderBy, limit, having, filter }: Clauses): boolean {
  const isOrdered = (orderBy?.length ?? 0) > 0;
  if (limit || having) return true;
  if (form === "ordered") return Boolean(over || distinct || filter);
  return over ? Boolean(distinct) || isOrdered : Boolean(distinct) && isOrdered;
}

/**
 * Any aggregate with any clauses, as one of our own. It gathers each row's values, and its final function runs the
 * plain aggregate on a query of those rows.
 */
export function gathered(
  args: readonly Value[],
  clauses: Clauses,
  build: (args: Value[], clauses: Clauses) => Value,
): Value {
  const inputs: Value[] = [];
  const read = (value: Value): Value => {
    if (value.constant !== undefined) return value;
    inputs.push(value);
    return { ...value, sql: `g.c${inputs.length}` };
  };
  const key = (own: SortValue): SortValue => ({ ...own, value: read(own.value) });
  const [inner, orderBy, having] = [
    args.map(read),
    clauses.orderBy?.map(key) ?? [],
    clauses.having && key(clauses.having),
  ];
  const result = build(inner, { orderBy, star: clauses.star, ignoreNulls: clauses.ignoreNulls });

  const columns = inputs.map(({ type }, place) => `(r ->> ${place})::${storageOf(type)} as c${place + 1}`);
  let rows = `(select ${words(clauses.distinct && "distinct", columns.join(", "))} from unnest($1) r) g`;
  if (having)
    rows = `(select * from ${rows} order by ${sortSql([{ ...having, nullsFirst: false }])} fetch first 1 row with ties) g`;
  // Only an array has a place for NULL, so in any other result it does not count towards the limit.
  if (clauses.limit && kindOf(result.type) !== "array")
    rows = `(select * from ${rows} where ${inner[0]?.sql} is not null) g`;
  if (clauses.limit)
    rows = `(${words("select * from", rows, orderBy.length > 0 && `order by ${sortSql(orderBy)}`, `limit ${clauses.limit.sql}`)}) g`;
  const final = routine("final", `(jsonb[]) returns ${storageOf(result.type)}`, `select ${result.sql} from ${rows}`);
  const name = aggregate(
    "gather",
    `(jsonb) (sfunc = array_append, stype = jsonb[], initcond = '{}', finalfunc = ${final})`,
  );
  const row = inputs.map((_, place) => `$${place + 1}::text`).join(", ");
  return fill(result.type, `@${name}(jsonb_build_array(${row}))`, inputs, {
    filter: clauses.filter,
    over: clauses.over,
  });
}
