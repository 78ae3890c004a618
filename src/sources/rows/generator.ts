import { magnitude } from "../inference/comparisons.ts";
import { fits, isJson, isMoment, isNumber, type Kind, kindOfType } from "../kinds.ts";
import { connected, ENTRY, type Field, ITEM, kindOf, type Table } from "../table.ts";
import { draw } from "./draw.ts";
import { isKey, joinedWith, leaderOf, repeatsInLastRow } from "./keys.ts";
import { contentOf, longestOf, untidied, Values } from "./values.ts";

export type Cell = string | null;
type Cells = (row: number, redraw: number) => Cell;

const ROWS = 40;
/** The first rows pass every filter and have no NULL. The others are there to trip the SQL. */
const PASSING_ROWS = 24;
/** A key has this many values that no other table refers to. */
const CHILDLESS = 4;
const MOST_REDRAWS = 200;

const distinct = (cells: readonly Cell[]): string[] => [...new Set(cells)].filter((cell) => cell !== null);

/** Keys must still differ after the SQL has trimmed them and changed their case. */
const cleaned = (cell: Cell | undefined): string | undefined => cell?.trim().toLowerCase();

/** Makes the rows of tables, a column at a time, as one column may take its values from another table's. */
export class Generator {
  private readonly values: Values;
  private readonly columns = new Map<Field, readonly Cell[]>();
  private readonly sizes = new Map<Table, number>();

  private constructor(clock: Date) {
    this.values = new Values(clock);
  }

  /** Reads the given columns that the tables are joined to. */
  static async for(tables: readonly Table[], clock: Date): Promise<Generator> {
    const generator = new Generator(clock);
    const fields = tables.flatMap((table) => [...table.fields.values()]);
    const all = fields.flatMap((field) => connected(field, ({ members }) => members.values()));
    const read = all.flatMap((field) => [field, ...(field.formula?.fields ?? [])]);
    for (const field of new Set(read.flatMap(joinedWith))) {
      if (field.table.given) generator.columns.set(field, await field.table.given(field.name));
    }
    return generator;
  }

  rowsOf(table: Table): Cell[][] {
    const columns = [...table.fields.values()].map((field) => this.columnOf(field));
    return Array.from({ length: this.sizeOf(table) }, (_, row) => columns.map((column) => column[row] ?? null));
  }

  /** The values that a key must have, as rows that are given refer to them. */
  private required(field: Field): string[] {
    const given = joinedWith(field).filter(({ table }) => table.given);
    const kind = kindOf(field);
    return distinct(given.flatMap((other) => this.columns.get(other) ?? [])).filter((value) => fits(value, kind));
  }

  private sizeOf(table: Table): number {
    const known = this.sizes.get(table);
    if (known !== undefined) return known;
    this.sizes.set(table, ROWS);
    const keys = [...table.fields.values()].filter(isKey);
    const least = Math.max(ROWS, ...keys.map((key) => this.required(key).length + CHILDLESS));
    const limits = keys.map((key) => {
      const { parent, accepted, allowed } = key;
      if (parent && !leaderOf(key)) return PASSING_ROWS;
      if (!parent) return accepted?.length ?? Math.floor(allowed.most - allowed.least) + 1;
      return parent.table.given ? distinct(this.columnOf(parent)).length : this.sizeOf(parent.table);
    });
    this.sizes.set(table, Math.min(least, ...limits.filter((limit) => limit > 0)));
    return this.sizeOf(table);
  }

  private columnOf(field: Field): readonly Cell[] {
    const known = this.columns.get(field);
    if (known) return known;
    // Columns that lead each other find this, and the last of them makes up its own values.
    this.columns.set(field, []);
    const cellAt = this.inOrder(field, this.cellsOf(field));
    const partners = field.table.uniqueSets
      .filter((set) => (set.findLast((member) => !leaderOf(member) && !member.accepted) ?? set.at(-1)) === field)
      .map((set) => set.filter((member) => member !== field).map((member) => this.columnOf(member)));
    const seen = new Set<string>();
    const column = Array.from({ length: this.sizeOf(field.table) }, (_, row) => {
      const marks = (cell: Cell): string[] =>
        partners.map((others, set) => JSON.stringify([set, cleaned(cell), others.map((other) => cleaned(other[row]))]));
      let cell = this.isNull(field, row) ? null : cellAt(row, 0);
      for (let redraw = 1; redraw < MOST_REDRAWS && marks(cell).some((mark) => seen.has(mark)); redraw++)
        cell = cellAt(row, redraw);
      for (const mark of marks(cell)) seen.add(mark);
      return cell;
    });
    if (repeatsInLastRow(field) && column.length > PASSING_ROWS) column[column.length - 1] = column[1] ?? null;
    const isCutNumber = field.digits > 0 && kindOf(field) === "text" && isNumber(field.content);
    const filled = isCutNumber ? column.map((cell) => cell?.padStart(field.digits, "0") ?? null) : column;
    this.columns.set(field, filled);
    return filled;
  }

