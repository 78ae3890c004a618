import { isMoment, isNumber } from "../kinds.ts";
import { DAY, magnitude } from "../magnitude.ts";
import type { Random } from "./random.ts";
import { type Cells, type Input, type InputTable, withCell, withRows } from "./relations.ts";
import { areAlike, type Field, type Limit, type Space } from "./space.ts";
import type { Values } from "./values.ts";

/** The most rows that a table gets to reach a count in the SQL, and that it gets otherwise. */
const MOST_ROWS = 400;
const USUAL_ROWS = 8;
const SERIALS_TRIED = 2 * MOST_ROWS;

const cellOf = (row: Cells | undefined, { column }: Field): string | null => row?.get(column) ?? null;

export const isKey = ({ limits }: Field): boolean =>
  limits.some(({ kind, fields }) => kind === "unique" && fields.length === 1);

/** Makes up whole inputs, and variants of those that got far. */
export class InputMaker {
  private readonly fields: readonly Field[];

  /** Only the tables in `varied` get rows. */
  constructor(
    private readonly space: Space,
    private readonly varied: readonly InputTable[],
    private readonly values: Values,
    private readonly random: Random,
  ) {
    this.fields = space.fields.filter(({ table }) => varied.includes(table));
  }

  /** Ordinary rows that meet in every join and pass the filters, with some unusual cells near the edit. */
  fresh(): Input {
    const { random, values } = this;
    const size = random.of([1, 2, 2, 3, 3, 4]);
    const wildness = random.of([0.02, 0.1, 0.3]);
    const spread = random.of([0, 1, 2, size]);
    // Partners draw on one palette, so that even unusual keys meet.
    const palettes = new Map<readonly Field[], (string | null)[]>();
    const cell = (field: Field, place: number): string | null => {
      const odds = Math.min(0.8, wildness + (field.weight > 1 ? field.weight / 12 : 0));
      if (field.partners.length === 1 && !field.isGrouping && !isKey(field))
        return random.chance(odds) ? values.unusual(field) : this.ordinary(field, random.chance(0.7) ? place : 0);
      const palette = palettes.get(field.partners) ?? [];
      palettes.set(field.partners, palette);
      const serial = isKey(field) || spread === 0 ? place : random.below(spread);
      palette[serial] ??= random.chance(odds / 2) ? values.unusual(field) : this.ordinary(field, serial);
      const value = values.fitted(field, palette[serial] ?? null);
      return random.chance(odds / 4)
        ? random.of([null, values.beside(field, value), values.plain(field, size + 1)])
        : value;
    };
    const rowsOf = (table: InputTable): Cells[] =>
      Array.from(
        { length: random.chance(wildness + 0.1) ? random.below(size + 2) : size },
        (_, place) => new Map(this.fieldsOf(table).map((field) => [field.column, cell(field, place)])),
      );
    return this.repaired(new Map(this.varied.map((table) => [table, rowsOf(table)])));
  }

  /** `gaps` are how far the sides of the edited comparisons were apart on that input. */
  variant(input: Input, gaps: readonly number[], suspects: readonly Field[] = []): Input {
    const { random } = this;
    let changed = input;
    for (let left = random.of([1, 1, 2, 2, 3, 5]); left > 0; left--) {
      const suspect = random.chance(0.7) ? random.pick(suspects.filter(({ table }) => input.has(table))) : undefined;
      const field =
        suspect ??
        (random.chance(0.25) ? random.pick(this.fields) : random.weighted(this.fields, ({ weight }) => weight));
      const table = field?.table ?? random.pick(this.varied);
      if (!table) break;
      changed =
        field && random.chance(0.75)
          ? this.withOtherCells(changed, field, gaps)
          : this.withOtherRows(changed, table, field);
    }
    return this.repaired(changed);
  }

