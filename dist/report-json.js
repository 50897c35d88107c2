export { o as renderJson } from "./engine.js";
