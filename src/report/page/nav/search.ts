import type { Entry } from "../types.ts";

export interface Hit {
  readonly entry: Entry;
  readonly column?: string;
}

interface Candidate extends Hit {
  /** In lower case: its own name, the name with its model's, and all that it is found by. */
  readonly name: string;
  readonly fullName: string;
  readonly text: string;
}

function candidatesOf(entry: Entry): Candidate[] {
  const name = entry.name.toLowerCase();
  const words = [name, entry.note, entry.standing?.words, entry.changed && "changed", entry.keywords];
  const columns = (entry.columns ?? []).map((column) => {
    const fullName = `${name}.${column.toLowerCase()}`;
    return { entry, column, name: column.toLowerCase(), fullName, text: `${fullName} column` };
  });
  return [{ entry, name, fullName: name, text: words.filter(Boolean).join(" ").toLowerCase() }, ...columns];
}

/** Lower is better: a whole name, then a part of one, then other words; nodes before columns, and tests last. */
function rankOf({ entry, column, name, fullName }: Candidate, query: string, words: readonly string[]): number {
  const isInName = words.every((word) => fullName.includes(word));
  const fit = name === query || fullName === query ? 0 : isInName ? 1 : 2;
  const standing = entry.drawnAs !== undefined ? 5 : column === undefined ? 0 : 2;
  return fit * 4 + standing + (isInName && !name.startsWith(query) ? 1 : 0);
}

/** Finds the nodes and columns that have every word of a query. */
export function createSearch(entries: readonly Entry[]): (query: string) => Hit[] {
  let candidates: Candidate[] | undefined;
  return (typed) => {
    candidates ??= entries.flatMap(candidatesOf);
    const query = typed.trim().toLowerCase();
    const words = query.split(/\s+/);
    // A model's name alone would else find each of its columns.
    const namesColumn = ({ name, fullName }: Candidate): boolean =>
      words.some(
        (word) =>
          name.includes(word) ||
          (word.includes(".") && fullName.includes(word) && !fullName.slice(0, -name.length - 1).includes(word)),
      );
    return candidates
      .filter((one) => words.every((word) => one.text.includes(word)) && (one.column === undefined || namesColumn(one)))
      .map((hit) => ({ hit, rank: rankOf(hit, query, words) }))
      .sort((left, right) => left.rank - right.rank)
      .map(({ hit }) => hit);
  };
}
