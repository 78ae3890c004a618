import type { RowSample, ShownWitness } from "../model.ts";
import { sampleTable } from "./context.ts";
import { type Block, blocks, code, fence, folded, prose } from "./syntax.ts";

/** A longer test is only in `report.json`, so that it leaves room for the rest of the comment. */
const LONGEST_TEST = 6000;

function titled(title: string, sample: RowSample): string {
  if (sample.rows.length === 0) return `${title}: no rows`;
  return sample.columns.length === 0
    ? `${title}: any ${sample.rows.length === 1 ? "row" : `${sample.rows.length} rows`}`
    : blocks(title, sampleTable(sample));
}

/** The rows of a `logic-changed` finding, both outputs, and the unit test. */
export function witnessBlock(witness: ShownWitness | undefined): Block {
  if (!witness) return undefined;
  const { inputs, base, head, error, unit_test: test } = witness;
  return folded(
    test ? "The rows, and a unit test to paste" : "The rows",
    ...inputs.map((input) => titled(`Given ${code(input.name)}`, input)),
    titled("The base gives", base),
    head ? titled("The head gives", head) : prose(`The head fails: ${error}`),
    test && "If the change is meant, this test in a YAML file under `models/` pins it:",
    test &&
      (test.length > LONGEST_TEST
        ? "It is too long to show. See `unit_test` in `report.json`."
        : fence(test.trimEnd(), "yaml")),
  );
}
