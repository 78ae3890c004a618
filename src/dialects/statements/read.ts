import type { WarehouseName } from "../../sql/dialect.ts";
import { tokenize } from "../../sql/warehouse/lexer.ts";
import { splitAt } from "../../sql/warehouse/tokens.ts";
import { readAlter, readDrop } from "./alter.ts";
import { type Command, SKIPPED } from "./command.ts";
import { readCreate } from "./create.ts";
import { Cursor } from "./cursor.ts";
import { readMerge } from "./merge.ts";
import { readDelete, readInsert, readTruncate, readUpdate } from "./rows.ts";
import { readDeclare, readSet, readSettings, readUse } from "./session.ts";
import type { Text } from "./text.ts";

/** Statements that only tune or guard storage. */
const STORAGE_STATEMENTS = [
  ...["grant", "revoke", "deny", "comment", "analyze", "analyse", "vacuum", "optimize", "reorg", "cache", "uncache"],
  ...[
    "lock",
    "checkpoint",
    "pragma",
    "install",
    "load httpfs",
    "unset",
    "reset",
    "alter session unset",
    "msck",
    "fsck",
  ],
];

function readBegin(cursor: Cursor): Command {
  if (!cursor.isDone && !cursor.sees("transaction", "work", "name")) cursor.refuse("A script with `begin … end`");
  return { changes: [], run: (host) => host.begin() };
}

function readRefresh(cursor: Cursor): Command {
  if (!cursor.take("materialized view")) return SKIPPED;
  const view = cursor.name();
  return { changes: [view], run: (host) => host.run(`refresh materialized view ${host.nameOf(view)}`) };
}

function readExplain(cursor: Cursor): Command {
  const query = cursor.text;
  return { changes: [], run: async (host) => host.run(`explain ${(await host.query(query)).sql}`) };
}

const READERS: Readonly<Record<string, (cursor: Cursor, statement: Text) => Command>> = {
  create: readCreate,
  "alter session": readSettings,
  alter: readAlter,
  drop: readDrop,
  insert: readInsert,
  update: readUpdate,
  delete: readDelete,
  merge: readMerge,
  truncate: readTruncate,
  refresh: readRefresh,
  explain: readExplain,
  declare: readDeclare,
  set: readSet,
  use: readUse,
  begin: readBegin,
  start: readBegin,
  commit: () => ({ changes: [], run: (host) => host.commit() }),
};

/** A cursor at the start of each statement. */
export function statementsOf(sql: string, warehouse: WarehouseName): Cursor[] {
  return splitAt(tokenize({ sql, warehouse }), ";")
    .filter((tokens) => tokens.length > 0)
    .map((tokens) => new Cursor(warehouse, sql, tokens));
}

/** Throws `UnsupportedSql` for a statement that cannot be translated. */
export function readCommand(cursor: Cursor): Command {
  const statement = cursor.text;
  if (cursor.sees("with") && cursor.has("insert into", "insert overwrite", "delete from", "merge into", "set"))
    cursor.refuse("A `with` before a statement that writes");
  if (cursor.seesQuery()) return { changes: [], run: async (host) => host.fetch(await host.query(statement)) };
  if (cursor.sees(...STORAGE_STATEMENTS)) return SKIPPED;
  const reader = READERS[cursor.take(...Object.keys(READERS)) ?? ""];
  return reader ? reader(cursor, statement) : cursor.refuse(`The statement \`${cursor.peek()}\``);
}
