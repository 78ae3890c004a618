import { isMoment } from "../kinds.ts";
import { isFreeJson } from "./nested.ts";
import type { Random } from "./random.ts";
import { type Cells, type Input, type InputTable, USUAL_ROWS, withCell, withRows } from "./relations.ts";
import { Repairer } from "./repair.ts";
import { areAlike, cellOf, type Field, isKey, type Space, withCells, withValue } from "./space.ts";
import { type Steering, unlessTooLarge } from "./steering/steering.ts";
import { magnitudeIn, type Values } from "./values.ts";

/** The most rows that a table gets to reach a count in the SQL. */
const MOST_ROWS = 400;
/** About how many tables away from the edit repeat their keys in one input. */
const MOST_REPEATING = 3;

/** Makes up whole inputs, and variants of those that got far. */
export class InputMaker {
  readonly repairer: Repairer;
  /** Those of the varied tables. */
  readonly fields: readonly Field[];

  /** Only the tables in `varied` get rows. The steerings share the `fuel`. */
  constructor(
    private readonly space: Space,
    private readonly varied: readonly InputTable[],
    private readonly values: Values,
    private readonly random: Random,
    private readonly steerings: readonly Steering[],
    private readonly fuel: number,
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
    // Repeated keys in every table of a long join would multiply to thousands of rows.
    const isRepeating = (table: InputTable): boolean =>
      this.fieldsOf(table).some(({ isNearest }) => isNearest) || random.chance(MOST_REPEATING / this.varied.length);
    const repeating = new Set(this.varied.filter(isRepeating));
    // Whole numbers hide how a value is rounded.
    const fraction = random.of([0, 0, 0, 0, 0, 0.5, 0.56789, 0.12345]);
    const sampled = random.chance(0.3) ? random.below(12) : undefined;
    // Partners draw on one palette, so that even unusual keys meet.
    const palettes = new Map<readonly Field[], (string | null)[]>();
    const cell = (field: Field, place: number): string | null => {
      const odds = Math.min(0.6, wildness + (field.weight > 1 ? field.weight / 12 : 0));
      // The rows at hand got through the models, so their cells belong together.
      const sample =
        sampled === undefined || field.partners.length > 1
          ? undefined
          : field.atHand[sampled + (field.isGrouping && spread === 1 ? 0 : place)];
      if (sample !== undefined && !random.chance(odds / 2)) return values.fitted(field, sample);
      if (field.partners.length === 1 && !field.isGrouping && !isKey(field)) {
        if (random.chance(odds)) return values.unusual(field);
        const value = values.ordinary(field, random.chance(0.7) ? place : 0);
        return field.kind === "numeric" && field.isNear && value ? values.shifted(field, value, fraction) : value;
      }
      const palette = palettes.get(field.partners) ?? [];
      palettes.set(field.partners, palette);
      const serial = isKey(field) || spread === 0 || !repeating.has(field.table) ? place : random.below(spread);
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

  get spentFuel(): number {
    return this.steerings.reduce((sum, { spent }) => sum + spent, 0);
  }

  /** Rows that are worked out from the SQL, starting from those of the `parent` or from ordinary ones. */
  async steered(parent: Input | undefined): Promise<Input | undefined> {
    const { random, values } = this;
    // The one that has used less is likelier.
    const steering = this.spentFuel < this.fuel && random.weighted(this.steerings, ({ spent }) => 1 / (1 + spent));
    if (!steering) return undefined;
    // JSON that holds only what steering puts there has nothing in it that steering misjudges.
    const isBare = random.chance(0.6);
    const cell = (field: Field, place: number): string | null =>
      isBare && field.partners.length === 1 && isFreeJson(field)
        ? "{}"
        : values.ordinary(field, field.partners.length > 1 || isKey(field) ? place : random.below(4));
    const rowsOf = (table: InputTable): Cells[] =>
      Array.from(
        { length: steering.rowCount },
        (_, place) =>
          parent?.get(table)?.[place] ??
          new Map(this.fieldsOf(table).map((field) => [field.column, cell(field, place)])),
      );
    const start = this.repairer.repaired(new Map(this.varied.map((table) => [table, rowsOf(table)])));
    const steered = await unlessTooLarge(() => steering.steered(start));
    return steered && this.repairer.repaired(steered, true);
  }

  /** The `suspects` are varied most. */
  variant(input: Input, suspects: readonly Field[] = []): Input {
    const { random } = this;
    let changed = input;
    const isAimed = suspects.length > 0;
    for (let left = random.of(isAimed ? [0, 1, 1, 2, 3] : [1, 1, 2, 2, 3, 5]); left > 0; left--) {
      const suspect = random.chance(0.7) ? random.pick(suspects.filter(({ table }) => input.has(table))) : undefined;
      const field =
        suspect ??
        (random.chance(0.25) ? random.pick(this.fields) : random.weighted(this.fields, ({ weight }) => weight));
      const table = field?.table ?? random.pick(this.varied);
      if (!table) break;
      changed =
        field && random.chance(0.75) ? this.withOtherCells(changed, field) : this.withOtherRows(changed, table, field);
    }
    const repaired = this.repairer.repaired(changed);
    return changed === input || random.chance(isAimed ? 0.4 : 0.2) ? this.repairer.withPartners(repaired) : repaired;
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

  private withOtherCells(input: Input, field: Field): Input {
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
