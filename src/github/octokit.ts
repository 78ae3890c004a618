import { defaults, GitHub, getOctokitOptions } from "@actions/github/lib/utils";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import fetch, { AbortError, type RequestInit, type Response } from "node-fetch";

export type Octokit = InstanceType<typeof GitHub>;

/** How long GitHub is waited for, in milliseconds. */
export interface Patience {
  readonly request: number;
  /** For all the requests of one client. */
  readonly total: number;
  /** The unit of the pauses between tries. */
  readonly second: number;
}

const PATIENCE: Patience = { request: 8000, total: 20_000, second: 1000 };
const RETRIES = 2;

export interface ApiError extends Error {
  readonly status?: number;
  readonly response?: { readonly headers: Readonly<Record<string, string | number | undefined>> };
}

function markRateLimit(error: ApiError): never {
  // The throttling plugin knows this limit only by its wording; GitHub's documented sign is the header.
  const isLimit = error.status === 429 || error.status === 403;
  if (isLimit && error.response?.headers["retry-after"]) error.message += " (secondary rate limit)";
  throw error;
}

/** The toolkit's own fetch takes longer to start than a whole run may. Its agent still knows the runner's proxy. */
async function send(url: string, init: RequestInit): Promise<Response> {
  try {
    return await fetch(url, { ...init, agent: defaults.request?.agent });
  } catch (error) {
    // Octokit never retries an abort, and here it only means that one try took too long.
    throw error instanceof AbortError ? new Error("the request timed out") : error;
  }
}

export function createOctokit(token: string, baseUrl: string, patience: Patience = PATIENCE): Octokit {
  const deadline = Date.now() + patience.total;
  // It comes before the other plugins, and so wraps each single try.
  const timeouts: Parameters<typeof GitHub.plugin>[0] = (octokit) => {
    octokit.hook.wrap("request", async (request, options) => {
      const allowed = Math.max(0, Math.min(patience.request, deadline - Date.now()));
      options.request = { ...options.request, signal: AbortSignal.timeout(allowed) };
      const response = await Promise.resolve(request(options)).catch(markRateLimit);
      // Octokit passes on a body that broke off as text, and paging would take it for an empty list.
      if (options.method === "GET" && typeof response.data === "string") {
        throw Object.assign(new Error("the answer broke off"), { status: 500, request: options });
      }
      return response;
    });
  };
  const worthWaiting = (seconds: number, _options: unknown, _octokit: unknown, retries: number): boolean =>
    retries < RETRIES && Date.now() + seconds * patience.second < deadline;
  const Client = GitHub.plugin(timeouts, throttling, retry);
  return new Client(
    getOctokitOptions(token, {
      baseUrl,
      userAgent: "dbt-gate",
      request: { fetch: send },
      // A 429 is left to the throttling plugin, which knows how long to wait.
      retry: {
        retries: RETRIES,
        retryAfterBaseValue: patience.second,
        doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451],
      },
      throttle: {
        // The plugin spaces the writes of one id a second apart, which a comment and a status do not need.
        id: crypto.randomUUID(),
        retryAfterBaseValue: patience.second,
        onRateLimit: worthWaiting,
        onSecondaryRateLimit: worthWaiting,
      },
    }),
  );
}
