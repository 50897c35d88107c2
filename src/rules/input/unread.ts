import { defineRule } from '../rule.js';

export const unreadServer = defineRule({
  id: 'input/unread-server',
  severity: 'error',
  summary: 'A package declares tools in a language that is not read, and has no snapshot.',
  explanation:
    "Its tools would go unchecked. The source is searched for the ways in which the language's MCP libraries declare tools, so a package that only uses a client is no server. A snapshot in a folder above counts if it has no source of its own and the package names one of its tools. Otherwise, put the package's files under that server's `source` in `toolcharter.yml`.",
  check: ({ blindSpots }) => blindSpots.servers(),
});

export const passedOver = defineRule({
  id: 'input/passed-over',
  severity: 'notice',
  traits: { isAboutInput: false, explainsNoTools: false },
  summary: 'Something that may hold a server or its policy was not read.',
  explanation:
    'It is a submodule, a link to a folder elsewhere, a folder that cannot be opened, a package that sets up a server among tests or build output, or another `toolcharter.yml` above or below the checked folder. The notice stays until `ignore` names it.',
  check: ({ blindSpots }) => blindSpots.places,
});
