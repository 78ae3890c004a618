import { parse, toClientConfig } from "pg-connection-string";
import { UserError } from "../errors.ts";
import type { ServerConfig } from "./session/connect.ts";
import { TLS_PARAMETERS, tlsConfigOf } from "./tls.ts";

// A password with a bare "/" or "#" would spill into the host or database name, which errors show.
const WELL_FORMED = /^postgres(ql)?:\/\/[^/?#]*(\/[^@?#]*)?(\?[^#]*)?$/;

function malformed(): UserError {
  return new UserError(
    "postgres-url is not a URL of the form postgres://USER:PASSWORD@HOST:PORT/DATABASE. " +
      "Percent-encode any of / ? # % in the password.",
  );
}

/** No error holds any part of the URL. */
export function parseServerUrl(url: string): ServerConfig {
  if (!WELL_FORMED.test(url)) throw malformed();
  const [address = ""] = url.split("?", 1);
  const parameters = new URLSearchParams(url.slice(address.length));
  // The driver's reading of these is not libpq's.
  const others = new URLSearchParams([...parameters].filter(([name]) => !TLS_PARAMETERS.includes(name)));
  let config: ServerConfig;
  try {
    config = toClientConfig(parse(`${address}?${others}`));
  } catch {
    throw malformed();
  }
  const isSocket = (config.host || process.env.PGHOST)?.startsWith("/");
  return { ...config, ...(isSocket ? { ssl: false } : tlsConfigOf(parameters)) };
}
