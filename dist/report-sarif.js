import { t as renderSarif } from "./report-sarif2.js";
export { renderSarif };
