import { a as guardedFetch, i as fingerprint, o as loadContracts, s as CONTRACT_VIOLATION } from "./runtime-guard.js";
import { t as guardServer } from "./runtime-index.js";
export { CONTRACT_VIOLATION, fingerprint, guardServer, guardedFetch, loadContracts };
