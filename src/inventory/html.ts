import { createHash } from 'node:crypto';
import { SCRIPT, STYLE } from './generated/page.js';
import type { Inventory } from './inventory.js';

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

/** Checked text is only in the JSON, from which the script in `page/` makes text nodes. The page may load nothing. */
export function renderHtml(inventory: Inventory, today: string): string {
  const data = JSON.stringify({ inventory, today }).replaceAll('<', '\\u003c').replaceAll('##[', '##\\u005b');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${hashOf(SCRIPT)}; style-src ${hashOf(STYLE)}; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>MCP tool inventory, ${today}</title>
<style>${STYLE}</style>
<noscript>This page needs JavaScript. The formats <code>markdown</code> and <code>csv</code> do not.</noscript>
<main></main>
<script type="application/json" id="data">${data}</script>
<script>${SCRIPT}</script>
</html>
`;
}
