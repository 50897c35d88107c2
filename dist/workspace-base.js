import { n as commitOf, r as mergeBase, t as baseAt } from "./engine.js";
export { baseAt, commitOf, mergeBase };
