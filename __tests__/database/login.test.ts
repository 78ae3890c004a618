import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { afterAll, afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { startPostgres } from "../support/postgres.ts";
import { cellOf, errorOf, open, SLOW } from "./helpers.ts";

const server = await startPostgres({ logging_collector: "on", log_filename: "log", log_statement: "ddl" });
afterAll(() => server.stop());
afterEach(() => vi.unstubAllEnvs());

const inData = (name) => join(server.data, name);

function makeCertificate(name, subject, host) {
  const [key, certificate] = [inData(`${name}.key`), inData(`${name}.crt`)];
  const flags = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj", `/CN=${subject}`];
  flags.push("-addext", `subjectAltName=${host}`, "-keyout", key, "-out", certificate);
  execFileSync("openssl", ["req", "-x509", ...flags], { stdio: "pipe" });
  const { uid, gid } = statSync(server.data);
  chownSync(key, uid, gid);
  return certificate;
}
const root = makeCertificate("server", "server", "IP:127.0.0.1");
const stranger = makeCertificate("stranger", "stranger", "IP:127.0.0.1");

/** Lets all users in by this kind of line of pg_hba.conf, but for the tests' own `server.query`. */
async function admit(kind, ssl = "on") {
  writeFileSync(inData("pg_hba.conf"), `host template1 all all scram-sha-256\n${kind} all all all scram-sha-256\n`);
  await server.query(`alter system set ssl = ${ssl}`, "template1");
  await server.query("select pg_reload_conf(), pg_sleep(0.2)", "template1");
}

async function ask(postgresUrl, sql = "select ssl from pg_stat_ssl where pid = pg_backend_pid()") {
  const database = await open("server", { postgresUrl });
  return cellOf(database, sql).finally(() => database.close());
}

describe("TLS, as in libpq", SLOW, () => {
  test.each([
    ["hostssl", "", "t"],
    ["host", "", "t"],
    ["hostnossl", "", "f"],
    ["hostnossl", "sslmode=prefer", "f"],
    ["host", "sslmode=allow", "f"],
    ["hostssl", "sslmode=allow", "t"],
    ["host", "sslmode=disable", "f"],
    ["hostssl", "sslmode=require", "t"],
    ["hostssl", "sslmode=verify-full&sslrootcert=ROOT", "t"],
    ["hostssl", "sslmode=verify-ca&sslrootcert=ROOT", "t"],
  ])("a %s server takes ?%s", async (kind, parameters, encrypted) => {
    await admit(kind);
    expect(await ask(`${server.url}?${parameters.replace("ROOT", root)}`)).toBe(encrypted);
  });

  test.each([
    ["sslmode=disable", "no pg_hba.conf entry"],
    ["sslmode=verify-full", "self-signed"],
    ["sslrootcert=system", "self-signed"],
    ["sslmode=require&sslrootcert=STRANGER", "self-signed"],
    ["sslmode=require&sslrootcert=system", "needs sslmode=verify-full"],
    ["sslmode=requrie", "must be one of"],
    ["sslrootcert=missing.crt", "does not exist"],
    ["password=wrong", "password authentication failed"],
  ])("?%s is refused", async (parameters, reason) => {
    await admit("hostssl");
    expect((await errorOf(ask(`${server.url}?${parameters.replace("STRANGER", stranger)}`))).message).toContain(reason);
  });

  test.each(["SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS"])("sslrootcert=system trusts %s", async (name) => {
    await admit("hostssl");
    vi.stubEnv(name, root);
    expect(await ask(`${server.url}?sslrootcert=system`)).toBe("t");
  });

  test("a server without it is reached in plain, unless it is required", async () => {
    await admit("host", "off");
    expect(await ask(server.url)).toBe("f");
    vi.stubEnv("PGSSLMODE", "require");
    expect((await errorOf(ask(server.url))).message).toContain("does not support SSL");
  });
});

describe("the run's role", SLOW, () => {
  test("is granted to the user by name, and its password stays out of the log", async () => {
    await admit("host", "off");
    await server.query(`create role "The maker" login createdb createrole password 'p'`);
    const role = await ask(server.urlOf("postgres", "The%20maker:p"), "select user");
    const logged = () =>
      readFileSync(inData("log/log"), "utf8")
        .split("\n")
        .filter((line) => line.includes(`create role "${role}"`));
    await expect
      .poll(logged)
      .toEqual([expect.stringMatching(/password 'SCRAM-SHA-256\$[^']+'; grant \S+ to "The maker"$/)]);
  });

  test("gets the password itself from a server that refuses a verifier", async () => {
    await admit("host", "off");
    // Stands in for Neon: spoils a statement with a verifier, so that the server refuses it.
    const spoil = (bytes) =>
      Buffer.from(bytes.toString("latin1").replace("password 'SCRAM", "passwork 'SCRAM"), "latin1");
    const proxy = createServer((client) => {
      const upstream = connect(server.port, "127.0.0.1").on("error", () => client.destroy());
      client.on("data", (bytes) => upstream.write(spoil(bytes))).on("error", () => {});
      client.on("close", () => upstream.end());
      upstream.pipe(client);
    }).listen(0, "127.0.0.1");
    onTestFinished(() => proxy.close());
    await once(proxy, "listening");
    const url = server.url.replace(`:${server.port}/`, `:${proxy.address().port}/`);
    expect(await ask(url, "select user = current_database()")).toBe("t");
  });
});
