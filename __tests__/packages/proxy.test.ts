import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { runProject } from "../support/gate.ts";
import { startHub } from "../support/hub.ts";
import { makeFolder } from "../support/repository.ts";

/** The agent sends `127.*` and `localhost` past any proxy, so this spells loopback in a way that it does not know. */
const LOOPBACK = "[::ffff:7f00:1]";

test("downloads go through the runner's proxy, each by its own host", async () => {
  const hub = await startHub([{ name: "acme/a", version: "1.0.0" }]);
  const { port } = new URL(hub.url);
  let tunnels = 0;
  const proxy = createServer().on("connect", (_, client) => {
    tunnels++;
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    const upstream = connect(Number(port), "127.0.0.1");
    for (const socket of [client, upstream]) socket.on("error", () => socket.destroy());
    client.pipe(upstream).pipe(client);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const { stdout } = await runProject({ "packages.yml": "packages: [{package: acme/a, version: 1.0.0}]" }, ["deps"], {
    DBT_PACKAGE_HUB_URL: `http://${LOOPBACK}:${port}`,
    XDG_CACHE_HOME: makeFolder(),
    http_proxy: `http://127.0.0.1:${proxy.address().port}`,
    no_proxy: "other",
  });
  expect([stdout, hub.requests.length, tunnels]).toEqual(["a is in dbt_packages/a\n", 2, 1]);
});
