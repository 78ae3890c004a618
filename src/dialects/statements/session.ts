import { selectList } from "./changes.ts";
import { type Command, SKIPPED } from "./command.ts";
import type { Cursor } from "./cursor.ts";
import { namesIn } from "./rows.ts";
import { type Text, text } from "./text.ts";

/** The settings that change what a query means, each with the values that the translation assumes. */
const ASSUMED: Readonly<Record<string, readonly string[]>> = {
  timezone: ["utc", "etc/utc", "gmt"],
  time_zone: ["utc", "etc/utc", "gmt"],
  zone: ["utc", "etc/utc", "gmt"],
  week_start: ["0"],
  week_of_year_policy: ["0"],
  timestamp_type_mapping: ["timestamp_ntz"],
  quoted_identifiers_ignore_case: ["false"],
  default_null_ordering: ["last"],
  default_null_order: ["nulls_last"],
  default_order: ["asc"],
  error_on_nondeterministic_merge: ["true"],
  two_digit_century_start: ["1970"],
  ansi: ["true"],
  ansi_mode: ["true"],
  integer_division: ["false"],
  timeparserpolicy: ["corrected", "exception"],
  search_path: [],
};

/** Settings such as a query tag or a timeout are skipped. */
export function readSettings(cursor: Cursor): Command {
  const words = cursor.words
    .map((word) => word.toLowerCase().replace("@@", ""))
    .filter((word) => !["=", "to", ".", "enabled"].includes(word));
  for (const [index, word] of words.entries()) {
    const isFormat = word.endsWith("_input_format") || word.endsWith("_output_format");
    const assumed = isFormat ? ["auto"] : Object.hasOwn(ASSUMED, word) && ASSUMED[word];
    if (assumed && !assumed.includes(words[index + 1] ?? "")) cursor.refuse(`The session setting \`${word}\``);
  }
  return SKIPPED;
}

/** `declare a, b int64 default 1`. */
export function readDeclare(cursor: Cursor): Command {
  cursor.take("or replace");
  cursor.take("variable", "var");
  const names = [cursor.name()];
  while (cursor.take(",")) names.push(cursor.name());
  const type = cursor.until("default", "=");
  const given = cursor.take("default", "=") ? cursor.text : text`null`;
  const value = type.isDone ? given : text`cast(${given} as ${type.text})`;
  const query = text`select ${selectList(names.map(() => value))}`;
  return {
    changes: [],
    run: (host) =>
      host.setVariables(
        names.map(({ stored }) => stored),
        query,
      ),
  };
}

export function readSet(cursor: Cursor): Command {
  const isVariable = cursor.take("variable", "var") ?? ["snowflake", "bigquery"].includes(cursor.warehouse);
  if (!isVariable || cursor.words[0]?.startsWith("@")) return readSettings(cursor);
  const isList = cursor.sees("(");
  const names = (isList ? namesIn(cursor.bracketed()) : [cursor.name()]).map(({ stored }) => stored);
  cursor.expect("=", "to");
  const query = isList && cursor.seesQuery() ? cursor.inner.text : undefined;
  const values = query ? [] : (isList ? cursor.bracketed().items() : [cursor]).map((value) => value.text);
  // A variable that was declared keeps its type.
  const keepsType = cursor.warehouse === "bigquery" || cursor.warehouse === "databricks";
  return {
    changes: [],
    run(host) {
      const typed = values.map((value, index): Text => {
        const type = keepsType && host.typeOfVariable(names[index] ?? "");
        return type ? text`cast(${value} as ${type})` : value;
      });
      return host.setVariables(names, query ?? text`select ${selectList(typed)}`);
    },
  };
}

/** There is one role and one warehouse, and relations are named with their database. */
export function readUse(cursor: Cursor): Command {
  if (!cursor.take("schema")) return SKIPPED;
  const schema = cursor.name();
  return { changes: [], run: async (host) => host.useSchema(schema) };
}
