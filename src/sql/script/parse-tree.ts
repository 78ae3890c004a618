import type { AlterTableStmt, DefElem, Node } from "libpg-query";
import { loadRawParser } from "../postgres/library.ts";

/** Nothing for a statement that does not parse: the server may know newer syntax, and otherwise says what is wrong. */
export async function treeOf(statement: string): Promise<Node | undefined> {
  return (await loadRawParser())(statement)?.[0]?.stmt;
}

/** Such as `CreateStmt`. */
export function typeOf(node: Node): string {
  return Object.keys(node)[0] ?? "";
}

/** Such as `AT_AddConstraint`. */
export function alterationsOf({ cmds = [] }: AlterTableStmt): string[] {
  return cmds.map((command) => ("AlterTableCmd" in command ? (command.AlterTableCmd.subtype ?? "") : ""));
}

export function optionsIn(nodes: readonly Node[] = []): DefElem[] {
  return nodes.flatMap((node) => ("DefElem" in node ? node.DefElem : []));
}

/** The parts of a dotted name. */
export function partsOf(nodes: readonly Node[] = []): string[] {
  return nodes.flatMap((node) => ("String" in node ? (node.String.sval ?? []) : []));
}
