import { qualifiedName, quoteName } from "../../sql/quoting.ts";
import { applyRules, columnSql, readColumn, readConstraint, seesConstraint } from "./columns.ts";
import { type Command, type Host, SKIPPED } from "./command.ts";
import { RELATIONS, STORAGE_OBJECTS, seesProjectType } from "./create.ts";
import type { Cursor, Name } from "./cursor.ts";

type Step = (host: Host, table: Name) => Promise<void>;

const STORAGE_CHANGES = [
  ...["set", "unset", "cluster", "recluster", "suspend", "resume", "refresh", "owner", "drop clustering", "drop all"],
  ...["add row access", "drop row access", "add search", "drop search", "add data metric", "drop data metric"],
  ...["drop constraint", "drop primary", "drop foreign", "drop unique", "rename constraint", "alter constraint"],
  ...["alter distkey", "alter diststyle", "alter sortkey", "alter compound", "alter encode", "row level"],
];
const RETYPINGS = ["set data type", "type"];

const altering =
  (changeOf: (host: Host) => Promise<string> | string): Step =>
  async (host, table) =>
    host.run(`alter table ${host.nameOf(table)} ${await changeOf(host)}`);

function readAddition(cursor: Cursor): Step {
  if (seesConstraint(cursor)) {
    const rules = readConstraint(cursor);
    return (host, table) => applyRules(host, table, rules);
  }
  const condition = cursor.take("if not exists") ?? "";
  const column = readColumn(cursor);
  return async (host, table) => {
    await host.run(`alter table ${host.nameOf(table)} add ${condition} ${await columnSql(host, column)}`);
    await applyRules(host, table, column.rules);
  };
}

function readColumnChange(cursor: Cursor): Step | undefined {
  cursor.take("if exists");
  const column = quoteName(cursor.name().stored);
  const change = cursor.take("set not null", "drop not null", "drop default");
  if (change) return altering(() => `alter ${column} ${change}`);
  if (cursor.take("set default"))
    return altering(async (host) => `alter ${column} set default ${await host.expression(cursor.text)}`);
  if (!cursor.take(...RETYPINGS) && cursor.sees("set", "unset", "comment", "encode", "drop", "first", "after"))
    return undefined;
  return altering(async (host) => `alter ${column} type ${await host.columnType(cursor.text)}`);
}

function readStep(cursor: Cursor, verb: string): Step | undefined {
  cursor.take("column");
  if (verb === "add") return readAddition(cursor);
  if (verb !== "drop") return readColumnChange(cursor);
  const condition = cursor.take("if exists") ?? "";
  const { stored } = cursor.name();
  return altering(() => `drop ${condition} ${quoteName(stored)} cascade`);
}

/** A verb may stand before each item of the list, or only before the first. */
function readSteps(cursor: Cursor): Step[] {
  let verb = "";
  return cursor.items().flatMap((item) => {
    verb = item.take("add", "drop", "alter", "modify", "change") ?? (verb || item.refuse());
    item.take("columns");
    if (item.sees("column (")) item.take("column");
    return (item.sees("(") ? item.bracketed().items() : [item]).flatMap((one) => readStep(one, verb) ?? []);
  });
}

/** The statements that give a relation another name, which may be in another schema. */
function moveSql(host: Host, from: Name, to: Name): string {
  const schema = host.schemaOfTable(from);
  const wanted = to.text.sql === to.last.sql ? schema : host.schemaOfTable(to);
  const moved = wanted === schema || wanted === undefined ? undefined : qualifiedName(wanted, from.stored);
  return [
    ...(moved ? [`alter table ${host.nameOf(from)} set schema ${quoteName(wanted ?? "")}`] : []),
    ...(from.stored === to.stored
      ? []
      : [`alter table ${moved ?? host.nameOf(from)} rename to ${quoteName(to.stored)}`]),
  ].join(";");
}

function readRenaming(cursor: Cursor, table: Name): Command | undefined {
  const form = cursor.take("rename to", "swap with", "rename column", "rename");
  if (!form) return undefined;
  const other = cursor.name();
  if (form === "rename to") return { changes: [table, other], run: (host) => host.run(moveSql(host, table, other)) };
  if (form === "swap with") {
    const spare = { ...table, stored: "dbt_gate_swapped" };
    const moves = [
      [table, spare],
      [other, table],
      [spare, other],
    ] as const;
    return {
      changes: [table, other],
      run: (host) => host.run(moves.map(([from, to]) => moveSql(host, from, to)).join(";")),
    };
  }
  cursor.expect("to");
  const { stored } = cursor.name();
  const step = altering(() => `rename ${quoteName(other.stored)} to ${quoteName(stored)}`);
  return { changes: [table], run: (host) => step(host, table) };
}

function readTableChange(cursor: Cursor, table: Name): Command {
  if (cursor.sees(...STORAGE_CHANGES)) return SKIPPED;
  const renaming = readRenaming(cursor, table);
  if (renaming) return renaming;
  const steps = readSteps(cursor);
  return {
    changes: steps.length > 0 ? [table] : [],
    async run(host) {
      for (const step of steps) await step(host, table);
    },
  };
}

export function readAlter(cursor: Cursor): Command {
  if (cursor.sees(...STORAGE_OBJECTS, "default privileges", "function", "external table")) return SKIPPED;
  if (cursor.sees("schema")) return cursor.has("rename", "swap") ? cursor.refuse() : SKIPPED;
  cursor.expect(...Object.keys(RELATIONS));
  const mayBeAbsent = cursor.take("if exists");
  const table = cursor.name();
  const command = readTableChange(cursor, table);
  return {
    ...command,
    async run(host) {
      if (!mayBeAbsent || (await host.kindOf(host.nameOf(table)))) await command.run(host);
    },
  };
}

export function readDrop(cursor: Cursor): Command {
  cursor.take("temporary");
  if (cursor.sees(...STORAGE_OBJECTS, "function", "macro", "variable") || seesProjectType(cursor)) return SKIPPED;
  const kind = cursor.expect("schema", ...Object.keys(RELATIONS));
  const condition = cursor.take("if exists") ?? "";
  const names = cursor.items().map((item) => item.name());
  if (kind === "schema")
    return {
      run: (host) =>
        host.run(`drop schema ${condition} ${names.map((name) => quoteName(host.schemaOf(name)))} cascade`),
    };
  // A warehouse's views outlive their tables, and Postgres's cannot.
  const sqlOf = (host: Host): string =>
    `drop ${RELATIONS[kind]} ${condition} ${names.map((name) => host.nameOf(name))} cascade`;
  return { changes: names, run: (host) => host.run(sqlOf(host)) };
}
