import { SqlError } from "../../database/errors.ts";
import { orRefusal } from "../../database/refusals.ts";
import type { Connection } from "../../database/types.ts";
import { repr, str } from "../../jinja/index.ts";
import { type ColumnInputs, keyOf, type NodeColumn } from "../../lineage/columns.ts";
import { displayName, hasRelation, isEphemeral, isView, type Model, type Node } from "../../project/nodes.ts";
import { nodeOf, type Project } from "../../project/project.ts";
import type { Finding } from "../../report/model.ts";
import type { ColumnProfile, Profile } from "../../report/release-model.ts";
import { typeNameIn } from "../../run/translation/type-names.ts";
import { sqlName } from "../../run/warehouse.ts";
import { counted } from "../../words.ts";
import { type CompareContext, settingsFor, withScratch } from "../context.ts";
import { declaredKeys } from "../keys.ts";
import { quoted, rowsOf } from "../phrases.ts";
import { isNamedLikeKey } from "../rows/keys.ts";
import { describeTable, firstRow, narrowed, type Table } from "../rows/tables.ts";
import { asText, copied, grainOf, type Measured, measureColumns, repeatsOf } from "./column-profiles.ts";
import { type Copy, copyOf, groupedBy } from "./parent-keys.ts";
import { type Observed, suggestTests } from "./suggested-tests.ts";

const VALUES_SHOWN = 3;
/** How many models up a key is looked for. */
const FARTHEST_REFERENCE = 4;

/** A built model, and its new columns. All of a new model's are. */
export interface Novelty {
  readonly model: Model;
  readonly columns: ReadonlySet<string> | "all";
}

/** A key of a table above, under the names that the model gives its columns. */
interface ParentKey {
  readonly parent: Node;
  readonly columns: readonly string[];
  readonly copies: readonly Copy[];
}

function referenceTo(node: Node): string {
  if (node.kind === "source") return `source(${repr(node.sourceName)}, ${repr(node.name)})`;
  const version =
    node.kind === "model" && node.version != null && str(node.version) !== str(node.latestVersion ?? null);
  return `ref(${repr(node.name)}${version ? `, v=${repr(node.version ?? null)}` : ""})`;
}

/** Looks at what has no earlier self to be compared with. A model comes after those that it reads. */
export class Profiler {
  readonly profiles: Profile[] = [];
  readonly findings: Finding[] = [];
  /** Each new column that is all NULL, with the finding where that starts. */
  private readonly blank = new Map<string, Finding>();
  private readonly project: Project;

  constructor(
    private readonly context: CompareContext,
    private readonly inputs: ColumnInputs,
    /** The nodes below generated rows. */
    private readonly onGeneratedRows: ReadonlySet<string>,
  ) {
    this.project = context.head.compiler.project;
  }

  /** A view that cannot be read has a finding of its own. */
  async add(novelty: Novelty): Promise<void> {
    const { database } = this.context.head.warehouse;
    const refusal = await orRefusal(withScratch(database, (connection) => this.read(connection, novelty)));
    if (refusal instanceof SqlError)
      this.context.notice({
        message: `\`${displayName(novelty.model)}\` has no profile, as its rows could not be read.`,
      });
  }

  private async read(connection: Connection, { model, columns: names }: Novelty): Promise<void> {
    const built = await describeTable(connection, sqlName(model.relation));
    const wanted = narrowed(built, (name) => names === "all" || names.has(name));
    if (wanted.columns.length === 0) return;
    const table = isView(model) ? await copied(connection, wanted) : wanted;
    const { rows, columns } = await measureColumns(connection, table, this.context.showsValues);
    const { ignoredColumns } = settingsFor(this.context, model);
    for (const { name, nulls } of columns)
      if (rows > 0 && nulls === rows && !ignoredColumns.has(name.toLowerCase()))
        await this.tellBlank(connection, model, name, rows);
    const grain =
      names === "all" && rows > 1 ? await this.checkGrain(connection, model, table, columns, rows) : undefined;
    const isGenerated = this.onGeneratedRows.has(model.id);
    const references = await this.referencesOf(connection, model, columns, grain);
    const isOwn = model.package === this.project.root.name;
    const observed = { rows, columns, grain, references, hasRealValues: !isGenerated };
    this.profiles.push({
      node: model.id,
      is_new_model: names === "all",
      rows,
      grain,
      columns: columns.map((column) => this.shown(column)),
      suggested_tests: isOwn ? suggestTests(this.project, model, observed) : undefined,
      ...(isGenerated && { on_generated_rows: true }),
    });
  }

  private shown({ column, values, ...profile }: Measured): ColumnProfile {
    const commonest = values.filter(({ rows }) => rows > 1).slice(0, VALUES_SHOWN);
    const type = typeNameIn(this.context.head.warehouse.database, column);
    return { ...profile, type, ...(commonest.length > 0 && { commonest }) };
  }

  /** The stored columns that a column's values come from. */
  private storedInputs(start: NodeColumn): NodeColumn[] {
    const [pending, stored] = [new Map([[keyOf(start), start]]), new Map<string, NodeColumn>()];
    for (const column of pending.values())
      for (const input of this.inputs.ofColumn(column).values)
        (isEphemeral(nodeOf(this.project, input.table)) ? pending : stored).set(keyOf(input), input);
    return [...stored.values()];
  }

  private tableOf(id: string): string {
    const node = nodeOf(this.project, id);
    return hasRelation(node) ? sqlName(node.relation) : "";
  }

