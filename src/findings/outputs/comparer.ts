import type { Database } from "../../database/types.ts";
import { withScratch } from "../context.ts";
import type { Controls } from "../noise/controls.ts";
import { type Denoised, denoise, type NoisyOutputs } from "../noise/excuse.ts";
import { feeding } from "../noise/lineage.ts";
import type { PinnedQuery } from "../noise/pinned-build.ts";
import { type Measurement, measure, type Role } from "../rows/measure.ts";
import { digest, narrowed, type Table, withNames } from "../rows/tables.ts";
import type { Settings } from "../settings.ts";
import { type ColumnRename, columnRenamed, type Judged, rowMoves, shapeMoves } from "./moves.ts";

export interface Compared extends Denoised {
  readonly moves: readonly Judged[];
  /** The columns that noise feeds, which were compared in one draw. */
  readonly noisy: readonly string[];
}

export interface ComparerOptions {
  readonly database: Database;
  readonly startedAt: Date;
  readonly settings: Settings;
  readonly keys: readonly (readonly string[])[];
  readonly roles?: ReadonlyMap<string, Role>;
  readonly showsValues: boolean;
  readonly controls: Controls;
  /** The base's columns are compared under their new names. */
  readonly renames?: readonly ColumnRename[];
}

interface Pinned {
  readonly before: PinnedQuery;
  readonly after: PinnedQuery;
}

export interface NoisySides extends Pinned {
  readonly hasSameInputs: boolean;
}

type Basis = Pick<NoisyOutputs, "isPinned" | "tables" | "measure">;

const hasColumn = ({ columns }: Table, name: string): boolean => columns.some((column) => column.name === name);

/** Compares the outputs of one node. */
export class OutputComparer {
  private readonly newNames: ReadonlyMap<string, string>;
  /** By the tables and whether the clock is left out. */
  private readonly measurements = new Map<string, Promise<Measurement>>();

  constructor(private readonly options: ComparerOptions) {
    this.newNames = new Map(options.renames?.map(({ from, to }) => [from, to]));
  }

  /** Starts the measurement that `plain` or `noisy` begins with, which needs nothing of the nodes above. */
  prepare(earlier: Table, after: Table, sides: Pinned | undefined): void {
    const before = withNames(earlier, this.newNames);
    const basis = sides && this.basisOf(before, after, sides);
    const started = basis ? basis.measure(...basis.tables) : this.measure(before, after, this.options.startedAt);
    // Whoever needs the result meets its error.
    started.catch(() => {});
  }

  async plain(earlier: Table, after: Table): Promise<Compared> {
    const before = withNames(earlier, this.newNames);
    const measurement = await this.measure(before, after, this.options.startedAt);
    return this.judged(earlier, after, { measurement, excused: [], doubtful: [] }, []);
  }

  /** The columns are those of the built tables. The rows are those of the one draw, where there is one. */
  async noisy(earlier: Table, after: Table, sides: NoisySides): Promise<Compared> {
    const before = withNames(earlier, this.newNames);
    const { database, controls } = this.options;
    const denoised = await denoise({
      ...sides,
      ...this.basisOf(before, after, sides),
      unsteady: () => withScratch(database, (connection) => controls.unsteady(connection, sides.after.query)),
    });
    const noisy = after.columns.flatMap(({ name }) => (feeding(sides.after.noise, name).length > 0 ? name : []));
    return this.judged(earlier, after, denoised, noisy);
  }

  /** Compares only the rows, in the named columns of the built tables. */
  async moveIn(earlier: Table, after: Table, keeps: (name: string) => boolean): Promise<Compared | undefined> {
    const before = withNames(earlier, this.newNames);
    const [one, other] = [narrowed(before, keeps), narrowed(after, keeps)];
    if (other.columns.length === 0) return undefined;
    const measurement = await this.measureUnlessEqual(one, other, this.options.startedAt);
    return measurement.delta && this.judged(earlier, after, { measurement, excused: [], doubtful: [] }, []);
  }

  private judged(earlier: Table, after: Table, denoised: Denoised, noisy: readonly string[]): Compared {
    const { database, settings, showsValues } = this.options;
    // The base's SQL on the head's inputs has the new name already, where a `*` passes it on.
    const renamed = (this.options.renames ?? []).filter(({ from }) => hasColumn(earlier, from)).map(columnRenamed);
    const moves = [
      ...renamed,
      ...shapeMoves(withNames(earlier, this.newNames), after, database),
      ...rowMoves(denoised.measurement, settings, showsValues),
    ];
    return { ...denoised, moves, noisy };
  }

  /** The rows of the one draw, in the columns that both built tables have. With no draw, those tables less the clock. */
  private basisOf(before: Table, after: Table, sides: Pinned): Basis {
    const [was, now] = [sides.before.table && withNames(sides.before.table, this.newNames), sides.after.table];
    const isCompared = (name: string): boolean => hasColumn(before, name) && hasColumn(after, name);
    const drawn = was && now && ([narrowed(was, isCompared), narrowed(now, isCompared)] as const);
    return {
      isPinned: drawn !== undefined,
      tables: drawn ?? [before, after],
      measure: (one, other) => this.measureUnlessEqual(one, other, drawn ? undefined : this.options.startedAt),
    };
  }

  private measureUnlessEqual(before: Table, after: Table, startedAt: Date | undefined): Promise<Measurement> {
    return this.once([before, after, startedAt], async () => {
      const [one, other] = await this.options.database.withConnection((connection) =>
        digest(connection, [before, after], startedAt),
      );
      return one && one.hash === other?.hash
        ? { rows: { before: one.rows, after: one.rows } }
        : this.measureAnew(before, after, startedAt);
    });
  }

  private measure(before: Table, after: Table, startedAt: Date | undefined): Promise<Measurement> {
    return this.once([before, after, startedAt], () => this.measureAnew(before, after, startedAt));
  }

  private once(subject: unknown, work: () => Promise<Measurement>): Promise<Measurement> {
    const key = JSON.stringify(subject);
    const measurement = this.measurements.get(key) ?? work();
    this.measurements.set(key, measurement);
    return measurement;
  }

  private measureAnew(before: Table, after: Table, startedAt: Date | undefined): Promise<Measurement> {
    const { database, roles, showsValues } = this.options;
    const keys = this.options.keys.map((key) => key.map((name) => this.newNames.get(name.toLowerCase()) ?? name));
    return withScratch(database, (connection) =>
      measure(connection, { before, after, startedAt, keys, roles, showsValues }),
    );
  }
}
