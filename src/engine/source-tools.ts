// What a server's source adds beside its snapshot.
import { groupBy } from '../model/collections.js';
import type { Finding } from '../model/finding.js';
import { type Project, type Server, type Tool, toolOf } from '../model/project.js';
import { parametersOf } from '../rules/parameters.js';

/**
 * Head, with each tool that only the source declares if it is new or was checked at the base, so that leaving it out
 * of the snapshot hides nothing. Tools in both a snapshot and source also learn what they were at the base.
 */
export function withSourceOnlyTools(head: Project, base: Project): Project {
  if (!head.servers.some(({ hasSnapshot, source }) => hasSnapshot && source)) return head;
  const servers = head.servers.map((server): Server => {
    if (!server.hasSnapshot || !server.source) return server;
    // A server that is not at the base may have moved.
    const namesake = base.servers.filter(({ name }) => name === server.name);
    const before = namesake.length > 0 ? namesake : base.servers;
    const checked = groupBy(
      before.flatMap(({ tools }) => tools.filter(({ definition }) => definition)),
      ({ name }) => name,
    );
    const declared = new Set(before.flatMap(({ source }) => source?.tools.map(({ name }) => name) ?? []));
    const present = new Set(server.tools.map(({ name }) => name));
    const added = server.source.tools.filter(
      ({ name }) => !present.has(name) && (checked.has(name) || !declared.has(name)),
    );
    const tools: Tool[] = [
      ...server.tools.map((tool) => (tool.declaration ? { ...tool, former: checked.get(tool.name)?.[0] } : tool)),
      ...added.map((definition) => ({
        server: server.name,
        name: definition.name,
        definition,
        declaration: definition,
      })),
    ];
    return { ...server, tools, definitions: [...server.definitions, ...added] };
  });
  return { ...head, servers, tools: servers.flatMap(({ tools }) => tools) };
}

/** A snapshot is generated, so a finding about one also shows the source to edit. */
export function withSourcePlace<F extends Finding>(finding: F, project: Project): F {
  const { subject, at, related = [] } = finding;
  const tool = toolOf(subject, project);
  if (!tool?.declaration || tool.declaration === tool.definition) return finding;
  const { declaration, definition } = tool;
  const files = [at, ...related.map((other) => other.at)].map(({ file }) => file.path);
  const snapshot = definition!.locate([]).file.path;
  const isInSource = at.file.path !== snapshot && !at.file.path.endsWith('.contracts');
  if (!files.includes(snapshot) || isInSource || finding.sink) return finding;
  const served = parametersOf({ ...tool, definition: declaration }).find(({ name }) => name === subject.param)?.served;
  const place = served ? declaration.locate(['inputSchema', ...served.path], 'key') : declaration.locate(['name']);
  return { ...finding, related: [...related, { at: place, label: 'declared here' }] };
}
