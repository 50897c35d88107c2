export { t as lowerProgram } from "./language-lower-program.js";
