import { nodeView } from "../compile/context/node-view.ts";
import { Dict, fingerprint, repr, str, type Value } from "../jinja/index.ts";
import { configValue, hasContract } from "../project/config.ts";
import { type Column, hasCode, hasRelation, type Node, type UnitRows } from "../project/nodes.ts";
import { type Project, packageOf } from "../project/project.ts";

export type Aspect = "new" | "body" | "configs" | "relation" | "persisted_descriptions" | "contract" | "macros";

export interface Difference {
  readonly aspect: Aspect;
  readonly reason: string;
}

export interface Side {
  readonly project: Project;
  readonly node: Node;
}

/** These sort and label nodes, and change no SQL. */
const LABELS = new Set(["tags", "docs", "group", "access"]);

/** The order of a mapping's keys is no change. */
function canonical(value: Value | undefined): string {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  return value instanceof Dict
    ? `{${value
        .entries()
        .map(([key, item]) => `${repr(key)}:${canonical(item)}`)
        .sort()}}`
    : repr(value ?? null);
}

const json = (value: unknown): string => JSON.stringify(value);
const columnsOf = (node: Node, show: (column: Column) => unknown): unknown[] =>
  hasRelation(node) ? node.columns.map(show) : [];
const rowsText = (given: UnitRows): string => ("sql" in given ? given.sql : repr([...given.rows]));

/** Each of these gives a text that differs when that part of a node does. */
const PARTS: readonly (readonly [Aspect, reason: string, show: (side: Side) => string | undefined])[] = [
  [
    "body",
    "its rows changed",
    ({ project, node }) => (node.kind === "seed" ? packageOf(project, node).files.origin(node.path) : undefined),
  ],
  [
    "body",
    "its fixture changed",
    ({ project, node }) => {
      const path = project.fixtures.get(node.id);
      return path && project.root.files.origin(path);
    },
  ],
  [
    "body",
    "its rows or overrides changed",
    ({ node }) =>
      node.kind === "unit_test"
        ? json([
            node.inputs.map(({ input, given }) => [input, rowsText(given)]),
            rowsText(node.expected),
            Object.values(node.overrides).map(canonical),
          ])
        : undefined,
  ],
  [
    "body",
    "its signature changed",
    ({ node }) => (node.kind === "function" ? repr([...node.arguments]) + node.returns : undefined),
  ],
  ["body", "what it reads changed", ({ project, node }) => project.buildGraph.parentsOf(node.id).toSorted().join()],
  [
    "relation",
    "its schema or name in the database changed",
    ({ node }) => (hasRelation(node) ? json(node.relation) : undefined),
  ],
  [
    "contract",
    "its declared columns changed",
    ({ node }) =>
      node.kind === "source" ? json(columnsOf(node, ({ name, dataType }) => [name, dataType])) : undefined,
  ],
  [
    "contract",
    "its contract changed",
    ({ node }) =>
      node.kind === "model" && hasContract(node)
        ? json([
            canonical([...node.constraints]),
            columnsOf(node, ({ name, dataType, quote, constraints }) => [
              name,
              dataType,
              quote,
              canonical([...constraints]),
            ]),
          ])
        : undefined,
  ],
  [
    "persisted_descriptions",
    "the descriptions that it stores changed",
    ({ node }) =>
      node.config.has("persist_docs")
        ? json([node.description, columnsOf(node, ({ name, description }) => [name, description])])
        : undefined,
  ],
];

function codeDiffers(head: Node, base: Node): boolean {
  if (!hasCode(head) || !hasCode(base) || head.code.source === base.code.source) return false;
  return (
    (head.kind === "model" && head.language === "python") ||
    fingerprint(head.code.source) !== fingerprint(base.code.source)
  );
}

function changedConfigKey(head: Node, base: Node): string | undefined {
  // A source's config says how to watch it, and changes nothing that reads it.
  if (head.kind === "source" || head.config.size() + base.config.size() === 0) return undefined;
  const isPlainlySame = ([key, value]: readonly [Value, Value]): boolean => base.config.get(key) === value;
  if (head.config.size() === base.config.size() && head.config.entries().every(isPlainlySame)) return undefined;
  const keys = new Set([...head.config.keys(), ...base.config.keys()].map(str));
  return [...keys].find(
    (key) => !LABELS.has(key) && canonical(configValue(head, key)) !== canonical(configValue(base, key)),
  );
}

/** How a node differs in itself, whatever the macros and vars that it uses do. */
export function differences(head: Side, base: Side): Difference[] {
  const found: Difference[] = [];
  if (codeDiffers(head.node, base.node)) found.push({ aspect: "body", reason: "its SQL changed" });
  const key = changedConfigKey(head.node, base.node);
  if (key !== undefined) found.push({ aspect: "configs", reason: `its config \`${key}\` changed` });
  for (const [aspect, reason, show] of PARTS) if (show(head) !== show(base)) found.push({ aspect, reason });
  return found;
}

/** Whether a template that reads the node's properties could tell the two apart. */
export function looksDifferent(head: Node, base: Node | undefined): boolean {
  return !base || canonical(nodeView(head, "")) !== canonical(nodeView(base, ""));
}
