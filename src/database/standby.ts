import { planDatabase } from "./plan.ts";
import type { Database, DatabaseOptions, DatabasePlan } from "./types.ts";

interface Spare {
  readonly options: DatabaseOptions;
  readonly plan: DatabasePlan;
  readonly opening: Promise<Database>;
}

const settingsOf = ({ signal, onFallback, startsAnew, ...settings }: DatabaseOptions): string =>
  JSON.stringify(settings);

/** Keeps a new database running for the next run. Each run gets its own, so none can see what an earlier one left. */
export class Standby {
  private spare: Spare | undefined;
  /** The options of the last run that planned one. */
  private wanted: DatabaseOptions | undefined;
  private closing: Promise<unknown> = Promise.resolve();

  /** As `planDatabase`, but a run waits neither for the start of its database nor for its removal. */
  readonly plan = (options: DatabaseOptions): DatabasePlan => {
    if (options.keepIn !== undefined) return planDatabase(options);
    if (this.spare && settingsOf(this.spare.options) !== settingsOf(options)) this.discardSpare();
    const { spare } = this;
    const plan = spare?.plan ?? planDatabase(options);
    this.wanted = options;
    const open = async (): Promise<Database> => {
      this.spare = undefined;
      // A server that was down when the spare was made may be up by now.
      const database = await (spare?.opening.catch(() => plan.open()) ?? plan.open());
      return {
        engine: database.engine,
        concurrency: database.concurrency,
        reused: database.reused,
        limitTime: (seconds, later) => database.limitTime?.(seconds, later),
        withConnection: (work) => database.withConnection(work),
        close: async () => this.closeLater(database.close()),
      };
    };
    return { ...plan, open };
  };

  /** Starts the next run's database. Call it between runs, when the cores are free. */
  refill(): void {
    const options = this.wanted;
    if (this.spare || !options) return;
    const plan = planDatabase(options);
    this.spare = { options, plan, opening: plan.open() };
    this.spare.opening.catch(() => {});
  }

  /** Rejects if a database could not be removed. */
  async close(): Promise<void> {
    this.discardSpare();
    await this.closing;
  }

  private discardSpare(): void {
    const opened = this.spare?.opening.catch(() => undefined);
    if (opened) this.closeLater(opened.then((database) => database?.close()));
    this.spare = undefined;
    this.wanted = undefined;
  }

  private closeLater(closed: Promise<void>): void {
    const earlier = this.closing;
    this.closing = closed.finally(() => earlier);
    this.closing.catch(() => {});
  }
}
