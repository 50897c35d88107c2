export { E as givenPolicySource } from "./engine.js";
