import { createHash } from "node:crypto";
import { quoteText } from "../../sql/quoting.ts";
import { storageOf, type Type } from "../types.ts";

export const ROUTINE_SCHEMA = "dbt_gate";

/** A function, aggregate or domain that translated SQL needs in the database. */
export interface Routine {
  readonly name: string;
  readonly definition: string;
}

const routines = new Map<string, Routine>();
const MENTION = new RegExp(`\\b${ROUTINE_SCHEMA}\\.\\w+`, "g");

/** The name ends in a hash of the definition, so that a kept database never has an outdated routine under it. */
function declare(stem: string, definitionOf: (name: string) => string): string {
  const hash = createHash("sha256").update(definitionOf("")).digest("hex").slice(0, 10);
  const name = `${ROUTINE_SCHEMA}.${stem}_${hash}`;
  if (!routines.has(name)) routines.set(name, { name, definition: definitionOf(name) });
  return name;
}

/**
 * Declares a function, and gives its name for templates. `header` is like `(text, int8) returns text`. A body that
 * starts with `begin` or `declare` is PL/pgSQL, and any other is SQL. The former can call itself as `SELF(…)`.
 */
export function routine(stem: string, header: string, body: string, options = "stable"): string {
  const language = /^\s*(begin|declare)\b/.test(body) ? "plpgsql" : "sql";
  return declare(
    stem,
    (name) =>
      `create or replace function ${name}${header} language ${language} ${options} as ${quoteText(body.replaceAll("SELF(", `${name}(`))}`,
  );
}

/** Declares an aggregate. `header` is like `(int8) (sfunc = …, stype = …)`. */
export function aggregate(stem: string, header: string): string {
  return declare(stem, (name) => `create or replace aggregate ${name}${header}`);
}

/** A domain's comment is the type, which a column so keeps through views, copies and renames. */
export function domainOf(type: Type): string {
  return declare(
    "type",
    (name) =>
      `do ${quoteText(`begin
      if to_regtype('${name}') is null then
        create domain ${name} as ${storageOf(type)};
        comment on domain ${name} is ${quoteText(type)};
      end if;
    end`)}`,
  );
}

/** `FAIL(message)` ends the query with a data error. It is volatile, or Postgres might call it in a branch not taken. */
export const FAIL = routine(
  "fail",
  "(message text) returns text",
  "begin raise exception '%', message using errcode = 'data_exception'; end",
  "volatile",
);

/** Like `FAIL`, for a value whose meaning cannot be reproduced. The node is then unsupported, and not at fault. */
export const UNSUPPORTED = routine(
  "unsupported",
  "(message text) returns text",
  "begin raise exception '%', message using errcode = 'feature_not_supported'; end",
  "volatile",
);

/** The routines that translated SQL names, each after those that it needs. */
export function routinesIn(sql: string): Routine[] {
  const [seen, needed] = [new Set<string>(), [] as Routine[]];
  const visit = (text: string): void => {
    for (const name of text.match(MENTION) ?? []) {
      const found = routines.get(name);
      if (!found || seen.has(name)) continue;
      seen.add(name);
      visit(found.definition);
      needed.push(found);
    }
  };
  visit(sql);
  return needed;
}
