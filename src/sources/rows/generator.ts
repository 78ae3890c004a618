import { memoized } from "../../memoized.ts";
import type { Constraints } from "../constraints/constraints.ts";
import { evaluate } from "../facts/formulas.ts";
import { fits, isMoment, isNumber, type Kind, kindOfType } from "../kinds.ts";
import type { Schema } from "../schema/schema.ts";
import type { SourceColumn, SourceTable } from "../schema/tables.ts";
import { ownCells, usable } from "./choices.ts";
import { type Cell, type Cells, type ColumnSpec, distinct, PASSING_ROWS, ROWS, specOf } from "./column.ts";
import { draw } from "./draw.ts";
import { jsonOf } from "./json.ts";
import { Keys } from "./keys.ts";
import type { Rows } from "./sql.ts";
import { inTemplate, untidied, Values } from "./values.ts";

/** A key has this many values that no other table refers to. */
const CHILDLESS = 4;
const MOST_REDRAWS = 200;

/** The values that take the place of the usual ones, as the project's SQL fails on those, or on their repeats. */
export type Repairs = ReadonlyMap<SourceColumn, Cells | "distinct">;

type Columns = ReadonlyMap<SourceColumn, readonly Cell[]>;

/** A column's cells, with the columns that they were made from, itself among them. */
interface Made {
  readonly cells: readonly Cell[];
  readonly from: ReadonlySet<SourceColumn>;
}

/** Keys must still differ after the SQL has trimmed them and changed their case. */
const cleaned = (cell: Cell | undefined): string | undefined => cell?.trim().toLowerCase();

/** Makes the rows of tables, a column at a time, as one column may take its values from another table's. */
class Generator {
  private readonly keys: Keys;
  private readonly specOf: (column: SourceColumn) => ColumnSpec;
  private readonly made = new Map<SourceColumn, Made>();
  /** What the column that is being made has read so far. */
  private read = new Set<SourceColumn>();
  private readonly sizes = new Map<SourceTable, number>();

  constructor(
    private readonly schema: Schema,
    private readonly constraints: Constraints,
    private readonly values: Values,
    private readonly given: Columns,
    private readonly repairs: Repairs,
    earlier: Generator | undefined,
  ) {
    this.keys = earlier?.keys ?? new Keys(constraints);
    this.specOf = earlier?.specOf ?? memoized((column) => specOf(column, schema, constraints, this.keys));
    for (const [column, cells] of given) this.made.set(column, { cells, from: new Set() });
    if (!earlier) return;
    // A search for repairs asks for a wide table hundreds of times, each time with a column or two changed.
    const changed = [...repairs.keys(), ...earlier.repairs.keys()].filter(
      (column) => repairs.get(column) !== earlier.repairs.get(column),
    );
    for (const [column, made] of earlier.made)
      if (!changed.some((other) => made.from.has(other))) this.made.set(column, made);
  }

  rowsOf(table: SourceTable): Rows {
    const columns = table.columns.map((column) => this.storedCells(column));
    return Array.from({ length: this.sizeOf(table) }, (_, row) => columns.map((cells) => cells[row] ?? null));
  }

  private storedCells(column: SourceColumn): readonly Cell[] {
    const cells = this.cellsOf(column);
    return this.schema.warehouse?.written(column, cells) ?? cells;
  }

  /** The values that a key must have, as rows that are given refer to them. */
  private required(column: SourceColumn): string[] {
    const { storedKind } = this.specOf(column);
    const cells = this.keys.joinedWith(column).flatMap((other) => this.given.get(other) ?? []);
    return distinct(cells).filter((value) => fits(value, storedKind));
  }

  private sizeOf(table: SourceTable): number {
    const known = this.sizes.get(table);
    if (known !== undefined) return known;
    this.sizes.set(table, ROWS);
    const keys = table.columns.filter(this.keys.isKey);
    const least = Math.max(ROWS, ...keys.map((key) => this.required(key).length + CHILDLESS));
    const limits = keys.map((key) => {
      const { links, domain } = this.specOf(key);
      const { parent } = links;
      if (!parent) return domain.accepted?.length ?? Math.floor(domain.allowed.most - domain.allowed.least) + 1;
      if (!this.keys.leaderOf(key)) return PASSING_ROWS;
      return parent.table.given ? distinct(this.cellsOf(parent)).length : this.sizeOf(parent.table);
    });
    this.sizes.set(table, Math.min(least, ...limits.filter((limit) => limit > 0)));
    return this.sizeOf(table);
  }

  private cellsOf(column: SourceColumn): readonly Cell[] {
    const { cells, from } = this.made.get(column) ?? this.make(column);
    for (const other of from) this.read.add(other);
    return cells;
  }

  private make(column: SourceColumn): Made {
    const [outer, from] = [this.read, new Set([column])];
    this.read = from;
    // Columns that lead each other find this, and the last of them makes up its own values.
    this.made.set(column, { cells: [], from });
    const made = { cells: this.newCells(column), from };
    this.made.set(column, made);
    this.read = outer;
    return made;
  }

