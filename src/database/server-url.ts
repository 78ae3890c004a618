import type { ClientConfig } from "pg";
import { parse, toClientConfig } from "pg-connection-string";
import { UserError } from "../errors.ts";
import { codeOf } from "./session/faults.ts";

// A password with a bare "/" or "#" would spill into the host or database name, which errors show.
const WELL_FORMED = /^postgres(ql)?:\/\/[^/?#]*(\/[^@?#]*)?(\?[^#]*)?$/;

function malformed(): UserError {
  return new UserError(
    "postgres-url is not a URL of the form postgres://USER:PASSWORD@HOST:PORT/DATABASE. " +
      "Percent-encode any of / ? # % in the password.",
  );
}

/** No error holds any part of the URL but the path of a missing certificate. */
export function parseServerUrl(url: string): ClientConfig {
  if (!WELL_FORMED.test(url)) throw malformed();
  try {
    return toClientConfig(parse(url, { useLibpqCompat: !url.includes("uselibpqcompat=") }));
  } catch (error) {
    if (codeOf(error) === "ENOENT") throw new UserError("A certificate file that postgres-url names does not exist.");
    throw malformed();
  }
}
