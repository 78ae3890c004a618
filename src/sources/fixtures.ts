import { text as readAll } from "node:stream/consumers";
import { SqlError } from "../database/errors.ts";
import { parseSql } from "../database/parser.ts";
import { quoteName } from "../database/quoting.ts";
import type { Connection } from "../database/types.ts";
import { type Problem, UserError } from "../errors.ts";
import { checkTextSize } from "../files/text.ts";
import type { RelationNode } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import { sqlName } from "../run/warehouse.ts";
import { DeclaredTypes, storedColumn } from "./declared-types.ts";
import { FixtureCsv } from "./fixture-csv.ts";
import { fixtureText } from "./fixture-decoding.ts";
import { FixtureReaders } from "./fixture-readers.ts";
import { readFixtureTable } from "./fixture-typing.ts";

async function loadQuery(
  connection: Connection,
  table: string,
  file: string,
  sql: string,
  types: ReadonlyMap<string, string>,
): Promise<void> {
  const [first, ...others] = await parseSql(sql);
  if (!first?.stmt || !("SelectStmt" in first.stmt) || others.length > 0)
    throw new UserError("A SQL fixture must be one `select`. Put other statements in `setup-sql`.", { file });
  const { columns } = await connection.query(`create table ${table} as ${sql}\n; select * from ${table} limit 0`);
  const retyped = columns.flatMap(({ name }) => {
    const [column, type] = [quoteName(name), types.get(name)];
    return type ? `alter ${column} type ${type} using cast(${column} as ${type})` : [];
  });
  if (retyped.length > 0) await connection.query(`alter table ${table} ${retyped.join(", ")}`);
}

/**
 * Makes the table of a source, or of a model that is stood in for, from its fixture. `readers` are the versions of the
 * project that will read it. Returns what its author should know.
 */
export async function loadFixture(
  connection: Connection,
  project: Project,
  node: RelationNode,
  readers: readonly Project[],
): Promise<Problem[]> {
  const [file = "", table, { files }] = [project.fixtures.get(node.id), sqlName(node.relation), project.root];
  const declared = new DeclaredTypes(connection);
  const declaredTypes = new Map<string, string>();
  for (const column of node.columns) {
    const type = await declared.of(column);
    if (type) declaredTypes.set(column.name, type).set(storedColumn(column), type);
  }
  let csv: FixtureCsv | undefined;
  try {
    if (/\.sql$/i.test(file)) {
      checkTextSize(files.size(file), file);
      await loadQuery(connection, table, file, await readAll(fixtureText(files, file)), declaredTypes);
      return [];
    }
    csv = await FixtureCsv.open(files, file);
    const read = await readFixtureTable(
      csv,
      new FixtureReaders(readers),
      node.columns.map(storedColumn),
      declaredTypes,
    );
    await connection.query(read.table.createSql(table));
    await read.table.copyInto(connection, table);
    return read.notices;
  } catch (error) {
    if (!(error instanceof SqlError)) throw error;
    const row = /, line (\d+)/.exec(error.fields.context ?? "")?.[1];
    throw new UserError(
      `This fixture cannot be loaded: ${error.message}. Correct it, or the column's \`data_type\`.`,
      row && csv ? csv.placeOf(Number(row) + 1) : { file },
      { cause: error },
    );
  }
}
