import { SqlError } from "../database/errors.ts";
import { parseSql } from "../database/parser.ts";
import { quoteName } from "../database/quoting.ts";
import type { Connection } from "../database/types.ts";
import { UserError } from "../errors.ts";
import type { RelationNode } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import { readCsvTable } from "../run/seeds/csv-table.ts";
import { sqlName } from "../run/warehouse.ts";
import { DeclaredTypes, storedColumn } from "./declared-types.ts";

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

/** Makes the table of a source, or of a model that is stood in for, from its fixture. */
export async function loadFixture(connection: Connection, project: Project, node: RelationNode): Promise<void> {
  const [file = "", table, { files }] = [project.fixtures.get(node.id), sqlName(node.relation), project.root];
  const declared = new DeclaredTypes(connection);
  const declaredTypes = new Map<string, string>();
  for (const column of node.columns) {
    const type = await declared.of(column);
    if (type) declaredTypes.set(column.name, type).set(storedColumn(column), type);
  }
  try {
    if (/\.sql$/i.test(file)) return await loadQuery(connection, table, file, files.text(file), declaredTypes);
    const csv = await readCsvTable({
      files,
      path: file,
      shown: file,
      delimiter: ",",
      declaredTypes,
      quotesNames: true,
    });
    await connection.query(csv.createSql(table));
    await csv.copyInto(connection, table);
  } catch (error) {
    if (!(error instanceof SqlError)) throw error;
    const row = /, line (\d+)/.exec(error.fields.context ?? "")?.[1];
    throw new UserError(
      `This fixture cannot be loaded: ${error.message}. Correct it, or the column's \`data_type\`.`,
      { file, ...(row && { line: Number(row) + 1 }) },
      { cause: error },
    );
  }
}
