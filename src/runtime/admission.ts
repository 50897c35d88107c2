import type { Json, JsonObject } from '../model/json.js';
import { Answers, isAnswered } from './answers.js';
import {
  answerIn,
  approvalForm,
  askInNextRound,
  continuesApproved,
  isApproval,
  type Round,
  showsForms,
  summaryOf,
} from './approval.js';
import { inTurn } from './fingerprint.js';
import type { Awaitable, Call, GuardOptions, LogEntry } from './host.js';
import { record } from './log.js';
import type { ToolJudge } from './tool-judge.js';
import { callViolation, NO_CONTRACT, type Violation } from './violation.js';

export const CLIENT_CAPABILITIES_KEY = 'io.modelcontextprotocol/clientCapabilities';

/** One `tools/call`, and the ways to its client and its handler. An SDK or a relay stands behind it. */
export interface Exchange<Result> {
  readonly call: Call;
  /** The result would be fetched later, by another request. */
  readonly isTask: boolean;
  /** What the carrier holds against the call. */
  readonly violations?: readonly Violation[];
  readonly clientCapabilities: Json | undefined;
  /** Set on 2026-07-28 and later, where a server sends no requests. */
  readonly round: Round | undefined;
  isCancelled(): boolean;
  elicit(params: JsonObject): Promise<Json | undefined>;
  /** `withoutAnswers` when the round's `inputResponses` were meant for the guard. */
  run(withoutAnswers: boolean, judge: ToolJudge | undefined): Awaitable<Result>;
}

export class Refused {
  constructor(readonly violations: readonly Violation[]) {}
}

function refuseIf(violations: readonly Violation[]): void {
  if (violations.length > 0) throw new Refused(violations);
}

function refuse(constraint: string, message: string): never {
  throw new Refused([callViolation(constraint, message)]);
}

/** The way of one call to its handler. Throws `Refused` where it ends short of that. */
export class Admission<Result> {
  approval: LogEntry['approval'];

  constructor(
    private readonly exchange: Exchange<Result>,
    private readonly host: GuardOptions,
  ) {}

  run(judge: ToolJudge | undefined, bar: Violation | undefined): Promise<Result | Json> {
    return this.host.reportOnly ? this.#observe(judge, bar) : this.#enforce(judge, bar);
  }

  async #enforce(given: ToolJudge | undefined, bar: Violation | undefined): Promise<Result | Json> {
    const { call, round } = this.exchange;
    const judge = this.#screen(given, bar);
    const { approval } = judge.tool;
    refuseIf(await this.#judgeCall(judge));
    const quoted = judge.fingerprintsIn(call.arguments);

    const answer = approval && round ? answerIn(round, call) : undefined;
    const needsAsking = approval && answer === undefined && !(round && continuesApproved(round, call));
    if (answer !== undefined && !isApproval(answer)) this.#decline();
    if (needsAsking) {
      refuseIf(await this.#compareFingerprints(judge));
      const question = await this.#ask(judge);
      if (question) return question;
    }
    if (approval) this.approval = 'approved';
    if (!needsAsking && quoted.length === 0) return this.#proceed(judge, [], answer !== undefined);

    return inTurn(
      quoted.map(([, text]) => text),
      async () => {
        // Links, facts and data may have changed while the call waited for a person or for its turn.
        refuseIf(await this.#judgeCall(judge));
        refuseIf(await this.#compareFingerprints(judge));
        return this.#proceed(judge, [], answer !== undefined);
      },
    );
  }

  /** A trial asks nobody and holds nothing back. */
  async #observe(given: ToolJudge | undefined, bar: Violation | undefined): Promise<Result> {
    let violations: readonly Violation[] = [];
    try {
      const judge = this.#screen(given, bar);
      refuseIf(await this.#judgeCall(judge));
      refuseIf(await this.#compareFingerprints(judge));
      if (judge.tool.approval) {
        this.#requireSomeoneToAsk();
        this.approval = 'not-asked';
      }
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      ({ violations } = error);
    }
    return this.#proceed(given, violations, false);
  }

  #screen(judge: ToolJudge | undefined, bar: Violation | undefined): ToolJudge {
    const { call, isTask, violations = [] } = this.exchange;
    if (!judge || bar) throw new Refused([bar ?? NO_CONTRACT]);
    refuseIf(violations);
    // Its turn would end before its write does.
    if (isTask && judge.fingerprintsIn(call.arguments).length > 0)
      refuse('task', 'this tool cannot be guarded as a task');
    return judge;
  }

  /** The log is written first, so no call runs that it does not hold. */
  async #proceed(
    judge: ToolJudge | undefined,
    violations: readonly Violation[],
    withoutAnswers: boolean,
  ): Promise<Result> {
    const { exchange, host, approval } = this;
    if (exchange.isCancelled()) refuse('cancelled', 'the client cancelled the call');
    if (host.log !== undefined || violations.length > 0) {
      const outcome = violations.length > 0 ? 'would-refuse' : 'admitted';
      const isLogged = await record(host, exchange.call, violations, { outcome, approval });
      if (!isLogged) refuse('log', "the guard's log cannot be written");
    }
    return exchange.run(withoutAnswers, judge);
  }

  #judgeCall(judge: ToolJudge): Awaitable<Violation[]> {
    const answers = new Answers(this.exchange.call, this.host);
    return answers.settled(() => judge.judgeCall(answers, true));
  }

  #requireSomeoneToAsk(): void {
    if (this.host.approve || showsForms(this.exchange.clientCapabilities)) return;
    this.approval = 'unavailable';
    refuse('human_approval', 'a person must approve this call, and the client does not support elicitation');
  }

  #decline(): never {
    this.approval = 'declined';
    refuse('human_approval', 'the call was not approved');
  }

  /** Returns once the call is approved, or with the question that the client must answer first. */
  async #ask({ tool }: ToolJudge): Promise<JsonObject | undefined> {
    const { exchange, host } = this;
    const { call, round } = exchange;
    const { approve } = host;
    this.#requireSomeoneToAsk();
    const summary = summaryOf(tool, call.arguments);
    if (!approve && round) return askInNextRound(call, summary);
    const answers = new Answers(call, host);
    const isApproved = await answers.settled(() =>
      answers.ask('approve', '', async () =>
        approve ? approve(call, summary) : isApproval(await exchange.elicit(approvalForm(summary))),
      ),
    );
    if (isApproved === true) return undefined;
    if (isAnswered(isApproved)) this.#decline();
    this.approval = 'unavailable';
    refuse('human_approval', 'asking for approval failed');
  }

  #compareFingerprints(judge: ToolJudge): Awaitable<Violation[]> {
    const { call } = this.exchange;
    const answers = new Answers(call, this.host);
    return answers.settled(() =>
      judge.fingerprintsIn(call.arguments).flatMap(([parameter, text]) => {
        const current = answers.ask('fingerprint', parameter, () => this.host.fingerprint?.(call, parameter));
        if (current === text) return [];
        const message =
          typeof current === 'string'
            ? 'the data has changed since the preview; preview it again'
            : 'the host gave no current fingerprint to compare with';
        return [{ parameter, constraint: 'Fingerprint', message }];
      }),
    );
  }
}
