import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders, OutgoingHttpHeaders } from 'node:http';
import { showsForms } from '../approval.js';
import { Recent } from '../../model/recent.js';
import { Relay, type RelayOptions } from '../relay/relay.js';
import { Denial } from './responses.js';

export const SESSION_HEADER = 'mcp-session-id';
/** Marks a session that only the guard keeps. */
const OWN_PREFIX = 'toolcharter-';

export interface Session {
  readonly relay: Relay;
  readonly caller: string | undefined;
  readonly id: string | undefined;
}

export function isOwnSession({ id }: Session): boolean {
  return id?.startsWith(OWN_PREFIX) ?? false;
}

/** The requests of a session share a relay. Any other has one to itself, since two clients may use one id. */
export class Sessions {
  readonly #byId = new Recent<string, Session>();
  readonly #byEvent = new Recent<string, Session>();

  constructor(private readonly options: RelayOptions) {}

  of(headers: IncomingHttpHeaders, caller: string | undefined): Session {
    const id = headers[SESSION_HEADER] as string | undefined;
    const known = id === undefined ? this.#byEvent.get(headers['last-event-id'] as string) : this.#byId.get(id);
    if (known && known.caller !== caller) throw new Denial(404, 'the session belongs to another caller');
    const session = known ?? { relay: new Relay(this.options), caller, id };
    if (id === undefined) return session;
    // It began before this guard did, or was forgotten.
    if (!known) {
      session.relay.open.hasLostTrack = true;
      // A client that shows no forms will say so when it is asked.
      session.relay.clientCapabilities = { elicitation: {} };
    }
    this.#byId.set(id, session);
    return session;
  }

  /** Follows what the server says of a session. A stateless server gets one of the guard's where approval needs it. */
  observe(session: Session, method: string, status: number, headers: OutgoingHttpHeaders): void {
    if (session.id !== undefined) {
      const hasEnded = method === 'DELETE' ? status < 300 || isOwnSession(session) : status === 404;
      if (hasEnded) this.#byId.delete(session.id);
    } else if (status < 300) {
      const mayAsk = showsForms(session.relay.clientCapabilities) && this.options.guard.asksForApproval;
      if (mayAsk) headers[SESSION_HEADER] ??= OWN_PREFIX + randomUUID();
      const id = headers[SESSION_HEADER] as string | undefined;
      if (id !== undefined && !this.#byId.has(id)) this.#byId.set(id, { ...session, id });
    }
  }

  /** Without a session, only an event's id leads back to its stream. */
  noteEvent(session: Session, eventId: string): void {
    if (session.id === undefined) this.#byEvent.set(eventId, session);
  }
}
