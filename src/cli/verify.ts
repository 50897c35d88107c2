import type { Command } from 'commander';
import { MANIFEST_FORMAT } from '../compile/manifest.js';
import { parseKey, whyNotSignedBy } from '../compile/signature.js';
import { CannotCheck } from '../model/cannot-check.js';
import { isList, isObject } from '../model/json.js';
import { code, plural } from '../model/wording.js';
import { MANIFEST_VERSION } from '../runtime/compiled.js';
import { holdsSealedNumber, JsonText } from '../runtime/json-text.js';
import { readNamedFile } from './named-file.js';
import { EXIT, printError, printNote } from './output.js';

export function define(command: Command): void {
  command
    .argument('<manifest>', 'a manifest.json from `build --sign`')
    .requiredOption('--key <keyfile>', "the signer's Ed25519 public key (PEM)")
    .action((path: string, { key }: { key: string }) => verify(path, key));
}

function verify(path: string, keyPath: string): void {
  const key = parseKey('public', readNamedFile(keyPath), keyPath);
  const reject = (reason: string): void => {
    printError(`${code(path)} is not verified: ${reason}`);
    process.exitCode = EXIT.findings;
  };
  const text = JsonText.parse(readNamedFile(path));
  if (!text) return reject('it is not valid JSON');
  const manifest = text.value;
  if (!isObject(manifest) || manifest.format !== MANIFEST_FORMAT) return reject('it is not a manifest');
  if (text.scan.isTooDeep) return reject('it nests too deeply');
  // The signature covers only the last of them, and another reader may take the first.
  if (text.scan.repeatDepth !== undefined) return reject('it repeats a key');
  // Canonical JSON writes `1e999` as `null`.
  if (holdsSealedNumber(text.scan.exact)) return reject('it holds a number that is too large');
  const reason = whyNotSignedBy(manifest, key);
  if (reason !== undefined) return reject(reason);
  const { version, tools, verifiedAt } = manifest;
  if (version !== MANIFEST_VERSION || !isList(tools) || typeof verifiedAt !== 'string') {
    throw new CannotCheck(`${code(path)} is not a manifest of version ${MANIFEST_VERSION}`, 'upgrade toolcharter');
  }
  printNote(`${code(path)} is signed by this key: ${plural(tools.length, 'tool')}, checked at ${code(verifiedAt)}`);
}
