/** What the page shows. It lives in the address, so that it can be linked to and the Back button works. */
export interface Route {
  readonly node?: string;
  readonly tab?: string;
  readonly column?: string;
  /** The key of a grouping, and the path of a group in it. */
  readonly by?: string;
  readonly group?: readonly string[];
}

export function addressOf({ group = [], ...fields }: Route): string {
  const pairs = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams([...pairs, ...group.map((part) => ["group", part])])}`;
}

/** Descriptions and bookmarks have the addresses of dbt's own page: `#!/model/model.shop.orders#columns`. */
function routeOfDbt(path: string): Route {
  const [kind, name] = (new URLSearchParams(`path=${path}`).get("path") ?? "").split(/[/#?]/);
  if (!name) return {};
  if (kind === "source_list") return { by: "folder", group: ["sources", name] };
  return kind === "overview" ? { by: "package", group: [name] } : { node: name };
}

export function routeOf(hash: string): Route {
  if (hash.startsWith("#!/")) return routeOfDbt(hash.slice("#!/".length));
  const fields = new URLSearchParams(hash.slice(1));
  const [node, tab, column, by] = ["node", "tab", "column", "by"].map((name) => fields.get(name) ?? undefined);
  return { node, tab, column, by, group: fields.getAll("group") };
}
