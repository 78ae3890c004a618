import type { SqlError } from "../../database/errors.ts";
import { QUERY_CANCELED } from "../../database/session/faults.ts";
import { isEphemeral } from "../../project/nodes.ts";
import { nodesIn } from "../../sql/index.ts";
import type { Constraints } from "../constraints/constraints.ts";
import type { NodeFacts } from "../facts/collect.ts";
import { factsOf } from "../facts/fact.ts";
import type { Language } from "../language.ts";
import { viewSql } from "../queries/parsed-node.ts";
import type { SandboxSettings } from "../queries/sandbox.ts";
import type { Repairs, RowMaker } from "../rows/generator.ts";
import { areSameRows, type Rows } from "../rows/sql.ts";
import { kindOf, type Schema } from "../schema/schema.ts";
import { connected, type SourceColumn, type SourceTable } from "../schema/tables.ts";
import { candidateRepairs, emptied, withoutRepeats } from "./shapes.ts";
import { type Attempt, Stage, type StagedModel } from "./stage.ts";

const DATA_ERROR = /^2[12]/;
const SEVERAL_ROWS = "21000";
/** The SQL may have cut a value before it failed on it. */
const TELLING_LENGTH = 7;
const DIVISION_BY_ZERO = "22012";
/** Fewer joins do not multiply generated rows by enough to matter. */
const MANY_JOINS = 3;
/** More than joins give on generated rows, unless the repeats of their keys multiply. */
const FLOOD = 2000;
const MOST = {
  /** The sets of columns that are tried for one error: those that its message shows, all, and those that bear on it. */
  named: 10,
  suspects: 25,
  causes: 4,
  /** The errors of one model, and the runs for all models. */
  errors: 20,
  attempts: 1500,
  /** The time for all searches, as each run of a slow model may take seconds. */
  milliseconds: 60_000,
} as const;

export interface RepairRequest {
  readonly schema: Schema;
  readonly constraints: Constraints;
  /** The tables that get generated rows. */
  readonly tables: readonly SourceTable[];
  /** Each after its parents. */
  readonly nodes: readonly NodeFacts[];
  /** The ids of the nodes that the run builds. */
  readonly needed: ReadonlySet<string>;
  readonly makeRows: RowMaker;
  readonly clock: Date;
}

interface Model extends StagedModel {
  /** The generated columns behind each of its operations that can fail on a value, and then each that it reads. */
  readonly suspects: readonly (readonly SourceColumn[])[];
  /** The generated columns that its joins match alone. */
  readonly joinKeys: readonly SourceColumn[];
  readonly hasManyJoins: boolean;
  /** The generated columns by which its scalar subqueries pick their one row. */
  readonly selectors: readonly SourceColumn[];
  readonly isAtRisk: boolean;
}

/** The base's models that can fail on generated values or their repeats, after all that they read. */
function modelsToStage(language: Language, { schema, tables, nodes, needed }: RepairRequest): Model[] {
  const generated = new Set(tables);
  const own = (columns: readonly SourceColumn[]): SourceColumn[] => columns.filter(({ table }) => generated.has(table));
  const names = new Set(tables.map(({ name }) => name));
  const built = nodes.filter(({ parsed }) => parsed.onBase && needed.has(parsed.node.id) && parsed.relation);
  const translated = language.warehouse?.translated(schema, built);
  const models = new Map<string, Model>();
  for (const node of built) {
    const { relation, queries, sql: written } = node.parsed;
    const [query] = queries;
    const sql = translated ? translated.get(node) : written;
    if (!relation || !query || sql === undefined || isEphemeral(node.parsed.node)) continue;
    const inputs = language.inputsOf(query);
    const casts = factsOf(node.facts, "cast").map(({ columns }) =>
      columns.filter((one) => kindOf(schema, one) === "text"),
    );
    const hazards = [...node.hazards, ...casts].map(own).filter(({ length }) => length > 0);
    const hasManyJoins = nodesIn(query).filter(({ kind }) => kind === "join").length >= MANY_JOINS;
    const narrowed = factsOf(node.facts, "narrowed");
    const joinKeys = own([...new Set(narrowed.flatMap(({ columns }) => (columns.length === 1 ? columns : [])))]);
    const selectors = own(node.selectors);
    // A warehouse's functions convert their arguments in more ways than the facts know, mostly next to the sources.
    const isAtRisk =
      hazards.length + selectors.length > 0 ||
      (hasManyJoins && joinKeys.length > 0) ||
      (translated !== undefined && inputs.some((name) => names.has(name)));
    const suspects = [...hazards, ...own(node.reads).map((column) => [column])];
    const staged = { relation, sql: viewSql(node.parsed.node, sql), inputs };
    models.set(relation, { ...staged, suspects, joinKeys, hasManyJoins, selectors, isAtRisk });
  }
  // The order is that of the SQL, which may read a model's table as a source or by its name.
  const [seen, staged] = [new Set<string>(), [] as Model[]];
  const visit = (name: string): void => {
    const model = seen.has(name) ? undefined : models.get(name);
    if (!model) return;
    seen.add(name);
    for (const input of model.inputs) visit(input);
    staged.push(model);
  };
  for (const { relation, isAtRisk } of models.values()) if (isAtRisk) visit(relation);
  return staged;
}

