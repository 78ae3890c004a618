import type { Compiler } from "../../compile/compiler.ts";
import { Dict, str } from "../../jinja/index.ts";
import { configList } from "../../project/config.ts";
import { hasRelation, type Node, type RelationName, storedName } from "../../project/nodes.ts";
import { compileOffline } from "../../run/compile-node.ts";
import { type RowWrite, rowWrites } from "../../sql/script/row-writes.ts";
import { type CompareContext, counterpartOf } from "../context.ts";

interface Write extends RowWrite {
  /** Its template needs the database, so its macros may do anything. */
  readonly isUnread?: boolean;
}

function templatesAfter(node: Node): string[] {
  if (node.kind === "operation") return node.moment === "on-run-end" ? [node.code.source] : [];
  return configList(node, "post-hook").map((hook) => str((hook instanceof Dict && hook.get("sql")) || ""));
}

async function writesIn(relation: RelationName, sql: string): Promise<RowWrite[]> {
  const own = storedName(relation).name;
  if (!relation.warehouse) return rowWrites(sql, own);
  return (await import("../../dialects/statements/effects.ts")).rowWrites(relation.warehouse, sql, own);
}

async function writesOf(compiler: Compiler, node: Node | undefined): Promise<Write[]> {
  if (!node || !hasRelation(node)) return [];
  const writes: Write[] = [];
  for (const source of templatesAfter(node)) {
    const code = { source, file: node.location.file, line: node.location.line ?? 1 };
    const sql = (await compileOffline(compiler, { ...node, kind: "analysis", code }))?.sql;
    writes.push(...(sql === undefined ? [{ text: source, isUnread: true }] : await writesIn(node.relation, sql)));
  }
  return writes;
}

/** Tells whose rows the change's edits to post-hooks and end hooks write. A grant or an index writes none. */
export class HookEdits {
  private written: Promise<ReadonlySet<string>> | undefined;

  constructor(private readonly context: Pick<CompareContext, "head" | "base" | "changes" | "renames">) {}

  async write(node: Node): Promise<boolean> {
    this.written ??= this.findWritten();
    return hasRelation(node) && (await this.written).has(storedName(node.relation).name);
  }

  private async findWritten(): Promise<ReadonlySet<string>> {
    const { head, base, changes } = this.context;
    const written = new Set<string>();
    for (const [id, { aspects }] of changes) {
      const node = head.compiler.project.nodes.get(id);
      if (!base || !node || !hasRelation(node)) continue;
      const now = await writesOf(head.compiler, node);
      const was = await writesOf(base.runner.compiler, counterpartOf(this.context, node));
      const own = storedName(node.relation).name;
      if (aspects.includes("macros") && now.some(({ isUnread }) => isUnread)) written.add(own);
      const textOn = (writes: readonly Write[], table: string | undefined): string =>
        writes.flatMap((write) => (write.table === table ? write.text : [])).join();
      for (const { table } of [...now, ...was])
        if (textOn(now, table) !== textOn(was, table)) written.add(table ?? own);
    }
    return written;
  }
}
