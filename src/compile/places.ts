import { type Location, UserError } from "../errors.ts";
import { TemplateError } from "../jinja/index.ts";
import { BUILT_IN_FILE } from "./built-in-macros.ts";
import { SNIPPET_FILE } from "./template-cache.ts";

/** The innermost place of an error that is in the user's own files. */
export function placeOfError(error: UserError, fallback: Location): Location {
  const places = error instanceof TemplateError ? [error.location, ...error.trace] : [error.location];
  return places.find((place) => place && place.file !== BUILT_IN_FILE && place.file !== SNIPPET_FILE) ?? fallback;
}

/** Runs `work`, and sends its errors to a place that the user can open. */
export function locating<T>(fallback: Location, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const place = placeOfError(error, fallback);
    const origin = place.file === fallback.file ? "" : ` (while reading ${fallback.file})`;
    throw new UserError(error.message + origin, place, { cause: error });
  }
}
