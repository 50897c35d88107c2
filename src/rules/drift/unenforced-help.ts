// The shortest way to enforce a claim, for the server at hand.
import { posix } from 'node:path';
import type { Claim } from '../../flows/claims.js';
import type { BuiltinName } from '../../model/expression.js';
import { printExpression } from '../../model/print.js';
import type { Tool } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { type Language, languageAt } from '../flow/rule.js';

type Spelling = (argument: string) => string;

const BOUNDS: Readonly<Record<Language, Partial<Record<BuiltinName, Spelling>>>> = {
  typescript: {
    min: (least) => `.min(${least})`,
    max: (most) => `.max(${most})`,
    max_length: (most) => `.max(${most})`,
    max_items: (most) => `.max(${most})`,
    pattern: (source) => `.regex(new RegExp(${source}))`,
    not_option: () => '.regex(/^[^-]/)',
    one_of: (values) => `z.literal(${values})`,
  },
  python: {
    min: (least) => `Field(ge=${least})`,
    max: (most) => `Field(le=${most})`,
    max_length: (most) => `Field(max_length=${most})`,
    max_items: (most) => `Field(max_length=${most})`,
    pattern: (source) => `Field(pattern=${source})`,
    not_option: () => 'Field(pattern="^[^-]")',
    one_of: (values) => `Literal${values}`,
  },
  go: {},
};

/** What a handler's own test can be seen to enforce. */
const TESTABLE: ReadonlySet<string> = new Set([...Object.keys(BOUNDS.typescript), 'within', 'hosts']);

const IN_FRONT = 'start the server behind `toolcharter guard`, and list it under `guarded` in `toolcharter.yml`';

function wiring({ contract, declaration }: Tool): string {
  const at = declaration!.locate(['name']);
  if (languageAt(at) !== 'typescript') return IN_FRONT;
  const module = `generated/${posix.basename(contract!.at.file.path)}.js`;
  const from = posix.relative(posix.dirname(at.file.path), module).replace(/^(?!\.)/, './');
  return `run \`toolcharter build\`, import \`guardServer\` from \`toolcharter/runtime\` and \`contracts\` from ${code(from)}, and call \`guardServer(server, contracts)\``;
}

export function mendFor(tool: Tool, { kind, binding }: Claim): string {
  if (kind === 'approval') return `ask by elicitation in the handler, or ${wiring(tool)}`;
  const { isValidated, locate } = tool.declaration!;
  const callee = typeof binding?.callee === 'string' ? binding.callee : undefined;
  const spelling = callee && BOUNDS[languageAt(locate(['name']))][callee];
  const isFixed = binding?.args.every((arg) => arg.kind === 'literal' || arg.kind === 'list');
  if (!isFixed || !callee || !TESTABLE.has(callee)) return wiring(tool);
  if (!spelling || !isValidated) {
    const why = spelling ? ', since nothing validates calls against the schema' : '';
    return `check it in the handler before it is used${why}; or ${wiring(tool)}`;
  }
  return `put ${code(spelling(binding!.args.map(printExpression).join(', ')))} in the parameter's schema`;
}

/** For a server whose source calls `guardServer`. */
export function whyGuardFails({
  declaration,
  guardFault,
  contract,
}: Tool): { reason: string; help: string } | undefined {
  if (declaration!.guard?.isReportOnly)
    return { reason: 'the guard may only report', help: 'remove `reportOnly` from the options of `guardServer`' };
  if (guardFault?.kind === 'stale')
    return {
      reason: `the guard's module ${code(guardFault.module)} is stale`,
      help: 'run `toolcharter build` and commit the result',
    };
  return (
    guardFault && {
      reason: `the guard is not given the contracts of ${code(contract!.at.file.path)}`,
      help: 'hand `guardServer` the `contracts` of the module that `toolcharter build` writes for that file',
    }
  );
}
