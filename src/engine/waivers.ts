import { daysLeft, isSameTarget, type Waiver } from '../model/config.js';
import type { Finding } from '../model/finding.js';
import { sameJson } from '../model/json.js';
import { waiverRules } from '../rules/waiver/index.js';
import type { WaiverState } from '../rules/waiver/waivers.js';
import { applyPolicy, type Judgement, runRule } from './judge.js';
import { withBaseRules } from './pull-request/gate.js';
import { type Gate, isLower } from './severities.js';

export interface WaiverOptions {
  readonly today: string;
  isUsed(waiver: Waiver): boolean | undefined;
  /** With it, each finding is marked new or existing. */
  readonly baseGate?: Gate;
  /** The base's policy judges the waivers that head adds or changes. */
  readonly baseHasSay?: boolean;
}

/** Findings about the waivers themselves, which nothing can waive or baseline. */
export function judgeWaivers(gate: Gate, options: WaiverOptions): Judgement {
  const { today, baseGate, baseHasSay } = options;
  const { waivers, locate } = gate.config;
  const states = waivers.map((waiver, index): WaiverState => ({
    waiver,
    daysLeft: daysLeft(waiver, today),
    isUsed: options.isUsed(waiver),
    locate: (key) => locate(['waivers', index, key]),
  }));
  const builtin = waiverRules.flatMap((rule) => runRule(rule, states, gate));
  const { findings: own, policies } = underPolicy(gate, states);
  if (!baseGate) return { findings: [...builtin, ...own], policies };

  const atBase = baseGate.config.waivers;
  const hasNamesake = ({ key, subject, offering }: Finding): boolean =>
    atBase.some((old) => isSameTarget(old, { ...subject, ...offering, rule: key! }));
  const fresh = states.filter(({ waiver }) => !atBase.some((old) => sameJson({ ...old }, { ...waiver })));
  const starts = new Set(fresh.map((state) => state.locate('rule').start));
  const isRaised = ({ rule, at, severity }: Finding): boolean =>
    own.some((other) => other.rule === rule && other.at.start === at.start && !isLower(other.severity, severity));
  const objections = baseHasSay ? underPolicy(baseGate, fresh).findings.filter((finding) => !isRaised(finding)) : [];
  const marked = (finding: Finding, isOld: boolean): Finding => ({ ...finding, status: isOld ? 'existing' : 'new' });
  return {
    findings: [
      ...builtin.map((finding) => marked(finding, hasNamesake(finding))),
      ...own.map((finding) => marked(finding, !starts.has(finding.at.start))),
      ...withBaseRules(objections, baseGate).map((finding) => marked(finding, false)),
    ],
    policies,
  };
}

function underPolicy(gate: Gate, waivers: readonly WaiverState[]): Judgement {
  const rules = gate.policyRules.filter(({ subjects }) => subjects === 'waivers');
  return applyPolicy(rules, { servers: [], jsonContracts: [], waivers }, gate);
}
