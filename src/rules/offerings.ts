// Prompts and resources have no contract, so a finding about one is a finding about its server, told apart by its key.
import type { Offering, Offerings } from '../model/definition.js';
import type { Violation } from '../model/finding.js';
import { own } from '../model/json.js';
import { code } from '../model/wording.js';

export interface Offered extends Offering {
  readonly kind: 'prompt' | 'resource';
  /** What a client asks for: a prompt's name, a resource's URI or its template. */
  readonly id: string;
  /** "the prompt `plan`" */
  readonly title: string;
}

function offered(kind: Offered['kind'], offering: Offering): Offered {
  const uri = kind === 'resource' ? (own(offering.json, 'uri') ?? own(offering.json, 'uriTemplate')) : undefined;
  const id = typeof uri === 'string' ? uri : offering.name;
  return { ...offering, kind, id, title: `the ${kind} ${code(id)}` };
}

export function offeringsOf({ prompts = [], resources = [] }: Offerings): Offered[] {
  return [...prompts.map((each) => offered('prompt', each)), ...resources.map((each) => offered('resource', each))];
}

/** `details` tell apart several findings of one rule about it. */
export function placeOf(
  server: string,
  { kind, id, locate }: Offered,
  ...details: readonly string[]
): Pick<Violation, 'subject' | 'offering' | 'key' | 'at'> {
  return { subject: { server }, offering: { [kind]: id }, key: [kind, id, ...details].join(' '), at: locate(['name']) };
}
