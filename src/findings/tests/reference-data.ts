import { OutsideAllowList } from "../../database/errors.ts";
import { inputsOf } from "../../project/inputs.ts";
import { type DataTest, displayName, type Node, type RelationNode } from "../../project/nodes.ts";
import { nodeOf, type Project } from "../../project/project.ts";
import type { Finding } from "../../report/model.ts";
import type { CompareContext } from "../context.ts";

/** Finds the seeds and models that exist for tests alone, such as a list of allowed values. */
class ReferenceData {
  private readonly known = new Map<string, boolean>();

  constructor(private readonly project: Project) {}

  /** What the test checks its subject against. */
  of(test: DataTest): RelationNode[] {
    const { relations } = inputsOf(this.project, test);
    const references = relations.filter((node) => node.id !== test.attachedTo && this.servesTests(node));
    if (references.length === relations.length) return [];
    return references.filter(({ id }) => !this.readsSource(id));
  }

  private readsSource(id: string): boolean {
    return [...this.project.graph.withAncestors([id])].some((above) => nodeOf(this.project, above).kind === "source");
  }

  /** A model with tests of its own is a product, though no other model reads it. */
  private servesTests(node: Node): boolean {
    if (node.kind !== "seed" && node.kind !== "model") return false;
    const readers = this.project.buildGraph.childrenOf(node.id).map((id) => nodeOf(this.project, id));
    const isServed = (reader: Node): boolean =>
      reader.kind === "test" ? node.kind === "seed" || reader.attachedTo !== node.id : this.servesTests(reader);
    const serves = this.known.get(node.id) ?? (readers.length > 0 && readers.every(isServed));
    this.known.set(node.id, serves);
    return serves;
  }
}

/** The old tests that the change weakens through their reference data. `reported` are the findings on edited tests. */
export async function reviewReferenceData(context: CompareContext, reported: readonly Finding[]): Promise<Finding[]> {
  const { head, base, affected, changes } = context;
  const { project } = head.compiler;
  if (changes.size === 0) return [];
  const data = new ReferenceData(project);
  const findings: Finding[] = [];
  for (const [id, { sql }] of head.outcomes) {
    const test = nodeOf(project, id);
    if (test.kind !== "test" || sql === undefined || changes.get(id)?.aspects.includes("new")) continue;
    const references = data.of(test).filter((node) => affected.has(node.id));
    if (references.length === 0 || reported.some(({ node }) => node === id)) continue;
    if (!base)
      throw new OutsideAllowList(`pg-mem cannot compare the rows that \`${displayName(test)}\` checks against`);
    const { judgeReferences } = await import("./reference-rows.ts");
    findings.push(...(await judgeReferences(context, test, sql, references)));
  }
  return findings;
}