/** Looks for values on which the models run. */
class Search {
  repairs: Repairs = new Map();
  /** The models that run, each after its inputs. */
  private readonly sound: Model[] = [];
  /** The rows that each table has on the stage now. */
  private readonly staged: Map<SourceTable, Rows>;
  private attempts = 0;
  private readonly deadline = performance.now() + MOST.milliseconds;

  constructor(
    private readonly stage: Stage,
    private readonly request: RepairRequest,
    private readonly rows: ReadonlyMap<SourceTable, Rows>,
  ) {
    this.staged = new Map(rows);
  }

  private get isSpent(): boolean {
    return this.attempts > MOST.attempts || performance.now() > this.deadline;
  }

  async add(model: Model): Promise<void> {
    let error = await this.stage.addModel(model);
    for (let count = 0; error && DATA_ERROR.test(error.fields.code) && count < MOST.errors; count++) {
      const mending = error.fields.code === SEVERAL_ROWS ? this.single(model, error) : this.mend(model, error);
      if (!(await mending)) return;
      error = await this.stage.keep(Stage.refill(new Map(), [model]));
    }
    if (await this.thin(model, error)) error = await this.stage.keep(Stage.refill(new Map(), [model]));
    if (!error) this.sound.push(model);
  }

  /**
   * Takes the repeats out of the model's join keys where they multiply its rows into a flood, and if that is not enough,
   * out of those of the models above it. Gives whether it did.
   */
  private async thin(model: Model, error: SqlError | undefined): Promise<boolean> {
    const isSlow = error?.fields.code === QUERY_CANCELED;
    if (!model.hasManyJoins || !(isSlow || (await this.stage.isCut(model)))) return false;
    const above = this.above(model);
    const keysOf = (models: readonly Model[]): SourceColumn[] =>
      [...new Set(models.flatMap(({ joinKeys }) => joinKeys))].filter((column) => !this.repairs.has(column));
    const [own, all] = [keysOf([model]), keysOf([model, ...this.sound.filter(({ relation }) => above.has(relation))])];
    if (all.length === 0) return false;
    let [best, rows]: [Repairs | undefined, number] = [
      undefined,
      isSlow ? Infinity : await this.stage.count("", model),
    ];
    for (const keys of own.length > 0 && own.length < all.length ? [own, all] : [all]) {
      if (rows <= FLOOD || this.isSpent) break;
      const candidate = withoutRepeats(keys);
      const { tables, below } = this.changedBy(candidate, (name) => above.has(name));
      const left = await this.stage.count(Stage.refill(tables, below), model);
      if (left < rows / 2) [best, rows] = [candidate, left];
    }
    return best !== undefined && this.adopt(best);
  }

  /** Takes the repeats out of the fewest columns that leave each scalar subquery one row. Gives whether it could. */
  private async single(model: Model, { message }: SqlError): Promise<boolean> {
    const cures = async (columns: readonly SourceColumn[]): Promise<boolean> =>
      columns.length > 0 && (await this.attempt(model, withoutRepeats(columns))).error !== message;
    let needed = model.selectors.filter((column) => !this.repairs.has(column));
    if (!(await cures(needed))) return false;
    for (const column of needed.slice(0, MOST.suspects)) {
      if (this.isSpent) break;
      const others = needed.filter((other) => other !== column);
      if (await cures(others)) needed = others;
    }
    return this.adopt(withoutRepeats(needed));
  }

  /** Gets the model past this error, and keeps the others running. Gives whether it could. */
  private async mend(model: Model, error: SqlError): Promise<boolean> {
    const { schema, clock } = this.request;
    // Values that a filter drops get past the error too, as NULL does, but leave less to check.
    const [idle, empty]: [Repairs[], Repairs[]] = [[], []];
    let isCured = false;
    for (const columns of this.suspectsOf(model, error)) {
      // With the columns at fault empty, the model ends as it would with sound values in them.
      const { error: goal } = await this.attempt(model, emptied(columns));
      if (this.isSpent) break;
      // Beside a column that ends the error, one that alters it has only put another row first.
      if (goal === error.message || (isCured && goal !== undefined)) continue;
      isCured ||= goal === undefined;
      for (const candidate of candidateRepairs(columns, schema, clock)) {
        if (this.isSpent) break;
        const { error: left, hasRows } = await this.attempt(model, candidate);
        if (left !== goal) continue;
        if (!hasRows && goal === undefined) idle.push(candidate);
        else if (await this.adopt(candidate)) return true;
      }
      // A divisor of NULL would leave nothing to check.
      if (error.fields.code !== DIVISION_BY_ZERO) empty.push(emptied(columns));
      if (empty.length === MOST.causes) break;
    }
    for (const candidate of [...idle, ...empty]) if (!this.isSpent && (await this.adopt(candidate))) return true;
    return false;
  }

