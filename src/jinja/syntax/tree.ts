import type { BinaryOperator, Value } from "../values.ts";
import type { Source } from "./source.ts";

/** `at` is an offset in the template's source. */
type Kind<K extends string, Fields = unknown> = Readonly<{ kind: K; at: number } & Fields>;

export type Comparison = "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "not in";

export interface Arguments {
  readonly positional: readonly Expression[];
  readonly keywords: readonly { readonly name: string; readonly value: Expression }[];
  /** `*list` and `**dict`. */
  readonly spread: Expression | undefined;
  readonly spreadKeywords: Expression | undefined;
}

/** `branch` is an index into the template's `branches`. */
export interface Arm<Body> {
  readonly body: Body;
  readonly branch: number;
}

export type Expression =
  | Kind<"constant", { value: Value }>
  | Kind<"name", { name: string }>
  /** A dict's items are its keys and values in turn. */
  | Kind<"list" | "tuple" | "dict" | "concat", { items: readonly Expression[] }>
  | Kind<"attribute", { target: Expression; name: string }>
  | Kind<"item", { target: Expression; key: Expression }>
  | Kind<"slice", { target: Expression; bounds: readonly [Expression, Expression, Expression] }>
  | Kind<"call", { callee: Expression; args: Arguments }>
  | Kind<"filter" | "test", { input: Expression; name: string; args: Arguments }>
  | Kind<"unary", { operator: "-" | "+" | "not"; operand: Expression }>
  | Kind<"binary", { operator: BinaryOperator; left: Expression; right: Expression }>
  | Kind<"and" | "or", { left: Expression; right: Expression }>
  | Kind<"compare", { first: Expression; rest: readonly { operator: Comparison; operand: Expression }[] }>
  | Kind<"conditional", { test: Expression; chosen: Arm<Expression>; otherwise: Arm<Expression> | undefined }>
  /** The text of a `set` or `filter` block, as the input of its filters. */
  | Kind<"captured">;

export type Target =
  | Kind<"store", { name: string }>
  | Kind<"unpack", { items: readonly Target[] }>
  | Kind<"member", { namespace: Expression; name: string }>;

export interface Parameter {
  readonly target: NodeOf<"store">;
  readonly fallback: Expression | undefined;
}

export type Body = readonly Statement[];

export type Statement =
  | Kind<"text", { text: string }>
  | Kind<"output" | "do", { value: Expression }>
  | Kind<"if", { arms: readonly (Arm<Body> & { readonly test: Expression | undefined })[] }>
  | Kind<
      "for",
      {
        target: Target;
        items: Expression;
        filter: Expression | undefined;
        recursive: boolean;
        each: Arm<Body>;
        otherwise: Arm<Body> | undefined;
      }
    >
  | Kind<"break" | "continue">
  | Kind<"set", { target: Target; value: Expression }>
  /** A `set` block or, without a target, a `filter` block. */
  | Kind<"capture", { target: Target | undefined; body: Body; value: Expression }>
  | Kind<"with", { bindings: readonly { target: Target; value: Expression }[]; body: Body }>
  | Kind<"macro", { name: string; parameters: readonly Parameter[]; body: Body }>
  | Kind<"call-block", { call: NodeOf<"call">; parameters: readonly Parameter[]; body: Body }>
  /** Valid Jinja that fails if it is reached. */
  | Kind<"refusal", { message: string }>;

export type Node = Expression | Target | Statement;
export type NodeOf<K extends Node["kind"]> = Node & { readonly kind: K };

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface BranchSpan {
  readonly kind: "if" | "elif" | "else" | "for";
  readonly at: number;
  readonly content: Span;
  /** For an `else`, the condition before it. */
  readonly condition: Span;
}

export interface Template {
  readonly source: Source;
  readonly body: Body;
  readonly branches: readonly BranchSpan[];
}

function present(...nodes: (Node | undefined)[]): Node[] {
  return nodes.filter((node) => node !== undefined);
}

function argumentNodes({ positional, keywords, spread, spreadKeywords }: Arguments): Node[] {
  return [...positional, ...keywords.map(({ value }) => value), ...present(spread, spreadKeywords)];
}

function parameterNodes(parameters: readonly Parameter[]): Node[] {
  return parameters.flatMap(({ target, fallback }) => present(target, fallback));
}

/** The nodes directly below one, in the order in which Jinja visits them. */
export function children(node: Node): readonly Node[] {
  switch (node.kind) {
    case "list":
    case "tuple":
    case "dict":
    case "concat":
    case "unpack":
      return node.items;
    case "attribute":
      return [node.target];
    case "item":
      return [node.target, node.key];
    case "slice":
      return [node.target, ...node.bounds];
    case "call":
      return [node.callee, ...argumentNodes(node.args)];
    case "filter":
    case "test":
      return [node.input, ...argumentNodes(node.args)];
    case "unary":
      return [node.operand];
    case "binary":
    case "and":
    case "or":
      return [node.left, node.right];
    case "compare":
      return [node.first, ...node.rest.map(({ operand }) => operand)];
    case "conditional":
      return present(node.test, node.chosen.body, node.otherwise?.body);
    case "member":
      return [node.namespace];
    case "output":
    case "do":
      return [node.value];
    case "if":
      return node.arms.flatMap(({ test, body }) => [...present(test), ...body]);
    case "for":
      return [node.target, node.items, ...node.each.body, ...(node.otherwise?.body ?? []), ...present(node.filter)];
    case "set":
      return [node.target, node.value];
    case "capture":
      return [...present(node.target, node.value), ...node.body];
    case "with":
      return [...node.bindings.flatMap(({ target, value }) => [target, value]), ...node.body];
    case "macro":
      return [...parameterNodes(node.parameters), ...node.body];
    case "call-block":
      return [node.call, ...parameterNodes(node.parameters), ...node.body];
    default:
      return [];
  }
}

export function storedNames(target: Target): string[] {
  if (target.kind === "unpack") return target.items.flatMap(storedNames);
  return target.kind === "store" ? [target.name] : [];
}
