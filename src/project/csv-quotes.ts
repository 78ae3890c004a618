/** CSV text that a strict parser reads as dbt reads the original. */
export interface MendedCsv {
  readonly text: string;
  /** The first row in which a quote is never closed, or is closed in the middle of a value. */
  readonly faultyRow: number | undefined;
}

/**
 * dbt refuses no quote. One inside a value is text, whatever follows a closing quote joins the value,
 * and a quote that is never closed runs to the end of the file.
 */
export function mendQuotes(original: string, delimiter: string): MendedCsv {
  const mark = delimiter.replace(/[\\\]^-]/g, "\\$&");
  const cell = new RegExp(`(?:"([^"]*(?:""[^"]*)*)("?))?([^${mark}\\r\\n]*)(\\r\\n|[^]|$)`, "g");
  let row = 1;
  let faultyRow: number | undefined;
  const text = original.replace(cell, (whole, quoted?: string, closing = "", bare = "", end = "") => {
    const isFaulty = quoted !== undefined && (closing === "" || bare !== "");
    if (isFaulty) faultyRow ??= row;
    if (/[\r\n]/.test(end)) row++;
    return isFaulty || bare.includes('"') ? `"${quoted ?? ""}${bare.replaceAll('"', '""')}"${end}` : whole;
  });
  return { text, faultyRow };
}
