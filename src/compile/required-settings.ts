import { describeLocation, type Location, type Problem, UserError } from "../errors.ts";
import type { Call } from "../jinja/index.ts";

/** An `env_var()` or `var()` that has no default, and no value in the project's own files. */
export interface RequiredSetting {
  readonly kind: "env_var" | "var";
  readonly name: string;
  /** Where it is first read. */
  readonly location: Location | undefined;
  /** Whether this run's environment or `--vars` gives it. */
  readonly isSet: boolean;
}

/** The project cannot be read without these. */
export class MissingSettings extends UserError {}

const PLURALS = { env_var: "environment variables", var: "vars" };
const ADVICE = {
  env_var: "Set each, or give env_var() a default.",
  var: "Set each under `vars` in dbt_project.yml, pass it with `vars`, or give var() a default.",
};

export function missingMessage({ kind, name }: Pick<RequiredSetting, "kind" | "name">): string {
  return kind === "env_var"
    ? `The environment variable \`${name}\` is not set. Set it, or give env_var() a default.`
    : `The var \`${name}\` has no value. Set it under \`vars\` in dbt_project.yml, pass it with \`vars\`, or give var() a default.`;
}

function describe(missing: readonly RequiredSetting[]): Problem {
  const shown = ({ name, location }: RequiredSetting): string =>
    location ? `\`${name}\` (${describeLocation(location)})` : `\`${name}\``;
  const sentences = (["env_var", "var"] as const).flatMap((kind) => {
    const ofKind = missing.filter((setting) => setting.kind === kind);
    if (ofKind.length === 0) return [];
    if (ofKind.length > 1)
      return `${ofKind.length} ${PLURALS[kind]} have no value: ${ofKind.map(shown).join(", ")}. ${ADVICE[kind]}`;
    const [only] = ofKind as [RequiredSetting];
    const place = missing.length > 1 && only.location ? ` It is read at ${describeLocation(only.location)}.` : "";
    return missingMessage(only) + place;
  });
  return { message: sentences.join(" "), location: missing[0]?.location };
}

interface Reading extends RequiredSetting {
  location: Location | undefined;
  /** The node whose template reads it. */
  readonly node: string | undefined;
}

export interface Place {
  readonly location: Location;
  readonly node?: string;
}

/** Collects the settings that reading a project asks for, so that all the missing ones can be named at once. */
export class RequiredSettings {
  private readonly readings: Reading[] = [];
  private readonly deferred: (() => void)[] = [];
  private place: Place | undefined;
  private unplaced: Reading | undefined;
  private misses = 0;
  private isOpen = false;
  /** Whether dbt would have refused the project by now. What is read from then on holds made-up values. */
  isRefused = false;

  /**
   * Notes a setting that has no default, and says whether the template may go on without it.
   * dbt reads on without a var that `canWait`, which fails its node only when that runs.
   */
  note(kind: RequiredSetting["kind"], name: string, state: "set" | "missing" | "canWait"): boolean {
    if (!this.isOpen) return false;
    const reading = { kind, name, isSet: state === "set", location: this.place?.location, node: this.place?.node };
    if (state !== "set") this.misses++;
    if (state === "missing") this.isRefused = true;
    const isNew = state === "missing" && !this.readings.some((other) => other.kind === kind && other.name === name);
    this.readings.push(reading);
    // Only an error knows its line, so a setting's first miss is one.
    this.unplaced = isNew && this.place ? reading : undefined;
    return !this.unplaced;
  }

  /** Renders something. If it fails after a setting was missing, that is the cause, and reading goes on with `fallback`. */
  rendering<T>(place: Place, render: () => T, fallback: T): T {
    const [outer, missesBefore] = [this.place, this.misses];
    this.place = place;
    try {
      return render();
    } catch (error) {
      if (!(error instanceof UserError) || this.misses === missesBefore) throw error;
      this.isRefused = true;
      if (!this.unplaced) return fallback;
      this.unplaced.location = error.location ?? place.location;
      this.unplaced = undefined;
      return this.rendering(place, render, fallback);
    } finally {
      this.place = outer;
    }
  }

  /** A template has branches that only a run takes. They are searched when a list is asked for. */
  searchLater(
    place: Place,
    callsOf: () => readonly Call[],
    ask: (kind: RequiredSetting["kind"], name: string) => void,
  ): void {
    this.deferred.push(() => {
      const calls = callsOf().flatMap(({ callee, literalArgs, literalKeywords }) =>
        (callee === "var" || callee === "env_var") && literalArgs[0] !== undefined
          ? ({ kind: callee, name: literalArgs[0], hasDefault: literalArgs.length + literalKeywords.size > 1 } as const)
          : [],
      );
      // `{% if var('x', none) %} {{ var('x') }}` needs no `x`.
      const optional = new Set(calls.filter(({ hasDefault }) => hasDefault).map(({ name }) => name));
      for (const { kind, name } of calls.filter((call) => !optional.has(call.name))) {
        try {
          this.rendering(place, () => ask(kind, name), undefined);
        } catch (error) {
          // A variable that templates may not read has an error of its own, once a run reaches it.
          if (!(error instanceof UserError)) throw error;
        }
      }
    });
  }

  /** Each setting once. With `nodes`, what only other nodes read is left out, as those are disabled. */
  list(nodes?: ReadonlyMap<string, unknown>): RequiredSetting[] {
    const { isOpen, isRefused } = this;
    this.isOpen = true;
    for (const search of this.deferred.splice(0)) search();
    Object.assign(this, { isOpen, isRefused });
    const found = new Map<string, RequiredSetting>();
    for (const { node, ...setting } of this.readings) {
      const key = `${setting.kind} ${setting.name}`;
      const isUnused = setting.kind === "var" && nodes && node !== undefined && !nodes.has(node);
      if (!isUnused && !found.has(key)) found.set(key, setting);
    }
    return [...found.values()];
  }

  /** One notice for the vars without which some of `nodes` will fail. */
  notices(nodes: ReadonlyMap<string, unknown>): Problem[] {
    const missing = this.misses === 0 ? [] : this.list(nodes).filter(({ isSet }) => !isSet);
    return missing.length > 1 ? [describe(missing)] : [];
  }

  /** Reads a project, and refuses it with all that it lacks. */
  async collect<T>(read: () => Promise<T>): Promise<T> {
    this.isOpen = true;
    try {
      const project = await read();
      if (!this.isRefused) return project;
    } catch (error) {
      if (!this.isRefused || !(error instanceof UserError)) throw error;
    } finally {
      this.isOpen = false;
    }
    const { message, location } = describe(this.list().filter(({ isSet }) => !isSet));
    throw new MissingSettings(message, location);
  }
}
