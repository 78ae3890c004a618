import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { Header } from "tar";
import { onTestFinished } from "vitest";

/** A gzipped tar with exactly these paths, however odd. */
export function makeArchive(files: Record<string, string | { link: string }>) {
  const blocks = Object.entries(files).flatMap(([path, content]) => {
    const body = Buffer.from(typeof content === "string" ? content : "");
    const header = Buffer.alloc(512);
    const kind =
      typeof content === "string"
        ? ({ type: "File" } as const)
        : ({ type: "SymbolicLink", linkpath: content.link } as const);
    new Header({ path, size: body.length, mode: 0o644, ...kind }).encode(header);
    return [header, body, Buffer.alloc(-body.length & 511)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
}

export interface Release {
  /** `owner/name`. */
  name: string;
  version: string;
  /** Besides a dbt_project.yml and a macro `version()`. */
  files?: Record<string, string>;
  packages?: object[];
  requireDbtVersion?: string[];
  movedTo?: string;
}

/** A package hub on loopback, which stops when the running test ends. */
export async function startHub(releases: Release[] = []) {
  const listings = new Map<string, { versions: Record<string, object> }>();
  const hub = {
    url: "",
    /** Paths, in the order they were asked for. */
    requests: [] as string[],
    authorizations: [] as (string | undefined)[],
    /** Answers by path. A string redirects. */
    routes: new Map<string, Buffer | string>(),
    /** A status to answer everything with, or no answer at all. */
    fault: undefined as number | "silent" | undefined,
    publish({ name, version, files = {}, packages = [], requireDbtVersion = [], movedTo }: Release) {
      const [namespace, project] = name.split("/");
      const content = {
        "dbt_project.yml": `name: ${project}\nconfig-version: 2\n`,
        "macros/version.sql": `{% macro version() %}${version}{% endmacro %}`,
        ...(packages.length > 0 && { "packages.yml": JSON.stringify({ packages }) }),
        ...files,
      };
      const path = `/archives/${name}/${version}.tar.gz`;
      const inFolder = Object.entries(content).map(([file, text]) => [`${project}-${version}/${file}`, text]);
      hub.routes.set(path, makeArchive(Object.fromEntries(inFolder)));
      const [redirectnamespace, redirectname] = movedTo?.split("/") ?? [];
      const release = {
        name: project,
        version,
        packages,
        require_dbt_version: requireDbtVersion,
        downloads: { tarball: new URL(path, hub.url) },
      };
      const listing = {
        name: project,
        namespace,
        redirectnamespace,
        redirectname,
        versions: { ...listings.get(name)?.versions, [version]: release },
      };
      listings.set(name, listing);
      hub.routes.set(`/api/v1/${name}.json`, Buffer.from(JSON.stringify(listing)));
      hub.routes.set("/api/v1/index.json", Buffer.from(JSON.stringify([...listings.keys()])));
    },
  };
  const server = createServer(({ url = "", headers }, response) => {
    hub.requests.push(url);
    hub.authorizations.push(headers.authorization);
    if (hub.fault === "silent") return;
    const answer = hub.fault ? undefined : hub.routes.get(url);
    if (typeof answer === "string") response.writeHead(302, { location: answer }).end();
    else response.writeHead(hub.fault ?? (answer ? 200 : 404)).end(answer);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  hub.url = `http://127.0.0.1:${(server.address() as { port: number }).port}/`;
  for (const release of releases) hub.publish(release);
  return hub;
}
