export { t as check, n as checkProject } from "./engine-check.js";
