// Arguments that reach a command line, code or a program's options.
import { choosesFreely } from '../../flows/verdicts.js';
import type { Flow } from '../../model/handler.js';
import { soundContract, type Tool } from '../../model/project.js';
import { defineFlowRule, languageOf } from './rule.js';

/** That an argument is the whole command is for `drift/handler-effect` to say, and then any other adds nothing. */
function pasted(flows: readonly Flow[], tool: Tool | undefined): readonly Flow[] {
  if (!tool) return flows;
  const runsAnything = (flow: Flow): boolean =>
    ['shell', 'eval', 'argument'].includes(flow.sink) && choosesFreely(tool, flow);
  const isOwned =
    soundContract(tool)?.effect?.effects.includes('exec') && tool.declaration!.handler!.flows.some(runsAnything);
  return isOwned || flows.some(runsAnything) ? [] : flows.filter(({ isWhole }) => !isWhole);
}

const WITHOUT_SHELL = {
  typescript: "`execFile('program', ['--', value])`",
  python: '`subprocess.run(["program", "--", value])`',
  go: '`exec.Command("program", "--", value)`',
};

export const shell = defineFlowRule({
  sink: 'shell',
  severity: 'error',
  summary: 'An argument is pasted into a command line, and a value that breaks out passes every enforced check.',
  explanation:
    "Whoever steers the model can then run any command. The example passes the validated schema, the guard and the handler's own tests, and was run through the code that builds the line. Double quotes are no mend, since `$(…)` acts inside them. `effect exec` excuses this only where some argument is the whole command. Where a step or a check could not be evaluated, it is a warning.",
  unowned: pasted,
  describe: (flow) => ({
    fault: flow.isWhole ? 'is run as a command line' : 'is pasted into a command line, and can break out',
    help: `run the program without a shell, as ${WITHOUT_SHELL[languageOf(flow)]}`,
  }),
});

const AS_DATA = { typescript: '`JSON.stringify(value)`', python: '`json.dumps(value)`', go: '`json.Marshal(value)`' };

export const evaluated = defineFlowRule({
  sink: 'eval',
  severity: 'error',
  summary: 'An argument is pasted into code, and a value that breaks out passes every enforced check.',
  explanation:
    'The code then does whatever the caller writes. `effect exec` excuses this only where some argument is the whole code. Where a step or a check could not be evaluated, it is a warning.',
  unowned: pasted,
  describe: (flow) => ({
    fault: flow.isWhole ? 'is run as code' : 'is pasted into code that is run, and can break out',
    help: `hand it to the code as data, or paste it as ${AS_DATA[languageOf(flow)]}`,
  }),
});

export const argument = defineFlowRule({
  sink: 'argument',
  severity: 'warning',
  summary: 'An argument can become an option of a program.',
  explanation:
    'No shell is needed for harm: many programs have an option that writes a file or runs a command. A value that follows `--`, or an option that takes it as its value, is not reported.',
  unowned: pasted,
  describe: () => ({
    fault: 'can become an option of a program',
    cause: 'not_option',
    help: 'put `--` before it, keep it in one item of the list, or refuse a value that starts with `-`',
  }),
});
