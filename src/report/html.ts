import type { ProjectDocs } from "./docs-model.ts";
import { headline } from "./headline.ts";
import type { Report } from "./model.ts";
import { pageAssets } from "./page/assets.mjs";
import type { PageData } from "./page/types.ts";
import { escapeMarkup, flatten } from "./text.ts";

function renderPage(title: string, data: PageData): string {
  const { script, style } = pageAssets();
  const policy = `default-src 'none'; script-src '${script.hash}'; style-src '${style.hash}'; img-src data:; base-uri 'none'; form-action 'none'`;
  // With no `<` in it, no text can end the element.
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>${escapeMarkup(flatten(title))}</title>
<link rel="icon" href="data:,">
<style>${style.text}</style>
</head>
<body>
<noscript>This page draws itself with JavaScript. Download it and open it in a browser.</noscript>
<script type="application/json" id="data">${json}</script>
<script>${script.text}</script>
</body>
</html>
`;
}

export function renderReportPage(report: Report): string {
  return renderPage(headline(report), { report });
}

export function renderDocsPage(docs: ProjectDocs): string {
  return renderPage(`${docs.name} documentation`, { docs });
}
