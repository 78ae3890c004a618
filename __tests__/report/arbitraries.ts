import fc from "fast-check";
import { FINDING_KINDS } from "../../src/report/model.ts";
import { report } from "./examples.ts";

const PIECES = [
  ...[
    "`",
    "``",
    "```",
    "`".repeat(300),
    "|",
    "\\|",
    "\\",
    "\n",
    "\n\n",
    "\r",
    "\t",
    " ",
    "    ",
    "\0",
    "\u001b[31m",
    "\u202e",
    "\ud83d",
  ],
  ...[
    "@octocat",
    "#12",
    "GH-12",
    "deadbeef",
    ":smile:",
    "1:100:1",
    "www.",
    "https://evil.example",
    "a@b.example",
    "$x$",
  ],
  ...[
    "</details>",
    "<img src=x>",
    "<!--",
    "-->",
    "</script>",
    "]]>",
    "&amp;",
    "[a](b)",
    "![a](b)",
    "[^1]",
    "*",
    "**",
    "_",
    "~~",
  ],
  ...[
    "# ",
    "- ",
    "+",
    "1.",
    "1)",
    "> ",
    "===",
    "---",
    "(",
    ")",
    '"',
    "'",
    ":",
    ".",
    "!",
    "=1+1",
    "word",
    "é",
    "😀",
    "x".repeat(400),
  ],
];

/** Text made to break out of wherever it is put. */
export const awkwardText = fc.array(fc.constantFrom(...PIECES), { maxLength: 7 }).map((pieces) => pieces.join(""));

const text = awkwardText;
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const few = (arbitrary, maxLength = 4) => fc.array(arbitrary, { maxLength });
const id = fc.constantFrom("a", "b", "c", "d", "e").map((name) => `model.shop.${name}`);
const name = { id, name: text, kind: fc.constantFrom("model", "test", "exposure") };
const location = fc.record({ file: text, line: maybe(fc.nat(99)), column: maybe(fc.nat(500)) });
const problem = fc.record({ message: text, location: maybe(location), source_line: maybe(text) });
const sample = fc.record({ columns: few(text, 3), rows: few(few(fc.option(text), 3)) });

const result = fc.record({
  ...name,
  status: fc.constantFrom("success", "pass", "warn", "fail", "fail", "error", "skipped", "no-op"),
  failures: fc.option(fc.nat()),
  reason: text,
  location,
  seconds: fc.nat(99),
  message: maybe(text),
  detail: maybe(text),
  source_line: maybe(text),
  sql: maybe(text),
  sample: maybe(sample),
  blocks: fc.boolean(),
  advisory: maybe(text),
  vacuous: maybe(fc.constant(true)),
  preexisting: maybe(fc.constant(true)),
  skipped_behind: maybe(id),
});

const finding = fc.record({
  kind: fc.constantFrom(...FINDING_KINDS),
  node: id,
  level: fc.constantFrom("info", "warn"),
  message: text,
  location: maybe(location),
  starts_at: maybe(id),
});

const comparison = fc.record({
  node: id,
  identical: fc.boolean(),
  evidence: maybe(fc.constantFrom("same-logic", "differs", "no-difference-found")),
  inputs_tried: maybe(fc.nat()),
  obstacle: maybe(text),
  rows: fc.record({ base: fc.nat(), head: fc.nat() }),
  by_key: maybe(fc.record({ key: few(text), added: fc.nat(), removed: fc.nat(), changed: fc.nat(), sample })),
  figures: few(fc.record({ column: text, measure: text, base: fc.option(text), head: fc.option(text) })),
});

/** Reports with such text in every field that can hold a user's words. */
export const awkwardReport = fc
  .record({
    verdict: fc.constantFrom("pass", "warn", "fail"),
    project: fc.record({ name: text, directory: text }),
    scope: fc.record({ kind: fc.constant("all"), why_all: maybe(text) }),
    error: maybe(problem),
    results: few(result, 12),
    findings: few(finding, 8),
    comparisons: few(comparison),
    fixed: few(fc.record(name)),
    sources: few(fc.record({ id, name: text, origin: fc.constantFrom("fixture", "generated"), from: maybe(text) })),
    notices: few(problem),
    lineage: few(fc.record({ ...name, parents: few(id, 1), changed: fc.constant(true) })),
    accepted_by_label: maybe(text),
    repeat_with: few(text),
  })
  .map(report);
