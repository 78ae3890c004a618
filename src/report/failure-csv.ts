import { stringify } from "csv-stringify/sync";
import { compareText } from "../words.ts";
import { hasRows } from "./excerpt.ts";
import type { Result, RowSample } from "./model.ts";

const NAME_LENGTH = 100;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;
const NEGATIVE_NUMBER = /^-\d+(\.\d+)?(e[-+]?\d+)?$/i;

function renderCsv({ columns, rows }: RowSample): string {
  return stringify([columns, ...rows], {
    escape_formulas: true,
    // Quotes tell an empty text from NULL, and keep a cell whole where spreadsheets split at semicolons or tabs.
    quoted_match: /^$|^ |[;\t\r]/,
    cast: { string: (value) => (NEGATIVE_NUMBER.test(value) ? { value, escape_formulas: false } : value) },
  });
}

/** The failing rows of each test, by a file name that is valid and distinct on every file system. */
export function renderFailureFiles(results: readonly Result[]): Map<string, string> {
  const files = new Map<string, string>();
  const uses = new Map<string, number>();
  for (const { name, sample } of results.toSorted((left, right) => compareText(left.id, right.id))) {
    if (!hasRows(sample)) continue;
    const plain = name.replace(/\W/g, "_").slice(0, NAME_LENGTH);
    const stem = plain === "" || WINDOWS_DEVICE.test(plain) ? `${plain}_` : plain;
    const use = (uses.get(stem.toLowerCase()) ?? 0) + 1;
    uses.set(stem.toLowerCase(), use);
    // No stem holds a hyphen, so a numbered name cannot be another test's own.
    files.set(use === 1 ? `${stem}.csv` : `${stem}-${use}.csv`, renderCsv(sample));
  }
  return files;
}