  private newCells(column: SourceColumn): readonly Cell[] {
    const cellAt = this.inOrder(column, this.choose(column));
    const partners = this.partnersOf(column);
    const takenBeside = memoized((_: string) => new Set<string | undefined>());
    const cells = Array.from({ length: this.sizeOf(column.table) }, (_, row) => {
      const taken = partners.map((others, set) =>
        takenBeside(JSON.stringify([set, others.map((other) => cleaned(other[row]))])),
      );
      const isTaken = (cell: Cell): boolean => taken.some((values) => values.has(cleaned(cell)));
      let cell = this.isNull(column, row) ? null : cellAt(row, 0);
      for (let redraw = 1; redraw < MOST_REDRAWS && isTaken(cell); redraw++) cell = cellAt(row, redraw);
      for (const values of taken) values.add(cleaned(cell));
      return cell;
    });
    if (this.keys.repeatsInLastRow(column) && cells.length > PASSING_ROWS && this.repairs.get(column) !== "distinct")
      cells[cells.length - 1] = cells[1] ?? null;
    const { format, storedKind } = this.specOf(column);
    const { template } = format;
    if (storedKind === "text" && template !== undefined && typeof this.repairs.get(column) !== "function")
      for (const [row, cell] of cells.entries()) cells[row] = cell && inTemplate(cell, template);
    const isCutNumber = format.digits > 0 && storedKind === "text" && isNumber(format.content);
    return isCutNumber ? cells.map((cell) => cell?.padStart(format.digits, "0") ?? null) : cells;
  }

  /** For each unique combination that is left to this column to keep, the cells of its other columns. */
  private partnersOf(column: SourceColumn): (readonly Cell[])[][] {
    const isFree = (member: SourceColumn): boolean =>
      !this.keys.leaderOf(member) && !this.specOf(member).domain.accepted;
    const { uniqueSets } = this.constraints.ofTable(column.table);
    return uniqueSets
      .filter((set) => (set.findLast(isFree) ?? set.at(-1)) === column)
      .map((set) => set.filter((member) => member !== column).map((member) => this.cellsOf(member)));
  }

  /** Keeps a moment after those that it follows, wherever a join or a filter has put them. */
  private inOrder(column: SourceColumn, cellAt: Cells): Cells {
    const { kind, format, links } = this.specOf(column);
    if (!isMoment(kind) || format.template !== undefined || this.keys.isKey(column) || this.keys.leaderOf(column))
      return cellAt;
    const earlier = links.follows.map((other) => this.cellsOf(other));
    return (row, redraw) =>
      earlier.reduce(
        (cell, cells) => cell && this.values.notBefore(cell, cells[row] ?? cell, kind),
        cellAt(row, redraw),
      );
  }

  /** The computed keys that the column is joined to. */
  private computedKeys({ links: { formula } }: ColumnSpec): Cell[] {
    if (!formula) return [];
    const inputs = formula.columns.map((column) => this.cellsOf(column));
    return (inputs[0] ?? []).map((_, row) => {
      if (inputs.some((cells) => cells[row] == null)) return null;
      return evaluate(formula, (column) => this.cellsOf(column)[row] ?? "");
    });
  }

  private isNull(column: SourceColumn, row: number): boolean {
    const { domain, filters, links } = this.specOf(column);
    if (column.declaredType !== undefined && kindOfType(column.declaredType) === undefined) return true;
    if (domain.notNull || this.keys.isKey(column) || this.keys.isPartOfKey(column)) return false;
    if (row >= PASSING_ROWS) return (row + draw(column.label)) % 5 === 0;
    // An outer join's `is null` looks for missing rows, not for NULLs in its key.
    const isWanted = filters.wanted.has(null) && links.joined.length === 0;
    return isWanted && (filters.wanted.size + filters.unwanted.size === 1 || row % 2 === 0);
  }

  /** Says where a column's values come from: its members, the column that leads it, or itself. */
  private choose(column: SourceColumn): Cells {
    const repaired = this.repairs.get(column);
    if (typeof repaired === "function") return repaired;
    const spec = this.specOf(column);
    const whole = this.fromMembers(column, spec);
    if (whole) return whole;
    const leader = this.keys.leaderOf(column);
    const offered = (leader ? this.cellsOf(leader) : this.computedKeys(spec)).filter(
      (cell) => cell !== null && fits(cell, spec.storedKind) && (spec.domain.accepted?.includes(cell) ?? true),
    );
    if (this.keys.isKey(column) || repaired === "distinct") return this.keyCells(column, distinct(offered));
    if (offered.length > 0) return this.followingCells(column, offered);
    const filters = this.keys.joinedWith(column).map((member) => this.constraints.of(member).filters);
    return ownCells(spec, this.values, filters, this.required(column));
  }

