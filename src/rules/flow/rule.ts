// What the rules about flows share: one finding for each parameter and sink, by its worst way there.
import { verdictOn, type Verdict } from '../../flows/verdicts.js';
import { groupBy } from '../../model/collections.js';
import type { Related, Violation } from '../../model/finding.js';
import { type Flow, routeOf, type Sink } from '../../model/handler.js';
import { own } from '../../model/json.js';
import { subjectOf, type Tool } from '../../model/project.js';
import type { Span } from '../../model/source.js';
import { code } from '../../model/wording.js';
import { offeringsOf, placeOf } from '../offerings.js';
import { parametersOf } from '../parameters.js';
import { defineServerRule, type Rule, type RuleInfo } from '../rule.js';

export type Language = 'typescript' | 'python' | 'go';

interface FlowRule extends Omit<RuleInfo, 'id'> {
  readonly sink: Sink;
  /** Of one parameter's flows to the sink, those that the contract does not own up to. A resource has no tool. */
  readonly unowned: (flows: readonly Flow[], tool: Tool | undefined) => readonly Flow[];
  /** `fault` follows the parameter's name. */
  readonly describe: (
    flow: Flow,
    tool: Tool | undefined,
  ) => Pick<Violation, 'help' | 'fixes' | 'cause'> & { readonly fault: string };
}

export interface Judged {
  readonly flow: Flow;
  readonly verdict: Verdict;
}

export function languageAt({ file: { path } }: Span): Language {
  return path.endsWith('.py') ? 'python' : path.endsWith('.go') ? 'go' : 'typescript';
}

export function languageOf({ way }: Flow): Language {
  return languageAt(way.at(-1)!.at);
}

export function wayOf({ way, param }: Flow): Related[] {
  return way.map(({ name, at }, index) => ({
    at,
    label: index === way.length - 1 ? `${code(param)} arrives at ${code(name)}` : `calls ${code(name)}`,
  }));
}

/** Of one parameter to one sink. Any more are not judged, and so do not pass. */
const MOST_FLOWS = 1000;

const isSure = ({ flow, verdict }: Judged): boolean => verdict.kind === 'open' && !flow.isGuess;

/** Those that a harmful value may take, the surest first. */
export function passable(tool: Tool | undefined, flows: readonly Flow[]): Judged[] {
  const judged: Judged[] = [];
  const settled = new Set<string>();
  let count = 0;
  for (const flow of flows) {
    const { name } = flow.way.at(-1)!;
    if (settled.has(name)) continue;
    const one = { flow, verdict: ++count > MOST_FLOWS ? ({ kind: 'doubtful' } as const) : verdictOn(tool, flow) };
    if (one.verdict.kind !== 'closed') judged.push(one);
    if (isSure(one)) settled.add(name);
  }
  return judged.toSorted((a, b) => Number(isSure(b)) - Number(isSure(a)));
}

export function defineFlowRule({ sink, unowned, describe, ...info }: FlowRule): Rule {
  function* violations(
    all: readonly Flow[],
    tool: Tool | undefined,
    title: string,
    place: (param: string) => Pick<Violation, 'subject' | 'key' | 'at'>,
    isOneSegment?: (param: string) => boolean,
  ): Generator<Violation> {
    const ofSink = withoutAliases(
      all.filter((flow) => flow.sink === sink),
      tool,
    );
    for (const [param, flows] of groupBy(ofSink, (flow) => flow.param)) {
      const judged = passable(tool, unowned(flows, tool));
      const [worst] = judged;
      if (!worst) continue;
      const { flow, verdict } = worst;
      const { fault, ...advice } = describe(flow, tool);
      const doubt = verdict.kind === 'doubtful' ? ', unless something that could not be evaluated stops it' : '';
      // A template's plain variable matches no slash, and only some libraries decode one afterwards.
      const needsDecoding =
        sink === 'file' &&
        isOneSegment?.(param) &&
        verdict.kind === 'open' &&
        JSON.stringify(verdict.witness).includes('/');
      yield {
        ...place(param),
        message: `${code(param)} of ${title} ${fault}${needsDecoding ? ', if the library decodes `%2F`' : doubt}`,
        ...advice,
        ...(doubt &&
          tool && {
            help: `${advice.help}; if a function checks it already, name that under \`functions\`, with \`checks: ${sink}\``,
          }),
        severity: isSure(worst) && !needsDecoding ? undefined : 'warning',
        sink,
        witness: verdict.kind === 'open' ? verdict.witness : undefined,
        related: wayOf(flow),
        evidence: cluesOf(judged),
      };
    }
  }
  return defineServerRule({
    ...info,
    id: `flow/${sink}`,
    *check({ name, tools, source }) {
      for (const tool of tools) {
        const flows = !tool.contract?.broken && tool.declaration?.handler?.flows;
        if (flows)
          yield* violations(flows, tool, code(tool.name), (param) => ({
            subject: subjectOf(tool, param),
            at: tool.declaration!.locate(['inputSchema', 'properties', param.split('.')[0]!], 'key'),
          }));
      }
      for (const offered of offeringsOf(source ?? {})) {
        const place = (param: string): ReturnType<typeof placeOf> => placeOf(name, offered, param);
        const isOneSegment = (param: string): boolean => offered.id.includes(`{${param}}`);
        yield* violations(offered.handler?.flows ?? [], undefined, offered.title, place, isOneSegment);
      }
    },
  });
}

/** Some handlers take an argument under a second name, which is not served. */
function withoutAliases(flows: readonly Flow[], tool: Tool | undefined): readonly Flow[] {
  if (!tool || flows.length === 0) return flows;
  const served = new Set(parametersOf(tool).map(({ name }) => name));
  const properties = own(own(tool.definition?.json, 'inputSchema'), 'properties');
  const isServed = ({ param }: Flow): boolean => {
    const [top = '', field] = param.split('.');
    // Text has no fields.
    return served.has(top) && (field === undefined || own(own(properties, top), 'type') !== 'string');
  };
  const reached = new Set(flows.filter(isServed).map(routeOf));
  return flows.filter((flow) => isServed(flow) || !reached.has(routeOf(flow)));
}

/** A baseline entry covers today's sinks, and not one more. */
function cluesOf(judged: readonly Judged[]): string[] {
  return [...new Set(judged.map(({ flow }) => flow.way.at(-1)!.name))];
}
