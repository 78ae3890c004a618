/**
 * The only place where users' text enters Markdown. GitHub links mentions, issues and commits after it has undone
 * backslashes and entities, so whatever is not a plain word goes into code.
 */
import { markdownTable } from "markdown-table";
import { clip } from "../../words.ts";
import { flatten, printable, printableLines, splitAtNames } from "../text.ts";

const NAME_LENGTH = 200;
const SENTENCE_LENGTH = 1000;
const PLAIN_WORD = /^(?:['’]?\p{L}+(?:['’-]\p{L}+)*|[-+]?\d+(?:[.,-]\d+)*%?|[-+=/%']?)$/u;
/** Like a commit, or the start of an address. */
const LINKABLE = /[\da-f]{7}|www$/i;
const WORD_IN_PUNCTUATION = /^([("]*)(.*?)([)".,;:!?…]{0,4})$/s;

function ticksAround(text: string, least: number): string {
  let length = least;
  for (const run of text.match(/`+/g) ?? []) length = Math.max(length, run.length + 1);
  return "`".repeat(length);
}

export function code(text: string): string {
  // GitHub's parser does not match delimiters of more than 80 backticks.
  const content = printable(clip(text, NAME_LENGTH)).replace(/`{20,}/g, "``…") || " ";
  const ticks = ticksAround(content, 1);
  const pad = /^[` ]|[` ]$/.test(content) && /[^ ]/.test(content) ? " " : "";
  return ticks + pad + content + pad + ticks;
}

export function fence(text: string, language: "sql" | "sh" | "yaml" | "text" | "mermaid"): string {
  // It also takes a fence of more than 255 backticks to be one of 255.
  const content = printableLines(text)
    .join("\n")
    .replace(/`{200,}/g, "``…");
  const ticks = ticksAround(content, 3);
  return `${ticks}${language}\n${content}\n${ticks}`;
}

/** A sentence of a report: plain words stay as they are, and names and all else become code. */
export function prose(sentence: string): string {
  let markdown = "";
  // Two code spans that touch would be read as one with other delimiters, so they are joined.
  let pendingCode = "";
  const addPlain = (text: string): void => {
    if (text === "") return;
    markdown += (pendingCode && code(pendingCode)) + text;
    pendingCode = "";
  };
  splitAtNames(flatten(clip(sentence, SENTENCE_LENGTH))).forEach((part, index) => {
    if (index % 2 === 1) {
      pendingCode += part;
      return;
    }
    for (const token of part.split(/( )/)) {
      const [, before = "", word = "", after = ""] = WORD_IN_PUNCTUATION.exec(token) ?? [];
      addPlain(before);
      if (word === " " || (PLAIN_WORD.test(word) && !LINKABLE.test(word))) addPlain(word);
      else pendingCode += word;
      addPlain(after);
    }
  });
  // At the start of a line, these would open a list or underline a heading.
  return (markdown + (pendingCode && code(pendingCode))).replace(/^(\d+(?=[.)](?: |$))|(?=[-+=]))/, "$1\\");
}

/** `label` is Markdown. */
export function link(label: string, url: string | undefined): string {
  if (url === undefined) return label;
  return `[${label}](${url.replace(/[ ()<>\\|`]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)})`;
}

/** Cells are Markdown. */
export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  // Parsers disagree on a backslash before an escaped pipe, so an invisible word joiner parts the two.
  const guard = (cell: string): string => cell.replaceAll("\\|", "\\\u2060|").replaceAll("|", "\\|");
  return markdownTable(
    [head, ...rows].map((row) => row.map(guard)),
    { alignDelimiters: false },
  );
}

/** Items are Markdown of one line. */
export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}

export type Block = string | false | undefined;

export function blocks(...parts: readonly Block[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** `summary` is HTML, and so must hold no users' text. */
export function folded(summary: string, ...body: readonly Block[]): string {
  return blocks(`<details><summary>${summary}</summary>`, ...body, "</details>");
}
