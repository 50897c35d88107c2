import { isList, isObject, type Json, type JsonObject, own } from '../model/json.js';
import { code } from '../model/wording.js';
import { Answers, isAnswered, tell } from './answers.js';
import {
  answerIn,
  approvalForm,
  askInNextRound,
  continuesApproved,
  extendApproval,
  isApproval,
  type Round,
  showsForms,
  summaryOf,
} from './approval.js';
import { type GuardedTool, MANIFEST_KEY, MANIFEST_VERSION } from './compiled.js';
import type { Contracts } from './contracts.js';
import { type RunningCall, runningCall } from './fetch.js';
import { inTurn } from './fingerprint.js';
import type { Call, GuardOptions } from './host.js';
import type { ToolJudge } from './tool-judge.js';
import { stringsOf } from './typed-values.js';
import { callViolation, NO_CONTRACT, refusal, type Violation } from './violation.js';

export const CLIENT_CAPABILITIES_KEY = 'io.modelcontextprotocol/clientCapabilities';

/** One `tools/call`, and the ways to its client and its handler. An SDK or the stdio relay stands behind it. */
export interface Exchange {
  readonly call: Call;
  /** The result would be fetched later, by another request. */
  readonly isTask: boolean;
  readonly signal: AbortSignal;
  readonly clientCapabilities: Json | undefined;
  /** Set on 2026-07-28 and later, where a server sends no requests. */
  readonly round: Round | undefined;
  elicit(params: JsonObject): Promise<Json | undefined>;
  /** `withoutAnswers` when the round's `inputResponses` were meant for the guard. */
  run(withoutAnswers: boolean): Promise<Json>;
}

class Refused extends Error {
  constructor(readonly violations: readonly Violation[]) {
    super();
  }
}

function refuseIf(violations: readonly Violation[]): void {
  if (violations.length > 0) throw new Refused(violations);
}

function refuse(constraint: string, message: string): never {
  throw new Refused([callViolation(constraint, message)]);
}

/** All that is enforced at run time, whatever carries the messages. */
export class Guard {
  readonly #judges = new Map<string, ToolJudge>();

  constructor(
    contracts: readonly Contracts[],
    private readonly host: GuardOptions,
  ) {
    for (const [name, judge] of contracts.flatMap(({ judges }) => [...judges])) {
      if (this.#judges.has(name)) throw new Error(`the tool ${code(name)} has two contracts`);
      this.#judges.set(name, judge);
    }
  }

  /** A page of `tools/list` without the tools that have no contract, and with the manifest entries of the rest. */
  list(result: Json): Json {
    const tools = own(result, 'tools');
    if (!isObject(result) || tools === undefined) return result;
    return {
      ...result,
      tools: (isList(tools) ? tools : []).filter(isObject).flatMap((definition) => {
        const judge = this.#judges.get(definition.name as string);
        if (!judge) return [];
        const entry = { version: MANIFEST_VERSION, ...judge.tool.manifest };
        const meta = isObject(definition._meta) ? definition._meta : {};
        return [{ ...definition, _meta: { ...meta, [MANIFEST_KEY]: entry } }];
      }),
    };
  }

  /** The handler's result, a refusal, or a request for approval. What the handler throws is passed on. */
  async call(exchange: Exchange): Promise<Json> {
    try {
      return await this.#admit(exchange);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return this.refusal(exchange.call.tool, error.violations);
    }
  }

  refusal(tool: string, violations: readonly Violation[]): Json {
    tell(() => this.host.onViolation?.(tool, violations));
    return refusal(violations) as Json;
  }

  async #admit(exchange: Exchange): Promise<Json> {
    const { call, round, isTask, signal } = exchange;
    const judge = this.#judges.get(call.tool);
    if (!judge) throw new Refused([NO_CONTRACT]);
    const { tool } = judge;
    await this.#judgeCall(judge, call);
    const quoted = stringsOf(tool.params, call.arguments, 'Fingerprint');
    if (isTask && (tool.returns || quoted.length > 0)) refuse('task', 'this tool cannot be guarded as a task');

    const answer = tool.approval && round ? answerIn(round, call) : undefined;
    const needsAsking = tool.approval && answer === undefined && !(round && continuesApproved(round, call));
    if (answer !== undefined && !isApproval(answer)) refuse('human_approval', 'the call was not approved');
    if (needsAsking) {
      await this.#compareFingerprints(call, quoted);
      const question = await this.#ask(exchange, tool);
      if (question) return question;
    }

    return inTurn(
      quoted.map(([, text]) => text),
      async () => {
        // Links, facts and data may have changed while the call waited for a person or for its turn.
        if (needsAsking || quoted.length > 0) await this.#judgeCall(judge, call);
        await this.#compareFingerprints(call, quoted);
        signal.throwIfAborted();
        return this.#judgeResult(judge, call, await run(tool, () => exchange.run(answer !== undefined)));
      },
    );
  }

