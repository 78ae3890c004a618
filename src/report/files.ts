import { join, resolve } from "node:path";
import { replaceFailures, replaceFile, writingIn } from "./folder.ts";
import { renderReportPage } from "./html.ts";
import { renderJunit } from "./junit.ts";
import { renderComment } from "./markdown/comment.ts";
import type { Report } from "./model.ts";

/**
 * Writes every file of a report into `directory`, following no symbolic link below `root`. That is the folder whose
 * contents come from the repository; by default the project of `<project>/target/dbt-gate`.
 */
export async function writeReportFiles(
  report: Report,
  directory: string,
  root: string = resolve(directory, "..", ".."),
): Promise<void> {
  const files = {
    "report.json": `${JSON.stringify(report, null, 2)}\n`,
    "report.md": `${renderComment(report)}\n`,
    "report.html": renderReportPage(report),
    "junit.xml": renderJunit(report),
  };
  await writingIn(directory, root, async () => {
    for (const [name, text] of Object.entries(files)) replaceFile(join(directory, name), text);
    await replaceFailures(report.results, join(directory, "failures"));
  });
}