  /** Those come first that hold a value which the message has. */
  private suspectsOf({ suspects }: Model, { message }: SqlError): (readonly SourceColumn[])[] {
    const isNamed = (column: SourceColumn): boolean => {
      const place = column.table.columns.indexOf(column);
      const shows = (cell: string): boolean => message.includes(cell.slice(0, TELLING_LENGTH));
      return (this.rows.get(column.table) ?? []).some(({ [place]: cell }) => cell && shows(cell));
    };
    const distinct = [...new Map(suspects.map((set) => [set.map(({ label }) => label).join(), set])).values()];
    const named = distinct.filter((columns) => columns.some(isNamed));
    // Two columns can fail with the same message, and emptying one then shows nothing.
    const together = named.length > 1 ? [[...new Set(named.flat().filter(isNamed))]] : [];
    return [...new Set([...named.slice(0, MOST.named), ...together, ...distinct])].slice(0, MOST.suspects);
  }

  /** The SQL names of all that the model's rows come from. */
  private above(model: Model): Set<string> {
    const above = new Set(model.inputs);
    for (const { relation, inputs } of this.sound.toReversed())
      if (above.has(relation)) for (const name of inputs) above.add(name);
    return above;
  }

  private attempt(model: Model, candidate: Repairs): Promise<Attempt> {
    this.attempts++;
    const above = this.above(model);
    const { tables, below } = this.changedBy(candidate, (name) => above.has(name));
    return this.stage.attempt(Stage.refill(tables, [...below, model]), model);
  }

  private async adopt(candidate: Repairs): Promise<boolean> {
    const { tables, below } = this.changedBy(candidate);
    if (await this.stage.keep(Stage.refill(tables, below))) return false;
    this.repairs = new Map([...this.repairs, ...candidate]);
    for (const [table, rows] of tables) this.staged.set(table, rows);
    return true;
  }

  /** The tables that get other rows, and the models that read them. `matters` narrows both, by SQL name. */
  private changedBy(
    candidate: Repairs,
    matters: (name: string) => boolean = () => true,
  ): { tables: Map<SourceTable, Rows>; below: Model[] } {
    const { constraints, makeRows } = this.request;
    // A column may take its values from those that it is joined to, which can be in hundreds of tables.
    const columns = [...candidate.keys()].flatMap((one) => connected(one, (next) => constraints.of(next).links.joined));
    const joined = [...new Set(columns.map(({ table }) => table))].filter(
      (table) => this.staged.has(table) && matters(table.name),
    );
    const tables = makeRows(joined, new Map([...this.repairs, ...candidate]));
    for (const [table, rows] of tables) if (areSameRows(rows, this.staged.get(table))) tables.delete(table);
    const stale = new Set([...tables.keys()].map(({ name }) => name));
    for (const { relation, inputs } of this.sound) if (inputs.some((name) => stale.has(name))) stale.add(relation);
    return { tables, below: this.sound.filter(({ relation }) => stale.has(relation) && matters(relation)) };
  }
}

/**
 * The rows of the tables. The base's SQL runs on real data, so a value that makes it fail is unlike the real ones, and
 * its column gets others. What only the head fails on stays, as that may be the change's fault.
 */
export async function repairedRows(settings: SandboxSettings, request: RepairRequest): Promise<Map<SourceTable, Rows>> {
  const { schema, tables, makeRows } = request;
  const rows = makeRows(tables, new Map());
  const models = modelsToStage(settings.language, request);
  if (models.length === 0) return rows;
  const { repairs } = await Stage.with(settings, async (stage) => {
    const read = new Set(models.flatMap(({ inputs }) => inputs));
    for (const table of schema.tables) if (read.has(table.name)) await stage.addTable(schema, table, rows.get(table));
    for (const sql of settings.language.warehouse?.routinesFor(models.map(({ sql }) => sql)) ?? [])
      await stage.keep(sql);
    const search = new Search(stage, request, rows);
    for (const model of models) await search.add(model);
    return search;
  });
  return repairs.size > 0 ? makeRows(tables, repairs) : rows;
}
