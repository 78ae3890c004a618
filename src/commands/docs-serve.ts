import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { isStale, STAMP_FILE } from "../docs/staleness.ts";
import { messageOf, UserError } from "../errors.ts";
import type { Options } from "../options/options.ts";
import { redactor } from "../report/redact.ts";
import { renderProblem } from "../report/terminal/problem.ts";
import { secretsOf } from "../runtime/environment.ts";
import type { Host } from "../runtime/host.ts";
import { openProject, projectFolder, targetPath } from "../runtime/paths.ts";
import { problemOf } from "../runtime/problem.ts";
import { DOCS_PAGE } from "../runtime/target-folder.ts";
import type { TextOutput } from "./output.ts";

/** The page for the project as it is now. */
async function currentPage(options: Options, host: Host): Promise<string> {
  // A work tree remembers what it has read, so each look needs a new one.
  const workTree = openProject(options, host);
  const pathOf = (name: string): string => resolve(projectFolder(workTree), targetPath(options, name));
  const read = (name: string): string | undefined =>
    existsSync(pathOf(name)) ? readFileSync(pathOf(name), "utf8") : undefined;
  if (!existsSync(pathOf(DOCS_PAGE)) || isStale(workTree, targetPath(options), read(STAMP_FILE))) {
    const log = (text: string): void => host.onProgress({ kind: "log", text });
    log("Generating the page from the project's files.");
    const { generateDocs } = await import("./docs-generate.ts");
    const { notices = [] } = await generateDocs(options, { ...host, onProgress: () => {} });
    for (const { message } of notices) log(message);
  }
  return read(DOCS_PAGE) ?? "";
}

/** Serves the documentation page, and nothing else, on loopback until the run is cancelled. */
export async function serveDocs(options: Options, host: Host): Promise<TextOutput> {
  const redact = redactor(secretsOf(options, host.environment));
  // Requests take turns, as two runs must not write one folder at once.
  let latest = currentPage(options, host);
  await latest;
  const respond = async ({ url, headers }: IncomingMessage, response: ServerResponse): Promise<void> => {
    const send = (status: number, type: string, body: string): void => {
      const guards = { "cache-control": "no-store", "x-content-type-options": "nosniff" };
      response.writeHead(status, { "content-type": `${type}; charset=utf-8`, ...guards }).end(body);
    };
    // A site that points its own name at this machine must not read the page.
    if (url !== "/" || !/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? ""))
      return send(404, "text/plain", "");
    const again = (): Promise<string> => currentPage(options, host);
    latest = latest.then(again, again);
    try {
      send(200, "text/html", await latest);
    } catch (error) {
      send(
        500,
        "text/plain",
        `${redact(stripVTControlCharacters(renderProblem(problemOf(error))))}\nMend that, and reload.\n`,
      );
    }
  };
  const server = createServer((request, response) => void respond(request, response));
  await once(server.listen(options.port, "127.0.0.1"), "listening").catch((error: unknown) => {
    throw new UserError(`The page cannot be served: ${messageOf(error)}. Choose another \`--port\`.`);
  });
  const address = server.address();
  const port = typeof address === "object" ? address?.port : options.port;
  process.stdout.write(`Serving http://127.0.0.1:${port}/ until Ctrl-C. Reload the page to see an edit.\n`);
  if (!host.signal.aborted) await once(host.signal, "abort");
  server.closeAllConnections();
  server.close();
  await latest.catch(() => {});
  return { lines: [] };
}
