import { n as renderFindings, r as renderTerminal, t as inertInLogs } from "./terminal.js";
export { renderTerminal };
