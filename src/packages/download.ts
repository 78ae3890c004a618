import { unescape as unescapeQuery } from "node:querystring";
import { setTimeout as delay } from "node:timers/promises";
import { Unavailable } from "./types.ts";

const SILENCE_SECONDS = 8;
const TOTAL_SECONDS = 120;
const MAX_MEGABYTES = 100;
const RETRY_DELAYS = [100, 400];

class Transient extends Unavailable {}

/** `server` names the other side in messages, which never show the URL, as it may hold a secret. */
export async function download(url: string, server: string, signal: AbortSignal | undefined): Promise<Buffer> {
  for (const milliseconds of RETRY_DELAYS) {
    try {
      return await attempt(url, server, signal);
    } catch (error) {
      if (!(error instanceof Transient)) throw error;
      await delay(milliseconds);
    }
  }
  return attempt(url, server, signal);
}

function request(address: string): [URL, Record<string, string>] {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new Unavailable("its address is not an http or https URL");
  if (!url.username && !url.password) return [url, {}];
  // fetch refuses credentials in a URL. It drops this header on a redirect to another host.
  const credentials = Buffer.from(unescapeQuery(`${url.username}:${url.password}`)).toString("base64");
  url.username = url.password = "";
  return [url, { authorization: `Basic ${credentials}` }];
}

async function attempt(address: string, server: string, signal: AbortSignal | undefined): Promise<Buffer> {
  const [url, headers] = request(address);
  // Node's own fetch ignores `https_proxy`. The toolkit's agent follows it and `no_proxy`, as the runner does.
  const [{ default: fetch }, { HttpClient }] = await Promise.all([
    import("node-fetch"),
    import("@actions/http-client"),
  ]);
  const stopper = new AbortController();
  const stopAfter = (seconds: number, problem: string): NodeJS.Timeout =>
    setTimeout(() => stopper.abort(new Unavailable(`${server} ${problem} ${seconds} s`)), seconds * 1000);
  const silence = stopAfter(SILENCE_SECONDS, "was silent for");
  const total = stopAfter(TOTAL_SECONDS, "took more than");
  try {
    const response = await fetch(url, {
      headers,
      agent: (target) => new HttpClient().getAgent(target.href),
      signal: AbortSignal.any([stopper.signal, ...(signal ? [signal] : [])]),
    });
    const { status } = response;
    if (status === 404) throw new Unavailable(`${server} answered 404, so check the spelling`);
    if (!response.ok)
      throw new (status >= 500 || status === 429 ? Transient : Unavailable)(`${server} answered ${status}`);
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of (response.body ?? []) as AsyncIterable<Buffer>) {
      silence.refresh();
      size += chunk.length;
      if (size > MAX_MEGABYTES * 2 ** 20) throw new Unavailable(`it is larger than the limit of ${MAX_MEGABYTES} MB`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    signal?.throwIfAborted();
    stopper.signal.throwIfAborted();
    if (error instanceof Unavailable) throw error;
    const { code } = error as { code?: string };
    throw new Transient(`${server} could not be reached${code ? ` (${code})` : ""}`);
  } finally {
    clearTimeout(silence);
    clearTimeout(total);
    stopper.abort();
  }
}
