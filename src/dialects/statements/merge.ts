import { quoteStored } from "../../sql/stored-names.ts";
import {
  columnsNamed,
  deleteSql,
  insertSql,
  readAssignments,
  readTarget,
  selectList,
  type Target,
  updateSql,
} from "./changes.ts";
import type { Command, Host } from "./command.ts";
import type { Cursor, Name } from "./cursor.ts";
import { namesIn } from "./rows.ts";
import { Text, text } from "./text.ts";

type Match = "both" | "source" | "target";
/** Gives the statement of one `when` clause. `rest` finds its rows, from `from` on. */
type Action = (host: Host, rest: Text) => Promise<string>;

interface Sides {
  readonly target: Target;
  readonly source: Text;
  readonly sourceAlias: string;
}

const MATCHES: Readonly<Record<string, Match>> = {
  "not matched by source": "target",
  "not matched by target": "source",
  "not matched": "source",
  matched: "both",
};

/** All the table's columns, for `update set *` and `insert *`. */
async function allColumns(host: Host, { warehouse }: Cursor, { target }: Sides): Promise<Name[]> {
  return (await host.columnsOf(target.table)).map(({ name }) => {
    const written = Text.join([quoteStored(warehouse, name)]);
    return { stored: name, text: written, last: written };
  });
}

function readUpdate(cursor: Cursor, sides: Sides): Action {
  const takesAll = cursor.isDone || cursor.take("set *", "all by name", "by name");
  const listed = takesAll ? undefined : cursor.expect("set") && readAssignments(cursor);
  return async (host, rest) => {
    const all = listed ? [] : await allColumns(host, cursor, sides);
    const assignments = listed || all.map((column) => ({ column, value: text`${sides.sourceAlias}.${column.text}` }));
    return updateSql(host, sides.target, assignments, rest, cursor.warehouse !== "duckdb");
  };
}

function readInsert(cursor: Cursor, sides: Sides): Action {
  const { table } = sides.target;
  const names = cursor.sees("(") ? namesIn(cursor.bracketed()) : undefined;
  const values = cursor.take("values") && cursor.bracketed().items();
  const isByName = cursor.take("*", "all by name", "by name");
  cursor.take("row");
  cursor.expectEnd();
  return async (host, rest) => {
    const all = await host.columnsOf(table);
    const listed = isByName ? (await allColumns(host, cursor, sides)).map((column) => column.text) : undefined;
    const selected = values ? values.map((value) => value.text) : listed;
    const query = text`select ${selected ? selectList(selected) : "*"} ${rest}`;
    return insertSql(host, table, names ? columnsNamed(all, names, table) : all, query);
  };
}

function readAction(cursor: Cursor, sides: Sides): Action {
  const verb = cursor.expect("update", "insert", "delete");
  if (verb === "delete") return (host, rest) => deleteSql(host, sides.target, rest);
  return verb === "update" ? readUpdate(cursor, sides) : readInsert(cursor, sides);
}

function rowsOf(match: Match, { target, source }: Sides, on: Text): Text {
  if (match === "both") return text`from ${target.item}, ${source} where (${on})`;
  const [outer, inner] = match === "source" ? [source, target.item] : [target.item, source];
  return text`from ${outer} where not exists (select 1 from ${inner} where ${on})`;
}

/** The clauses are parts of one statement, so that all see the table as it was. */
export function readMerge(cursor: Cursor): Command {
  cursor.take("into");
  const target = readTarget(cursor, "using");
  cursor.expect("using");
  const source = cursor.until("on");
  const sides = { target, source: source.text, sourceAlias: source.words.at(-1) ?? "" };
  cursor.expect("on");
  const on = cursor.until("when").text;
  const earlier: Record<Match, Text[]> = { both: [], source: [], target: [] };
  const clauses: { action: Action; rest: Text }[] = [];
  while (cursor.take("when")) {
    const match = MATCHES[cursor.expect(...Object.keys(MATCHES))] ?? "both";
    const condition = cursor.take("and") ? cursor.until("then").text : text`true`;
    cursor.expect("then");
    const rest = Text.join([rowsOf(match, sides, on), ...earlier[match], text`(${condition})`], " and ");
    earlier[match].push(text`not coalesce(${condition}, false)`);
    clauses.push({ action: readAction(cursor.until("when"), sides), rest });
  }
  if (clauses.length === 0) cursor.refuse();
  return {
    changes: [target.table],
    writesRows: true,
    async run(host) {
      const steps: string[] = [];
      for (const { action, rest } of clauses) steps.push(await action(host, rest));
      const before = steps.slice(0, -1).map((step, index) => `dbt_gate_step_${index} as (${step})`);
      await host.run(`${before.length > 0 ? `with ${before} ` : ""}${steps.at(-1)}`);
    },
  };
}
