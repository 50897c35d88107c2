import { o as renderJson } from "./engine.js";
export { renderJson };
