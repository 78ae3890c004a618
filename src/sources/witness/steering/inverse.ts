import { SECOND } from "../pool.ts";
import type { Datum } from "./data.ts";
import { branchTaken, isExact } from "./evaluate.ts";
import type { Term } from "./terms.ts";

/** Steps that grow fourfold from a second reach a century. */
const MOST_STEPS = 17;
const MOST_HALVINGS = 32;

const isQuantity = ({ family }: Term): boolean => family === "number" || family === "moment";

/** The numbers and moments that a term's present value is worked out from. */
export function quantitiesIn(root: Term, datumOf: (term: Term) => Datum): Term[] {
  const partsOf = (term: Term): readonly Term[] => {
    const place = term.op === "case" ? branchTaken(term, datumOf) : 0;
    if (term.op === "case" || term.op === "group") return term.args.slice(place, place + 1);
    return term.op === "arithmetic" || (term.op === "call" && isExact(term)) ? term.args.filter(isQuantity) : [];
  };
  const all = new Set([root]);
  for (const term of all) for (const part of partsOf(term)) all.add(part);
  return [...all].filter((term) => !term.isConstant && partsOf(term).length === 0);
}

/** By bisection, a value of the `quantity` near the `start` at which `gapAt` is 0, or has just passed it. */
export function rootOf(gapAt: (value: number) => number, start: number, quantity: Term): number | undefined {
  const unit = quantity.family === "moment" ? SECOND : 1;
  const side = Math.sign(gapAt(start));
  const hasPassed = (value: number): boolean => gapAt(value) * side <= 0;
  const steps = Array.from({ length: MOST_STEPS }, (_, place) => unit * 4 ** place);
  let far = steps.flatMap((step) => [start + step, start - step]).find(hasPassed);
  const least = quantity.family === "moment" || quantity.field?.kind === "integer" ? unit : unit / 1024;
  for (let near = start, left = MOST_HALVINGS; far !== undefined && gapAt(far) !== 0 && left > 0; left--) {
    const middle = near + Math.trunc((far - near) / 2 / least) * least;
    if (middle === near) break;
    if (hasPassed(middle)) far = middle;
    else near = middle;
  }
  return far;
}