  /** Keeps a moment after those that it follows, wherever a join or a filter has put them. */
  private inOrder(field: Field, cellAt: Cells): Cells {
    const kind = contentOf(field);
    if (!isMoment(kind) || field.format !== undefined || isKey(field) || leaderOf(field)) return cellAt;
    const columns = [...field.follows].map((earlier) => this.columnOf(earlier));
    return (row, redraw) =>
      columns.reduce(
        (cell, column) => cell && this.values.notBefore(cell, column[row] ?? cell, kind),
        cellAt(row, redraw),
      );
  }

  /** The computed keys that the column is joined to. */
  private computedKeys({ formula }: Field): Cell[] {
    const [first = []] = formula?.fields.map((field) => this.columnOf(field)) ?? [];
    return first.map((_, row) => {
      const cellOf = (field: Field): Cell => this.columnOf(field)[row] ?? null;
      return formula?.fields.every((field) => cellOf(field) !== null)
        ? formula.of((field) => cellOf(field) ?? "")
        : null;
    });
  }

  private isNull(field: Field, row: number): boolean {
    if (field.declaredType !== undefined && kindOfType(field.declaredType) === undefined) return true;
    if (field.notNull || isKey(field) || field.table.uniqueSets.some((set) => set.includes(field))) return false;
    if (row >= PASSING_ROWS) return (row + draw(field.label)) % 5 === 0;
    // An outer join's `is null` looks for missing rows, not for NULLs in its key.
    const isWanted = field.wanted.has(null) && field.joined.size === 0;
    return isWanted && (field.wanted.size + field.unwanted.size === 1 || row % 2 === 0);
  }

  private cellsOf(field: Field): Cells {
    const kind = contentOf(field);
    const { members, separator } = field;
    if (members.size > 0 && separator === undefined) return (row) => this.json(field, row);
    const isFree = !isKey(field) && field.joined.size + field.wanted.size === 0 && !field.accepted && !field.content;
    if (separator !== undefined && isFree)
      return (row) =>
        [...members.values()].map((piece) => this.columnOf(piece).slice(row).find(Boolean) ?? "1").join(separator);
    const leader = leaderOf(field);
    const stored = kindOf(field);
    const offered = (leader ? this.columnOf(leader) : this.computedKeys(field)).filter(
      (cell) => cell !== null && fits(cell, stored) && (field.accepted?.includes(cell) ?? true),
    );
    if (isKey(field)) return this.keys(field, kind, distinct(offered));
    if (offered.length === 0) return this.ownCells(field, kind);
    // A row refers only to earlier ones of its own table, as a circle would keep a recursive query going.
    if (leader?.table === field.table && isKey(leader))
      return (row) => (row === 0 && !field.notNull ? null : (offered[Math.floor(Math.max(row - 1, 0) / 3)] ?? null));
    if (leader?.parent === field) return (row) => offered[row % offered.length] ?? null;
    // Columns that are joined together take their values from the same row.
    const salt = leader && isKey(leader) ? field.label : field.table.label;
    const mayBeUntidy =
      kind === "text" && !field.parent && !field.accepted && !field.table.uniqueSets.flat().includes(field);
    const reach = Math.max(1, offered.length - Math.min(CHILDLESS, Math.ceil(offered.length / 4)));
    return (row, redraw) => {
      // A unique combination that has used up the values on offer goes on with ones that match nothing.
      if (redraw > MOST_REDRAWS / 2 && !field.parent && !field.accepted)
        return this.values.of(field, kind, { row, serial: redraw, passes: false });
      const span = row < PASSING_ROWS && redraw === 0 ? Math.min(reach, PASSING_ROWS / 2) : reach;
      // The first parent has several children for certain, and the next few at least one.
      const cell = offered[(redraw === 0 && row < 8 ? Math.max(0, row - 2) : draw(salt, row, redraw)) % span] ?? "";
      const untidy = mayBeUntidy && row >= PASSING_ROWS && row % 4 === 3 ? untidied(field, cell) : cell;
      return untidy.length <= longestOf(field) ? untidy : cell;
    };
  }

  private keys(field: Field, kind: Kind, offered: readonly string[]): (row: number) => Cell {
    const size = this.sizeOf(field.table);
    const met = field.parent ? offered : offered.slice(0, Math.max(1, size - CHILDLESS));
    const listed = field.accepted ?? [...this.required(field), ...met, ...this.usable(field, kind, field.wanted)];
    const keys = new Set(field.parent && met.length > 0 ? met : listed);
    for (let tried = 0; keys.size < size && tried < size * 4; tried++) {
      const row = offered.length + tried;
      keys.add(this.values.of(field, kind, { row, serial: row + field.firstSerial, passes: tried < size * 3 }));
    }
    const cells = [...keys];
    return (row) => cells[row] ?? null;
  }

