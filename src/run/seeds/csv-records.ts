import { pipeline, Readable } from "node:stream";
import { text as readAll } from "node:stream/consumers";
import { CsvError, parse } from "csv-parse";
import { mendQuotes } from "../../project/csv-quotes.ts";

export interface CsvText {
  /** The text from its start, in pieces. */
  open(): AsyncIterable<string>;
  readonly delimiter: string;
  /** Whether the spaces before a value are dropped. */
  readonly ltrim?: boolean;
}

const BATCH_SIZE = 2000;

async function* batches(text: AsyncIterable<string> | string, csv: CsvText, from = 1): AsyncGenerator<string[][]> {
  const { delimiter, ltrim = false } = csv;
  const options = { delimiter, ltrim, from, relax_column_count: true, record_delimiter: ["\r\n", "\n", "\r"] };
  // An error in either stream reaches the loop below.
  const records = pipeline(Readable.from(text), parse(options), () => {});
  let batch: string[][] = [];
  for await (const first of records) {
    // To wait for each record takes longer than to parse it.
    for (let record = first; record !== null; record = records.read()) {
      if (batch.push(record) < BATCH_SIZE) continue;
      yield batch;
      batch = [];
    }
  }
  yield batch;
}

/** The file's records in batches, the header first. Only a file whose quotes need mending is held whole. */
export async function* csvRecords(csv: CsvText, onFaultyQuote?: (row: number) => void): AsyncGenerator<string[][]> {
  let given = 0;
  try {
    for await (const batch of batches(csv.open(), csv)) {
      given += batch.length;
      yield batch;
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const mended = mendQuotes(await readAll(csv.open()), csv.delimiter);
    if (mended.faultyRow !== undefined) onFaultyQuote?.(mended.faultyRow);
    yield* batches(mended.text, csv, given + 1);
  }
}

/** A smaller file is read once and held; a larger one is read again for each pass. */
const BYTES_WORTH_HOLDING = 1 << 20;

export type Batches = () => AsyncIterable<string[][]>;

export function heldIfSmall(size: number, read: Batches): Batches {
  if (size > BYTES_WORTH_HOLDING) return read;
  let held: string[][][] | undefined;
  return async function* () {
    if (held) return yield* held;
    const seen: string[][][] = [];
    for await (const batch of read()) {
      seen.push(batch);
      yield batch;
    }
    held = seen;
  };
}
