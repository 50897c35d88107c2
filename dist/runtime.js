import { loadRuntime } from './index.js';

export const { CONTRACT_VIOLATION, fingerprint, guardServer, guardedFetch, loadContracts } = await loadRuntime();
