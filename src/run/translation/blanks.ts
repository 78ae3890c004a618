/** The SQL for a table, and for one of its columns. */
export interface Blank {
  readonly table: string;
  readonly column: string;
}

/** A query that many nodes share, which has `blankNames` where they differ. */
export interface Stencil {
  readonly sql: string;
  /** What fills each blank for one node. */
  readonly blanks: readonly Blank[];
}

const BLANK_NAME = /\bdbt_gate[._](table|column)_(\d)\b/g;

/** A translation takes a table's bare name for an alias, which is no blank. */
export const blankNames = (place: number): Blank => ({
  table: `dbt_gate.table_${place}`,
  column: `dbt_gate_column_${place}`,
});

export function filled(sql: string, blanks: readonly Blank[]): string {
  return sql.replace(BLANK_NAME, (name, part: keyof Blank, place: string) => blanks[Number(place)]?.[part] ?? name);
}
