import { columnsNamed, deleteSql, insertSql, readAssignments, readTarget, selectList, updateSql } from "./changes.ts";
import type { Command, Host } from "./command.ts";
import type { Cursor, Name } from "./cursor.ts";
import { Text, text } from "./text.ts";

export const namesIn = (list: Cursor): Name[] => list.items().map((item) => item.name());

const writing = (table: Name, sqlOf: (host: Host) => Promise<string>): Command => ({
  changes: [table],
  writesRows: true,
  run: async (host) => host.run(await sqlOf(host)),
});

/** Not every warehouse has `values` as a query. */
function readRows(cursor: Cursor): Text {
  if (!cursor.take("values")) return cursor.inner.text;
  const rows = cursor.items().map((row) => row.bracketed().items());
  const selects = rows.map((row) => text`select ${selectList(row.map((value) => value.text))}`);
  return Text.join(selects, " union all ");
}

export function readInsert(cursor: Cursor): Command {
  const overwrites = cursor.take("overwrite") !== undefined;
  if (cursor.sees("all", "first", "or")) cursor.refuse();
  cursor.take("into");
  cursor.take("table");
  const table = cursor.name();
  const names = cursor.sees("(") && !cursor.seesQuery() ? namesIn(cursor.bracketed()) : undefined;
  const isByName = cursor.take("by name") !== undefined;
  const replaced = cursor.take("replace where") && cursor.until("select", "with", "values", "table").text;
  if (!cursor.seesQuery() || cursor.has("on conflict", "returning")) cursor.refuse();
  const query = readRows(cursor);
  return writing(table, async (host) => {
    const all = await host.columnsOf(table);
    const listed = isByName
      ? (await host.query(query)).columns.map((column) => ({ ...table, stored: column.name }))
      : names;
    const insert = await insertSql(host, table, listed ? columnsNamed(all, listed, table) : all, query);
    if (!overwrites && !replaced) return insert;
    const target = { table, item: table.text, alias: table.last };
    const removal = await deleteSql(host, target, text`from ${table.text} where ${replaced || "true"}`);
    return `with removed as (${removal}) ${insert}`;
  });
}

export function readUpdate(cursor: Cursor): Command {
  const target = readTarget(cursor, "set");
  cursor.expect("set");
  const assignments = readAssignments(cursor.until("from", "where"));
  const others = cursor.take("from") && text`, ${cursor.until("where").text}`;
  const rest = text`from ${target.item}${others} ${cursor.isDone ? "" : cursor.text}`;
  return writing(target.table, (host) => updateSql(host, target, assignments, rest, cursor.warehouse === "bigquery"));
}

export function readDelete(cursor: Cursor): Command {
  cursor.take("from");
  const target = readTarget(cursor, "using", "where");
  const others = cursor.take("using") && text`, ${cursor.until("where").text}`;
  const rest = text`from ${target.item}${others} ${cursor.isDone ? "" : cursor.text}`;
  return writing(target.table, (host) => deleteSql(host, target, rest));
}

export function readTruncate(cursor: Cursor): Command {
  cursor.take("table");
  const mayBeAbsent = cursor.take("if exists");
  const table = cursor.name();
  cursor.expectEnd();
  return {
    changes: [table],
    writesRows: true,
    async run(host) {
      const name = host.nameOf(table);
      if (!mayBeAbsent || (await host.kindOf(name))) await host.run(`truncate ${name}`);
    },
  };
}