  /** It warns only where the model's own SQL is the cause, and not the rows that it was given. */
  private async tellBlank(connection: Connection, model: Model, name: string, rows: number): Promise<void> {
    const column = { table: model.id, name };
    const inputs = this.storedInputs(column);
    const above = inputs.map((input) => this.blank.get(keyOf(input))).find(Boolean);
    const isConstant = inputs.length === 0 && this.inputs.ofColumn(column).isResolved;
    const blanks = inputs.map(
      (input) => `not exists (select from ${this.tableOf(input.table)} where ${asText(input.name)} is not null)`,
    );
    const [readsBlank] = await firstRow(connection, `select ${["false", ...blanks].join(" or ")}`);
    const excuse =
      (isConstant && " Its SQL reads no column.") ||
      (readsBlank === "t" && " So is a column that it reads.") ||
      (this.onGeneratedRows.has(model.id) && " The generated rows above it may be why.") ||
      "";
    const finding: Finding = {
      kind: "null-rate",
      node: model.id,
      level: above?.level ?? (excuse ? "info" : "warn"),
      message: `The new column \`${name}\` is NULL in all ${counted(rows, "row")}.${above ? "" : excuse}`,
      location: model.location,
      column: name,
      ...(above && { starts_at: above.starts_at ?? above.node }),
    };
    this.blank.set(keyOf(column), finding);
    this.findings.push(finding);
  }

  /** A table's declared keys, or else its first column, if that is named like one. */
  private keysOf(node: Node): string[][] {
    const stored = this.inputs.columnsOf(node.id).map(({ name }) => name);
    const find = (written: string): string[] =>
      stored.filter((name) => name.toLowerCase() === written.replace(/["`]/g, "").toLowerCase()).slice(0, 1);
    const declared = declaredKeys(this.project, node).flatMap((key) => {
      const found = key.flatMap(find);
      return found.length === key.length ? [found] : [];
    });
    const guess = stored.slice(0, 1).filter((name) => isNamedLikeKey({ name }));
    return declared.length > 0 || guess.length === 0 ? declared : [guess];
  }

  /** The keys of the tables above that hold there, and that the model copies whole. */
  private async parentKeys(connection: Connection, model: Model, columns: readonly Measured[]): Promise<ParentKey[]> {
    const copies = columns.flatMap(({ name }) => {
      const copy = copyOf(this.inputs.bound, model.id, name);
      return copy && copy.table !== model.id ? { name, copy } : [];
    });
    const found: ParentKey[] = [];
    for (const id of new Set(copies.map(({ copy }) => copy.table))) {
      const parent = nodeOf(this.project, id);
      for (const key of this.keysOf(parent)) {
        const own = key.flatMap((name) => copies.find(({ copy }) => copy.table === id && copy.name === name) ?? []);
        if (own.length < key.length || (await repeatsOf(connection, this.tableOf(id), [key]))[0] !== 0) continue;
        found.push({ parent, columns: own.map(({ name }) => name), copies: own.map(({ copy }) => copy) });
      }
    }
    return found;
  }

  /** Finds a new model's grain. A join that repeats the first table's rows warns, unless the model has a finer key. */
  private async checkGrain(
    connection: Connection,
    model: Model,
    table: Table,
    columns: readonly Measured[],
    rows: number,
  ): Promise<readonly string[] | undefined> {
    const parents = await this.parentKeys(connection, model, columns);
    const own = declaredKeys(this.project, model).length > 0 ? this.keysOf(model) : [];
    const keys = [...own, ...parents.map((key) => key.columns)];
    const repeats = await repeatsOf(connection, table.sql, keys);
    const lead = parents.find(({ copies }) => copies.every(({ leads, isJoined }) => leads && isJoined));
    const repeated = lead && !repeats.includes(0) && repeats[keys.indexOf(lead.columns)];
    if (repeated) {
      const isGenerated = this.onGeneratedRows.has(model.id);
      const advice = isGenerated ? "The generated rows may be why." : "If that is meant, test the key that it has.";
      this.findings.push({
        kind: "fan-out",
        node: model.id,
        level: isGenerated ? "info" : "warn",
        message: `${quoted(lead.columns)} is unique in \`${displayName(lead.parent)}\`, and a join repeats it in ${rowsOf(repeated, rows)}. ${advice}`,
        location: model.location,
      });
    }
    const grouped = groupedBy(this.inputs.bound, model.id);
    return grainOf(connection, table, columns, [...keys, ...(grouped.length > 0 ? [grouped] : [])]);
  }

  /** An id that has the name of a key in a model above, and only values of that key. */
  private async referencesOf(
    connection: Connection,
    model: Model,
    columns: readonly Measured[],
    grain: readonly string[] | undefined,
  ): Promise<Observed["references"]> {
    const ids = columns.filter(
      (one) => isNamedLikeKey(one) && one.name !== "id" && one.distinct > 0 && grain?.join() !== one.name,
    );
    const references = new Map<string, { to: string; field: string }>();
    if (ids.length === 0) return references;
    const { outcomes } = this.context.head;
    const above = [...this.project.graph.withAncestors(model.parents, FARTHEST_REFERENCE)]
      .map((id) => nodeOf(this.project, id))
      .filter((node) => outcomes.get(node.id)?.status === "success" && !isEphemeral(node));
    for (const { name } of ids) {
      const owner = above.find(
        (node) =>
          declaredKeys(this.project, node).some((key) => key.join().toLowerCase() === name) &&
          this.inputs.columnsOf(node.id).some((column) => column.name === name),
      );
      if (!owner) continue;
      const values = (id: string): string =>
        `select ${asText(name)} from ${this.tableOf(id)} where ${asText(name)} is not null`;
      const [holds] = await firstRow(connection, `select not exists (${values(model.id)} except ${values(owner.id)})`);
      if (holds === "t") references.set(name, { to: referenceTo(owner), field: name });
    }
    return references;
  }
}
