import { c as fingerprint, l as CONTRACT_VIOLATION } from "./runtime-guard.js";
import { t as loadContracts } from "./runtime-contracts.js";
import { n as guardedFetch, t as guardServer } from "./runtime-index.js";
export { CONTRACT_VIOLATION, fingerprint, guardServer, guardedFetch, loadContracts };
