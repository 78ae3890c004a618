import { memoized } from "../../memoized.ts";
import type { Binding } from "../../sql/binder/binding.ts";
import type { Field, Parts, Semantics } from "../../sql/binder/semantics.ts";
import { unlessRefused } from "../../sql/errors.ts";
import type { Call, Expression } from "../../sql/tree.ts";
import type { Caller } from "../rules/caller.ts";
import { asLiteral, commonType, unionType } from "../rules/coercion.ts";
import { keyOf } from "../rules/values.ts";
import { arrayOf, composed, elementOf, kindOf, shapeOf, type Type } from "../types.ts";
import { applicationOf, nameOfCall } from "./applications.ts";
import { constantOf } from "./literals.ts";
import { OutlineCaller, outlineOf, type Typing } from "./outlines.ts";
import { type Inliner, ScalarTranslator } from "./scalars.ts";

const CONDITIONS = new Set(["and", "or", "not", "is", "distinct-from", "in", "between", "quantified"]);

const outlineCallerOf = memoized((caller: Caller) => new OutlineCaller(caller), new WeakMap());

/** For each argument of a call, operator or accessor, the types that it could have. `any` is among them if it is free. */
export function parametersOf(node: Expression, caller: Caller, binding: Binding): Type[][] {
  const parts: Typing = {
    of: binding.typeOf,
    meaningOf: binding.meaningOf,
    ofLambda: ({ body }) => binding.typeOf(body),
  };
  const outlines = outlineCallerOf(caller);
  const application = unlessRefused(() =>
    applicationOf(binding.meaningOf(node), outlineOf(caller, parts), outlines.apply),
  );
  const matches = [false, true].flatMap((inFrom) => (application ? outlines.openMatches(application, inFrom) : []));
  const types = matches.map(({ args }) =>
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
  const outlines = outlineCallerOf(caller);
  const typeOf = (node: Expression, parts: Parts, inFrom: boolean): Type => {
    const outline = outlineOf(caller, parts);
    const application = applicationOf(node, outline, outlines.apply);
    const open = application && outlines.openType(application, inFrom);
    if (open !== undefined) return open;
    if (application && inFrom) return outlines.apply(application, true).type;
    return new ScalarTranslator(caller, outline, inline, outlines.apply).value(node).type;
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
