import type { CreateFunctionStmt, DefElem } from "libpg-query";
import { scanSql } from "../postgres/library.ts";
import { optionsIn } from "./parse-tree.ts";

/** The words that start a body in standard SQL, which follows the last option. */
const BODY_WORDS = ["begin", "return"];

function needsSuperuser({ defname, arg }: DefElem, userSettings: ReadonlySet<unknown>): boolean {
  if (defname === "leakproof" || defname === "support") return true;
  return arg !== undefined && "VariableSetStmt" in arg && !userSettings.has(arg.VariableSetStmt.name?.toLowerCase());
}

/**
 * The statement without LEAKPROOF, SUPPORT or a SET that we may not make, if it has any. The function itself must
 * stay, as a table's default or check may call it.
 */
export async function withoutSuperuserClauses(
  text: string,
  statement: CreateFunctionStmt,
  userSettings: ReadonlySet<unknown>,
): Promise<string | undefined> {
  const options = optionsIn(statement.options);
  const unwanted = options.filter((option) => needsSuperuser(option, userSettings));
  if (unwanted.length === 0) return undefined;
  const bytes = Buffer.from(text);
  const bodyStarts = (await scanSql(text)).filter((token) => BODY_WORDS.includes(token.text.toLowerCase()));
  const starts = [
    ...options.map(({ location = 0 }) => location),
    ...bodyStarts.map(({ start }) => start),
    bytes.length,
  ];
  for (const { location = 0 } of unwanted) {
    const end = Math.min(...starts.filter((start) => start > location));
    // Line ends stay, so that a later error has its right line.
    for (let at = location; at < end; at++) if (bytes[at] !== 0x0a) bytes[at] = 0x20;
  }
  return bytes.toString();
}
