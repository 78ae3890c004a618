import { exploded, ONLY } from "../common/elements.ts";
import { entriesOf } from "../common/maps.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { fieldsOf, invalid, nullOf, unpacked, unsupported } from "../rules/values.ts";
import { composed, elementOf, kindOf } from "../types.ts";
import { memberText } from "./json.ts";

function table(columns: readonly Value[], from: string): Value {
  return { sql: `select ${columns.map(({ sql }) => sql).join(", ")} ${from}`, type: composed("columns", columns) };
}

/** `explode` and `inline`, each also with `pos` before its name and `_outer` after it. */
function elementRows(call: Call): Value {
  const isMap = kindOf(call.arg(0).type) === "map";
  const array = isMap ? entriesOf(call.arg(0)) : call.arg(0);
  const element = { ...unpacked("_e.v", elementOf(array.type)), name: "col" };
  const columns = isMap || call.name.startsWith("inline") ? fieldsOf(element) : [element];
  if (call.name.startsWith("pos")) columns.unshift({ sql: "_e.i - 1", type: "int(32)", name: "pos" });
  const rows = `jsonb_array_elements(${array.sql}) with ordinality _e(v, i)`;
  return table(columns, call.name.endsWith("_outer") ? `from (select) _o left join ${rows} on true` : `from ${rows}`);
}

/** An object's members or an array's elements. */
function variantRows(call: Call): Value {
  const { sql } = call.arg(0);
  const rows = `(select row_number() over (order by key collate "C") i, key, value v from jsonb_each(${ONLY}(${sql}, 'object'))
    union all select i, null, v from jsonb_array_elements(${ONLY}(${sql}, 'array')) with ordinality _a(v, i)) _e`;
  const columns = [
    { sql: "_e.i - 1", type: "int(32)", name: "pos" },
    { sql: "_e.key", type: "text", name: "key" },
    { sql: "_e.v", type: "json", name: "value" },
  ];
  return table(columns, call.name.endsWith("_outer") ? `from (select) _o left join ${rows} on true` : `from ${rows}`);
}

function stack(call: Call): Value {
  const [count, values] = [Number(call.constant(0)), call.args.slice(1)];
  if (!(count > 0)) invalid("`stack` needs a positive number of rows.");
  const width = Math.ceil(values.length / count);
  const columns = Array.from({ length: width }, (_, column) => {
    const cells = call.unify(Array.from({ length: count }, (_, row) => values[row * width + column] ?? nullOf("null")));
    const branches = cells.map(({ sql }, row) => `when ${row + 1} then ${sql}`);
    return { sql: `case _s.n ${branches.join(" ")} end`, type: cells[0]?.type ?? "null", name: `col${column}` };
  });
  return table(columns, `from generate_series(1, ${count}) _s(n)`);
}

function jsonTuple(call: Call): Value {
  const members = call.args
    .slice(1)
    .map((key, place) => ({ ...memberText(call, call.arg(0), key), name: `c${place}` }));
  return table(members, "");
}

export const generators: Rules = {
  "table explode|explode_outer|posexplode|posexplode_outer|inline|inline_outer(collection: array)": elementRows,
  "table explode|explode_outer|posexplode|posexplode_outer(map)": elementRows,
  "table variant_explode|variant_explode_outer(json)": variantRows,
  "table stack(int, any...)": stack,
  "table json_tuple(text, text...)": jsonTuple,
  "table range(int) -> columns<id int>": "select generate_series(0, $1 - 1)",
  "table range(int, int, int = 1, int?) -> columns<id int>": "select generate_series($1, $2 - sign($3)::int8, $3)",
  "explode(collection: array)": (call) => exploded(call.arg(0)),
  "explode_outer(collection: array)": (call) => exploded(call.arg(0), true),
  "explode|explode_outer(map)": unsupported,
};
