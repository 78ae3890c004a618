import { SqlError } from "../../database/errors.ts";
import { orRefusal, unlessFatal } from "../../database/refusals.ts";
import type { Database } from "../../database/types.ts";
import { type DataTest, displayName, type RelationNode } from "../../project/nodes.ts";
import type { Finding } from "../../report/model.ts";
import { withSession } from "../../run/session.ts";
import { sqlName } from "../../run/warehouse.ts";
import { bind, Lineage, loadParser, type Parser, type Query, rewrite } from "../../sql/index.ts";
import { quoteName } from "../../sql/quoting.ts";
import { counted } from "../../words.ts";
import { type CompareContext, counterpartOf } from "../context.ts";
import { firstRow } from "../rows/tables.ts";
import { weakeningOf } from "./findings.ts";
import { Thresholds } from "./loosening.ts";
import { QueryComparer } from "./queries.ts";
import { idOf, Tables, tablesIn } from "./tables.ts";
import { readTestQuery } from "./translated.ts";

/** How the rows of a table differ from the base's, in the columns that a test reads. */
interface Turnover {
  readonly gained: number;
  readonly lost: number;
}

async function turnoverOf(database: Database, before: string, now: string, columns: string[]): Promise<Turnover> {
  const rows = (table: string): string => `select row(${columns.map(quoteName)})::text from ${table}`;
  const onlyIn = (one: string, other: string): string =>
    `(select count(*) from (${rows(one)} except all ${rows(other)}) own)`;
  const counts = await orRefusal(
    database.withConnection((connection) =>
      firstRow(connection, `select ${onlyIn(now, before)}, ${onlyIn(before, now)}`),
    ),
  );
  // The base lacks a column that the test reads, so the test is edited too and is judged as that.
  return counts instanceof SqlError ? { gained: 0, lost: 0 } : { gained: Number(counts[0]), lost: Number(counts[1]) };
}

/** The query on some rows of a table. Nothing is known of which, but that another `mark` picks others. */
function onPartOf(parser: Parser, query: Query, table: string, column: string, mark: string): Query {
  const part = parser.query(`select * from ${table} where strpos(${quoteName(column)}::text, '${mark}') > 0`);
  return rewrite(query, (node) =>
    part && node.kind === "table" && idOf(node) === table
      ? { kind: "derived", query: part, lateral: false, alias: node.alias ?? { name: node.name, columns: [] } }
      : node,
  );
}

/** Judges other rows in a test's reference data as an edit to the test: fewer allowed values are stricter, and more are not. */
export async function judgeReferences(
  builds: Pick<CompareContext, "head" | "base" | "renames">,
  test: DataTest,
  sql: string,
  references: readonly RelationNode[],
): Promise<Finding[]> {
  const { database } = builds.head.warehouse;
  const parser = await loadParser();
  const translated = await withSession(database, (session) => session.toPostgres(sql)).catch(unlessFatal);
  const query = readTestQuery(parser, sql, translated);
  const tables = new Tables(database);
  await tables.load([
    ...references.map(({ relation }) => sqlName(relation)),
    ...(query ? tablesIn(query).map(idOf) : []),
  ]);
  const demand = new Thresholds(parser).demandOf(test);
  const inputs =
    query && demand.columns.length === 0 && new Lineage(bind(query, (table) => tables.get(idOf(table)))).ofRows();
  let [was, now] = [query, query];
  const edits: string[] = [];
  for (const node of references) {
    const [table, before] = [sqlName(node.relation), builds.base?.tableOf(counterpartOf(builds, node)?.id ?? "")];
    const all = tables.get(table)?.columns.map(({ name }) => name) ?? [];
    const read = inputs
      ? [...inputs.values, ...inputs.filters].flatMap((one) => (one.table === table ? one.name : []))
      : all;
    if (!before) continue;
    const { gained, lost } = await turnoverOf(database, before, table, read);
    if (gained + lost === 0) continue;
    if (gained > 0) was &&= onPartOf(parser, was, table, all[0] ?? "", "base");
    if (lost > 0) now &&= onPartOf(parser, now, table, all[0] ?? "", "head");
    const moves = [gained > 0 && `gains ${counted(gained, "row")}`, lost > 0 && `loses ${counted(lost, "row")}`];
    edits.push(`\`${displayName(node)}\`, which only tests read, ${moves.filter(Boolean).join(" and ")}`);
  }
  if (edits.length === 0) return [];
  const { finds } = (was && now && (await new QueryComparer(tables, new Map()).compare(was, now, demand))) ?? {};
  return finds === "as much"
    ? []
    : weakeningOf(
        test,
        edits.map((how) => ({ how, isCertain: finds === "less" })),
      );
}
