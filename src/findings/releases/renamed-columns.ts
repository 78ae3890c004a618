import type { Connection } from "../../database/types.ts";
import type { BoundProject } from "../../lineage/bound-project.ts";
import { inputsOf } from "../../project/inputs.ts";
import type { Node } from "../../project/nodes.ts";
import { childrenOf, Definitions, type Expression, fingerprintOf, Lineage, type SqlNode } from "../../sql/index.ts";
import { quoteName } from "../../sql/quoting.ts";
import { baseSide, bindSide, headSide } from "../columns.ts";
import { type CompareContext, counterpartOf } from "../context.ts";
import type { ColumnRename } from "../outputs/moves.ts";
import { familyOf, isNumber } from "../rows/layout.ts";
import { type Column, firstRow, packed, type Table, unpacked } from "../rows/tables.ts";

/** The share of its values that an edited column must keep to be known by them. */
const LEAST_IN_COMMON = 0.5;
/** Each such pair costs a query. */
const MOST_PAIRS_WEIGHED = 50;

/** The renames in each node that has been looked at, by the head's id. */
export type KnownRenames = Map<string, readonly ColumnRename[]>;

/** A column that only one side has. */
interface Candidate {
  readonly name: string;
  /** Absent for a seed's, or where the SQL cannot be read. */
  readonly logic?: { readonly definition: Expression; readonly inputs: ReadonlySet<string> } | undefined;
  /** Absent for an ephemeral model's. */
  readonly stored?: Stored | undefined;
}

interface Stored {
  readonly column: Column;
  readonly place: number;
  readonly select: string;
  /** The same for the same values, in whichever rows. */
  readonly hash: string | null | undefined;
  readonly filled: number;
  readonly varies: boolean;
}

function textOf(column: Column): string {
  const name = quoteName(column.name);
  return `${column.bareType === "numeric" ? `trim_scale(${name})` : name}::text collate "C"`;
}

async function valuesOf(
  connection: Connection,
  table: Table,
  names: ReadonlySet<string>,
): Promise<Map<string, Stored>> {
  const columns = [...table.columns.entries()].filter(([, { name }]) => names.has(name));
  const cells = columns
    .map(([, column]) => textOf(column))
    .map((text) => packed([`sum(hashtextextended(${text}, 0))`, `count(${text})`, `min(${text}) < max(${text})`]));
  const row = await firstRow(connection, `select ${cells} from ${table.sql}`);
  return new Map(
    columns.map(([place, column], index) => {
      const [hash, filled, varies] = unpacked(row[index]);
      const select = `select ${textOf(column)} from ${table.sql} where ${quoteName(column.name)} is not null`;
      return [column.name, { column, place, select, hash, filled: Number(filled), varies: varies === "true" }];
    }),
  );
}

function contains(whole: Expression, part: Expression): boolean {
  const seen = new Set<SqlNode>([whole]);
  for (const node of seen) for (const child of childrenOf(node)) seen.add(child);
  return [...seen].some((node) => fingerprintOf(node) === fingerprintOf(part));
}

const isSameLogic = ({ logic: was }: Candidate, { logic: now }: Candidate): boolean =>
  was !== undefined && now !== undefined && fingerprintOf(was.definition) === fingerprintOf(now.definition);

const sharesInput = ({ logic: was }: Candidate, { logic: now }: Candidate): boolean =>
  [...(was?.inputs ?? [])].some((input) => now?.inputs.has(input));

/** A column with one value, or with none, is like too many others. */
const hasSameValues = (was: Candidate, now: Candidate): boolean =>
  Boolean(was.stored?.varies) && was.stored?.hash === now.stored?.hash;

function isSameKind({ stored: was }: Candidate, { stored: now }: Candidate): boolean {
  if (!was || !now) return true;
  const [one, other] = [was, now].map(({ column }) => ({
    family: column.bareType === "boolean" ? ("other" as const) : familyOf(column),
  }));
  return one?.family === other?.family || [one, other].every((kind) => kind && isNumber(kind));
}

/** As `net * 100` is made of `net`. */
function isMadeOfIt(was: Candidate, now: Candidate): boolean {
  const [one, other] = [was.logic?.definition, now.logic?.definition];
  if (!one || !other || !sharesInput(was, now) || !isSameKind(was, now)) return false;
  return contains(other, one) || contains(one, other);
}

/** `min(net)` in the place of `max(net)` is another column, however many values the two share. */
function mayBeEdited(was: Candidate, now: Candidate): boolean {
  const [one, other] = [was.logic?.definition, now.logic?.definition];
  if (!one || !other) return was.stored?.place === now.stored?.place;
  const isOtherCall = one.kind === "call" && other.kind === "call" && one.name !== other.name;
  return sharesInput(was, now) && isSameKind(was, now) && !isOtherCall;
}

