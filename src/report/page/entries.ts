import { groupBy } from "../../group.ts";
import { compareText, number } from "../../words.ts";
import { childrenOf, type Edges } from "../lineage.ts";
import { link } from "./parts.ts";
import type { Route } from "./route.ts";
import type { Content, Entry, Grouping } from "./types.ts";

const UNDRAWN_KINDS = ["test", "unit_test", "macro", "project"];

export const BY_FOLDER: Grouping = { key: "folder", pathsOf: ({ folder }) => [folder] };

export const byName = (left: Pick<Entry, "name">, right: Pick<Entry, "name">): number =>
  compareText(left.name.toLowerCase(), right.name.toLowerCase());

/** `semantic_model` as `semantic models`. */
export function plural(kind: string): string {
  return `${kind.replace("_", " ")}s`.replace(/iss$/, "es").replace(/ys$/, "ies");
}

export function countOf(count: number, kind: string): string {
  return `${number(count)} ${count === 1 ? kind.replace("_", " ") : plural(kind)}`;
}

/** Nodes that YAML defines are filed under their kind, and others as their files are. */
export function folderOf({ kind, name }: Pick<Entry, "kind" | "name">, file: string | undefined): string[] {
  if (kind === "source") return ["sources", name.slice(0, Math.max(0, name.lastIndexOf(".")))].filter(Boolean);
  const isFiled = file !== undefined && !["exposure", "metric", "semantic_model", "saved_query"].includes(kind);
  return isFiled ? file.split("/").slice(0, -1) : [plural(kind)];
}

/** All nodes of a page, and the edges between those that are drawn. */
export class Entries {
  readonly listed: readonly Entry[];
  readonly drawn: readonly Entry[];
  readonly parents: Edges;
  readonly children: Edges;
  private readonly byId: ReadonlyMap<string, Entry>;
  private byName: ReadonlyMap<string, Entry[]> | undefined;

  /** `all` is in the order of the list. */
  constructor(all: readonly Entry[]) {
    this.byId = new Map(all.map((entry) => [entry.id, entry]));
    this.listed = all.filter(({ hidden }) => !hidden);
    this.drawn = all.filter(({ kind }) => !UNDRAWN_KINDS.includes(kind));
    this.parents = new Map(this.drawn.map(({ id, parents }) => [id, parents]));
    this.children = childrenOf(this.drawn);
  }

  get(id: string | undefined): Entry | undefined {
    return this.byId.get(id ?? "");
  }

  named(name: string): readonly Entry[] {
    this.byName ??= groupBy(this.listed, (entry) => entry.name);
    return this.byName.get(name) ?? [];
  }

  of(ids: Iterable<string> = []): Entry[] {
    return [...ids].flatMap((id) => this.byId.get(id) ?? []);
  }

  /** Plain text for a node that has no page. */
  link(id: string, route: Route = {}): Content {
    const entry = this.byId.get(id);
    return entry && !entry.hidden
      ? link({ ...route, node: id }, entry.name)
      : (entry?.name ?? (id.split(".").slice(2).join(".") || id));
  }

  inGroup({ pathsOf }: Grouping, group: readonly string[]): Entry[] {
    return this.listed.filter((entry) => pathsOf(entry).some((path) => group.every((part, at) => path[at] === part)));
  }
}
