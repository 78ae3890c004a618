import { existsSync, readFileSync } from "node:fs";
import type { ConnectionOptions } from "node:tls";
import { UserError } from "../errors.ts";
import type { ServerConfig } from "./session/connect.ts";

export const TLS_PARAMETERS = ["ssl", "sslmode", "sslrootcert", "sslcert", "sslkey", "sslpassword", "uselibpqcompat"];

const MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
/** How other drivers' URLs say it. */
const MODE_SYNONYMS = new Map([
  ["true", "verify-full"],
  ["1", "verify-full"],
  ["false", "disable"],
  ["0", "disable"],
  ["no-verify", "require"],
]);
/** Where Debian, Red Hat, and Alpine or macOS keep the roots that OpenSSL trusts. */
const SYSTEM_BUNDLES = ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem"];

function readCertificate(path: string | undefined): string | undefined {
  try {
    return path === undefined ? undefined : readFileSync(path, "utf8");
  } catch {
    throw new UserError(
      "A certificate file that postgres-url or a PGSSL variable names does not exist, or cannot be read.",
    );
  }
}

/** Nothing where the system has no such file, which leaves Node's own roots. */
function systemRoots(): string[] | undefined {
  const { SSL_CERT_FILE, NODE_EXTRA_CA_CERTS = "" } = process.env;
  const bundle = SSL_CERT_FILE || SYSTEM_BUNDLES.find(existsSync);
  if (bundle === undefined) return undefined;
  return [bundle, NODE_EXTRA_CA_CERTS].filter(existsSync).map((path) => readFileSync(path, "utf8"));
}

function checked(mode: string, rootFile: string | undefined): string {
  if (!MODES.includes(mode)) throw new UserError(`The sslmode of postgres-url must be one of ${MODES.join(", ")}.`);
  if (rootFile === "system" && mode !== "verify-full") {
    throw new UserError("sslrootcert=system needs sslmode=verify-full, as anyone can have a public certificate.");
  }
  if (mode === "verify-ca" && rootFile === undefined) throw new UserError("sslmode=verify-ca needs an sslrootcert.");
  return mode;
}

/** What libpq makes of a URL's parameters, and of the PGSSL variables behind them. */
export function tlsConfigOf(parameters: URLSearchParams): Pick<ServerConfig, "ssl" | "fallbackSsl"> {
  const setting = (name: string): string | undefined =>
    parameters.get(name) || process.env[`PG${name.toUpperCase()}`] || undefined;
  const rootFile = setting("sslrootcert");
  const given = parameters.get("sslmode") || parameters.get("ssl") || process.env.PGSSLMODE;
  const byDefault = rootFile === "system" ? "verify-full" : "prefer";
  const mode = checked(given ? (MODE_SYNONYMS.get(given) ?? given) : byDefault, rootFile);
  if (mode === "disable") return { ssl: false };

  const verifiesHost = mode === "verify-full";
  const trustsSystem = verifiesHost && (rootFile === undefined || rootFile === "system");
  const tls: ConnectionOptions = {
    ca: trustsSystem ? systemRoots() : readCertificate(rootFile),
    cert: readCertificate(setting("sslcert")),
    key: readCertificate(setting("sslkey")),
    passphrase: setting("sslpassword"),
    rejectUnauthorized: verifiesHost || rootFile !== undefined,
    ...(!verifiesHost && { checkServerIdentity: () => undefined }),
  };
  if (mode === "allow") return { ssl: false, fallbackSsl: tls };
  return mode === "prefer" && setting("sslnegotiation") !== "direct" ? { ssl: tls, fallbackSsl: false } : { ssl: tls };
}
