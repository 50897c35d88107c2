export { r as renderMarkdown } from "./report-markdown2.js";
