interface Asset {
  readonly text: string;
  /** As a Content-Security-Policy names it. */
  readonly hash: string;
}

/** The browser code and styles of this folder, bundled. */
export function pageAssets(): { readonly script: Asset; readonly style: Asset };
