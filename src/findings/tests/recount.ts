import type { Database } from "../../database/types.ts";
import {
  type Binding,
  bind,
  conjunctsOf,
  type Expression,
  emit,
  isAggregate,
  isBuiltIn,
  isQuery,
  isRoutine,
  isVolatile,
  Lineage,
  loadParser,
  nodesIn,
  type Parser,
  type Query,
  rewrite,
  type SqlNode,
  type TableRef,
} from "../../sql/index.ts";
import { quoteName } from "../../sql/quoting.ts";
import { firstRow } from "../rows/tables.ts";
import { idOf, Tables, tablesIn } from "./tables.ts";

const CLOCKS =
  "now current_date current_time current_timestamp localtime localtimestamp transaction_timestamp statement_timestamp age".split(
    " ",
  );
const PICKS_BY_ORDER = "row_number ntile lag lead first_value last_value nth_value any_value".split(" ");

const draws = (node: SqlNode): boolean => nodesIn(node).some(isVolatile);
const isCoinToss = (node: Expression): boolean => draws(node) && !nodesIn(node).some(({ kind }) => kind === "column");

/** Whether it keeps some rows by no rule of its own: a `limit` with no order, or with a random one. */
const takesAny = ({ limit, orderBy }: Query): boolean =>
  limit !== undefined && orderBy.every(({ expression }) => draws(expression));

function meetsChance(node: SqlNode): boolean {
  if (isQuery(node)) return !!(node.limit ?? node.offset) || (node.kind === "select" && node.distinctOn.length > 0);
  if (node.kind === "table") return node.sample !== undefined;
  return node.kind === "call" && (isVolatile(node) || [...CLOCKS, ...PICKS_BY_ORDER].includes(node.name));
}

/** The query over all rows, where it looks at a sample of them. */
function unsampled(query: Query): Query {
  return rewrite(query, (node) => {
    if (node.kind === "table") return { ...node, sample: undefined };
    if (node.kind !== "select" || node.from.length === 0) return node;
    const operands = conjunctsOf(node.where).filter((condition) => !isCoinToss(condition));
    const where: Expression | undefined = operands.length > 1 ? { kind: "and", operands } : operands[0];
    return { ...node, where, ...(takesAny(node) && { limit: undefined, orderBy: [] }) };
  });
}

/** Compares the two sides of a test whose result is partly chance, in ways that leave chance no say. */
export class Recount {
  private constructor(
    private readonly parser: Parser,
    private readonly database: Database,
    private readonly baseTables: ReadonlyMap<string, string>,
    private readonly isolated: boolean,
  ) {}

  /** `baseTables` has the base's own version of the head's tables. Unless it is `isolated`, it shares the others. */
  static async load(database: Database, baseTables: ReadonlyMap<string, string>, isolated: boolean): Promise<Recount> {
    return new Recount(await loadParser(), database, baseTables, isolated);
  }

  /** Whether the head's rows are worse than the base's. Nothing when only the two runs can tell. */
  async isWorse(sql: string, countsRows: boolean): Promise<boolean | undefined> {
    const query = this.parser.query(sql);
    if (!query || !nodesIn(query).some(meetsChance)) return undefined;
    const tables = new Tables(this.database);
    await tables.load(tablesIn(query).map(idOf));
    const binding = bind(query, (table) => tables.get(idOf(table)));
    if (binding.unresolved.length > 0 || !nodesIn(query).every((node) => this.isOnBothSides(node, binding)))
      return undefined;
    if (await this.readsTheSame(binding, !countsRows)) return false;
    const whole = unsampled(query);
    // What a query makes of a sample, such as `having count(*) > 5`, it may not make of all rows.
    const combinesRows = nodesIn(query).some((node) => isAggregate(node) || (node.kind === "call" && node.over));
    if (!countsRows || combinesRows || draws(whole)) return undefined;
    // One statement has one clock.
    return this.holds(
      [whole, this.onBase(whole)].map((side) => `(select count(*) from (${emit(side)}) failing)`).join(" > "),
    );
  }

  private async holds(condition: string): Promise<boolean> {
    const [answer] = await this.database.withConnection((connection) => firstRow(connection, `select ${condition}`));
    return answer === "t";
  }

  /** Whether the base's version of it can be read now. That of a function or of the catalog cannot. */
  private isOnBothSides(node: SqlNode, binding: Binding): boolean {
    if (node.kind === "call") return isBuiltIn(node) || isRoutine(node);
    if (node.kind !== "table" || binding.rangeOf(node)?.cte) return node.kind !== "opaque";
    const isCatalog = node.schema === "information_schema" || (node.schema ?? node.name).startsWith("pg_");
    return this.baseTables.has(idOf(node)) || !(this.isolated || isCatalog);
  }

  /** Whether the columns that decide the test's result hold the same rows on both sides. */
  private readsTheSame(binding: Binding, readsOutputs: boolean): Promise<boolean> {
    const ids = new Set(tablesIn(binding.query).flatMap((table) => binding.rangeOf(table)?.table?.id ?? []));
    const lineage = new Lineage(binding);
    const outputs = readsOutputs ? binding.output.columns.map((column) => lineage.ofColumn(column)) : [];
    const read = [lineage.ofRows(), ...outputs].flatMap(({ values, filters }) => [...values, ...filters]);
    const comparisons = [...ids].flatMap((id) => {
      const columns = new Set(read.filter(({ table }) => table === id).map(({ name }) => quoteName(name)));
      const digest = (table: string): string =>
        `(select row(count(*), sum(hashtextextended(row(${[...columns]})::text collate "C", 0)))::text from ${table})`;
      const other = this.baseTables.get(id);
      return other === undefined ? [] : `${digest(id)} = ${digest(other)}`;
    });
    return this.holds(["true", ...comparisons].join(" and "));
  }

  private onBase(query: Query): Query {
    const binding = bind(query, () => undefined);
    const moved = (table: TableRef): SqlNode => {
      const name = binding.rangeOf(table)?.cte ? undefined : this.baseTables.get(idOf(table));
      const [own] = name === undefined ? [] : tablesIn(this.parser.query(`table ${name}`) ?? query);
      return own ? { ...own, alias: table.alias ?? { name: table.name, columns: [] } } : table;
    };
    return rewrite(query, (node, original) => (original.kind === "table" ? moved(original) : node));
  }
}
