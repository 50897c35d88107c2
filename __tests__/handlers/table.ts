// One handler, written in each language, must get one verdict, however it is spelt.
import { expect, it } from 'vitest';
import { checkFiles } from '../support/memory.js';
import { respelt } from '../support/respell.js';

const GO_PACKAGES = `context database/sql errors fmt net/http net/url os os/exec path/filepath regexp slices strings
  github.com/modelcontextprotocol/go-sdk/mcp`.split(/\s+/);

/** In Go, a statement that refuses the call. */
export const goRefuses = (test) => `if ${test} {\n\treturn nil, nil, errors.New("no")\n}\n`;

/** A server with the tool `act`, whose string parameter is `x`. `top` is code at the top of its file. */
const SERVERS = {
  typescript: (body, top) => ({
    'server.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import cp from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
${top}
new McpServer({}).registerTool('act', { description: 'Acts.', inputSchema: { x: z.string() } }, async ({ x }) => {
  ${body}
  return { content: [{ type: 'text', text: x }] };
});`,
  }),
  python: (body, top) => ({
    'server.py': `import httpx, json, os, re, shlex, shutil, subprocess
from pathlib import Path
from mcp.server.fastmcp import FastMCP
${top}
mcp = FastMCP("notes")
@mcp.tool()
async def act(x: str):
    "Acts."
    ${body.replaceAll('\n', '\n    ')}
    return x`,
  }),
  go: (body, top) => ({
    'main.go': `package main
import (
${GO_PACKAGES.map((path) => `\t"${path}"`).join('\n')}
)
${top}
type Input struct {
\tX string \`json:"x"\`
}
func act(ctx context.Context, _ *mcp.CallToolRequest, in Input) (*mcp.CallToolResult, any, error) {
\tx := in.X
\t${body}
\treturn &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: x}}}, nil, nil
}
func main() {
\tmcp.AddTool(mcp.NewServer(nil, nil), &mcp.Tool{Name: "act", Description: "Acts."}, act)
}`,
  }),
};

/**
 * A row has `finds` (each finding as `severity rule`), and for each language a handler's body or `[top, body]`. It may
 * have the contract's `effect` and the `type` of `x`; `policies` and `functions` for the configuration,
 * with `FILE` for the file; and the first finding's `witness`.
 */
export function inEveryLanguage(rows) {
  const cases = Object.entries<any>(rows).flatMap(([name, row]) =>
    Object.keys(SERVERS).flatMap((language) => (row[language] ? [{ name, language, row }] : [])),
  );
  it.each(cases)('$name, in $language', async ({ language, row }) => {
    const { effect = 'read', type = 'string', functions = '', finds = [], policies = '' } = row;
    const [body, top = ''] = [row[language]].flat().toReversed();
    const files = SERVERS[language](body, top);
    // A `functions` entry names a function, which must then keep its name.
    for (const source of functions ? [files] : [files, respelt(files, body.length)]) {
      const { findings } = await checkFiles({
        ...source,
        'toolcharter.yml': `policies: [${policies}]\nfunctions: [${functions.replace('FILE', Object.keys(files).at(-1))}]`,
        'act.contracts': `tool act { effect ${effect} param x: ${type} }`,
      });
      expect(findings.map(({ severity, rule }) => `${severity} ${rule}`).toSorted()).toEqual(finds.toSorted());
      expect('witness' in row ? findings[0]!.witness : undefined).toEqual(row.witness);
    }
  });
}