  private fromMembers(column: SourceColumn, { format, links, filters, domain }: ColumnSpec): Cells | undefined {
    const { members, separator, content } = format;
    const isBound =
      this.keys.isKey(column) || links.joined.length + filters.wanted.size > 0 || domain.accepted || content;
    if (members.size === 0 || (separator !== undefined && isBound)) return undefined;
    // A field that has a type keeps it, whatever its text holds.
    const kindOf = (member: SourceColumn): Kind => this.specOf(member)[member.within ? "storedKind" : "kind"];
    const parts = new Map(
      [...members].map(([key, member]) => [key, { kind: kindOf(member), cells: this.storedCells(member) }]),
    );
    if (separator === undefined) return (row) => jsonOf(parts, row, format.items);
    return (row) => [...parts.values()].map(({ cells }) => cells.slice(row).find(Boolean) ?? "1").join(separator);
  }

  private keyCells(column: SourceColumn, offered: readonly string[]): Cells {
    const spec = this.specOf(column);
    const { parent } = spec.links;
    const size = this.sizeOf(column.table);
    const met = parent ? offered : offered.slice(0, Math.max(1, size - CHILDLESS));
    const listed = spec.domain.accepted ?? [...this.required(column), ...met, ...usable(spec, spec.filters.wanted)];
    const keys = new Set(parent && met.length > 0 ? met : listed);
    for (let tried = 0; keys.size < size && tried < size * 4; tried++) {
      const row = offered.length + tried;
      keys.add(this.values.of(spec, { row, serial: row + spec.key.firstSerial, passes: tried < size * 3 }));
    }
    const cells = [...keys];
    return (row) => cells[row] ?? null;
  }

  /** The cells of a column that repeats the values on offer, as a foreign key does. */
  private followingCells(column: SourceColumn, offered: readonly Cell[]): Cells {
    const spec = this.specOf(column);
    const { domain, links } = spec;
    const leader = this.keys.leaderOf(column);
    const followsKey = leader !== undefined && this.keys.isKey(leader);
    // A row refers only to earlier ones of its own table, as a circle would keep a recursive query going.
    if (followsKey && leader.table === column.table)
      return (row) => (row === 0 && !domain.notNull ? null : (offered[Math.floor(Math.max(row - 1, 0) / 3)] ?? null));
    if (this.keys.parentOf(leader) === column) return (row) => offered[row % offered.length] ?? null;
    // Columns that are joined together take their values from the same row.
    const salt = followsKey ? column.label : column.table.label;
    const mayMiss = !links.parent && !domain.accepted;
    const mayBeUntidy = spec.kind === "text" && mayMiss && !this.keys.isPartOfKey(column);
    const reach = Math.max(1, offered.length - Math.min(CHILDLESS, Math.ceil(offered.length / 4)));
    return (row, redraw) => {
      // A unique combination that has used up the values on offer goes on with ones that match nothing.
      if (redraw > MOST_REDRAWS / 2 && mayMiss) return this.values.of(spec, { row, serial: redraw, passes: false });
      const span = row < PASSING_ROWS && redraw === 0 ? Math.min(reach, PASSING_ROWS / 2) : reach;
      // The first parent has several children for certain, and the next few at least one.
      const cell = offered[(redraw === 0 && row < 8 ? Math.max(0, row - 2) : draw(salt, row, redraw)) % span] ?? "";
      const untidy = mayBeUntidy && row >= PASSING_ROWS && row % 4 === 3 ? untidied(spec, cell) : cell;
      return untidy.length <= domain.longest ? untidy : cell;
    };
  }
}

/** Reads the columns of given tables that these tables are joined to. */
async function readGiven(tables: readonly SourceTable[], constraints: Constraints): Promise<Columns> {
  const linked = new Set(tables.flatMap(({ columns }) => columns));
  const given = new Map<SourceColumn, readonly Cell[]>();
  for (const column of linked) {
    const { format, links } = constraints.of(column);
    const { table, name, isMember } = column;
    if (table.given && !isMember) given.set(column, await table.given(name));
    else for (const input of [...format.members.values(), ...(links.formula?.columns ?? [])]) linked.add(input);
    for (const other of links.joined) linked.add(other);
  }
  return given;
}

/** Gives the rows of some of the tables. */
export type RowMaker = (tables: readonly SourceTable[], repairs: Repairs) => Map<SourceTable, Rows>;

/** Makes up rows for some of the schema's tables. They are the same on every run, but that moments count from `clock`. */
export async function rowMakerFor(
  tables: readonly SourceTable[],
  schema: Schema,
  constraints: Constraints,
  clock: Date,
): Promise<RowMaker> {
  const [values, given] = [new Values(clock), await readGiven(tables, constraints)];
  let earlier: Generator | undefined;
  return (some, repairs) => {
    const generator = new Generator(schema, constraints, values, given, repairs, earlier);
    earlier = generator;
    return new Map(some.map((table) => [table, generator.rowsOf(table)]));
  };
}
