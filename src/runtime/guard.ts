import { isList, isObject, type Json, type JsonObject } from '../model/json.js';
import { code } from '../model/wording.js';
import { Admission, type Exchange, Refused } from './admission.js';
import { Answers } from './answers.js';
import { extendApproval } from './approval.js';
import { MANIFEST_KEY, MANIFEST_VERSION } from './compiled.js';
import type { Contracts } from './contracts.js';
import type { Awaitable, Call, GuardOptions } from './host.js';
import { record } from './log.js';
import { startsTask, toolsOfTask } from './tasks.js';
import type { ToolJudge } from './tool-judge.js';
import { callViolation, refusal, type Violation } from './violation.js';

/** The requests whose results the guard reviews. */
export const GUARDED_METHODS = ['tools/call', 'tools/list', 'tasks/get', 'tasks/result'];

/** What a result answers. Only a `tools/call` has a tool and arguments in `call`. */
export interface Question {
  readonly method: string;
  readonly call: Call;
  readonly taskId?: Json | undefined;
}

const UNKNOWN_TASK = callViolation('task', 'the guard did not see this task start, so cannot tell its contract');

/** All that is enforced at run time, whatever carries the messages. */
export class Guard {
  readonly #judges = new Map<string, ToolJudge>();

  /** `barred` gives the reason for each tool that is hidden and refused despite its contract. */
  constructor(
    contracts: readonly Contracts[],
    private readonly host: GuardOptions,
    private readonly barred: ReadonlyMap<string, Violation> = new Map(),
  ) {
    for (const [name, judge] of contracts.flatMap(({ judges }) => [...judges])) {
      if (this.#judges.has(name)) throw new Error(`the tool ${code(name)} has two contracts`);
      const [fault] = judge.facts.rootFaults(host);
      if (fault !== undefined) throw new Error(fault);
      this.#judges.set(name, judge);
    }
  }

  get asksForApproval(): boolean {
    return !this.host.reportOnly && [...this.#judges.values()].some(({ tool }) => tool.approval);
  }

  /** A refusal, a request for approval, or what `run` gives. What that throws is passed on. */
  async call<Result>(exchange: Exchange<Result>): Promise<Result | Json> {
    const { tool } = exchange.call;
    const admission = new Admission(exchange, this.host);
    try {
      return await admission.run(this.#judges.get(tool), this.barred.get(tool));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      await record(this.host, exchange.call, error.violations, { outcome: 'refused', approval: admission.approval });
      return refusal(error.violations);
    }
  }

  /** Whether `review` has a contract to hold the result to. */
  judgesResultOf({ method, call }: Question): boolean {
    return method !== 'tools/call' || this.#judges.get(call.tool)?.tool.returns !== undefined;
  }

  /** What the client gets in place of a result: the same object, unless something must change. */
  review({ method, call, taskId }: Question, result: JsonObject): Awaitable<JsonObject> {
    if (method === 'tools/list') return this.host.reportOnly ? result : this.#list(result);
    if (method === 'tasks/result') return this.#reviewTaskResult(call, taskId, result);
    if (method !== 'tools/call') return this.#reviewTask(call, taskId, result);

    const judge = this.#judges.get(call.tool);
    const isQuestion = result.resultType === 'input_required';
    if (isQuestion && judge?.tool.approval) extendApproval(call, result);
    const isTask = startsTask(call.tool, result);
    if (!judge?.tool.returns) return result;
    const isPreliminary = (isQuestion || isTask) && !carriesOutput(result);
    if (!isPreliminary) return this.#reviewResult(judge, call, result);
    return isTask ? this.#reviewTask(call, result.taskId, result) : result;
  }

  /** Reports what only shows while a handler runs, or after. Gives the refusal, unless this is a trial. */
  async objectAfterRun(call: Call, violations: readonly Violation[]): Promise<JsonObject | undefined> {
    const { reportOnly } = this.host;
    await record(this.host, call, violations, { outcome: reportOnly ? 'would-refuse' : 'refused', stage: 'result' });
    return reportOnly ? undefined : refusal(violations);
  }

  /** A page of `tools/list` without the tools that may not be called, and with the manifest entries of the rest. */
  #list(result: JsonObject): JsonObject {
    const { tools } = result;
    if (tools === undefined) return result;
    return {
      ...result,
      tools: (isList(tools) ? tools : []).filter(isObject).flatMap((definition) => {
        const judge = this.#judges.get(definition.name as string);
        if (!judge || this.barred.has(judge.tool.name)) return [];
        const entry = { version: MANIFEST_VERSION, ...judge.tool.manifest };
        const meta = isObject(definition._meta) ? definition._meta : {};
        return [{ ...definition, _meta: { ...meta, [MANIFEST_KEY]: entry } }];
      }),
    };
  }

  async #reviewResult(judge: ToolJudge, call: Call, result: JsonObject): Promise<JsonObject> {
    if (result.isError === true) return result;
    const answers = new Answers(call, this.host);
    const { violations, mended } = await answers.settled(() => judge.judgeResult(answers, result));
    if (violations.length === 0) return result;
    if (!mended) return this.#withhold(call, result, violations);
    await record(this.host, call, violations, { outcome: 'admitted', stage: 'result' });
    return this.host.reportOnly ? result : mended;
  }

  async #withhold(call: Call, result: JsonObject, violations: readonly Violation[]): Promise<JsonObject> {
    // Without this, a model would take the call for undone and repeat it.
    const preface = 'the tool ran, but its result is withheld';
    const prefaced = violations.map((violation) => ({ ...violation, message: `${preface}: ${violation.message}` }));
    const refused = await this.objectAfterRun(call, prefaced);
    if (!refused) return result;
    return result.resultType === undefined ? refused : { resultType: 'complete', ...refused };
  }

  /** A task's state holds its result once it is complete. */
  async #reviewTask(call: Call, taskId: Json | undefined, task: JsonObject): Promise<JsonObject> {
    if (task.result === undefined) return task;
    const given = isObject(task.result) ? task.result : { structuredContent: task.result };
    const result = await this.#reviewTaskResult(call, taskId, given);
    return result === given ? task : { ...task, result };
  }

  async #reviewTaskResult(call: Call, taskId: Json | undefined, result: JsonObject): Promise<JsonObject> {
    const tools = toolsOfTask(taskId);
    if (tools.length === 0 && [...this.#judges.values()].some(({ tool }) => tool.returns)) {
      return this.#withhold(call, result, [UNKNOWN_TASK]);
    }
    let reviewed = result;
    for (const tool of tools) {
      const judge = this.#judges.get(tool);
      if (judge) reviewed = await this.#reviewResult(judge, { ...call, tool }, reviewed);
    }
    return reviewed;
  }
}

function carriesOutput(result: JsonObject): boolean {
  return result.structuredContent !== undefined || (isList(result.content) && result.content.length > 0);
}