  /** About as many rows as a number in the edit says, alike but for their keys and the values near the edit. */
  grown(input: Input): Input | undefined {
    const { random, values } = this;
    const count = random.pick(this.space.counts.filter((one) => one >= 2 && one < MOST_ROWS - 2));
    const table = random.weighted(this.fields, ({ weight }) => weight)?.table ?? random.pick(this.varied);
    const model = table && random.pick(input.get(table) ?? []);
    if (count === undefined || !table || !model) return undefined;
    const share = random.of([0.2, 0.5, 1]);
    const running = this.fieldsOf(table).filter(
      (field) =>
        isKey(field) ||
        (field.wanted.length === 0 &&
          random.chance(field.partners.length > 1 || (field.isGrouping && !isMoment(field.kind)) ? share / 4 : share)),
    );
    const rows = Array.from({ length: count + random.of([0, 0, 1, 2, 2, -1]) }, (_, place) =>
      running.reduce((row, field) => withCell(row, field.column, values.plain(field, place)), model),
    );
    return this.repaired(withRows(input, table, rows));
  }

  private fieldsOf(table: InputTable): readonly Field[] {
    return this.space.tables.get(table) ?? [];
  }

  private ordinary(field: Field, serial: number): string | null {
    const { random, values } = this;
    const wanted = field.partners.flatMap((one) =>
      one === field && field.partners.length === 1 ? one.wanted : one.wanted.filter((value) => value !== null),
    );
    if (wanted.length === 0 || random.chance(field.isNear ? 0.3 : 0.08)) return values.plain(field, serial);
    return values.fitted(field, random.pick(wanted) ?? null);
  }

  private withOtherCells(input: Input, field: Field, gaps: readonly number[]): Input {
    const { random, values } = this;
    const rows = input.get(field.table) ?? [];
    const place = random.below(rows.length);
    const own = cellOf(rows[place], field);
    const borrowed = (): string | null => {
      const other =
        random.pick(
          [field, ...field.partners, ...field.related, ...field.related].filter((one) => areAlike(one, field)),
        ) ?? field;
      const row =
        other !== field && other.table === field.table ? rows[place] : random.pick(input.get(other.table) ?? []);
      return values.fitted(field, row ? cellOf(row, other) : (random.pick(other.samples) ?? own));
    };
    const gap = random.pick(gaps);
    if (gap !== undefined && field.isNear && (isNumber(field.kind) || isMoment(field.kind)) && random.chance(0.35)) {
      const by = (gap + random.of([0, 0, 0, 1, -1])) * random.of([1, -1]) * values.anyScale(field);
      return this.withValue(input, field, (at) => at === place, values.shifted(field, own, by));
    }
    const make = random.of([
      () => values.unusual(field),
      () => values.unusual(field),
      () => values.unusual(field),
      () => this.ordinary(field, random.below(5)),
      () => values.beside(field, own),
      () => values.beside(field, borrowed()),
      borrowed,
    ]);
    const value = make();
    if (field.partners.length > 1 && random.chance(0.4)) {
      const replace = (changed: Input, one: Field): Input =>
        this.withValue(
          changed,
          one,
          (at) => cellOf(changed.get(one.table)?.[at], one) === own,
          values.fitted(one, value),
        );
      return field.partners.reduce(replace, input);
    }
    const isWhole = !isKey(field) && random.chance(0.15);
    return this.withValue(input, field, (at) => isWhole || at === place, value);
  }

  private withValue(
    input: Input,
    { table, column }: Field,
    isMeant: (place: number) => boolean,
    value: string | null,
  ): Input {
    const rows = input.get(table);
    return rows
      ? withRows(
          input,
          table,
          rows.map((row, place) => (isMeant(place) ? withCell(row, column, value) : row)),
        )
      : input;
  }

