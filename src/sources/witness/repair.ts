import { isMoment } from "../kinds.ts";
import { DAY } from "../magnitude.ts";
import type { Random } from "./random.ts";
import { type Cells, type Input, USUAL_ROWS, withCell, withRows } from "./relations.ts";
import { cellOf, type Field, isKey, type Limit, type Space, withValue } from "./space.ts";
import { magnitudeIn, type Values } from "./values.ts";

const SERIALS_TRIED = 800;
const MOST_REFUSALS = 3;
/** What a cast may take, where no text is yet known to pass it. */
const STAND_INS = ["1", "20240301", "2024-03-01", "01/03/2024", "true", "{}", null] as const;

/** Mends made-up rows, so that few tries are lost to a test or a cast. */
export class Repairer {
  private readonly accepted = new Map<Field, Set<string>>();
  private readonly refusals = new Map<Field, Set<string>>();

  constructor(
    private readonly space: Space,
    private readonly values: Values,
    private readonly random: Random,
  ) {}

  /**
   * Makes the rows obey the firm limits, and most often the others. Postgres has the last word. With `keepsRepeats`, a key
   * that is unique only after a window or a group may repeat.
   */
  repaired(given: Input, keepsRepeats = this.random.chance(0.3)): Input {
    const input = this.withoutRefused(given);
    const looseness = this.random.of([0, 0, 0.3, 1]);
    // A repeat in a key that neither joins nor groups rows only matters to a `distinct`.
    const mayRepeat = this.random.chance(0.3)
      ? () => true
      : ({ partners, isGrouping, isNearest }: Field) => partners.length > 1 || isGrouping || isNearest;
    const limits = this.space.limits.filter(
      ({ kind, isFirm, fields }) =>
        fields.every(({ table }) => input.has(table)) &&
        (isFirm || !((keepsRepeats && kind === "unique" && fields.every(mayRepeat)) || this.random.chance(looseness))),
    );
    const order = ["not-null", "accepted-values", "range", "unique", "relationship"];
    const sorted = limits.sort((left, right) => order.indexOf(left.kind) - order.indexOf(right.kind));
    // A row that is added as a parent may need one of its own.
    return [...sorted, ...sorted].reduce((changed, limit) => this.obeying(changed, limit), input);
  }

  /** Gives rows a partner in the tables that they are joined to. A twin with a new key has none, and so gets nowhere. */
  withPartners(input: Input): Input {
    const { random } = this;
    const share = random.of([0.5, 1]);
    const classes = [...new Set(this.space.fields.map(({ partners }) => partners))].filter(() => random.chance(share));
    const pairs = classes.flatMap((partners) => {
      const varied = partners.filter(({ table }) => input.has(table));
      return varied.flatMap((one) =>
        varied.filter(({ table }) => table !== one.table).map((other) => ({ one, other })),
      );
    });
    const add = (changed: Input, { one, other }: (typeof pairs)[number]): Input =>
      (changed.get(other.table)?.length ?? 0) < USUAL_ROWS ? this.withParents(changed, one, other) : changed;
    return this.repaired(pairs.reduce(add, input), true);
  }

  /** Learns from a try which values a cast refuses: Postgres quotes them. */
  learn(input: Input, error: string | undefined): void {
    for (const field of this.space.fields) {
      if (field.kind !== "text") continue;
      const known = this.accepted.get(field) ?? new Set(field.samples);
      this.accepted.set(field, known);
      for (const row of input.get(field.table) ?? []) {
        const cell = cellOf(row, field);
        if (cell === null || known.has(cell)) continue;
        if (error === undefined) known.add(cell);
        else if (error.includes(`"${cell}"`))
          this.refusals.set(field, (this.refusals.get(field) ?? new Set<string>()).add(cell));
      }
    }
  }

  /** A field that has had several values refused mostly keeps to those that are known to pass, and to the SQL's own. */
  private withoutRefused(input: Input): Input {
    const { random } = this;
    return [...this.refusals].reduce((changed, [field, refused]) => {
      const accepted = this.accepted.get(field) ?? new Set<string>();
      const isDoubtful = (cell: string): boolean =>
        refused.size >= MOST_REFUSALS &&
        !accepted.has(cell) &&
        !field.hints.some(({ text }) => text === cell) &&
        random.chance(0.9);
      const isRefused = (place: number): boolean => {
        const cell = cellOf(changed.get(field.table)?.[place], field);
        return cell !== null && (refused.has(cell) || isDoubtful(cell));
      };
      return withValue(changed, field, isRefused, random.pick([...accepted]) ?? random.of(STAND_INS));
    }, input);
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
        const size = field.encoding ? Number.NaN : magnitudeIn(field, value);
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
      return withValue(input, child, isOrphan, values.fitted(child, random.pick([...keys]) ?? null));
    }
    const added = orphans.map((key, place) => {
      const cells = (this.space.tables.get(parent.table) ?? []).map(
        (one) => [one.column, values.ordinary(one, isKey(one) ? parents.length + place : 0)] as const,
      );
      return new Map(cells).set(parent.column, values.fitted(parent, key));
    });
    return withRows(input, parent.table, [...parents, ...added]);
  }
}
