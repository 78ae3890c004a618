import { Relation } from "../compile/context/relation.ts";
import type { Invocation } from "../compile/invocation.ts";
import { SqlError } from "../database/errors.ts";
import { qualifiedName, quoteText } from "../database/quoting.ts";
import type { Connection, Database } from "../database/types.ts";
import { spread } from "../project/graph.ts";
import { hasRelation, isEphemeral, type Node, type RelationNode, storedName } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import type { StoredRelation } from "../run/warehouse.ts";
import type { Sides } from "./rows/pairing.ts";

/** These only choose which models get further builds, and what those vary. The builds decide what is noise. */
const CLOCK =
  /\b(?:pg_catalog\.)?(?:(now|(?:transaction|statement|clock)_timestamp)\s*\(\s*\)|(current_(?:timestamp|date|time)|localtimestamp|localtime)\b(?:\s*\(\s*\d\s*\))?)/gi;
/** What a template's own look at the clock leaves in the SQL. */
const WRITTEN_TIME = /'(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)[\d.:+Z]*'/g;
const RANDOM = /\b(?:pg_catalog\.)?random\s*\(\s*\)/gi;
const CHANCE =
  /\b(?:(?:now|(?:transaction|statement|clock)_timestamp|timeofday|\w*random\w*|normal_rand|\w*uuid\w*|nextval|txid_current)\s*\(|age\s*\([^,()]*\)|current_date|current_time|localtime|tablesample)|\d\d:\d\d:\d\d/i;
const ORDER =
  /\b(?:\w+_agg|xmlagg|any_value|row_number|ntile|lag|lead|(?:first|last|nth)_value|distinct\s+on|limit|offset|fetch|preceding|following)\b/i;
const CLOCK_TYPES: Readonly<Record<string, string>> = {
  current_date: "date",
  current_time: "timetz",
  localtime: "time",
  localtimestamp: "timestamp",
};

export function readsChance(sql: string | undefined): boolean {
  return CHANCE.test(sql ?? "");
}

export function readsOrder(sql: string | undefined): boolean {
  return ORDER.test(sql ?? "");
}

/** What the node's SQL reads, and the ephemeral models on the way there. */
export function inputsOf(project: Project, node: Node): { relations: RelationNode[]; ephemerals: Node[] } {
  const through = (id: string): readonly string[] =>
    isEphemeral(nodeOf(project, id)) ? nodeOf(project, id).parents : [];
  const found = [...spread(node.parents, through).keys()].map((id) => nodeOf(project, id));
  return {
    relations: found.filter(hasRelation).filter((parent) => !isEphemeral(parent)),
    ephemerals: found.filter(isEphemeral),
  };
}

/** What a build finds when it asks for the time or for a random number. */
interface Chance {
  readonly moment: Date;
  readonly random: string;
}

/** The SQL with stand-ins from `schema`, and their definitions. They keep their names, which a column may take. */
function pinned(sql: string, schema: string, { moment, random }: Chance): { query: string; definitions: string[] } {
  const definitions = new Set<string>();
  const standIn = (name: string, type: string, volatility: string, value: string): string => {
    const call = `${qualifiedName(schema, name)}()`;
    definitions.add(
      `create function ${call} returns ${type} ${volatility} language sql as ${quoteText(`select ${value}`)}`,
    );
    return call;
  };
  const clock = (name: string): string => {
    const type = CLOCK_TYPES[name] ?? "timestamptz";
    return standIn(name, type, "stable", `${quoteText(moment.toISOString())}::timestamptz::${type}`);
  };
  const isOfThisRun = (day: string, time: string): boolean => {
    const written = Date.parse(`${day}T${time}Z`);
    return written > performance.timeOrigin - 1000 && written <= Date.now();
  };
  const query = sql
    .replace(WRITTEN_TIME, (text, day, time) => (isOfThisRun(day, time) ? quoteText(moment.toISOString()) : text))
    .replace(CLOCK, (_, call, word) => clock((call ?? word).toLowerCase()))
    .replace(RANDOM, () => standIn("random", "float8", "volatile", random));
  return { query, definitions: [...definitions] };
}

/** Runs a model's compiled SQL again on other inputs, into tables of its own. */
export class Replayer {
  private readonly schemas: string[] = [];

  constructor(private readonly invocation: Invocation) {}

  /** The name of a table with the rows, unless the SQL cannot run so. `inputs` has the query to read for a parent. */
  async replay(
    connection: Connection,
    sql: string,
    inputs: ReadonlyMap<RelationNode, string>,
    chance?: Chance,
  ): Promise<string | undefined> {
    const schema = this.newSchema();
    let { query, definitions } = chance ? pinned(sql, schema, chance) : { query: sql, definitions: [] };
    const setUp = [`create schema ${schema}`, ...definitions];
    const tearDown: string[] = [];
    for (const [index, [{ relation }, rows]] of [...inputs].entries()) {
      // The stand-in keeps the parent's name, by which the SQL may qualify its columns.
      const view = qualifiedName(`${schema}_${index}`, storedName(relation).name);
      setUp.push(`create schema ${schema}_${index}`, `create view ${view} as ${rows}`);
      tearDown.push(`drop schema ${schema}_${index} cascade`);
      const written = Relation.of(this.invocation.database, relation).render();
      const mention = new RegExp(`(?<![\\w"])${written.replace(/[^\w"]/g, "\\$&")}(?![\\w"])`, "g");
      query = query.replace(mention, () => view);
    }
    try {
      await connection.query([...setUp, `create table ${schema}.rows as (\n${query}\n)`, ...tearDown].join(";\n"));
      return `${schema}.rows`;
    } catch (error) {
      if (error instanceof SqlError) return undefined;
      throw error;
    }
  }

  /** The name of a view of the SQL, which stands in for an ephemeral model. */
  async view(connection: Connection, sql: string): Promise<StoredRelation> {
    const schema = this.newSchema();
    await connection.query(`create schema ${schema}; create view ${schema}.rows as (\n${sql}\n)`);
    return { schema, name: "rows" };
  }

  /**
   * Two builds at opposite ends of all that is left to chance: the clock at the run's start and now, `random()` low and
   * high, the inputs in one order and its reverse. `inputs` names each parent's table for the first and the second.
   */
  async controls(
    connection: Connection,
    sql: string,
    inputs: ReadonlyMap<RelationNode, Sides>,
  ): Promise<Sides | undefined> {
    const sorted = (side: 0 | 1, direction: string): Map<RelationNode, string> =>
      new Map(
        [...inputs].map(([parent, tables]) => [
          parent,
          `select * from ${tables[side]} input order by row(input.*)::text ${direction}`,
        ]),
      );
    const first = { moment: this.invocation.startedAt, random: "random() * 1e-9" };
    const early = await this.replay(connection, sql, sorted(0, "asc"), first);
    const second = { moment: new Date(), random: "1 - 1e-9 - random() * 1e-9" };
    const late = early && (await this.replay(connection, sql, sorted(1, "desc"), second));
    return early && late ? [early, late] : undefined;
  }

  /** The name for a schema that goes when the rest does. */
  newSchema(): string {
    const schema = `dbt_gate_work_${this.schemas.length + 1}`;
    this.schemas.push(schema);
    return schema;
  }

  async remove(database: Database): Promise<void> {
    for (const schema of this.schemas)
      await database.withConnection((connection) => connection.query(`drop schema if exists ${schema} cascade`));
  }
}
