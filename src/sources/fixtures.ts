import { SqlError } from "../database/errors.ts";
import { parseSql } from "../database/parser.ts";
import { quoteName } from "../database/quoting.ts";
import type { Connection } from "../database/types.ts";
import { type Problem, UserError } from "../errors.ts";
import { hasCode, type RelationNode } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import { type CsvSource, readCsvTable } from "../run/seeds/csv-table.ts";
import { sqlName } from "../run/warehouse.ts";
import { DeclaredTypes, storedColumn } from "./declared-types.ts";
import { FixtureCsv } from "./fixture-csv.ts";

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

/** Whether a template reads a column by this name in quotes. An alias makes a name, and reads none. */
function quotes(template: string, name: string): boolean {
  const before = template.split(`"${name}"`).slice(0, -1);
  return template.includes(`quote('${name}')`) || before.some((text) => !/\bas$/i.test(text.trimEnd().slice(-3)));
}

/** As in SQL, the letter case of a name counts only where the project quotes it. */
function columnNaming(node: RelationNode, readers: readonly Project[]): (header: string) => string {
  const declared = node.columns.map(storedColumn);
  const isQuoted = (name: string): boolean =>
    readers.some(({ nodes }) => [...nodes.values()].filter(hasCode).some(({ code }) => quotes(code.source, name)));
  return (header) => {
    const lower = header.toLowerCase();
    if (declared.includes(header) || (header !== lower && isQuoted(header))) return header;
    return declared.find((name) => name.toLowerCase() === lower) ?? storedColumn({ name: header, quote: false });
  };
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
  const source: CsvSource = {
    files,
    path: file,
    shown: file,
    delimiter: ",",
    role: "fixture",
    declaredTypes,
    quotesNames: true,
  };
  const rows = new FixtureCsv(source, columnNaming(node, readers));
  try {
    if (/\.sql$/i.test(file)) {
      await loadQuery(connection, table, file, files.text(file), declaredTypes);
      return [];
    }
    const csv = await readCsvTable(source, () => rows.records());
    const misread = csv.surprises.find(({ misreads }) => misreads);
    if (misread) throw new UserError(misread.message, { file, line: rows.lineOf(misread.row) });
    await connection.query(csv.createSql(table));
    await csv.copyInto(connection, table);
    return csv.surprises.map(({ message, row }) => ({ message, location: { file, line: rows.lineOf(row) } }));
  } catch (error) {
    if (!(error instanceof SqlError)) throw error;
    const row = /, line (\d+)/.exec(error.fields.context ?? "")?.[1];
    throw new UserError(
      `This fixture cannot be loaded: ${error.message}. Correct it, or the column's \`data_type\`.`,
      { file, ...(row && { line: rows.lineOf(Number(row) + 1) }) },
      { cause: error },
    );
  }
}
