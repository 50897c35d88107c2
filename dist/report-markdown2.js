export { r as renderMarkdown } from "./report-markdown.js";
