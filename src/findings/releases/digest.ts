import { createHash } from "node:crypto";

const DIGITS = 10;

/** Short enough to type, as a finding's id must be. */
export function digestOf(...facts: readonly unknown[]): string {
  return createHash("sha256").update(JSON.stringify(facts)).digest("hex").slice(0, DIGITS);
}
