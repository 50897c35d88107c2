import { codeList, plural } from '../../model/wording.js';
import { defineServerRule } from '../rule.js';
import { handledTools } from './handled.js';

export const notFollowed = defineServerRule({
  id: 'handler/not-followed',
  severity: 'notice',
  summary: 'Some handlers are too large to follow to their end, or are in a package.',
  explanation:
    'What was seen of them counts, but they may do more, and `init` never drafts `read` for one. A pull request that makes a handler so large is shown as a change.',
  *check(server) {
    const unseen = server.tools.filter(({ declaration }) => declaration?.isHandledByPackage);
    if (unseen.length > 0) {
      const names = unseen.map(({ name }) => name);
      yield {
        subject: { server: server.name },
        key: 'unseen',
        at: unseen[0]!.declaration!.locate(['name']),
        message: `${plural(names.length, 'handler is', 'handlers are')} in a package that is not read, so a write or a flow may go unseen: ${codeList(names, 'and', 6)}`,
        help: 'review what these tools do by hand',
        evidence: names,
      };
    }
    const cut = handledTools(server).filter(({ handler }) => handler.isCutShort);
    if (cut.length === 0) return;
    const names = cut.map(({ tool }) => tool.name);
    yield {
      subject: { server: server.name },
      at: cut[0]!.declaration.locate(['name']),
      message: `${plural(cut.length, 'handler is', 'handlers are')} too large to follow to the end, so a write or a flow may go unseen: ${codeList(names, 'and', 6)}`,
      help: 'review what these tools do by hand',
      evidence: names,
    };
  },
});
