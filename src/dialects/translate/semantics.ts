import type { Binding } from "../../sql/binder/binding.ts";
import type { Field, Parts, Semantics } from "../../sql/binder/semantics.ts";
import { unlessRefused } from "../../sql/errors.ts";
import type { Call, Expression } from "../../sql/tree.ts";
import type { Caller } from "../rules/caller.ts";
import { asLiteral, commonType, unionType } from "../rules/coercion.ts";
import type { Match } from "../rules/overloads.ts";
import type { Value } from "../rules/rule.ts";
import { keyOf } from "../rules/values.ts";
import { arrayOf, composed, elementOf, kindOf, shapeOf, type Type } from "../types.ts";
import { applicationOf, nameOfCall, type ValueOf } from "./applications.ts";
import { constantOf, constantsOf } from "./literals.ts";
import { type Inliner, ScalarTranslator } from "./scalars.ts";

type Typing = Pick<Parts, "of" | "ofLambda" | "meaningOf">;

const CONDITIONS = new Set(["and", "or", "not", "is", "distinct-from", "in", "between", "quantified"]);

/** A value with no SQL, so that running a rule on it gives only the type. */
function outlineOf(caller: Caller, parts: Typing): ValueOf {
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

/** The overloads that are left while an argument's type is unknown, each with a way to run it. */
function openMatches(
  node: Expression,
  caller: Caller,
  parts: Typing,
  inFrom: boolean,
): [Match, () => Value][] | undefined {
  const scalars = new ScalarTranslator(caller, outlineOf(caller, parts), () => undefined);
  const application = applicationOf(node, outlineOf(caller, parts), scalars.apply);
  if (!application?.args.some(({ value }) => value.type === "unknown")) return undefined;
  const { name, args, clauses } = application;
  const matches = caller.overloads.matches(caller.candidates(name, clauses, inFrom), args);
  const near = matches.filter(({ cost }) => cost < (matches[0]?.cost ?? 0) + 10);
  return near.map((match) => [match, () => caller.apply(name, match, clauses)]);
}

/** For each argument of a call, operator or accessor, the types that it could have. `any` is among them if it is free. */
export function parametersOf(node: Expression, caller: Caller, binding: Binding): Type[][] {
  const parts: Typing = {
    of: binding.typeOf,
    meaningOf: binding.meaningOf,
    ofLambda: ({ body }) => binding.typeOf(body),
  };
  const own = binding.meaningOf(node);
  const matches = [false, true].flatMap((inFrom) => unlessRefused(() => openMatches(own, caller, parts, inFrom)) ?? []);
  const types = matches.map(([{ args }]) =>
    args.map(({ pattern, type }) =>
      pattern === "any" || pattern === "number" ? pattern : type === "unknown" ? "any" : type,
    ),
  );
  return (types[0] ?? []).map((_, place) => [...new Set(types.flatMap((all) => all[place] ?? []))]);
}

export function fieldsOfType(type: Type): Field[] {
  return shapeOf(type).parts.map((part, place) => ({ name: part.name ?? keyOf(part, place), type: part.type }));
}

/** Types for the binder, from the same rules that translate. What is wrong with the SQL is for the translation to say. */
export function semanticsOf(caller: Caller, inline: Inliner): Semantics {
  const { dialect, overloads } = caller;
  const typeOf = (node: Expression, parts: Parts, inFrom: boolean): Type => {
    const outline = outlineOf(caller, parts);
    const open = openMatches(node, caller, parts, inFrom)?.flatMap(([, run]) => unlessRefused(run)?.type ?? []);
    if (open?.length) return open.every((type) => kindOf(type) === kindOf(open[0] ?? "")) ? (open[0] ?? "") : "unknown";
    const scalars = new ScalarTranslator(caller, outline, inline);
    const application = inFrom ? applicationOf(node, outline, scalars.apply) : undefined;
    return (application ? scalars.apply(application, true) : scalars.value(node)).type;
  };
  const isForm = (call: Call, ...forms: string[]): boolean =>
    overloads.named(nameOfCall(call)).some(({ form }) => forms.includes(form));
  return {
    typeOf(node, parts) {
      if (CONDITIONS.has(node.kind)) return "bool";
      if (node.kind === "subquery") {
        const type = parts.ofFirstColumn(node.query);
        return node.form === "exists" ? "bool" : node.form === "array" ? arrayOf(type) : type;
      }
      return (
        unlessRefused(
          () =>
            constantOf(node, dialect)?.type ??
            (node.kind === "cast" ? dialect.typeOf(node.type) : typeOf(node, parts, false)),
        ) ?? "unknown"
      );
    },
    commonType: (types) =>
      commonType(
        dialect.coercions,
        types.map((type) => asLiteral({ type })),
      ) ?? "unknown",
    settled: (type) => type,
    nameOf(node, before) {
      if (node.kind === "column" || (node.kind === "field" && node.name)) return node.name ?? "";
      return dialect.unnamed(
        node,
        before.map(({ name }) => name),
      );
    },
    warehouse: {
      names: dialect.names,
      countType: "int",
      unionType: (types) =>
        unionType(
          dialect.coercions,
          types.map((type) => asLiteral({ type })),
        ) ?? "unknown",
      isWord(call, place, isColumn) {
        const patterns = overloads.named(nameOfCall(call)).flatMap(({ parameters }) => {
          const required = parameters.filter(({ isOptional }) => !isOptional).length;
          return call.args.length >= required && call.args.length <= parameters.length
            ? parameters[place]?.pattern
            : [];
        });
        return patterns.includes("part") && (patterns.every((pattern) => pattern === "part") || !isColumn());
      },
      isAggregate: (call) =>
        !call.over && isForm(call, "aggregate", "ordered") && !(call.args.length > 1 && isForm(call, "scalar")),
      resultOf(call, parts) {
        const type = unlessRefused(() => typeOf(call, parts, true));
        return type && kindOf(type) === "columns" ? fieldsOfType(type) : type;
      },
      fieldsOf: (type) => (kindOf(type) === "struct" ? fieldsOfType(type) : undefined),
      elementOf: (type) => (kindOf(type) === "array" ? elementOf(type) : undefined),
      structOf: (fields) => composed("struct", fields),
    },
  };
}
