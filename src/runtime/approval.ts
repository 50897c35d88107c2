import { randomUUID } from 'node:crypto';
import { digestOf } from '../model/digest.js';
import { isObject, type Json, type JsonObject, own } from '../model/json.js';
import { printName } from '../model/print.js';
import { visible } from '../model/wording.js';
import type { GuardedTool } from './compiled.js';
import type { Call } from './host.js';
import { Recent } from '../model/recent.js';
import { mapStrings } from './typed-values.js';

export const APPROVAL_MILLISECONDS = 10 * 60_000;

/** The call as a person should see it: whole, with nothing invisible, and without its secrets. */
export function summaryOf({ name, params }: GuardedTool, values: JsonObject): string {
  const shown = Object.entries(mapStrings(params, values, 'secret', () => '(secret)'));
  const lines = shown.map(([key, value]) => `${printName(key)}: ${visible(JSON.stringify(value))}`);
  return [`Allow this call to ${printName(name)}?`, ...lines].join('\n');
}

/** The params of `elicitation/create`. Some clients accept an empty form without asking anyone, so it has a field. */
export function approvalForm(summary: string): JsonObject {
  const properties = { approve: { type: 'boolean', title: 'Approve' } };
  return { mode: 'form', message: summary, requestedSchema: { type: 'object', properties, required: ['approve'] } };
}

export function isApproval(answer: Json | undefined): boolean {
  return own(answer, 'action') === 'accept' && own(own(answer, 'content'), 'approve') === true;
}

export function showsForms(clientCapabilities: Json | undefined): boolean {
  const elicitation = own(clientCapabilities, 'elicitation');
  return isObject(elicitation) && ('form' in elicitation || !('url' in elicitation));
}

/** Since 2026-07-28 a server asks by answering `input_required`, and the client repeats the call with these. */
export interface Round {
  readonly inputResponses: Json | undefined;
  readonly requestState: Json | undefined;
}

// When each open question ends. For the whole process, since the repeated call may reach another guard.
const open = new Recent<string, number>();

function ticketFor({ tool, arguments: values, authInfo }: Call, question: Json): string {
  return digestOf([tool, values, authInfo?.token ?? null, question]);
}

function issue(ticket: string): void {
  open.set(ticket, Date.now() + APPROVAL_MILLISECONDS);
}

function redeem(ticket: string): boolean {
  const isOpen = (open.get(ticket) ?? 0) > Date.now();
  open.delete(ticket);
  return isOpen;
}

const keysOf = (value: Json | undefined): string[] => (isObject(value) ? Object.keys(value).toSorted() : []);

/** The answer counts once, for this caller and these arguments only. */
export function askInNextRound(call: Call, summary: string): JsonObject {
  const key = `toolcharter-approval-${randomUUID()}`;
  issue(ticketFor(call, key));
  const request = { method: 'elicitation/create', params: approvalForm(summary) };
  return { resultType: 'input_required', inputRequests: { [key]: request } };
}

export function answerIn({ inputResponses }: Round, call: Call): Json | undefined {
  const [key, ...more] = keysOf(inputResponses);
  return key !== undefined && more.length === 0 && redeem(ticketFor(call, key)) ? own(inputResponses, key) : undefined;
}

/** An approved handler has a question of its own. The round that answers it is the same call, and is approved. */
export function extendApproval(call: Call, inputRequired: JsonObject): void {
  issue(ticketFor(call, [keysOf(inputRequired.inputRequests), inputRequired.requestState ?? null]));
}

export function continuesApproved({ inputResponses, requestState }: Round, call: Call): boolean {
  return redeem(ticketFor(call, [keysOf(inputResponses), requestState ?? null]));
}
