import { describeLocation, type Location } from "../../errors.ts";
import { number } from "../../words.ts";
import { hasRows, sampleExcerpt } from "../excerpt.ts";
import type { Report, RowSample } from "../model.ts";
import { repositoryPath } from "../repository-path.ts";
import { printable } from "../text.ts";
import type { Triage } from "../triage.ts";
import type { Section } from "./fit.ts";
import { type Block, blocks, code, folded, link, table } from "./syntax.ts";

/** What only the host of a comment knows. Without it, the Markdown has no links. */
export interface Links {
  /** The address of the repository's root at the commit that was checked, without a final slash. */
  readonly files?: string;
  /** The commit that the reader knows the change by. */
  readonly commit?: { readonly sha: string; readonly url: string };
  readonly run?: string;
  /** Where `report.html` can be had. */
  readonly report?: string;
}

/** What every section of one comment draws on. */
export interface Context {
  readonly report: Report;
  readonly lists: Triage;
  readonly links: Links;
  readonly nameOf: (id: string) => string;
  readonly locationOf: (id: string) => Location | undefined;
  /** No list starts out longer, which bounds the work on a huge report. */
  readonly longestList: number;
}

export const WEIGHT_ICONS = ["ℹ️", "⚠️", "❌"] as const;

export function place({ report, links }: Context, location: Location): string {
  const path = links.files === undefined ? undefined : repositoryPath(report, location);
  const encoded = path && printable(path).split("/").map(encodeURIComponent).join("/");
  const anchor = location.line === undefined ? "" : `#L${location.line}`;
  return link(code(describeLocation(location)), encoded && `${links.files}/${encoded}${anchor}`);
}

export function leftOut({ links }: Context, count: number): Block {
  return count > 0 && `_${number(count)} more left out here: see ${link("`report.html`", links.report)}._`;
}

export function value(cell: string | null): string {
  if (cell === null) return "_NULL_";
  return cell === "" ? "_empty_" : code(cell);
}

export function sampleTable(sample: RowSample | undefined, failures: number | null = null): Block {
  if (!hasRows(sample)) return undefined;
  const { columns, rows, omitted } = sampleExcerpt(sample, failures);
  const heads = columns.map((name) => name && code(name));
  const cells = rows.map((row) => row.map(value));
  return blocks(table(heads, cells), omitted && `_… and ${omitted}_`);
}

interface List<Item> {
  readonly priority: Section["priority"];
  /** The summary of the fold. */
  readonly title: string;
  readonly items: readonly Item[];
  readonly most?: number;
  readonly body: (shown: readonly Item[]) => string;
}

/** A folded list, which is absent when it has no items. */
export function foldedList<Item>(context: Context, { priority, title, items, most, body }: List<Item>): Section[] {
  if (items.length === 0) return [];
  const render = (shown: number): string =>
    folded(title, shown > 0 && body(items.slice(0, shown)), leftOut(context, items.length - shown));
  return [{ priority, items: Math.min(items.length, most ?? context.longestList), render }];
}

interface Topic<Item> {
  readonly priority: Section["priority"];
  readonly title: string;
  readonly items: readonly Item[];
  /** How many items are told in full. */
  readonly open: number;
  readonly tell: (item: Item) => string;
  /** The other items, in brief. */
  readonly list: (items: readonly Item[]) => string;
}

/** A heading, the first few items in full, and the others folded. */
export function topic<Item>(context: Context, { priority, title, items, open, tell, list }: Topic<Item>): Section[] {
  if (items.length === 0) return [];
  const first = items.slice(0, open);
  const rest = items.slice(open);
  const render = (shown: number): string =>
    blocks(`#### ${title}`, ...first.slice(0, shown).map(tell), leftOut(context, first.length - shown));
  return [
    { priority, items: first.length, render },
    ...foldedList(context, { priority: "lists", title: `… and ${number(rest.length)} more`, items: rest, body: list }),
  ];
}
