import { type Comparison, type ToolPair, whereItWas } from '../../model/comparison.js';
import type { Violation } from '../../model/finding.js';
import { spanOf, subjectOf, type Tool } from '../../model/project.js';
import { code, codeList } from '../../model/wording.js';
import { spanOfParameter } from '../parameters.js';
import { defineRule } from '../rule.js';
import { documentBreaks } from './json-contracts.js';
import { offeringChanges } from './offerings.js';
import { isOptional, kindsOf, ownName, shareAKind } from './parameter-pairs.js';
import { resultChanges } from './results.js';
import { servedPairsOf } from './served-pairs.js';
import { signatureChanges } from './signatures.js';

const HELP = 'tell the callers, or keep the old form beside the new one for a release';

export const breaking = defineRule<Comparison>({
  id: 'change/breaking',
  severity: 'warning',
  traits: { change: { label: 'Breaking', rank: 70, asks: 'Can clients take the break in %?' } },
  summary: 'Callers of a tool, or the documents or readers of a JSON contract, break.',
  explanation:
    'A tool or a parameter is gone, renamed, newly required or of another JSON type; a result may lack a field or hold a value that it could not; or a prompt, its argument or a resource is gone. For a JSON contract, stored documents break when its schema refuses what it accepted, and their readers break when it accepts what it refused.',
  *check(comparison) {
    for (const pair of comparison.tools) {
      const { base, head } = pair;
      if (!base || !pair.isChanged) continue;
      if (head) yield* changedTool(pair, base, head);
      else if (isGone(base, comparison)) {
        const at = whereItWas(base.definition?.locate(['name']) ?? spanOf(base), comparison);
        yield { subject: subjectOf(base), at, message: `${code(base.name)} is gone`, brief: 'removed', help: HELP };
      }
    }
    for (const pair of servedPairsOf(comparison)) yield* resultChanges(pair, 'breaking', HELP);
    yield* offeringChanges(comparison, 'breaking', HELP);
    yield* documentBreaks(comparison);
  },
});

/** Not merely unread, and not a contract that never had a tool. */
export function isGone({ server, definition }: Tool, { base, head, dropped }: Comparison): boolean {
  const isUnread = ({ servers }: Comparison['base']): boolean =>
    servers.some(({ name, partlyRead }) => name === server && partlyRead.definitions);
  if (!definition) return isUnread(base);
  const { path } = definition.locate(['name']).file;
  return !isUnread(head) && !dropped.some((file) => file.path === path);
}

function* changedTool(pair: ToolPair, base: Tool, head: Tool): Generator<Violation> {
  const tool = code(head.name);
  if (base.name !== head.name) {
    const brief = `renamed from ${code(base.name)}`;
    yield { subject: subjectOf(head), at: spanOf(head), message: `${tool} seems to be ${brief}`, brief, help: HELP };
  }
  for (const { base: old, head: now } of signatureChanges(pair)) {
    const { name } = (now ?? old)!;
    const broken = (key: string, verb: string, brief: string): Violation => ({
      subject: subjectOf(head, name),
      key,
      at: now ? spanOfParameter(head, now) : spanOf(head),
      message: `${code(name)} of ${tool} ${verb} ${brief}`,
      brief,
      help: HELP,
    });
    if (!now) {
      yield broken('gone', 'is', 'gone');
      continue;
    }
    if (old && (ownName(old) !== ownName(now) || !old.parent !== !now.parent))
      yield broken('renamed', 'seems to be', `renamed from ${code(old.name)}`);
    if (!isOptional(now) && (!old || isOptional(old))) yield broken('required', 'is', 'newly required');
    if (old && kindsOf(old).size > 0 && kindsOf(now).size > 0 && !shareAKind(old, now)) {
      const [was, is] = [old, now].map((parameter) => codeList([...kindsOf(parameter)], 'or'));
      yield broken('type', 'is', `now ${is}, not ${was}`);
    }
  }
}
