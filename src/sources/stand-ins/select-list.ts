import type { BoundProject } from "../../lineage/bound-project.ts";
import { nodeOf } from "../../project/project.ts";
import type { StoredTable } from "../../sql/index.ts";
import { tokensOf } from "../../sql/lexer.ts";

/** A template's outermost `select …` up to its `from`, unless Jinja may choose or write a part of it. */
export function writtenSelectList(template: string): string | undefined {
  let depth = 0;
  let start: number | undefined;
  for (const { text, start: at } of tokensOf(template)) {
    if (text === "(") depth++;
    else if (text === ")") depth--;
    else if (text === "{" && (start !== undefined || (depth === 0 && "%#".includes(template.charAt(at + 1)))))
      return undefined;
    else if (depth === 0 && text === "select") start ??= at;
    else if (depth === 0 && text === "from" && start !== undefined) return template.slice(start, at);
  }
  return undefined;
}

/** The columns that a node selects. Its template may still show them when it does not compile, or its SQL does not parse. */
export function selectedBy(bound: BoundProject, id: string): StoredTable {
  const node = nodeOf(bound.project, id);
  const isUnread = node.kind === "model" && node.language === "sql" && bound.queriesOf(id).length === 0;
  const list = isUnread ? writtenSelectList(node.code.source) : undefined;
  const query = list === undefined ? undefined : bound.parser.query(`${list} from unread`);
  return query ? { id, ...bound.parser.bind(query, () => undefined).output } : bound.tableOf(id);
}
