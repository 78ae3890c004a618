import { UserError } from "../errors.ts";
import { str } from "../jinja/index.ts";
import { projectFlag } from "./flags.ts";
import type { Node, Reference } from "./nodes.ts";
import type { Package } from "./package.ts";

function keyOf(reference: Reference): string {
  if (reference.to === "source") return `source ${reference.source}.${reference.name}`;
  const version = reference.to === "ref" && reference.version != null ? ` v${str(reference.version)}` : "";
  return `${reference.to} ${reference.name}${version}`;
}

/** Every reference that leads to the node. */
export function referencesTo(node: Node): Reference[] {
  const { name } = node;
  if (node.kind === "source") return [node.standsFor ?? { to: "source", source: node.sourceName, name }];
  if (node.kind === "function") return [{ to: "function", name }];
  if (node.kind !== "model" && node.kind !== "seed" && node.kind !== "snapshot") return [];
  const plain: Reference = { to: "ref", name };
  if (node.kind !== "model" || node.version == null) return [plain];
  const pinned = { ...plain, version: node.version };
  return str(node.version) === str(node.latestVersion ?? null) ? [pinned, plain] : [pinned];
}

/** A reference as it is written in a template. */
export function showReference(reference: Reference): string {
  if (reference.to === "source") return `source('${reference.source}', '${reference.name}')`;
  const packageName = reference.package === undefined ? "" : `'${reference.package}', `;
  const version = reference.to === "ref" && reference.version != null ? `, v=${str(reference.version)}` : "";
  return `${reference.to}(${packageName}'${reference.name}'${version})`;
}

const REF_PRECEDENCE: readonly Node["kind"][] = ["seed", "snapshot", "model"];

/** Whether `ref()` finds `node` and not `namesake`, when both have the name that it asks for. */
function hides(node: Node, namesake: Node): boolean {
  return node.package === namesake.package && REF_PRECEDENCE.indexOf(node.kind) < REF_PRECEDENCE.indexOf(namesake.kind);
}

/** Finds the node that a reference means: in the root project and the asker's package, in the order of a flag, then in any. */
export class Resolver {
  private readonly targets = new Map<string, Node[]>();
  private readonly prefersOwnPackage: boolean;

  constructor(
    nodes: Iterable<Node>,
    private readonly root: Package,
  ) {
    this.prefersOwnPackage = projectFlag(root, "require_ref_searches_node_package_before_root");
    for (const node of nodes) {
      for (const key of referencesTo(node).map(keyOf)) {
        const others = this.targets.get(key) ?? [];
        if (others.some((other) => hides(other, node))) continue;
        this.targets.set(key, [...others.filter((other) => !hides(node, other)), node]);
      }
    }
  }

  candidates(reference: Reference): readonly Node[] {
    return this.targets.get(keyOf(reference)) ?? [];
  }

  find(reference: Reference, asker: Pick<Node, "package" | "location">): Node | undefined {
    const isNamed = reference.to === "source" || reference.package !== undefined;
    // Another project's model answers only to a `ref()` that names the project.
    const candidates = this.candidates(reference).filter((node) => isNamed || node.kind !== "source");
    const inPackage = (name: string): Node | undefined => candidates.find((node) => node.package === name);
    if (reference.to !== "source" && reference.package !== undefined) return inPackage(reference.package);
    if (candidates.length < 2) return candidates[0];
    const [ofRoot, own] = [inPackage(this.root.name), inPackage(asker.package)];
    const nearest = this.prefersOwnPackage ? (own ?? ofRoot) : (ofRoot ?? own);
    if (nearest || reference.to === "source") return nearest ?? candidates[0];
    const packages = candidates.map((node) => `\`${node.package}\``).join(" and ");
    throw new UserError(
      `\`${showReference(reference)}\` is in ${packages}. Give the package as its first argument.`,
      asker.location,
    );
  }
}
