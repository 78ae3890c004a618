import { isMoment, isNumber } from "../kinds.ts";
import type { Random } from "./random.ts";
import { type Cells, type Input, type InputTable, withCell, withRows } from "./relations.ts";
import { Repairer } from "./repair.ts";
import { areAlike, cellOf, type Field, isKey, type Space, withCells, withValue } from "./space.ts";
import { magnitudeIn, type Values } from "./values.ts";

/** The most rows that a table gets to reach a count in the SQL, and that it gets otherwise. */
const MOST_ROWS = 400;
const USUAL_ROWS = 8;

/** Makes up whole inputs, and variants of those that got far. */
export class InputMaker {
  readonly repairer: Repairer;
  private readonly fields: readonly Field[];

  /** Only the tables in `varied` get rows. */
  constructor(
    private readonly space: Space,
    private readonly varied: readonly InputTable[],
    private readonly values: Values,
    private readonly random: Random,
  ) {
    this.repairer = new Repairer(space, values, random);
    this.fields = space.fields.filter(({ table }) => varied.includes(table));
  }

  /** Ordinary rows that meet in every join and pass the filters, with some unusual cells near the edit. */
  fresh(): Input {
    const { random, values } = this;
    const size = random.of([1, 2, 2, 3, 3, 4]);
    const wildness = random.of([0.02, 0.1, 0.3]);
    const spread = random.of([0, 1, 2, size]);
    const sampled = random.chance(0.3) ? random.below(12) : undefined;
    // Partners draw on one palette, so that even unusual keys meet.
    const palettes = new Map<readonly Field[], (string | null)[]>();
    const cell = (field: Field, place: number): string | null => {
      const odds = Math.min(0.6, wildness + (field.weight > 1 ? field.weight / 12 : 0));
      // The rows at hand got through the models, so their cells belong together.
      const sample =
        sampled === undefined || field.partners.length > 1
          ? undefined
          : field.table.samples[sampled + (field.isGrouping && spread === 1 ? 0 : place)];
      if (sample && !random.chance(odds / 2))
        return values.fitted(field, sample[field.table.columns.indexOf(field.column)] ?? null);
      if (field.partners.length === 1 && !field.isGrouping && !isKey(field))
        return random.chance(odds) ? values.unusual(field) : values.ordinary(field, random.chance(0.7) ? place : 0);
      const palette = palettes.get(field.partners) ?? [];
      palettes.set(field.partners, palette);
      const serial = isKey(field) || spread === 0 ? place : random.below(spread);
      palette[serial] ??= random.chance(odds / 2) ? values.unusual(field) : values.ordinary(field, serial);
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
    return this.repairer.repaired(new Map(this.varied.map((table) => [table, rowsOf(table)])));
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
    return this.repairer.repaired(changed);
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
    return this.repairer.repaired(withRows(input, table, rows));
  }

  private fieldsOf(table: InputTable): readonly Field[] {
    return this.space.tables.get(table) ?? [];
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
      return withValue(input, field, (at) => at === place, values.shifted(field, own, by));
    }
    const make = random.of([
      () => values.unusual(field),
      () => values.unusual(field),
      () => values.unusual(field),
      () => values.ordinary(field, random.below(5)),
      () => values.beside(field, own),
      () => values.beside(field, borrowed()),
      borrowed,
    ]);
    const value = make();
    if (isMoment(field.kind) && own !== null && value !== null && random.chance(0.2)) {
      // All times move together, so that the rows still meet.
      const move = (changed: Input, one: Field): Input =>
        withCells(changed, one, (cell) =>
          values.shifted(one, cell, magnitudeIn(field, value) - magnitudeIn(field, own)),
        );
      return this.fields.filter(({ kind }) => isMoment(kind)).reduce(move, input);
    }
    if (field.partners.length > 1 && random.chance(0.4)) {
      const replace = (changed: Input, one: Field): Input =>
        withValue(changed, one, (at) => cellOf(changed.get(one.table)?.[at], one) === own, values.fitted(one, value));
      return field.partners.reduce(replace, input);
    }
    const isWhole = !isKey(field) && random.chance(0.15);
    return withValue(input, field, (at) => isWhole || at === place, value);
  }

  /** One row less, or a twin of one, which may differ in the field. */
  private withOtherRows(input: Input, table: InputTable, field: Field | undefined): Input {
    const { random, values } = this;
    const rows = input.get(table) ?? [];
    const place = random.below(rows.length);
    if (rows.length >= USUAL_ROWS || (rows.length > 0 && random.chance(0.3)))
      return withRows(input, table, rows.toSpliced(place, 1));
    const twin = rows[place] ?? new Map(this.fieldsOf(table).map((one) => [one.column, values.ordinary(one, 0)]));
    if (!field || random.chance(0.3)) return withRows(input, table, [...rows, twin]);
    const value = random.of([
      values.unusual(field),
      values.beside(field, cellOf(twin, field)),
      values.plain(field, rows.length),
    ]);
    const share = random.of([0, 0, 0.5, 1]);
    const others = this.fieldsOf(table).filter(
      (one) =>
        one.partners.length === 1 && one.wanted.length === 0 && random.chance(one.isGrouping ? share / 3 : share),
    );
    const varied = others.reduce((row, one) => withCell(row, one.column, values.plain(one, rows.length)), twin);
    return withRows(input, table, [...rows, withCell(varied, field.column, value)]);
  }
}
