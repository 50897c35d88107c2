export { t as DiskWorkspace } from "./workspace-disk.js";
