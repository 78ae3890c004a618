/** A piece of Postgres's parse tree as a text that is the same wherever in the SQL it stands. */
export function treeText(tree: unknown): string {
  return JSON.stringify(tree ?? null, (key, value) => (/location$|_list_(start|end)$/.test(key) ? undefined : value));
}
