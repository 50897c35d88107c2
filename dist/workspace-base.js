export { t as baseAt, n as commitOf, r as mergeBase } from "./engine.js";
