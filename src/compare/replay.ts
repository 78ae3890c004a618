import { Relation } from "../compile/context/relation.ts";
import type { Invocation } from "../compile/invocation.ts";
import { SqlError } from "../database/errors.ts";
import { qualifiedName, quoteText } from "../database/quoting.ts";
import type { Connection, Database } from "../database/types.ts";
import { spread } from "../project/graph.ts";
import { hasRelation, isEphemeral, type Node, type RelationNode, storedName } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import type { Sides } from "./rows/pairing.ts";

/** These only choose which models get further builds, and what those vary. The builds decide what is noise. */
const CLOCK =
  /\b(?:pg_catalog\.)?(?:(now|(?:transaction|statement|clock)_timestamp)\s*\(\s*\)|(current_(?:timestamp|date|time)|localtimestamp|localtime)\b(?:\s*\(\s*\d\s*\))?)/gi;
const RANDOM = /\b(?:pg_catalog\.)?random\s*\(\s*\)/gi;
const CHANCE =
  /\b(?:now|\w+_timestamp|current_date|current_time|localtime\w*|timeofday|age|\w*rand\w*|\w*uuid\w*\s*\(|nextval|txid_current|tablesample)/i;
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

function pinned(sql: string, moment: Date, random: string): string {
  const clock = `${quoteText(moment.toISOString())}::timestamptz`;
  return sql
    .replace(CLOCK, (_, call, word) => `(${clock}::${CLOCK_TYPES[(call ?? word).toLowerCase()] ?? "timestamptz"})`)
    .replace(RANDOM, random);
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
  ): Promise<string | undefined> {
    const schema = this.newSchema();
    const setUp = [`create schema ${schema}`];
    const tearDown: string[] = [];
    let query = sql;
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
    const first = pinned(sql, this.invocation.startedAt, "(random() * 1e-9)");
    const early = await this.replay(connection, first, sorted(0, "asc"));
    const second = pinned(sql, new Date(), "(1 - 1e-9 - random() * 1e-9)");
    const late = early && (await this.replay(connection, second, sorted(1, "desc")));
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
