import { type Body, storedNames } from "../syntax/tree.ts";

export interface Variable {
  /** How many macros deep its frame is. */
  readonly level: number;
  readonly slot: number;
  /** The variable of an outer scope that it starts as a copy of. */
  readonly origin: Variable | undefined;
  /** Whether the context supplies it while it is not set. Its first use in its own scope decides. */
  fromContext: boolean | undefined;
}

/** What a scope needs from the routine that it is part of. */
export interface Slots {
  readonly level: number;
  newSlot(): number;
}

/**
 * The names that one body sets. Jinja decides this before running: a name that is set anywhere in a loop, macro or
 * block belongs to it throughout, while `if` opens no scope.
 */
export class Scope {
  private readonly variables = new Map<string, Variable>();

  constructor(
    private readonly slots: Slots,
    private readonly outer?: Scope,
  ) {}

  /** Adds a name that is given its value on entry. */
  addParameter(name: string): Variable {
    return this.add(name, undefined, false);
  }

  /** Adds the names that `body` sets, and gives those that are new. */
  addAssigned(body: Body, added: Variable[] = []): Variable[] {
    for (const statement of body) {
      if (statement.kind === "if") for (const arm of statement.arms) this.addAssigned(arm.body, added);
      else if (statement.kind === "macro") this.addNew([statement.name], added);
      else if ((statement.kind === "set" || statement.kind === "capture") && statement.target) {
        this.addNew(storedNames(statement.target), added);
      }
    }
    return added;
  }

  private addNew(names: readonly string[], added: Variable[]): void {
    for (const name of names) {
      if (!this.variables.has(name)) added.push(this.add(name, this.outer?.find(name), undefined));
    }
  }

  private add(name: string, origin: Variable | undefined, fromContext: boolean | undefined): Variable {
    const variable = { level: this.slots.level, slot: this.slots.newSlot(), origin, fromContext };
    this.variables.set(name, variable);
    return variable;
  }

  private find(name: string): Variable | undefined {
    return this.variables.get(name) ?? this.outer?.find(name);
  }

  /** The variable that a read refers to; undefined when only the context can have it. */
  read(name: string): Variable | undefined {
    const own = this.variables.get(name);
    if (!own) return this.outer?.find(name);
    own.fromContext ??= true;
    return own;
  }

  write(name: string, conditionally: boolean): Variable {
    const own = this.variables.get(name) ?? this.addParameter(name);
    own.fromContext ??= conditionally;
    return own;
  }
}

export function fallsToContext({ origin, fromContext }: Variable): boolean {
  return origin ? fallsToContext(origin) : fromContext === true;
}
