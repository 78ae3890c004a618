import { pipeline, Readable } from "node:stream";
import { CsvError, parse } from "csv-parse";
import { UserError } from "../../errors.ts";
import type { Files } from "../../files/types.ts";

export interface CsvFile {
  readonly files: Files;
  readonly path: string;
  /** The path for messages. */
  readonly shown: string;
  readonly delimiter: string;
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

/** The file's records in batches, the header first. */
export async function* csvRecords(csv: CsvFile): AsyncGenerator<string[][]> {
  const options = {
    delimiter: csv.delimiter,
    relax_column_count: true,
    relax_quotes: true,
    record_delimiter: ["\r\n", "\n", "\r"],
  };
  // An error in either stream reaches the loop below.
  const records = pipeline(Readable.from(decoded(csv)), parse(options), () => {});
  let batch: string[][] = [];
  try {
    for await (const record of records) {
      if (batch.push(record) < BATCH_SIZE) continue;
      yield batch;
      batch = [];
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UserError(
      `This file is not valid CSV: ${error.message}.`,
      { file: csv.shown, line: Number(error.lines) },
      { cause: error },
    );
  }
  yield batch;
}