/** Pairs the columns that are gone with the new ones, by the surest sign first. */
class Pairs {
  readonly renames: ColumnRename[] = [];

  constructor(
    private readonly gone: Set<Candidate>,
    private readonly added: Set<Candidate>,
  ) {}

  async by(isPair: (was: Candidate, now: Candidate) => boolean | Promise<boolean>): Promise<void> {
    for (const was of this.gone) {
      const distance = ({ stored }: Candidate): number => Math.abs((stored?.place ?? 0) - (was.stored?.place ?? 0));
      for (const now of [...this.added].sort((left, right) => distance(left) - distance(right))) {
        if (!(await isPair(was, now))) continue;
        const isEdited = was.logic !== undefined && now.logic !== undefined && !isSameLogic(was, now);
        this.renames.push({ from: was.name, to: now.name, isEdited });
        this.gone.delete(was);
        this.added.delete(now);
        break;
      }
    }
  }
}

/** Finds the columns whose values stand under a new name. A node is asked about after those that it reads. */
export class RenameFinder {
  constructor(
    private readonly context: CompareContext,
    private readonly known: KnownRenames,
  ) {}

  /** Records the renames in a node, and in the ephemeral models that it reads. */
  async inTables(node: Node, before: Table, after: Table): Promise<void> {
    const { head, base, affected } = this.context;
    const { database } = head.warehouse;
    const former = counterpartOf(this.context, node);
    if (!base || !former) return;
    const sides = {
      head: (await this.context.lineage()).bound,
      base: await bindSide(database, baseSide(headSide(head), base.runner.compiler, base, affected), [former.id]),
    };
    const { ephemerals } = inputsOf(head.compiler.project, node);
    const order = ephemerals.length > 1 ? [...head.compiler.project.nodes.values()] : ephemerals;
    for (const inner of order.filter((one) => ephemerals.some(({ id }) => id === one.id))) {
      const earlier = counterpartOf(this.context, inner);
      if (!earlier || this.known.has(inner.id)) continue;
      const [was, now] = [sides.base.tableOf(earlier.id).columns, sides.head.tableOf(inner.id).columns];
      const pairs = new Pairs(
        this.candidates(sides.base, earlier, onlyIn(was, now)),
        this.candidates(sides.head, inner, onlyIn(now, was)),
      );
      for (const sign of [isSameLogic, isMadeOfIt]) await pairs.by(sign);
      this.known.set(inner.id, pairs.renames);
    }
    const [gone, added] = [onlyIn(before.columns, after.columns), onlyIn(after.columns, before.columns)];
    await database.withConnection(async (connection) => {
      const pairs = new Pairs(
        this.candidates(sides.base, former, gone, await valuesOf(connection, before, gone)),
        this.candidates(sides.head, node, added, await valuesOf(connection, after, added)),
      );
      for (const sign of [isSameLogic, hasSameValues, isMadeOfIt]) await pairs.by(sign);
      let weighed = 0;
      await pairs.by(async (was, now) => {
        if (!was.stored?.varies || !now.stored || !mayBeEdited(was, now) || ++weighed > MOST_PAIRS_WEIGHED)
          return false;
        const common = `${was.stored.select} intersect all ${now.stored.select}`;
        const [count] = await firstRow(connection, `select count(*) from (${common}) common`);
        return Number(count) >= LEAST_IN_COMMON * Math.max(was.stored.filled, now.stored.filled);
      });
      this.known.set(node.id, pairs.renames);
    });
  }

  /** The head's inputs go by their names on the base. */
  private candidates(
    bound: BoundProject,
    { id }: Node,
    names: ReadonlySet<string>,
    values?: ReadonlyMap<string, Stored>,
  ): Set<Candidate> {
    const [query] = bound.queriesOf(id);
    const { head, renames } = this.context;
    const isHead = bound.project === head.compiler.project;
    const formerName = (table: string, name: string): string =>
      (isHead && this.known.get(table)?.find(({ to }) => to === name)?.from) || name;
    const [definitions, lineage] = query ? [new Definitions(query, renames, formerName), new Lineage(query)] : [];
    return new Set(
      [...names].map((name) => {
        const column = query?.output.columns.find((one) => one.name === name);
        const logic = column &&
          definitions && {
            definition: definitions.expressionOf(column),
            inputs: new Set(
              lineage
                ?.ofColumn(column)
                .values.map(({ table, name }) => `${renames.get(table) ?? table} ${formerName(table, name)}`),
            ),
          };
        return { name, logic, stored: values?.get(name) };
      }),
    );
  }
}

type Named = readonly { readonly name: string }[];

function onlyIn(own: Named, other: Named): Set<string> {
  const names = new Set(own.map(({ name }) => name));
  for (const { name } of other) names.delete(name);
  return names;
}
