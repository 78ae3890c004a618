import type { Outcome } from "../counts.ts";
import type { ProjectDocs } from "../docs-model.ts";
import type { NodeName, Report, Verdict } from "../model.ts";

export type PageData = { readonly report: Report } | { readonly docs: ProjectDocs };

/** What an element can hold. Strings are always text, and what is absent is passed over. */
export type Content = Node | string | false | undefined | readonly Content[];

/** A node of the project, as the list and the graph know it. */
export interface Entry extends NodeName {
  readonly parents: readonly string[];
  readonly outcome?: Outcome;
  readonly changed?: boolean;
  /** For a test, which has no box of its own: the node that stands for it in the graph. */
  readonly drawnAs?: string;
  /** More words that a search finds it by. */
  readonly keywords?: string;
}

/** What differs between a run's report and a project's documentation. */
export interface Site {
  readonly title: string;
  readonly subtitle: string;
  readonly verdict?: Verdict;
  /** In the order of the list. */
  readonly entries: readonly Entry[];
  overview(): Content;
  details(entry: Entry): Content;
}
