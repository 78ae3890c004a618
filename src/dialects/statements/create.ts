import { shortened } from "../../sql/dialect.ts";
import { quoteName } from "../../sql/quoting.ts";
import { insertSql } from "./changes.ts";
import {
  applyRules,
  type ColumnDefinition,
  columnSql,
  type Rule,
  readColumn,
  readConstraint,
  seesConstraint,
} from "./columns.ts";
import { type Command, type Host, SKIPPED } from "./command.ts";
import type { Cursor, Name } from "./cursor.ts";
import { readFunction } from "./functions.ts";
import { type Text, text } from "./text.ts";

const TEMPORARY = ["temporary", "temp", "volatile"];
const MODIFIERS = [
  ...TEMPORARY,
  "or replace",
  "or refresh",
  "local",
  "global",
  "transient",
  "secure",
  "unique",
  "unlogged",
];
/** What Postgres makes of each kind. A dynamic table has the rows of its last refresh. */
export const RELATIONS: Readonly<Record<string, string>> = {
  table: "table",
  "dynamic table": "table",
  "iceberg table": "table",
  "hybrid table": "table",
  "streaming table": "table",
  view: "view",
  "materialized view": "materialized view",
};
/** These hold no rows, and change no query's answer for the role that builds. */
export const STORAGE_OBJECTS = [
  ...[
    "index",
    "search index",
    "vector index",
    "bloomfilter index",
    "stage",
    "file format",
    "tag",
    "role",
    "user",
    "group",
  ],
  ...["masking policy", "row access policy", "all row access policies", "rls policy", "warehouse", "share", "secret"],
  ...["database", "catalog", "procedure", "task", "resource monitor", "table function", "aggregate function"],
];

/** DuckDB's types are read from the project's text, before anything runs. */
export const seesProjectType = (cursor: Cursor): boolean => cursor.warehouse === "duckdb" && cursor.sees("type");

interface Layout {
  readonly columns: readonly ColumnDefinition[];
  readonly rules: readonly Rule[];
}

function readLayout(cursor: Cursor): Layout {
  const items = cursor.sees("(") && !cursor.seesQuery() ? cursor.bracketed().items() : [];
  const constraints = items.filter(seesConstraint);
  const columns = items.filter((item) => !seesConstraint(item)).map(readColumn);
  return {
    columns,
    rules: [...columns.flatMap(({ rules }) => rules), ...constraints.flatMap((item) => readConstraint(item))],
  };
}

/** The query for the rows. The options before it are about storage. */
function readContent(cursor: Cursor): Text | undefined {
  const copy = cursor.inner.sees("like") ? cursor.inner : cursor;
  const form = copy.take("like", "clone", "deep clone", "shallow clone", "copy");
  if (form && !(form === "copy" && copy.sees("grants"))) {
    const original = copy.name().text;
    if (copy.sees("at", "before", "for", "version", "timestamp")) copy.refuse("Time travel");
    return text`select * from ${original} ${form === "like" ? "limit 0" : ""}`;
  }
  while (!cursor.isDone && !cursor.seesQuery()) {
    cursor.until("as");
    cursor.take("as");
  }
  return cursor.isDone ? undefined : cursor.until("with no schema binding").inner.text;
}

async function create(host: Host, head: string, table: Name, { columns }: Layout, query?: Text): Promise<void> {
  if (query && !(head.includes("table") && columns.some(({ type }) => type))) {
    const names = columns.length > 0 ? `(${columns.map(({ name }) => quoteName(name.stored))})` : "";
    return host.run(`create ${head} ${names} as ${(await host.query(query)).sql}`);
  }
  const definitions: string[] = [];
  for (const column of columns) definitions.push(await columnSql(host, column));
  await host.run(`create ${head} (${definitions})`);
  if (query) await host.run(await insertSql(host, table, await host.columnsOf(table), query));
}

function readRelation(cursor: Cursor, kind: string, modifiers: readonly string[]): Command {
  const keeps = cursor.take("if not exists");
  const table = cursor.name();
  const layout = cursor.inner.sees("like") ? { columns: [], rules: [] } : readLayout(cursor);
  const query = readContent(cursor);
  const endsWithSession = modifiers.some((word) => TEMPORARY.includes(word));
  const replaces = modifiers.some((word) => word.startsWith("or "));
  return {
    changes: endsWithSession ? [] : [table],
    writesRows: replaces,
    async run(host) {
      const { sql, isTemporary } = endsWithSession
        ? host.temporaryName(table)
        : { sql: host.nameOf(table), isTemporary: false };
      const make = (made: Name): Promise<void> =>
        create(host, `${isTemporary ? "temporary " : ""}${kind} ${host.nameOf(made)}`, made, layout, query);
      // Most `create or replace` statements replace nothing, and need not ask first.
      const isMade = replaces && !keeps && (await host.makesAnew(() => make(table)));
      const existing = !isMade && (keeps || replaces) ? await host.kindOf(sql) : undefined;
      if (existing && keeps) return;
      if (existing) {
        // The query may read what it replaces.
        const made = { ...table, stored: shortened(`${table.stored}__dbt_gate_new`) };
        await make(made);
        await host.run(
          `drop ${existing} ${sql} cascade; alter ${kind} ${host.nameOf(made)} rename to ${quoteName(table.stored)}`,
        );
      } else if (!isMade) await make(table);
      await applyRules(host, table, layout.rules);
    },
  };
}

export function readCreate(cursor: Cursor, statement: Text): Command {
  const modifiers: string[] = [];
  for (let word = cursor.take(...MODIFIERS); word; word = cursor.take(...MODIFIERS)) modifiers.push(word);
  if (cursor.sees(...STORAGE_OBJECTS) || seesProjectType(cursor)) return SKIPPED;
  if (cursor.take("function", "macro"))
    return readFunction(
      cursor,
      statement,
      modifiers.some((word) => TEMPORARY.includes(word)),
    );
  if (cursor.take("schema")) {
    cursor.take("if not exists");
    const schema = cursor.name();
    return { run: (host) => host.run(`create schema if not exists ${quoteName(host.schemaOf(schema))}`) };
  }
  const kind = RELATIONS[cursor.take(...Object.keys(RELATIONS)) ?? ""];
  return kind ? readRelation(cursor, kind, modifiers) : cursor.refuse(`\`create ${cursor.peek()}\``);
}
