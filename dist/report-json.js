export { t as renderJson } from "./report-json2.js";
