export { r as renderTerminal } from "./terminal.js";
