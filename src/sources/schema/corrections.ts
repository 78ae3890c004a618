import { isEphemeral } from "../../project/nodes.ts";
import type { NodeFacts } from "../facts/collect.ts";
import type { Fact } from "../facts/fact.ts";
import type { Kind } from "../kinds.ts";
import { feedersAmong } from "../queries/feeders.ts";
import { viewSql } from "../queries/parsed-node.ts";
import { Sandbox, type SandboxSettings } from "../queries/sandbox.ts";
import { kindOf, type Schema } from "./schema.ts";
import { columnsIn, isInferred, type SourceColumn } from "./tables.ts";
import { isNeededOnBase, typeGroupsOf } from "./types.ts";

const MOST_ATTEMPTS = 60;
const ALTERNATIVES: readonly Kind[] = [
  "numeric",
  "integer",
  "timestamp",
  "date",
  "text",
  "boolean",
  "jsonb",
  "json",
  "interval",
];
const TYPE_ERRORS = ["42883", "42804", "42846", "42725", "42P18", "22P02", "22007"];

/** An error that Postgres raised with no rows in any table. */
export interface Refusal {
  readonly code: string;
  readonly at: number | undefined;
  /** The columns whose inferred types may be the cause. */
  readonly suspects: readonly SourceColumn[];
}

export interface CheckedSchema {
  readonly schema: Schema;
  /** By node id. */
  readonly refusals: ReadonlyMap<string, Refusal>;
}

async function refusalOf(sandbox: Sandbox, { parsed, suspects, reads }: NodeFacts): Promise<Refusal | undefined> {
  const { node, sql, relation } = parsed;
  if (sql === undefined) return undefined;
  const refused = await sandbox.tryView(isEphemeral(node) ? undefined : relation, viewSql(node, sql));
  if (!refused) return undefined;
  const { at, error } = refused;
  const { code } = error.fields;
  const [, missing, types] = /^function (?:\w+\.)?(\w+)\((.*)\)/.exec(error.message) ?? [];
  const count = types ? types.split(",").length : 0;
  const isOfType = TYPE_ERRORS.includes(code) && (missing === undefined || (await sandbox.hasFunction(missing, count)));
  if (!isOfType) return { code, at, suspects: [] };
  const here = suspects.filter(({ places }) => at !== undefined && places.includes(at));
  const involved = here.length > 0 ? here.flatMap(({ columns }) => columns) : reads;
  return { code, at, suspects: [...new Set(involved)].filter(isInferred) };
}

function check(settings: SandboxSettings, schema: Schema, nodes: readonly NodeFacts[]): Promise<CheckedSchema> {
  const read = new Set(nodes.flatMap(({ parsed }) => parsed.queries.flatMap(settings.language.inputsOf)));
  const tables = schema.tables.filter(({ name }) => read.has(name));
  return Sandbox.with(settings, { ...schema, tables }, async (sandbox) => {
    const refusals = new Map<string, Refusal>();
    for (const node of nodes) {
      const refusal = await refusalOf(sandbox, node);
      if (refusal) refusals.set(node.parsed.node.id, refusal);
    }
    return { schema, refusals };
  });
}

function retyped(schema: Schema, columns: readonly SourceColumn[], kind: Kind): Schema {
  return { ...schema, inferred: new Map([...schema.inferred, ...columns.map((column) => [column, kind] as const)]) };
}

export interface CorrectionRequest {
  readonly schema: Schema;
  readonly facts: readonly Fact[];
  /** The head's nodes that are to run, each after its parents. */
  readonly nodes: readonly NodeFacts[];
  /** The ids of those that the change edits. They get no other type than the base needs. */
  readonly changed: ReadonlySet<string>;
}

/** Lets Postgres judge the inferred types, and tries others where it refuses one. */
export async function correctTypes(settings: SandboxSettings, request: CorrectionRequest): Promise<CheckedSchema> {
  const { facts, nodes, changed } = request;
  let best = await check(settings, request.schema, nodes);
  if (best.refusals.size === 0) return best;
  const groups = typeGroupsOf(columnsIn(request.schema.tables), facts);
  let attempts = 0;
  const isNoWorse = ({ refusals }: CheckedSchema): boolean => [...refusals.keys()].every((id) => best.refusals.has(id));

  /** A schema with another type for the column, which gets the last of `upToIt` past its refusal. */
  async function mended(id: string, column: SourceColumn, upToIt: NodeFacts[]): Promise<CheckedSchema | undefined> {
    for (const kind of ALTERNATIVES.filter((other) => other !== kindOf(best.schema, column))) {
      if (attempts++ >= MOST_ATTEMPTS) break;
      const schema = retyped(best.schema, groups.get(column)?.columns.filter(isInferred) ?? [], kind);
      const early = await check(settings, schema, upToIt);
      const left = early.refusals.get(id);
      const persists = left && (left.suspects.includes(column) || left.at === best.refusals.get(id)?.at);
      if (persists || !isNoWorse(early)) continue;
      const whole = await check(settings, schema, nodes);
      if (isNoWorse(whole)) return whole;
    }
    return undefined;
  }

  const feeding = feedersAmong(nodes, settings.language.inputsOf);
  for (const node of nodes) {
    const { id } = node.parsed.node;
    const tried = new Set<SourceColumn>();
    const mayTry = (column: SourceColumn): boolean => {
      const group = groups.get(column);
      return group !== undefined && !tried.has(column) && !(changed.has(id) && isNeededOnBase(group));
    };
    const next = (): SourceColumn | undefined => best.refusals.get(id)?.suspects.find(mayTry);
    for (let column = next(); column; column = next()) {
      tried.add(column);
      best = (await mended(id, column, feeding(node))) ?? best;
    }
  }
  return best;
}
