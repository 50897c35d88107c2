export type { ManifestEntry } from './compiled.js';
export type { CompiledConstraint, CompiledScope, CompiledTool, CompiledType } from './contracts.js';
export { type Contracts, type ContractValidator, loadContracts } from './contracts.js';
export { guardedFetch } from './fetch.js';
export { fingerprint } from './fingerprint.js';
export type { AuthInfo, Call, CallContext, GuardOptions, LogEntry, UserFacts } from './host.js';
export { type GuardableServer, guardServer } from './server.js';
export { CONTRACT_VIOLATION, type Violation } from './violation.js';
export type { Json } from '../model/json.js';
