import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { messageOf, UserError } from "../errors.ts";
import type { Options } from "../options/options.ts";
import type { Host } from "../runtime/host.ts";
import { openProject, targetPath } from "../runtime/paths.ts";
import { DOCS_PAGE } from "../runtime/target-folder.ts";
import type { TextOutput } from "./output.ts";

/** Serves the documentation page, and nothing else, on loopback until the run is cancelled. */
export async function serveDocs(options: Options, host: Host): Promise<TextOutput> {
  const workTree = openProject(options, host);
  const path = targetPath(options, DOCS_PAGE);
  if (!workTree.has(path)) throw new UserError(`There is no ${path}. Run \`dbt-gate docs generate\` first.`);
  const page = await buffer(workTree.stream(path));
  const server = createServer(({ url, headers }, response) => {
    // A site that points its own name at this machine must not read the page.
    const isFound = url === "/" && /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? "");
    response.writeHead(isFound ? 200 : 404, { "content-type": "text/html; charset=utf-8" }).end(isFound ? page : "");
  });
  await once(server.listen(options.port, "127.0.0.1"), "listening").catch((error: unknown) => {
    throw new UserError(`The page cannot be served: ${messageOf(error)}. Choose another \`--port\`.`);
  });
  const address = server.address();
  process.stdout.write(
    `Serving http://127.0.0.1:${typeof address === "object" ? address?.port : options.port}/ until Ctrl-C.\n`,
  );
  await once(host.signal, "abort");
  server.closeAllConnections();
  server.close();
  return { lines: [] };
}
