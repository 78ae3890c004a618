import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import type { Package } from "../project/package.ts";
import { shownPath } from "../project/package.ts";
import type { Project } from "../project/project.ts";
import type { Reporter } from "../runtime/host.ts";

/** In an `<img>`, an SVG file runs no script and loads nothing. */
const MEDIA_TYPES: ReadonlyMap<string, string> = new Map([
  [".png", "image/png"],
  [".jpg", "image/jpeg"],
  [".jpeg", "image/jpeg"],
  [".gif", "image/gif"],
  [".webp", "image/webp"],
  [".svg", "image/svg+xml"],
]);
const MOST_MEGABYTES = 20;

export function assetFolders({ settings }: Package): string[] {
  return settings.texts("asset-paths") ?? ["assets"];
}

/** The images in `asset-paths` that `text` names, as `data:` URLs by path, so that the page stays one file. */
export async function embeddedImages(
  { root, packages }: Project,
  text: string,
  reporter: Pick<Reporter, "notice">,
): Promise<Record<string, string>> {
  const images = new Map<string, string>();
  let room = MOST_MEGABYTES * 2 ** 20;
  for (const owner of new Set([root, ...packages.values()])) {
    for (const path of assetFolders(owner).flatMap((folder) => owner.files.list(posix.join(folder, ".")))) {
      const type = MEDIA_TYPES.get(posix.extname(path).toLowerCase());
      if (!type || images.has(path) || !(text.includes(path) || text.includes(encodeURI(path)))) continue;
      if (owner.files.size(path) > room) {
        const message = `\`${shownPath(owner, path)}\` is left out, as the page holds ${MOST_MEGABYTES} MB of images at most.`;
        reporter.notice({ message });
        continue;
      }
      room -= owner.files.size(path);
      images.set(path, `data:${type};base64,${(await buffer(owner.files.stream(path))).toString("base64")}`);
    }
  }
  return Object.fromEntries(images);
}
