import { createPrivateKey, createPublicKey, type KeyObject, sign, verify } from 'node:crypto';
import { CannotCheck } from '../model/cannot-check.js';
import { canonicalJson, type JsonObject, own } from '../model/json.js';
import type { PolicySourceInfo } from '../model/project.js';
import { code } from '../model/wording.js';

const ALGORITHM = 'Ed25519';

/** `path` is for messages, which never show the key. */
export function parseKey(kind: 'private' | 'public', pem: string, path: string): KeyObject {
  const help =
    'make a pair with `openssl genpkey -algorithm ed25519 -out key.pem` and `openssl pkey -in key.pem -pubout -out key.pub`';
  let key: KeyObject;
  try {
    // With a passphrase given, OpenSSL does not stop to ask for one.
    key = kind === 'private' ? createPrivateKey({ key: pem, passphrase: '' }) : createPublicKey(pem);
  } catch {
    throw new CannotCheck(`${code(path)} is not a ${kind} key in PEM form, without a passphrase`, help);
  }
  if (key.asymmetricKeyType !== 'ed25519') throw new CannotCheck(`${code(path)} is not an ${ALGORITHM} key`, help);
  return key;
}

/** Attests that the check passed, when, and under which policy. */
export function signed(
  manifest: JsonObject,
  key: KeyObject,
  time: Date,
  sources: readonly PolicySourceInfo[],
): JsonObject {
  const policies = sources.map(({ name, commit }) => ({ name, commit: commit ?? null }));
  const body = { ...manifest, verifiedAt: time.toISOString(), policies };
  const value = sign(null, Buffer.from(canonicalJson(body)), key).toString('base64');
  return { ...body, signature: { algorithm: ALGORITHM, value } };
}

export function unsigned({
  verifiedAt: _time,
  policies: _policies,
  signature: _signature,
  ...rest
}: JsonObject): JsonObject {
  return rest;
}

export function whyNotSignedBy({ signature, ...body }: JsonObject, key: KeyObject): string | undefined {
  if (signature === undefined) return 'it is not signed';
  const value = own(signature, 'value');
  const bytes = Buffer.from(typeof value === 'string' ? value : '', 'base64');
  // Nothing signs the signature's own fields, so it may hold nothing else.
  if (canonicalJson(signature) !== canonicalJson({ algorithm: ALGORITHM, value: bytes.toString('base64') })) {
    return `its signature is not an ${ALGORITHM} signature in base64`;
  }
  return verify(null, Buffer.from(canonicalJson(body)), key, bytes)
    ? undefined
    : 'it was changed after it was signed, or another key signed it';
}
