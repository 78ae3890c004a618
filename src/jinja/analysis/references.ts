import { type Block, treeOf } from "../syntax/blocks.ts";
import { children, type Expression, type Node, type NodeOf, storedNames, type Template } from "../syntax/tree.ts";

export interface Call {
  /** Dotted, as in `adapter.dispatch`. */
  readonly callee: string;
  /** Each positional argument: its text if it is a string literal. `*list` counts as one that is not. */
  readonly literalArgs: (string | undefined)[];
  /** The same for named arguments. `**dict` has the key "**". */
  readonly literalKeywords: ReadonlyMap<string, string | undefined>;
  /** The named arguments whose value is no constant of any type. */
  readonly computedKeywords: ReadonlySet<string>;
}

/** What a template could use, in any of its branches. */
export interface References {
  /** The names that it reads, apart from parameters and loop variables. */
  readonly names: Set<string>;
  /** Dotted paths from a name; `a.b["c"]` gives `a.b` and `a.b.c`. */
  readonly attributes: Set<string>;
  readonly calls: Call[];
}

function literal(node: Expression): string | undefined {
  return node.kind === "constant" && typeof node.value === "string" ? node.value : undefined;
}

function dotted(node: Node): string | undefined {
  if (node.kind === "name") return node.name;
  if (node.kind !== "attribute" && node.kind !== "item") return undefined;
  const name = node.kind === "attribute" ? node.name : literal(node.key);
  const owner = name === undefined ? undefined : dotted(node.target);
  return owner && `${owner}.${name}`;
}

function describeCall(callee: string, { args }: NodeOf<"call">): Call {
  const literalKeywords = new Map(args.keywords.map(({ name, value }) => [name, literal(value)]));
  if (args.spreadKeywords) literalKeywords.set("**", undefined);
  return {
    callee,
    literalArgs: [...args.positional.map(literal), ...(args.spread ? [undefined] : [])],
    literalKeywords,
    computedKeywords: new Set(args.keywords.filter(({ value }) => value.kind !== "constant").map(({ name }) => name)),
  };
}

/** The names that a node binds for certain, and the statements in which they hold. */
function bindings(node: Node): { names: string[]; body: readonly Node[] } | undefined {
  if (node.kind === "for") return { names: [...storedNames(node.target), "loop"], body: node.each.body };
  if (node.kind !== "macro" && node.kind !== "call-block") return undefined;
  return { names: node.parameters.map(({ target }) => target.name), body: node.body };
}

export function references(subject: Template | Block): References {
  const found: References = { names: new Set(), attributes: new Set(), calls: [] };
  const visit = (node: Node, scopes: readonly ReadonlySet<string>[]): void => {
    const path = dotted(node.kind === "call" ? node.callee : node);
    if (path !== undefined) {
      if (node.kind === "call") found.calls.push(describeCall(path, node));
      else if (node.kind !== "name") found.attributes.add(path);
      else if (!scopes.some((scope) => scope.has(path))) found.names.add(path);
    }
    const bound = bindings(node);
    const body = bound && new Set(bound.body);
    const inner = bound ? [...scopes, new Set(bound.names)] : scopes;
    for (const child of children(node)) visit(child, body?.has(child) ? inner : scopes);
  };
  for (const statement of treeOf(subject).body) visit(statement, []);
  return found;
}
