import { isGiven } from "../../lineage/bound-project.ts";
import type { ColumnInputs, Inputs } from "../../lineage/columns.ts";
import { nodeOf } from "../../project/project.ts";
import type { Finding } from "../../report/model.ts";
import { isMovement } from "../../report/movements.ts";
import type { BoundSides } from "../columns.ts";
import type { Versions } from "./breaks.ts";
import { digestOf } from "./digest.ts";
import type { EditDigests, NodeEdit } from "./edit-digests.ts";

/** Digests of edits, sorted. */
export type Causes = readonly string[];

/** More than this many become one, so that a long chain of edited models costs no more than its length. */
const MOST_CAUSES = 24;
const DATA = "data:";

function united(...lists: readonly Causes[]): Causes {
  const all = [...new Set(lists.flat())].sort();
  return all.length > MOST_CAUSES ? [digestOf(all)] : all;
}

/** Edited rows only explain a movement. Where code moves it too, that is what is accepted. */
export function inCode(causes: Causes): Causes {
  const code = causes.filter((cause) => !cause.startsWith(DATA));
  return code.length > 0 ? code : causes;
}

/** The edits that reach a node's rows, and those that reach only some columns. */
class Flow {
  constructor(
    readonly rows: Causes = [],
    readonly columns: ReadonlyMap<string, Causes> = new Map(),
  ) {}

  get all(): Causes {
    return united(this.rows, ...this.columns.values());
  }

  with({ rows, columns }: NodeEdit): Flow {
    const own = [...columns].map(([name, digest]) => [name, united(this.columns.get(name) ?? [], [digest])] as const);
    return new Flow(united(this.rows, rows), new Map([...this.columns, ...own]));
  }

  causesOf({ kind, column, former_column }: Finding): Causes {
    if (column === undefined) return kind === "row-count" && this.rows.length > 0 ? this.rows : this.all;
    const own = united(...[column, former_column].map((name) => this.columns.get(name ?? "") ?? []));
    // Which columns there are does not depend on the rows.
    return kind.startsWith("column-") && own.length > 0 ? own : united(this.rows, own);
  }
}

function throughQuery(inputs: ColumnInputs, id: string, flows: ReadonlyMap<string, Flow>, parents: Flow[]): Flow {
  const reaching = ({ values, filters, isResolved }: Inputs): Causes =>
    isResolved
      ? united(...[...values, ...filters].map(({ table, name }) => flows.get(table)?.columns.get(name) ?? []))
      : united(...parents.map(({ all }) => all));
  // A column that is gone has no lineage, and went with the column of that name above.
  const columns = new Map(parents.flatMap((parent) => [...parent.columns]));
  const kept = new Set(
    inputs.bound.project.buildGraph.parentsOf(id).flatMap((one) => inputs.columnsOf(one).map(({ name }) => name)),
  );
  for (const name of kept) columns.delete(name);
  for (const column of inputs.columnsOf(id)) {
    const causes = reaching(inputs.ofColumn(column));
    if (causes.length > 0) columns.set(column.name, causes);
    else columns.delete(column.name);
  }
  return new Flow(united(reaching(inputs.ofRows(id)), ...parents.map(({ rows }) => rows)), columns);
}

export interface CauseRequest {
  readonly versions: Versions;
  readonly sides: BoundSides | undefined;
  readonly digests: EditDigests;
  /** The findings whose causes are wanted, by node. */
  readonly findings: ReadonlyMap<string, readonly Finding[]>;
  /** The nodes whose two outputs were compared. */
  readonly compared: ReadonlySet<string>;
}

/** Follows each edit down the columns' lineage, to the findings that it leads to. */
export async function traceCauses(request: CauseRequest): Promise<Map<Finding, Causes>> {
  const { versions, sides, digests, findings, compared } = request;
  const { head, affected } = versions;
  const due = head.buildGraph.withAncestors(findings.keys());
  const [flows, causes] = [new Map<string, Flow>(), new Map<Finding, Causes>()];
  for (const id of head.buildGraph.sorted().filter((one) => due.has(one) && affected.has(one))) {
    const parents = head.buildGraph.parentsOf(id).flatMap((parent) => flows.get(parent) ?? []);
    const isTraced = sides && !isGiven(nodeOf(head, id)) && parents.some(({ columns }) => columns.size > 0);
    const arriving = isTraced
      ? throughQuery(sides.head, id, flows, parents)
      : new Flow(united(...parents.map(({ all }) => all)));
    const edit = await digests.inParts(id);
    const own = findings.get(id) ?? [];
    const isData =
      isGiven(nodeOf(head, id)) && !own.some(({ level, kind }) => level === "warn" && kind !== "incremental-drift");
    const flow = arriving.with(isData ? { ...edit, rows: edit.rows.map((digest) => DATA + digest) } : edit);
    for (const finding of own) causes.set(finding, (finding.starts_at ? arriving : flow).causesOf(finding));
    // An edit that moves nothing where it is made is the cause of nothing below.
    const isIdle = compared.has(id) && !own.some((finding) => isMovement(finding) && !finding.starts_at);
    flows.set(id, isIdle ? arriving : flow);
  }
  return causes;
}
