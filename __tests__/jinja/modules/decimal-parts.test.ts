import { expect, test } from "vitest";
import { evaluate } from "./evaluate.ts";

test("a Decimal gives its sign, digits and exponent", () => {
  expect(["sign", "digits", "exponent"].map((part) => evaluate(`D("-12.50").as_tuple().${part}`))).toEqual([
    "1",
    "(1, 2, 5, 0)",
    "-2",
  ]);
});
