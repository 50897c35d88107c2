import { t as DiskWorkspace } from "./workspace.js";
export { DiskWorkspace };
