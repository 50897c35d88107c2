/** Text, bytes, or a value to write as JSON. */
export type Files = Record<string, string | Uint8Array | object | null>;

export function contentOf(content: NonNullable<Files[string]>) {
  return typeof content === 'string' || content instanceof Uint8Array
    ? content
    : `${JSON.stringify(content, null, 2)}\n`;
}

/** An object schema. A name that ends in `?` is optional, and a string stands for `{ type }`. */
export function objectSchema(fields: Record<string, string | object> = {}) {
  const entries = Object.entries(fields);
  return {
    type: 'object',
    properties: Object.fromEntries(
      entries.map(([name, schema]) => [
        name.replace(/\?$/, ''),
        typeof schema === 'string' ? { type: schema } : schema,
      ]),
    ),
    required: entries.map(([name]) => name).filter((name) => !name.endsWith('?')),
  };
}

export function definition(name: string, params: Record<string, string | object> = {}, more: object = {}) {
  return { name, description: `The ${name} tool.`, inputSchema: objectSchema(params), ...more };
}

export function snapshot(...tools: object[]) {
  return { 'mcp-tools.json': { tools } };
}
