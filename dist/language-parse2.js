export { t as parseContracts } from "./language-parse.js";
