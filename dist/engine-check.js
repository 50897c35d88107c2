export { s as check, c as checkProject } from "./engine.js";