  /** The literals of the SQL that the column can hold. */
  private usable(field: Field, kind: Kind, literals: Iterable<Cell>): string[] {
    const isMeasured = isNumber(kind) || isMoment(kind);
    const longest = longestOf(field);
    return distinct([...literals])
      .filter((value) => fits(value, field.content === "integer" ? "integer" : kind) && value.length <= longest)
      .filter((value) => !(isMeasured && (field.format !== undefined || !field.allowed.holds(magnitude(value)))))
      .filter((value) => (field.accepted?.includes(value) ?? true) && !(field.isDivisor && Number(value) === 0))
      .sort();
  }

  private ownCells(field: Field, kind: Kind): Cells {
    const group = joinedWith(field);
    const literals = (of: (member: Field) => Iterable<Cell>): string[] =>
      this.usable(
        field,
        kind,
        group.flatMap((member) => [...of(member)]),
      );
    const [wanted, unwanted] = [literals((member) => member.wanted), literals((member) => member.unwanted)];
    const mentioned = [...literals((member) => member.mentioned), ...this.required(field).slice(0, ROWS)];
    const accepted = field.accepted?.filter((value) => fits(value, kindOf(field))) ?? [];
    const listed = accepted.length > 0 ? accepted : kind === "boolean" ? ["true", "false"] : undefined;
    const isMeasured = isNumber(kind) || isMoment(kind);
    const passes = (value: string): boolean =>
      !unwanted.includes(value) && (!isMeasured || field.kept.holds(magnitude(value)));
    const passing = wanted.length > 0 ? wanted : (listed ?? mentioned).filter(passes);
    const others = listed ?? [...unwanted, ...mentioned, ...wanted];
    const isClosed = listed !== undefined;
    const turn = draw(field.label);
    const [placeholder] = field.notNull ? [] : this.usable(field, kind, field.placeholders);
    return (row, redraw) => {
      if (placeholder !== undefined && row >= PASSING_ROWS && row % 4 === 2 && redraw === 0) return placeholder;
      const isPassing = row < PASSING_ROWS && redraw === 0;
      const choices = isPassing && (passing.length > 0 || !isClosed) ? passing : others;
      const isListed =
        isClosed ||
        (isPassing && wanted.length > 0) ||
        (redraw === 0 && row % (isMeasured ? 4 : 3) === 1) ||
        (!isMeasured && row % 3 === 0 && redraw === 0);
      // Each choice comes up early, and after that they mix freely with those of other columns.
      const index = isClosed && row < choices.length ? row + turn + redraw : draw(turn, row, redraw);
      if (isListed && choices.length > 0) return choices[index % choices.length] ?? null;
      if (field.deduplicated && !isMoment(kind))
        return this.values.of(field, kind, { row, serial: row % 32, passes: true });
      return this.values.of(field, kind, { row, serial: redraw > 0 ? redraw : undefined, passes: isPassing });
    };
  }

  private json(field: Field, row: number): string {
    const written = (member: Field, at: number): string => {
      const cell = this.columnOf(member)[at] ?? null;
      const kind = contentOf(member);
      const isBare = isJson(kind) || ((isNumber(kind) || kind === "boolean") && cell !== null && fits(cell, kind));
      return cell !== null && isBare ? cell : JSON.stringify(cell);
    };
    const item = field.members.get(ITEM);
    // JSON's own null is a value that functions on arrays and objects refuse, so a missing member is left out.
    const isThere = (member: Field, at: number): boolean => this.columnOf(member)[at] != null;
    const rowsOf = (...members: Field[]): number[] =>
      (row % 2 === 0 ? [row] : [row, row - 1]).filter((at) => members.every((member) => isThere(member, at)));
    if (item)
      return `[${rowsOf(item)
        .map((at) => written(item, at))
        .join(", ")}]`;
    const entry = (key: Cell | undefined, member: Field, at: number): string =>
      `${JSON.stringify(key)}: ${written(member, at)}`;
    const [keys, values] = [field.members.get(ENTRY.key), field.members.get(ENTRY.value)];
    const entries = [
      ...(keys && values ? rowsOf(keys, values).map((at) => entry(this.columnOf(keys)[at], values, at)) : []),
      ...[...field.members]
        .filter(([, member]) => member !== keys && member !== values && isThere(member, row))
        .map(([key, member]) => entry(key, member, row)),
    ];
    return `{${entries.join(", ")}}`;
  }
}
