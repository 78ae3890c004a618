import { diffWordsWithSpace, structuredPatch } from "diff";
import { printableLines } from "../text.ts";
import { button, html } from "./dom.ts";
import { Highlighter } from "./highlight.ts";
import { muted } from "./parts.ts";
import type { Content } from "./types.ts";

const SAID_MS = 2000;
/** The search for the shortest diff of two very different texts takes quadratic time. */
const MOST_EDITS = { lines: 3000, words: 30 };

function copyButton(text: string, shown: HTMLElement): HTMLElement {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      element.textContent = "Copied";
    } catch {
      // A page on a host without https has no clipboard.
      getSelection()?.selectAllChildren(shown);
      element.textContent = "Press Ctrl-C";
    }
    setTimeout(() => element.replaceChildren("Copy"), SAID_MS);
  };
  const element = button("Copy", () => void copy(), { "aria-live": "polite" });
  return element;
}

function framed(title: Content, style: string, lines: Content, copied?: string): HTMLElement {
  const body = html("pre", { tabindex: 0, class: style }, lines);
  const tools = copied !== undefined && html("span", { class: "end" }, copyButton(copied, body));
  return html("figure", { class: "code" }, html("figcaption", { class: "bar" }, title, tools), body);
}

/** Code with a Copy button. Compiled SQL starts with the blank lines that its Jinja left, which keep their numbers. */
export function codeView(title: Content, text: string | undefined, language = "sql"): Content {
  if (!text?.trim()) return undefined;
  const lines = printableLines(text.trimEnd());
  if (language !== "sql") return framed(title, "wrapped", lines.join("\n"), text);
  const highlighter = new Highlighter();
  const numbered = lines.map((line, at) => {
    const isPadding = line.trim() === "" && !lines[at - 1]?.trim();
    return !isPadding && html("span", { class: "row", "data-line": at + 1 }, highlighter.line(line), "\n");
  });
  return framed(title, "numbered", numbered, text);
}

/** Marks the words of a line that its counterpart lacks. */
function changedWords(line: string, other: string | undefined): Content {
  const changes =
    other === undefined ? undefined : diffWordsWithSpace(other, line, { maxEditLength: MOST_EDITS.words });
  if (!changes) return line;
  return changes.map(({ value, added, removed }) => !removed && (added ? html("mark", {}, value) : value));
}

function hunkRows(lines: readonly string[], firstLine: number): Content {
  let number = firstLine;
  const runs: string[][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run && run[0]?.[0] === line[0]) run.push(line);
    else runs.push([line]);
  }
  return runs.map((run, place) =>
    run.map((line, at) => {
      const sign = line.charAt(0);
      const other = runs[sign === "-" ? place + 1 : place - 1];
      const isPaired = sign !== " " && other?.length === run.length && other[0]?.[0] !== " ";
      const words = changedWords(line.slice(1), isPaired ? other[at]?.slice(1) : undefined);
      const attributes = { class: "row", "data-line": sign === "-" ? "" : number++ };
      return html(sign === "-" ? "del" : sign === "+" ? "ins" : "span", attributes, `${sign} `, words, "\n");
    }),
  );
}

/** The lines that differ, with the head's numbers. Its button copies the head's text. */
export function diffView(title: string, base: string, head: string): Content {
  const [before = "", after = ""] = [base, head].map((text) => `${printableLines(text.trimEnd()).join("\n")}\n`);
  const patch = structuredPatch("", "", before, after, "", "", { context: 4, maxEditLength: MOST_EDITS.lines });
  if (!patch) return [codeView(`${title}: too much differs to align. The base`, base), codeView("The head", head)];
  if (patch.hunks.length === 0) return undefined;
  const count = (sign: string): number =>
    patch.hunks.flatMap(({ lines }) => lines).filter((line) => line[0] === sign).length;
  const gap = (): Content => html("span", { class: "row gap", "data-line": "" }, "⋯\n");
  const rows = patch.hunks.map(({ lines, newStart }) => [newStart > 1 && gap(), hunkRows(lines, newStart)]);
  return framed([title, muted(`+${count("+")} −${count("-")}`)], "numbered diff", rows, head);
}
