// Arguments that reach a path, a URL or SQL text. A contract owns up to these by the parameter's type.
import { MEANINGS_BY_SINK } from '../../drafts/draft-meaning.js';
import { retypeParameter } from '../../fixes/types.js';
import { BARE_DEMANDS } from '../../flows/confinement.js';
import type { Flow } from '../../model/handler.js';
import type { Tool } from '../../model/project.js';
import { layersOf } from '../../model/type.js';
import { parametersOf } from '../parameters.js';
import { defineFlowRule, type Language, languageOf } from './rule.js';

function isTyped(tool: Tool | undefined, { param, sink }: Flow): boolean {
  const field = tool && parametersOf(tool).find(({ name }) => name === param)?.field;
  const layers = field ? layersOf(field.type) : [];
  return layers.some((type) => type.kind === 'string' && type.meaning === MEANINGS_BY_SINK[sink]);
}

/** Policy selects parameters by these types. */
const traits = { backsPolicy: true, isMendedInContract: true };

/** One that may choose the whole gains nothing by breaking out of a part. */
function unowned(flows: readonly Flow[], tool: Tool | undefined): readonly Flow[] {
  // A draft of the contract will type it.
  const isUndrafted = tool !== undefined && !tool.contract;
  return flows.some((flow) => flow.isWhole && (isUndrafted || isTyped(tool, flow))) ? [] : flows;
}

const describing =
  (whole: string, pasted: string, mends: Readonly<Record<Language, string>>) =>
  (flow: Flow, tool: Tool | undefined) => {
    const type = `\`${MEANINGS_BY_SINK[flow.sink]}\``;
    const mend = mends[languageOf(flow)];
    if (!flow.isWhole || !tool)
      return { fault: flow.isWhole ? whole : pasted, help: mend, cause: BARE_DEMANDS[flow.sink] };
    return {
      fault: `${whole}, and is not typed ${type}`,
      help: `type it ${type} in the contract, so that policy judges it; or ${mend}`,
      fixes: retypeParameter(tool, flow),
    };
  };

export const file = defineFlowRule({
  sink: 'file',
  severity: 'error',
  traits,
  summary:
    'An argument can choose a local path and is not typed `Path`, or it can leave the folder that it is joined to.',
  explanation:
    'A prefix test without a separator lets `../notes-old/a` past `/srv/notes`, and a test of a path that is not resolved lets `..` past. Where a folder comes from a setting, the example takes it to be `/srv/data`. Paths are judged as text, so links are not seen. Where a step or a check could not be evaluated, it is a warning.',
  unowned,
  describe: describing('can choose a local path', 'is pasted into a path, and can leave its folder', {
    typescript: 'resolve the path, and refuse it unless it starts with `root + path.sep`',
    python: 'refuse the path unless `path.resolve().is_relative_to(root)`',
    go: 'open it through `os.OpenRoot(root)`',
  }),
});

export const url = defineFlowRule({
  sink: 'url',
  severity: 'error',
  traits,
  summary:
    "An argument can choose a URL's host and is not typed `URL`, or it can change the host that it is pasted into.",
  explanation:
    'The server then reaches internal services for the caller, and may send its credentials there. A value that comes after the host is not reported. Redirects are not seen. Where a step or a check could not be evaluated, or it matters how an address from a setting ends, it is a warning.',
  unowned,
  describe: describing('can choose the host of a request', 'is pasted into a URL, and can change its host', {
    typescript: 'refuse the URL unless `new URL(url).hostname` is a listed host',
    python: 'refuse the URL unless `urlparse(url).hostname` is a listed host',
    go: 'refuse the URL unless its `Hostname()` is a listed host',
  }),
});

export const sql = defineFlowRule({
  sink: 'sql',
  severity: 'error',
  traits,
  summary:
    'An argument can choose SQL text and is not typed `SqlQuery`, or it can break out of the SQL that it is pasted into.',
  explanation:
    "Doubling a quote holds inside that kind of quote only, and in MySQL not even there. Where a step or a check could not be evaluated, or only a method's name says that this is SQL, it is a warning.",
  unowned,
  describe: describing('can choose SQL text', 'is pasted into SQL, and can break out', {
    typescript: "bind a value, as `db.query('… where id = $1', [id])`, and take a name from a list",
    python: 'bind a value, as `cursor.execute("… where id = %s", (id,))`, and take a name from a list',
    go: 'bind a value, as `db.Query("… where id = $1", id)`, and take a name from a list',
  }),
});
