// The files of one server with the same tools, in each form that toolcharter reads.
function definitionOf({ name, description, pathPattern, urlPattern, label, longest }) {
  const properties = {
    path: { type: 'string', description: 'Target file', pattern: pathPattern },
    url: { type: 'string', description: 'Source', pattern: urlPattern },
    [label]: { type: 'string', maxLength: longest },
    limit: { type: 'integer', minimum: 1, maximum: 100 },
    mode: { type: 'string', enum: ['fast', 'safe'] },
  };
  return { name, description, inputSchema: { type: 'object', properties, required: ['path', 'url'] } };
}

const zodText = (pattern) => `z.string()${pattern ? `.regex(new RegExp("${pattern}"))` : ''}`;

const inTypeScript = ({ index, name, description, pathPattern, urlPattern, label, longest }) => `
server.registerTool("${name}", {
  ${description ? `description: "${description}",` : ''}
  inputSchema: {
    path: ${zodText(pathPattern)}.describe("Target file"),
    url: ${zodText(urlPattern)}.describe("Source"),
    ${label}: z.string().max(${longest}).optional(),
    limit: z.number().int().min(1).max(100).optional(),
    mode: z.enum(["fast", "safe"]).optional(),
  },
}, async ({ path, url, ${label}, limit, mode }) => {
  const text = await copy("item-${index}", { path, url, note: ${label}, limit, mode });
  return { content: [{ type: "text", text }] };
});
`;

const pydanticText = (description, pattern) =>
  `Annotated[str, Field(description="${description}"${pattern ? `, pattern="${pattern}"` : ''})]`;

const inPython = ({ index, name, description, pathPattern, urlPattern, label, longest }) => `
@server.tool()
def ${name}(
    path: ${pydanticText('Target file', pathPattern)},
    url: ${pydanticText('Source', urlPattern)},
    ${label}: Annotated[str, Field(max_length=${longest})] = "",
    limit: Annotated[int, Field(ge=1, le=100)] = 1,
    mode: Literal["fast", "safe"] = "safe",
) -> str:
    ${description ? `"""${description}"""` : ''}
    return copy("item-${index}", {"path": path, "url": url, "note": ${label}, "limit": limit, "mode": mode})
`;

const goText = (description, pattern) =>
  `mcp.Required(), mcp.Description("${description}")${pattern ? `, mcp.Pattern("${pattern}")` : ''}`;

const inGo = ({ index, name, description, pathPattern, urlPattern, label, longest }) => `
	s.AddTool(mcp.NewTool("${name}",
		${description ? `mcp.WithDescription("${description}"),` : ''}
		mcp.WithString("path", ${goText('Target file', pathPattern)}),
		mcp.WithString("url", ${goText('Source', urlPattern)}),
		mcp.WithString("${label}", mcp.MaxLength(${longest})),
		mcp.WithNumber("limit", mcp.Min(1), mcp.Max(100)),
		mcp.WithString("mode", mcp.Enum("fast", "safe")),
	), func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		return send("item-${index}", request.GetArguments())
	})
`;

export const SERVERS = {
  snapshot: (tools) => ({ 'mcp-tools.json': JSON.stringify({ tools: tools.map(definitionOf) }, null, 2) }),

  TypeScript: (tools, name) => ({
    'package.json': JSON.stringify({ name, dependencies: { '@modelcontextprotocol/sdk': '1', zod: '4' } }),
    'api.ts': `export async function copy(item: string, request: object): Promise<string> {
  const response = await fetch("https://api.example.com/" + item, { method: "POST", body: JSON.stringify(request) });
  return response.text();
}
`,
    'server.ts': `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import { copy } from "./api.js";

const server = new McpServer({ name: "${name}", version: "1" });
${tools.map(inTypeScript).join('')}`,
  }),

  Python: (tools, name) => ({
    'pyproject.toml': `[project]\nname = "${name}"\ndependencies = ["mcp", "httpx"]\n`,
    'api.py': `import httpx

def copy(item: str, request: dict) -> str:
    return httpx.post("https://api.example.com/" + item, json=request).text
`,
    'server.py': `from typing import Annotated, Literal
from mcp.server.fastmcp import FastMCP
from pydantic import Field
from api import copy

server = FastMCP("${name}")
${tools.map(inPython).join('')}`,
  }),

  Go: (tools, name) => ({
    'go.mod': `module example.com/${name}\n\nrequire github.com/mark3labs/mcp-go v0.56.0\n`,
    'main.go': `package main

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

func send(item string, request map[string]any) (*mcp.CallToolResult, error) {
	body, _ := json.Marshal(request)
	response, err := http.Post("https://api.example.com/"+item, "application/json", bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	return mcp.NewToolResultText(response.Status), nil
}

func main() {
	s := server.NewMCPServer("${name}", "1")
${tools.map(inGo).join('')}
	server.ServeStdio(s)
}
`,
  }),
};