  /** One row less, or a twin of one, which may differ in the field. */
  private withOtherRows(input: Input, table: InputTable, field: Field | undefined): Input {
    const { random, values } = this;
    const rows = input.get(table) ?? [];
    const place = random.below(rows.length);
    if (rows.length >= USUAL_ROWS || (rows.length > 0 && random.chance(0.3)))
      return withRows(input, table, rows.toSpliced(place, 1));
    const twin = rows[place] ?? new Map(this.fieldsOf(table).map((one) => [one.column, this.ordinary(one, 0)]));
    if (!field || random.chance(0.3)) return withRows(input, table, [...rows, twin]);
    const value = random.of([
      values.unusual(field),
      values.beside(field, cellOf(twin, field)),
      values.plain(field, rows.length),
    ]);
    return withRows(input, table, [...rows, withCell(twin, field.column, value)]);
  }

  /** Makes the rows obey the firm limits, and most often the others. Postgres has the last word. */
  private repaired(input: Input): Input {
    const looseness = this.random.of([0, 0, 0.3, 1]);
    const limits = this.space.limits.filter(
      ({ isFirm, fields }) =>
        fields.every(({ table }) => input.has(table)) && (isFirm || !this.random.chance(looseness)),
    );
    const order = ["not-null", "accepted-values", "range", "unique", "relationship"];
    const sorted = limits.sort((left, right) => order.indexOf(left.kind) - order.indexOf(right.kind));
    // A row that is added as a parent may need one of its own.
    return [...sorted, ...sorted].reduce((changed, limit) => this.obeying(changed, limit), input);
  }

  private obeying(input: Input, limit: Limit): Input {
    const { values, random } = this;
    const field = limit.fields.findLast((one) => one.partners.length === 1 && !one.isNear) ?? limit.fields.at(-1);
    const rows = field && input.get(field.table);
    if (!field || !rows) return input;
    if (limit.kind === "relationship") return this.withParents(input, field, limit.parent);
    const seen = new Set<string>();
    const mended = (row: Cells, place: number): string | null => {
      const value = cellOf(row, field);
      if (limit.kind === "not-null") return value ?? values.plain(field, place);
      if (limit.kind === "accepted-values")
        return value === null || limit.values.includes(value) ? value : (random.pick(limit.values) ?? value);
      if (limit.kind === "range") {
        const size = magnitude(value ?? "");
        const by = size < limit.least ? limit.least - size : size > limit.most ? limit.most - size : 0;
        return by === 0
          ? value
          : values.shifted(field, value, by + Math.sign(by) * random.of([0, isMoment(field.kind) ? DAY : 1]));
      }
      const keyWith = (cell: string | null): string =>
        limit.fields.map((one) => (one === field ? cell : cellOf(row, one))).join("\0");
      let own = value;
      for (let serial = seen.size; own !== null && seen.has(keyWith(own)) && serial < SERIALS_TRIED; serial++)
        own = values.plain(field, serial);
      seen.add(keyWith(own));
      return own;
    };
    const cells = rows.map(mended);
    if (cells.every((cell, place) => cell === cellOf(rows[place], field))) return input;
    return withRows(
      input,
      field.table,
      rows.map((row, place) => withCell(row, field.column, cells[place] ?? null)),
    );
  }

  private withParents(input: Input, child: Field, parent: Field): Input {
    const { random, values } = this;
    const parents = input.get(parent.table);
    const keys = new Set(parents ? parents.map((row) => cellOf(row, parent)) : parent.samples);
    const rows = input.get(child.table) ?? [];
    const orphans = [...new Set(rows.map((row) => cellOf(row, child)))].filter((key) => key !== null && !keys.has(key));
    if (orphans.length === 0) return input;
    if (!parents || parent.table === child.table) {
      const isOrphan = (place: number): boolean => orphans.includes(cellOf(rows[place], child));
      return this.withValue(input, child, isOrphan, values.fitted(child, random.pick([...keys]) ?? null));
    }
    const added = orphans.map((key, place) => {
      const cells = this.fieldsOf(parent.table).map(
        (one) => [one.column, this.ordinary(one, isKey(one) ? parents.length + place : 0)] as const,
      );
      return new Map(cells).set(parent.column, values.fitted(parent, key));
    });
    return withRows(input, parent.table, [...parents, ...added]);
  }
}
