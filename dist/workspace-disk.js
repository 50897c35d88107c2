export { t as DiskWorkspace } from "./workspace-disk2.js";
