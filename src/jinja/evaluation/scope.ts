import { spend } from "../limits.ts";
import { type Body, storedNames } from "../syntax/tree.ts";

export interface Variable {
  readonly name: string;
  /** The scope around its own, unless it is a parameter. */
  readonly outer: Scope | undefined;
  /** How many macros deep its frame is. */
  readonly level: number;
  readonly slot: number;
  /** The variable of an outer scope that it starts as a copy of. */
  readonly origin: Variable | undefined;
  /** Whether its first use in its own scope is a read, or a write that may not happen. */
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
  /** The names that this scope reads and does not set. */
  private readonly borrowed: string[] = [];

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
      if (!this.variables.has(name)) added.push(this.add(name, this.outer, undefined));
    }
  }

  private add(name: string, outer: Scope | undefined, fromContext: boolean | undefined): Variable {
    const origin = outer?.find(name);
    const variable = { name, outer, level: this.slots.level, slot: this.slots.newSlot(), origin, fromContext };
    this.variables.set(name, variable);
    return variable;
  }

  private find(name: string): Variable | undefined {
    return this.variables.get(name) ?? this.outer?.find(name);
  }

  /** The variable that a read refers to; undefined when only the context can have it. */
  read(name: string): Variable | undefined {
    const own = this.variables.get(name);
    if (own) own.fromContext ??= true;
    else this.borrowed.push(name);
    return own ?? this.outer?.find(name);
  }

  borrows(name: string): boolean {
    spend(this.borrowed.length >> 4);
    return this.borrowed.includes(name) || this.outer?.borrows(name) === true;
  }

  write(name: string, conditionally: boolean): Variable {
    const own = this.variables.get(name) ?? this.addParameter(name);
    own.fromContext ??= conditionally;
    return own;
  }
}

/** Whether the context supplies a variable while it is not set. This is known once the whole template is compiled. */
export function fallsToContext({ name, outer, origin, fromContext }: Variable): boolean {
  if (origin) return fallsToContext(origin);
  return fromContext === true || outer?.borrows(name) === true;
}
