// A DuckDB file keeps the types that a hook or an operation once made. An operation is no part of a build, so they are
// read from the project's text.
import type { Files } from "../../files/types.ts";
import { Dict, str, type Value } from "../../jinja/index.ts";
import { Lexer } from "../../jinja/syntax/lexer.ts";
import { Source } from "../../jinja/syntax/source.ts";
import { asList } from "../../project/config.ts";
import { SqlProblem } from "../../sql/errors.ts";
import { tokensOf } from "../../sql/lexer.ts";
import { tokenize } from "../../sql/warehouse/lexer.ts";
import { wholeType } from "../../sql/warehouse/types.ts";
import { mappingOf, textOf, unlessUnreadable } from "../detect/evidence.ts";
import { statementsOf } from "../statements/read.ts";
import type { Type } from "../types.ts";
import { dialect } from "./dialect.ts";
import { projectTypes } from "./enums.ts";

/** Stands for a tag, whose text is not known. */
const TAG = " _jinja_ ";
const MAY_CREATE = /\b(create|replace)\s+type\b/i;

/** A template's own text, and the strings in its tags, which may be hooks. */
function textsIn(template: string): string[] {
  const lexer = new Lexer(new Source(template, "", 1));
  let own = "";
  const strings: string[] = [];
  for (let token = lexer.nextToken(); token.type !== "end"; token = lexer.nextToken()) {
    if (token.type === "data") own += token.value;
    else if (token.type === "string") strings.push(token.value.replace(/\{[{%].*?[%}]\}/gs, TAG));
    else if (token.type.endsWith("-start")) own += TAG;
  }
  return [own, ...strings];
}

function stringsIn(value: Value): string[] {
  if (value instanceof Dict) return value.entries().flatMap(([, inner]) => stringsIn(inner));
  return Array.isArray(value) ? value.flatMap(stringsIn) : typeof value === "string" ? [value] : [];
}

/** Each `create` with what follows it, up to a semicolon or to a tag outside its brackets. */
function createsIn(sql: string): string[] {
  const found: string[] = [];
  let start: number | undefined;
  let depth = 0;
  for (const token of tokensOf(`${sql}\n;`)) {
    depth += Number(token.text === "(") - Number(token.text === ")");
    const ends = token.text === ";" || token.text === "create" || (token.text === TAG.trim() && depth === 0);
    if (!ends) continue;
    if (start !== undefined) found.push(sql.slice(start, token.start));
    [start, depth] = [token.text === "create" ? token.start : undefined, 0];
  }
  return found;
}

/** Nothing for another statement, and no type for one whose values or order are not known. */
function declaredBy(statement: string): [name: string, type: Type | undefined] | undefined {
  const [cursor] = statementsOf(statement, "duckdb");
  if (!cursor?.take("create type", "create or replace type")) return undefined;
  cursor.take("if not exists");
  const name = cursor.name().stored;
  cursor.expect("as");
  const { sql } = cursor.text;
  const labels = cursor.take("enum") ? cursor.bracketed() : undefined;
  // The labels of a query are what the data holds. Unless it sorts them in another way, they behave as texts do.
  if (labels?.seesQuery()) {
    labels.until("order by");
    return [name, labels.isDone || labels.words.join(" ") === "order by 1" ? "text" : undefined];
  }
  const source = { warehouse: "duckdb", sql } as const;
  return [name, sql.includes(TAG) ? undefined : dialect.typeOf(wholeType(source, tokenize(source)))];
}

/** Makes the types of the project's `create type` statements the ones that its SQL can name. */
export function declareProjectTypes(files: Files): void {
  const settings = mappingOf(files, "dbt_project.yml");
  const templates = ["macro", "model"]
    .flatMap((kind) => asList(settings.get(`${kind}-paths`) ?? `${kind}s`))
    .flatMap((folder) => unlessUnreadable(() => files.list(str(folder))) ?? [])
    .flatMap((path) => (path.endsWith(".sql") ? textOf(files, path) : []));
  const statements = [...stringsIn(settings), ...templates]
    .filter((template) => MAY_CREATE.test(template))
    .flatMap((template) => unlessUnreadable(() => textsIn(template)) ?? [])
    .flatMap(createsIn);
  projectTypes.clear();
  for (const statement of statements) {
    try {
      const [name, type] = declaredBy(statement) ?? [];
      // Of two that differ, it is not known which one holds.
      if (name) projectTypes.set(name, projectTypes.has(name) && projectTypes.get(name) !== type ? undefined : type);
    } catch (error) {
      if (!(error instanceof SqlProblem)) throw error;
    }
  }
}
