import type { Parts } from "../../sql/binder/semantics.ts";
import { unlessRefused } from "../../sql/errors.ts";
import type { Caller } from "../rules/caller.ts";
import type { Match } from "../rules/overloads.ts";
import type { Value } from "../rules/rule.ts";
import { kindOf, shapeOf, type Type } from "../types.ts";
import type { Application, ValueOf } from "./applications.ts";
import { constantOf, constantsOf } from "./literals.ts";
import { applied } from "./scalars.ts";

export type Typing = Pick<Parts, "of" | "ofLambda" | "meaningOf">;

/** A value with no SQL, so that running a rule on it gives only the type. */
export function outlineOf(caller: Caller, parts: Typing): ValueOf {
  return (written) => {
    const node = parts.meaningOf(written);
    if (node.kind === "lambda")
      return {
        sql: "_",
        type: "lambda",
        apply: (given) => ({
          sql: "_",
          type: parts.ofLambda(
            node,
            given.map(({ type }) => type),
          ),
        }),
      };
    const name =
      node.kind === "column"
        ? (node.spelling?.at(-1) ?? node.name)
        : node.kind === "field"
          ? (node.spelling ?? node.name)
          : undefined;
    return (
      constantOf(node, caller.dialect) ?? { sql: "_", type: parts.of(written), name, constants: constantsOf(node) }
    );
  };
}

/** All that decides a call's type, but for the names that become a struct's fields. Nothing for one with more to it. */
function signatureOf({ name, args, clauses }: Application, inFrom: boolean): string | undefined {
  const { star, distinct, ignoreNulls, orderBy, filter, over, limit, having } = clauses;
  if (inFrom || orderBy?.length || filter || over || limit || having) return undefined;
  let signature = `${name}\0${star}${distinct}${ignoreNulls}`;
  for (const { name: parameter, value } of args) {
    if (value.apply || value.constants) return undefined;
    signature += `\0${parameter} ${value.type}\0${value.constant?.length} ${value.constant}`;
  }
  return signature;
}

const hasFields = (type: Type | undefined): boolean => type !== undefined && shapeOf(type).parts.length > 0;

/** Runs rules on outlines. A project has the same few calls many times, so each is worked out once. */
export class OutlineCaller {
  private readonly values = new Map<string, Value>();
  private readonly openTypes = new Map<string, Type | undefined>();

  constructor(private readonly caller: Caller) {}

  readonly apply = (application: Application, inFrom = false): Value => {
    const signature = signatureOf(application, inFrom);
    const known = signature === undefined ? undefined : this.values.get(signature);
    const value = known ?? applied(this.caller, application, inFrom);
    if (!known && signature !== undefined && !hasFields(value.type)) this.values.set(signature, value);
    return value;
  };

  /** The overloads that are left while an argument's type is unknown. */
  openMatches({ name, args, clauses }: Application, inFrom: boolean): Match[] {
    const { caller } = this;
    if (!args.some(({ value }) => value.type === "unknown")) return [];
    const matches = caller.overloads.matches(caller.candidates(name, clauses, inFrom), args);
    return matches.filter(({ cost }) => cost < (matches[0]?.cost ?? 0) + 10);
  }

  /** The type that those overloads agree on, or `unknown`. Nothing when none is left. */
  openType(application: Application, inFrom: boolean): Type | undefined {
    if (!application.args.some(({ value }) => value.type === "unknown")) return undefined;
    const signature = signatureOf(application, inFrom);
    if (signature !== undefined && this.openTypes.has(signature)) return this.openTypes.get(signature);
    const [first, ...others] = this.openMatches(application, inFrom).flatMap(
      (match) => unlessRefused(() => this.caller.apply(application.name, match, application.clauses))?.type ?? [],
    );
    const type = first && others.some((other) => kindOf(other) !== kindOf(first)) ? "unknown" : first;
    if (signature !== undefined && !hasFields(type)) this.openTypes.set(signature, type);
    return type;
  }
}
