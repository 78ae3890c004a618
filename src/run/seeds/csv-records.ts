import { pipeline, Readable } from "node:stream";
import { text as readAll } from "node:stream/consumers";
import { CsvError, parse } from "csv-parse";
import { UserError } from "../../errors.ts";
import type { Files } from "../../files/types.ts";
import { mendQuotes } from "../../project/csv-quotes.ts";

export interface CsvFile {
  readonly files: Files;
  readonly path: string;
  /** The path for messages. */
  readonly shown: string;
  readonly delimiter: string;
  readonly role: "seed" | "fixture";
}

const BATCH_SIZE = 2000;

async function* decoded({ files, path, shown }: CsvFile): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const decode = (bytes?: Uint8Array): string => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch (error) {
      throw new UserError("This file is not UTF-8 text. Save it as CSV UTF-8.", { file: shown }, { cause: error });
    }
  };
  for await (const bytes of files.stream(path)) yield decode(bytes);
  yield decode();
}

async function* batches(text: AsyncIterable<string> | string, delimiter: string, from = 1): AsyncGenerator<string[][]> {
  const options = { delimiter, from, relax_column_count: true, record_delimiter: ["\r\n", "\n", "\r"] };
  // An error in either stream reaches the loop below.
  const records = pipeline(Readable.from(text), parse(options), () => {});
  let batch: string[][] = [];
  for await (const record of records) {
    if (batch.push(record) < BATCH_SIZE) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

/** The file's records in batches, the header first. Only a file whose quotes need mending is held whole. */
export async function* csvRecords(csv: CsvFile, onFaultyQuote?: (row: number) => void): AsyncGenerator<string[][]> {
  let given = 0;
  try {
    for await (const batch of batches(decoded(csv), csv.delimiter)) {
      given += batch.length;
      yield batch;
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const mended = mendQuotes(await readAll(decoded(csv)), csv.delimiter);
    if (mended.faultyRow !== undefined) onFaultyQuote?.(mended.faultyRow);
    yield* batches(mended.text, csv.delimiter, given + 1);
  }
}
