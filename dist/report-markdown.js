import { n as renderFailure, r as renderMarkdown, t as newFirst } from "./report-markdown2.js";
export { renderMarkdown };
