import { createLocalJWKSet, createRemoteJWKSet, errors, type JSONWebKeySet, type JWTPayload, jwtVerify } from 'jose';
import { reasonOf } from '../../model/cannot-check.js';
import type { AuthInfo } from '../host.js';

export interface TokenRejection {
  readonly status: 401 | 503;
  readonly reason: string;
}

export interface TokenVerifier {
  readonly issuer: string;
  verify(token: string): Promise<AuthInfo | TokenRejection>;
}

const CLOCK_TOLERANCE_SECONDS = 5;

export function tokenVerifier(keys: URL | JSONWebKeySet, issuer: string, audience: string): TokenVerifier {
  const keySet = keys instanceof URL ? createRemoteJWKSet(keys) : createLocalJWKSet(keys);
  const demands = { issuer, audience, requiredClaims: ['exp'], clockTolerance: CLOCK_TOLERANCE_SECONDS };
  return {
    issuer,
    verify: (token) => jwtVerify(token, keySet, demands).then(({ payload }) => authInfoOf(token, payload), rejectionOf),
  };
}

/** RFC 9068 says `scope` and `client_id`; some large issuers write `scp` and `azp`. */
function authInfoOf(token: string, { scope, scp, client_id: client, azp, sub }: JWTPayload): AuthInfo {
  const isText = (value: unknown): value is string => typeof value === 'string';
  const granted = scope ?? scp;
  const scopes = isText(granted) ? granted.split(' ') : Array.isArray(granted) ? granted.filter(isText) : [];
  return { token, scopes, clientId: [client, azp].find(isText) ?? '', extra: { sub } };
}

function rejectionOf(error: unknown): TokenRejection {
  // Where the keys are at fault, a 401 would send the client to log in for nothing.
  const isAboutToken =
    error instanceof errors.JOSEError && !/^ERR_(JOSE_GENERIC|JWKS_TIMEOUT|JWKS_INVALID)$/.test(error.code);
  return isAboutToken
    ? { status: 401, reason: `the token is refused: ${error.message}` }
    : { status: 503, reason: `the keys of \`--jwks\` cannot be used: ${reasonOf(error)}` };
}
