import type { Outcome } from "../counts.ts";
import type { ProjectDocs } from "../docs-model.ts";
import type { Report } from "../model.ts";
import type { Entries } from "./entries.ts";
import type { Route } from "./route.ts";

export type PageData = { readonly report: Report } | { readonly docs: ProjectDocs };

/** What an element can hold. Strings are always text, and what is absent is passed over. */
export type Content = Node | string | false | undefined | readonly Content[];

export type Tone = Outcome | "blocking";

/** How a node fared in a run. */
export interface Standing {
  readonly tone: Tone;
  readonly words: string;
}

/** A node of the project, as the list, the search and the graph know it. */
export interface Entry {
  readonly id: string;
  readonly name: string;
  /** dbt's resource type. */
  readonly kind: string;
  /** Its kind as people say it, such as `incremental model`. */
  readonly note: string;
  readonly parents: readonly string[];
  readonly folder: readonly string[];
  readonly standing?: Standing;
  readonly changed?: boolean;
  /** It is in the graph alone. */
  readonly hidden?: boolean;
  readonly color?: string;
  /** For a test, which has no box of its own: the node that stands for it in the graph. */
  readonly drawnAs?: string;
  /** More words that a search finds it by. */
  readonly keywords?: string;
  readonly columns?: readonly string[];
}

/** A way to browse. */
export interface Grouping {
  /** In the address, and with a capital in the menu. */
  readonly key: string;
  /** The groups that the entry is in, each as a path from the top. */
  pathsOf(entry: Entry): readonly (readonly string[])[];
  /** Whether groups come in the order of their first entries, and not by name. */
  readonly keepsOrder?: boolean;
  /** What a group's page says first. */
  introduce?(path: readonly string[]): Content;
}

export interface Tab {
  readonly key: string;
  readonly title: string;
  readonly count?: number;
  render(): Content;
}

/** What differs between a run's report and a project's documentation. */
export interface Site {
  readonly title: string;
  readonly subtitle: string;
  readonly standing?: Standing;
  readonly entries: Entries;
  /** The first is how the list starts. */
  readonly groupings: readonly Grouping[];
  /** Why a link may lead to no node. */
  readonly absence: string;
  overview(): Content;
  /** A line on the entry, for the table of a group. */
  summarize(entry: Entry): Content;
  page(entry: Entry, route: Route): Content;
}
