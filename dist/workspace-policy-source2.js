export { i as givenPolicySource } from "./workspace-policy-source.js";
