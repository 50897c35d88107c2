import { c as checkProject, s as check } from "./engine.js";
export { check, checkProject };
