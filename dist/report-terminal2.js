export { r as renderTerminal } from "./report-terminal.js";
