import type { Table, Translator, TypedColumn } from "../../dialects/index.ts";
import { type Query, SqlProblem, type TableRef, type Wildcard } from "../../sql/index.ts";

/** A table's columns. Two lists that are alike are the same object, so that it can be told at once that nothing changed. */
export interface Layout {
  readonly id: number;
  readonly columns: readonly TypedColumn[];
  /** Whether it has columns that are not known. */
  readonly isOpen: boolean;
}

export interface Outcome {
  readonly layout: Layout;
  readonly problem?: SqlProblem | undefined;
  /** The query in Postgres's SQL, where it could be translated. */
  readonly sql?: string | undefined;
}

const OPEN: readonly Wildcard[] = [[]];

/** Translates queries to learn their columns and faults, once for each set of input columns. */
export class Translations {
  private readonly layouts = new Map<string, Layout>();
  private readonly outcomes = new Map<Query, Map<string, Outcome>>();

  constructor(
    private readonly translator: Translator,
    private readonly sqlNameOf: (table: TableRef) => string,
    readonly inputsOf: (query: Query) => readonly string[],
  ) {}

  layoutOf(given: readonly TypedColumn[], isOpen = false): Layout {
    const key = `${isOpen} ${given.map(({ name, type }) => `${name}\0${type}`).join("\0")}`;
    const known = this.layouts.get(key);
    if (known) return known;
    const layout = { id: this.layouts.size, columns: given.map(({ name, type }) => ({ name, type })), isOpen };
    this.layouts.set(key, layout);
    return layout;
  }

  catalogOf(layoutAt: (name: string) => Layout | undefined): (table: TableRef) => Table | undefined {
    return (table) => {
      const id = this.sqlNameOf(table);
      const layout = layoutAt(id);
      return layout && { id, sql: id, columns: layout.columns, ...(layout.isOpen && { wildcards: OPEN }) };
    };
  }

  outcomeOf(query: Query, layoutAt: (name: string) => Layout | undefined): Outcome {
    const inputs = new Map(this.inputsOf(query).map((name) => [name, layoutAt(name)]));
    const key = [...inputs.values()].map((layout) => layout?.id).join();
    const known = this.outcomes.get(query) ?? new Map<string, Outcome>();
    const outcome = known.get(key) ?? this.translate(query, inputs);
    this.outcomes.set(query, known.set(key, outcome));
    return outcome;
  }

  private translate(query: Query, inputs: ReadonlyMap<string, Layout | undefined>): Outcome {
    const catalog = this.catalogOf((name) => inputs.get(name));
    let problem: SqlProblem | undefined;
    try {
      const { columns, sql } = this.translator.query(query, { catalog });
      if (![...inputs.values()].some((layout) => layout?.isOpen)) return { layout: this.layoutOf(columns), sql };
    } catch (error) {
      // A fault of the translator's own shows when the node runs.
      if (error instanceof SqlProblem) problem = error;
    }
    const { columns, wildcards } = this.translator.bind(query, catalog).output;
    return { layout: this.layoutOf(columns, wildcards.length > 0), problem };
  }
}
