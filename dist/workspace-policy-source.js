import { D as givenPolicySource, E as configuredPolicySource, O as isPack, T as builtinPacks, w as AbsentSubmodule } from "./engine.js";
export { givenPolicySource };
