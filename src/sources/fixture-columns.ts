import { BOOLEAN, type CellType, ISO_TIMESTAMP, isNull, TEXT } from "../run/seeds/cell-types.ts";
import { momentTypes } from "./fixture-dates.ts";
import { numberTypes, readCommaNumber, readPointNumber } from "./fixture-numbers.ts";
import { isMoment, isNumber, kindOfType } from "./kinds.ts";

/** One way to spell values. */
export interface Notation {
  /** From the narrowest on. Each reads all that the one before it reads. */
  readonly types: readonly CellType[];
  /** The likelier notation that reads some of the same cells as other values. */
  readonly rival?: Notation;
}

export const DECIMAL_POINT: Notation = { types: numberTypes(readPointNumber) };
export const DECIMAL_COMMA: Notation = { types: numberTypes(readCommaNumber), rival: DECIMAL_POINT };
export const MONTH_FIRST: Notation = { types: momentTypes("month-first") };
export const DAY_FIRST: Notation = { types: momentTypes("day-first"), rival: MONTH_FIRST };

const NUMBERS = [DECIMAL_POINT, DECIMAL_COMMA];
export const MOMENTS = [MONTH_FIRST, DAY_FIRST];
const BOOLEANS: Notation = {
  types: [{ ...BOOLEAN, read: (cell) => (cell === "t" || cell === "f" ? cell : BOOLEAN.read(cell)) }],
};

function notationsFor(declaredType: string | undefined): readonly Notation[] {
  if (declaredType === undefined) return [...NUMBERS, { types: [ISO_TIMESTAMP] }, ...MOMENTS, BOOLEANS];
  const kind = kindOfType(declaredType);
  if (isNumber(kind)) return NUMBERS;
  return isMoment(kind) ? MOMENTS : [];
}

interface Reading {
  readonly notation: Notation;
  /** The index of the narrowest type that reads all cells so far. */
  level: number;
}

export interface Doubt {
  readonly row: number;
  readonly cell: string;
  /** The two notations, the likelier first. */
  readonly between: readonly [Notation, Notation];
}

/** Narrows down how a column's cells can be read, as they stream by. */
export class ColumnReadings {
  private readings: Reading[];
  private firstDoubt: Doubt | undefined;

  constructor(
    readonly name: string,
    readonly declaredType?: string,
  ) {
    // A declared decimal is never read as whole, so that 2.00 keeps its scale.
    const isDecimal = kindOfType(declaredType ?? "") === "numeric";
    this.readings = notationsFor(declaredType).map((notation) => ({
      notation,
      level: isDecimal ? notation.types.length - 1 : 0,
    }));
  }

  add(cell: string, row: number): void {
    if (this.readings.length === 0 || isNull(cell)) return;
    let previous: string | undefined;
    let isRefused = false;
    for (const reading of this.readings) {
      const { types, rival } = reading.notation;
      let value = types[reading.level]?.read(cell);
      while (value === undefined && reading.level < types.length) value = types[++reading.level]?.read(cell);
      if (value === undefined) isRefused = true;
      else if (rival && value !== previous) this.firstDoubt ??= { row, cell, between: [rival, reading.notation] };
      previous = value;
    }
    if (isRefused) this.readings = this.readings.filter(({ notation, level }) => level < notation.types.length);
  }

  /** The notations that read every cell, the likeliest first. */
  get notations(): Notation[] {
    return this.readings.map(({ notation }) => notation);
  }

  /** The first cell that two of those read as different values. */
  get doubt(): Doubt | undefined {
    return this.firstDoubt?.between.every((notation) => this.notations.includes(notation))
      ? this.firstDoubt
      : undefined;
  }

  /** The column's type in a notation. Without one that fits, the cells go to Postgres as they are written. */
  typeIn(notation: Notation | undefined): CellType {
    const reading = this.readings.find((candidate) => candidate.notation === notation);
    const { sqlType, read } = reading?.notation.types[reading.level] ?? TEXT;
    return { sqlType: this.declaredType ?? sqlType, read };
  }
}
