export { t as DiskWorkspace } from "./workspace.js";