  async #judgeCall(judge: ToolJudge, call: Call): Promise<void> {
    const answers = new Answers(call, this.host);
    refuseIf(await answers.settled(() => judge.judgeCall(answers, true)));
  }

  /** Returns once the call is approved, or with the question that the client must answer first. */
  async #ask(exchange: Exchange, tool: GuardedTool): Promise<JsonObject | undefined> {
    const { call, round, clientCapabilities } = exchange;
    const { approve } = this.host;
    const summary = summaryOf(tool, call.arguments);
    if (!approve && !showsForms(clientCapabilities)) {
      refuse('human_approval', 'a person must approve this call, and the client does not support elicitation');
    }
    if (!approve && round) return askInNextRound(call, summary);
    const answers = new Answers(call, this.host);
    const isApproved = await answers.settled(() =>
      answers.ask('approve', '', async () =>
        approve ? approve(call, summary) : isApproval(await exchange.elicit(approvalForm(summary))),
      ),
    );
    if (isApproved === true) return undefined;
    refuse('human_approval', isAnswered(isApproved) ? 'the call was not approved' : 'asking for approval failed');
  }

  async #compareFingerprints(call: Call, quoted: readonly (readonly [string, string])[]): Promise<void> {
    const answers = new Answers(call, this.host);
    const compare = (): Violation[] =>
      quoted.flatMap(([parameter, text]) => {
        const current = answers.ask('fingerprint', parameter, () => this.host.fingerprint?.(call, parameter));
        if (current === text) return [];
        const message =
          typeof current === 'string'
            ? 'the data has changed since the preview; preview it again'
            : 'the host gave no current fingerprint to compare with';
        return [{ parameter, constraint: 'Fingerprint', message }];
      });
    refuseIf(await answers.settled(compare));
  }

  async #judgeResult(judge: ToolJudge, call: Call, result: Json): Promise<Json> {
    const fields = isObject(result) ? result : {};
    if (fields.resultType === 'input_required') {
      if (judge.tool.approval) extendApproval(call, fields);
    } else if (fields.isError !== true) {
      const answers = new Answers(call, this.host);
      const violations = await answers.settled(() => judge.judgeResult(answers, fields));
      // Without this, a model would take the call for undone and repeat it.
      const preface = 'the tool ran, but its result is withheld';
      refuseIf(violations.map((violation) => ({ ...violation, message: `${preface}: ${violation.message}` })));
    }
    return result;
  }
}

/** A handler that failed because `guardedFetch` refused it is reported as a violation. */
async function run({ manifest: { effects } }: GuardedTool, handler: () => Promise<Json>): Promise<Json> {
  const running: RunningCall = { mayWrite: effects.includes('write') || effects.includes('destructive') };
  try {
    const result = await runningCall.run(running, handler);
    if (!running.refused || own(result, 'isError') !== true) return result;
  } catch (error) {
    if (!running.refused) throw error;
  }
  throw new Refused([running.refused]);
}
